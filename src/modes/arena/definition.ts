import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { headingStyle } from '../../scene/text/text.ts';
import { BOMB as BOMB_BIT, EVERY_BIT, SPECIAL, STEER } from '../../systems/steering.ts';
import type { ModeDefinition } from '../mode-definition.ts';
import { BOT_NAMES, createArenaBot } from './bot/bots.ts';
import { isSittingOut } from './sim/fighters.ts';
import { arena } from './sim/mode.ts';
import type { ArenaRules } from './sim/rules.ts';
import type { ArenaWorld } from './sim/world.ts';
import { CAST, liveryOf, tagOf } from './view/cast.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { BOARD } from './view/layout.ts';
import { SOUNDS } from './view/sounds.ts';
import { ARENA_TUNE } from './view/tune.ts';
import { createArenaView } from './view/view.ts';
import { WORKBENCH } from './workbench.ts';

const HOW_TO_JOIN = 'To join, press a button on a pad, or choose a seat below.';
const MOVE = { intent: 'move', label: 'Move' } as const;
const BOMB = { intent: 'action', label: 'Bomb' } as const;

export const arenaDefinition: ModeDefinition<ArenaRules, ArenaWorld> = {
  mode: arena,
  cover: {
    title: 'Arena',
    titleStyle: headingStyle(Colour.peach, Colour.orange),
    blurb: 'Bomb your friends',
    picture: defineAnimation('arena/cards', 'party'),
  },
  cards: [
    {
      rules: 'party',
      briefing: ['Blast crates for pick-ups, and be the last one standing.', HOW_TO_JOIN],
      hints: [MOVE, BOMB, { intent: 'special', label: 'Throw, detonate' }],
      options: ['players', 'teams', 'wins', 'board'],
    },
    {
      rules: 'classic',
      briefing: ['XBlast: three lives, slow fuses, and two minutes to be the last one left.', HOW_TO_JOIN],
      hints: [MOVE, BOMB],
    },
  ],
  // A narrow phone may lose the outer edge of the side walls, to keep its larger pixels.
  leastViewWidth: BOARD.width - 8,
  workbench: WORKBENCH,
  online: { inputBits: EVERY_BIT, pressBits: BOMB_BIT | SPECIAL, stopWord: STEER, isSittingOut },
  glyphRules: GLYPH_RULES,
  tune: ARENA_TUNE,
  sounds: Object.values(SOUNDS),
  botNames: BOT_NAMES,
  simOptions: { wins: '1' },
  createBot: createArenaBot,
  createView: createArenaView,
  badgeOf: (rules, seat, isColourSafe) => ({
    label: tagOf(rules, seat),
    colour: liveryOf(rules, seat, { isColourSafe }).bright,
    picture: CAST[seat].idle[2],
  }),
};
