import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import type { ModeInfo } from '../mode-info.ts';
import { ARENA_TUNE } from './view/tune.ts';

const MOVE = { intent: 'move', label: 'arena-control.move' } as const;
const BOMB = { intent: 'action', label: 'hint-bomb' } as const;

export const arenaInfo: ModeInfo = {
  id: 'arena',
  title: 'arena-info',
  titleStyle: headingStyle(Colour.peach, Colour.orange),
  blurb: 'arena-info.blurb',
  picture: defineAnimation('arena/cards', 'party'),
  rulesets: [
    {
      rules: 'party',
      title: 'arena-party',
      briefing: ['arena-party.goal', 'start-join'],
      hints: [
        MOVE,
        BOMB,
        { intent: 'special', label: 'arena-control.special', shortLabel: 'arena-control.special-short' },
      ],
      options: ['players', 'wins', 'board', 'rim', 'teams', 'pickups'],
      titleOption: 'rim',
    },
    {
      rules: 'classic',
      title: 'rules-classic',
      briefing: ['arena-classic-goal', 'start-join'],
      hints: [MOVE, BOMB],
      options: ['pickups'],
    },
  ],
  tune: ARENA_TUNE,
  optionNames: {
    players: 'arena-option-players',
    wins: 'arena-option-wins',
    board: 'arena-option-board',
    rim: 'arena-option-rim',
  },
  linkKeys: ['players', 'teams', 'wins', 'board', 'pickups', 'rim', 'theme', 'room'],
};
