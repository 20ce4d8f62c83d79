import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { ARENA_TUNE } from './view/tune.ts';

const HOW_TO_JOIN = "To join, press a button on a pad, or press a bot's seat.";
const MOVE = { intent: 'move', label: 'Move' } as const;
const BOMB = { intent: 'action', label: 'Bomb' } as const;

export const arenaInfo: ModeInfo = {
  id: 'arena',
  title: 'Arena',
  titleStyle: headingStyle(Colour.peach, Colour.orange),
  blurb: 'Bomb your friends',
  picture: defineAnimation('arena/cards', 'party'),
  rulesets: [
    {
      rules: 'party',
      briefing: ['Blast crates for pick-ups, and be the last one standing.', HOW_TO_JOIN],
      hints: [MOVE, BOMB, { intent: 'special', label: 'Throw, detonate' }],
      options: ['players', 'wins', 'board', 'teams', 'pickups'],
    },
    {
      rules: 'classic',
      briefing: ['XBlast: three lives, slow fuses, and two minutes to be the last one left.', HOW_TO_JOIN],
      hints: [MOVE, BOMB],
      options: ['pickups'],
    },
  ],
  tune: ARENA_TUNE,
  linkKeys: ['players', 'teams', 'wins', 'board', 'pickups', 'theme', 'room'],
};
