import { defineAnimation } from '../../scene/animation-ref.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { LOAM_TUNE } from './view/tunes/loam.ts';

const MOVE = { intent: 'move', label: 'Move and dig' } as const;
const PAUSE = { intent: 'pause', label: 'Pause' } as const;

export const descentInfo: ModeInfo = {
  id: 'descent',
  title: 'Descent',
  titleStyle: GOLD_HEADING,
  blurb: 'Dig, deduce, detonate',
  picture: defineAnimation('title/descent-card', 'still'),
  rulesets: [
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
  tune: LOAM_TUNE,
  otherActions: { view: 'Skip lessons' },
  linkKeys: ['kit', 'depth', 'finds'],
};
