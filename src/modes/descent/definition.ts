import { defineAnimation } from '../../scene/animation-ref.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { ModeDefinition } from '../mode-definition.ts';
import { BOT_NAMES, createBot } from './bot/bots.ts';
import { descent } from './sim/mode.ts';
import type { DescentRules } from './sim/rule-types.ts';
import type { DescentWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { earnedBy, journalOf } from './view/journal.ts';
import { SOUNDS } from './view/sounds.ts';
import { LOAM_TUNE } from './view/tune.ts';
import { createDescentView } from './view/view.ts';
import { WORKBENCH } from './workbench.ts';

const MOVE = { intent: 'move', label: 'Move and dig' } as const;
const PAUSE = { intent: 'pause', label: 'Pause' } as const;

export const descentDefinition: ModeDefinition<DescentRules, DescentWorld> = {
  mode: descent,
  cover: {
    title: 'Descent',
    titleStyle: GOLD_HEADING,
    blurb: 'Dig, deduce, detonate',
    picture: defineAnimation('title/descent-card', 'still'),
  },
  cards: [
    {
      rules: 'expedition',
      briefing: [
        'Dig up gems to open the hatch, nine floors down. Noise wakes monsters.',
        'Numbers count buried mines. Defuse one, and it is your bomb.',
      ],
      hints: [
        { intent: 'move', label: 'Dig' },
        { intent: 'action', label: 'Bomb' },
        { intent: 'special', label: 'Defuse', picture: defineAnimation('ui/touch', 'defuse') },
        { intent: 'power', label: 'Power' },
      ],
      options: ['kit'],
      fairOptions: ['kit', 'finds'],
      earned: earnedBy,
      hasDaily: true,
    },
    {
      rules: 'classic',
      briefing: [
        'Collect every gem. Push into dirt to dig it.',
        'The slimes never stop, and you have no bombs.',
        'One touch of a slime or of spikes ends the game.',
      ],
      hints: [MOVE, PAUSE],
    },
  ],
  otherActions: { view: 'Skip the lessons' },
  pausesOnStage: true,
  journal: journalOf,
  workbench: WORKBENCH,
  glyphRules: GLYPH_RULES,
  tune: LOAM_TUNE,
  sounds: Object.values(SOUNDS),
  botNames: BOT_NAMES,
  createBot,
  createView: createDescentView,
};
