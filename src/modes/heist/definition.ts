import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeDefinition } from '../mode-definition.ts';
import { BOT_NAMES, createBot } from './bot/bots.ts';
import { heist } from './sim/mode.ts';
import type { HeistRules } from './sim/rules.ts';
import type { HeistWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { journalOf } from './view/journal.ts';
import { SOUNDS } from './view/sounds.ts';
import { TIPTOE_TUNE } from './view/tune.ts';
import { createHeistView } from './view/view.ts';
import { WORKBENCH } from './workbench.ts';

export const heistDefinition: ModeDefinition<HeistRules, HeistWorld> = {
  mode: heist,
  cover: {
    title: 'Heist',
    titleStyle: headingStyle(0xffb0dc, Colour.pink),
    blurb: 'Stay unseen',
    picture: defineAnimation('heist/card', 'still'),
  },
  cards: [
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
  otherActions: { swap: 'Leap', undo: 'Leap', view: 'Log', hint: 'Log', back: 'Cancel' },
  playsByTouch: true,
  journal: journalOf,
  workbench: WORKBENCH,
  glyphRules: GLYPH_RULES,
  tune: TIPTOE_TUNE,
  sounds: Object.values(SOUNDS),
  botNames: BOT_NAMES,
  createBot,
  createView: createHeistView,
};
