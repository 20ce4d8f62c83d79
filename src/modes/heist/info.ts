import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { TIPTOE_TUNE } from './view/tune.ts';

export const heistInfo: ModeInfo = {
  id: 'heist',
  title: 'heist-info',
  titleStyle: headingStyle(0xffb0dc, Colour.pink),
  blurb: 'heist-info.blurb',
  picture: defineAnimation('heist/card', 'still'),
  rulesets: [
    {
      rules: 'stealth',
      title: 'heist-stealth',
      briefing: ['heist-stealth.goal', 'heist-stealth.advice'],
      hints: [
        {
          intent: 'move',
          mouse: 'hint-click',
          touch: 'heist-control.tap-twice',
          label: 'heist-control.sneak',
        },
        { intent: 'action', touch: 'heist-control.tap-yourself', label: 'heist-control.wait' },
        { intent: 'power', touch: 'heist-control.tap-slot', label: 'heist-tool-gadget' },
        { intent: 'special', touch: 'hint-tap', label: 'heist-tool-examine' },
        { intent: 'odds', touch: 'heist-control.compass', label: 'heist-tool-explore' },
      ],
      hasDaily: true,
      tutorial: { tutorial: 'on' },
      fairOptions: ['tutorial'],
    },
  ],
  tune: TIPTOE_TUNE,
  otherActions: {
    swap: 'heist-leap',
    undo: 'heist-leap',
    view: 'heist-tool-log',
    hint: 'heist-tool-map',
    back: 'button-cancel',
    slot1: 'heist-control.slot1',
    slot2: 'heist-control.slot2',
    slot3: 'heist-control.slot3',
    slot4: 'heist-control.slot4',
    zoomIn: 'hint-zoom-in',
    zoomOut: 'hint-zoom-out',
  },
  linkKeys: ['depth', 'tutorial'],
};
