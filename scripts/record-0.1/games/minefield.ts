import { chance, randomBelow } from 'release/core/random.ts';
import { order, Verb } from 'release/modes/minefield/sim/input.ts';
import { botFor, DIFFICULTIES, eventKindsIn, pick, typed } from './shared.ts';

export * as observer from '../observe/minefield.ts';

export const TABLES = { events: eventKindsIn('modes/minefield/sim/world.ts') };

const sweeper = (wildPercent, verbs) => (game, random) => {
  const bot = botFor(game, 0);
  const cells = game.world.cells.shown.length;
  return () => [
    !game.isOver && !chance(random, wildPercent)
      ? bot()
      : order(pick(random, verbs), randomBelow(random, cells + 1)),
  ];
};
const ANY = [Verb.dig, Verb.flag, Verb.flag, Verb.chord, Verb.chord, Verb.chord, Verb.undo, Verb.assist];

export const SCRIPTS = [
  ...['no-guess', 'classic'].flatMap((rules) => [
    ...DIFFICULTIES.map((difficulty) => ({
      name: `${rules}-${difficulty}`,
      setup: { rules, difficulty },
      play: sweeper(0, [Verb.undo]),
      ticks: 400,
      wants: [`${rules} won`],
    })),
    {
      name: `${rules}-wild`,
      setup: { rules, width: '12', height: '10' },
      play: sweeper(85, ANY),
      ticks: 400,
      hasReplay: true,
      wants: [`${rules} lost`, 'chorded', 'undone', 'unflagged'],
      saves: { [rules]: ({ board }) => board.flags > 2 && board.isAssisted && board.moves > 3 },
    },
  ]),
  {
    name: 'daily',
    setup: { difficulty: 'easy', seed: 'daily-2026-01-01' },
    play: sweeper(0, ANY),
    ticks: 100,
  },
  {
    name: 'too-dense-to-deal',
    level: ['***', '*@*', '**.'],
    arrange({ state, secretCells }) {
      state.startCell = -1;
      secretCells.mine.fill(0);
    },
    play: typed(order(Verb.dig, 4)),
    ticks: 2,
    wants: ['dealRefused'],
  },
  { name: 'narrow', setup: { width: '2', height: '20' }, play: sweeper(0, ANY), ticks: 100 },
  { name: 'level', level: ['*....', '.....', '...*.', '....*'], play: typed(order(Verb.dig, 0)), ticks: 2 },
];
