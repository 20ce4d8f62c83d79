import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { TIPTOE_TUNE } from './view/tune.ts';

export const heistInfo: ModeInfo = {
  id: 'heist',
  title: 'Heist',
  titleStyle: headingStyle(0xffb0dc, Colour.pink),
  blurb: 'Stay unseen',
  picture: defineAnimation('heist/card', 'still'),
  rulesets: [
    {
      rules: 'stealth',
      briefing: [
        'The imps have caged the miner six floors down. Get him out.',
        'You cannot fight. Keep to the dark, and off the tinted cells.',
      ],
      hints: [
        { intent: 'move', mouse: 'Click', touch: 'Tap twice', label: 'Sneak' },
        { intent: 'action', touch: 'Tap yourself', label: 'Wait' },
        { intent: 'power', touch: 'Tap a slot', label: 'Gadget' },
        { intent: 'special', touch: 'Tap', label: 'Examine' },
        { intent: 'odds', touch: 'Compass', label: 'Explore' },
      ],
      hasDaily: true,
    },
  ],
  tune: TIPTOE_TUNE,
  otherActions: {
    swap: 'Leap',
    undo: 'Leap',
    view: 'Log',
    hint: 'Log',
    back: 'Cancel',
    slot1: 'Gadget 1',
    slot2: 'Gadget 2',
    slot3: 'Gadget 3',
    slot4: 'Gadget 4',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
  },
  linkKeys: ['depth'],
};
