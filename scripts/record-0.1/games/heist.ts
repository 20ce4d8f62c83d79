import { chance, randomBelow } from 'release/core/random.ts';
import { EAST } from 'release/grid/grid.ts';
import { targetsOf } from 'release/modes/heist/sim/aiming.ts';
import { Refusal } from 'release/modes/heist/sim/events.ts';
import { GADGETS, gadgetRow } from 'release/modes/heist/sim/gadgets.ts';
import { GUARDS, HARMS } from 'release/modes/heist/sim/guards.ts';
import { kickInput, stepInput, takeInput, useInput, WAIT } from 'release/modes/heist/sim/input.ts';
import { giveGadget } from 'release/modes/heist/sim/loot.ts';
import { Item } from 'release/modes/heist/sim/tiles.ts';
import { botFor, count, DIFFICULTIES, eventKindsIn, factsFor, pick, typed } from './shared.ts';

export * as observer from '../observe/heist.ts';

export const TABLES = {
  events: [...eventKindsIn('modes/heist/sim/events.ts'), 'detonated', 'scorched'],
  floors: factsFor('stealth floor ', count(1, 7)),
  gadgets: [...factsFor('gadgetTaken ', GADGETS), ...factsFor('gadgetUsed ', GADGETS)],
  guards: [...factsFor('spotted by ', GUARDS), ...factsFor('hurt ', HARMS)],
  refusals: factsFor('refused ', Object.keys(Refusal)),
  hiding: factsFor('hid ', ['barrel', 'table', 'hole']),
};

/** Every tile, guard and gadget, close together. */
const DEN = [
  'xxxxxxxxxxxxxxxxxxxxxx',
  'x%%..""""#__s_#_z_r_$x',
  'x%.h."""^#_&__+___=_0x',
  'x%..3""".o__p_#_;__j_x',
  'x~~..0..4##+####/##+#x',
  "x~n~.=.7.8..$...c'...x",
  'x~~~.5..@.1.f..0...&.x',
  'x%~.*.6.9.!..=..l..m.x',
  'x%..b..2.?.0.""..w...x',
  'x%%...&..3.5.""..f.#<x',
  'xxxxxxxxxxxxxxxxxxxxxx',
];

function wildOrder(world, random) {
  const choice = randomBelow(random, 4);
  const roll = randomBelow(random, 100);
  if (roll < 66) return stepInput(choice);
  if (roll < 72) return pick(random, [WAIT, WAIT, WAIT, 0]);
  if (roll < 77) return kickInput(choice);
  if (roll < 87) return takeInput(choice);
  const targets = targetsOf(world, choice);
  return useInput(choice, targets.length > 0 ? pick(random, targets) : 0);
}

const thief = (wildPercent) => (game, random) => {
  const bot = botFor(game, 0);
  return () => [!game.isOver && !chance(random, wildPercent) ? bot() : wildOrder(game.world, random)];
};

const den = (name, more) => ({
  name,
  level: DEN,
  changes: { hearts: 99 },
  play: thief(95),
  ticks: 300,
  ...more,
});

export const SCRIPTS = [
  den('bomb-and-bell', {
    ticks: 700,
    hasReplay: true,
    wants: ['hurt blast', 'scorched', 'ignited'],
    saves: {
      bomb: ({ devices }) => devices.bombs[0]?.turns === 2,
      bell: ({ devices }) => devices.bells[0]?.turns === 3,
      alarm: ({ run, player }) => run.alarmTurns > 0 && player.isSeen,
    },
  }),
  den('cloak-and-dart', {
    wants: ['gadgetUsed dart'],
    saves: {
      cloaked: ({ player }) => player.cloakTurns === 5,
      drugged: ({ guards }) => guards.some((guard) => guard.druggedTurns > 15),
    },
  }),
  den('smoke-and-fire', {
    wants: ['hurt fire'],
    saves: {
      smoke: ({ air }) => air.smoke.values.includes(7),
      fire: ({ air }) => air.fire.values.includes(4),
    },
  }),
  {
    name: 'locked-cage',
    level: ['xxxxxxx', 'x>k.@mx', 'xxxxxxx'],
    arrange({ cells, state }) {
      cells.item[state.playerCell] = Item.food;
      state.hearts = 1;
    },
    play: typed(WAIT, stepInput(EAST)),
    ticks: 3,
    wants: ['ate', 'refused needsKey'],
  },
  {
    name: 'no-room-for-the-key',
    level: ['xxxxxx', 'xj@.>x', 'xxxxxx'],
    arrange: (world) => giveGadget(world, 0, gadgetRow('dart')),
    play: typed(useInput(0, 8), useInput(0, 7)),
    ticks: 3,
    wants: ['refused badTarget', 'knockedOut'],
  },
  {
    name: 'sleeper-in-the-way',
    level: ['xxxxxxxxxx', 'xxxxzxxxxx', 'xs..s...px', 'xxxxxxxxxx', 'x@.>xxxxxx', 'xxxxxxxxxx'],
    play: () => () => [WAIT],
    ticks: 30,
    wants: ['calmed'],
  },
  ...GADGETS.map(({ name }) => den(name, { ticks: 200, wants: [`gadgetUsed ${name}`] })),
  den('dropped-key', { wants: ['keyDropped', 'keyTaken by other'] }),
  den('rescue', { play: thief(60), ticks: 500, wants: ['minerFreed', 'refused needsMiner'] }),
  ...count(1, 7).flatMap((depth) =>
    DIFFICULTIES.map((difficulty) => ({
      name: `floor-${depth}-${difficulty}`,
      setup: { difficulty, depth: String(depth) },
      play: thief(25),
      ticks: 150,
    })),
  ),
  {
    name: 'whole-run',
    setup: { difficulty: 'easy' },
    play: thief(0),
    ticks: 3000,
    hasReplay: true,
    wants: ['stealth won'],
    saves: { 'has-key': ({ run }) => run.quest === 'hasKey', escape: ({ run }) => run.quest === 'freed' },
  },
  {
    name: 'lost',
    setup: { difficulty: 'hard', depth: '5' },
    play: thief(70),
    ticks: 400,
    wants: ['stealth lost'],
  },
];
