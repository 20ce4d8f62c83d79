import { createRandom, randomBelow } from '../../src/core/random.ts';
import { Events } from '../../src/engine/events.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../src/grid/grid.ts';
import { Mood } from '../../src/modes/heist/sim/components.ts';
import { drawLevel, readLevel } from '../../src/modes/heist/sim/generation/level-file.ts';
import { kickInput, stepInput, useInput, WAIT } from '../../src/modes/heist/sim/input.ts';
import { OWN_TABLES } from '../../src/modes/heist/sim/mode.ts';
import { giveGadget } from '../../src/modes/heist/sim/player/inventory.ts';
import { targetsOf } from '../../src/modes/heist/sim/player/targeting.ts';
import { RULES } from '../../src/modes/heist/sim/rules.ts';
import { startLevel, startRun } from '../../src/modes/heist/sim/run.ts';
import { step } from '../../src/modes/heist/sim/schedule.ts';
import { allGuards, isPlaying, playerOf } from '../../src/modes/heist/sim/world.ts';

export const { guards: GUARDS, gadgets: GADGETS } = OWN_TABLES;
export const gadgetRow = (name) => GADGETS.findIndex((gadget) => gadget.name === name);
/** The drawn chases count on a hunter's step of 10, whatever the balance is. */
export const NORMAL = { ...RULES.stealth.normal, sleepPercent: 0, huntTimePercent: 84 };
export const [UP, RIGHT, DOWN, LEFT] = [NORTH, EAST, SOUTH, WEST].map(stepInput);

/** Rows in the symbols of a level file. It adds the rim of bedrock, and `at` and `picture` leave that out again. */
export function worldFrom(rows, { gadget, rules = NORMAL, tables = OWN_TABLES } = {}) {
  const rim = 'x'.repeat(rows[0].length + 2);
  const picture = { rows: [rim, ...rows.map((row) => `x${row}x`), rim], error: (cause) => new Error(cause) };
  const world = startLevel(tables, rules, 'test', readLevel(tables, picture));
  if (gadget)
    giveGadget(
      world,
      0,
      tables.gadgets.findIndex(({ name }) => name === gadget),
    );
  return world;
}

export const at = (world, x, y = 0) => (y + 1) * world.width + x + 1;

export function placePlayer(world, cell) {
  world.components.GridPosition.cell[playerOf(world)] = cell;
}

export function setHearts(world, hearts) {
  world.components.Health.hearts[playerOf(world)] = hearts;
}

export function picture(world) {
  return drawLevel(world)
    .slice(1, -1)
    .map((row) => row.slice(1, -1).replace(/[z'p]/g, '.'));
}

/** `!` where a mark is set. */
export function marked(world, marks) {
  return picture(world).map((row, y) =>
    [...row].map((symbol, x) => (marks[at(world, x, y)] ? '!' : symbol)).join(''),
  );
}

/** Returns the events of all the turns. */
export function play(world, ...inputs) {
  const events = new Events();
  for (const input of inputs) step(world, Uint32Array.of(input), events);
  return events.items.slice(0, events.count);
}

export const waits = (turns) => Array(turns).fill(WAIT);
export const has = (events, kind) => events.some((event) => event.kind === kind);
export const moodsOf = (world) =>
  allGuards(world).map((guard) => Object.keys(Mood)[world.components.Guard.mood[guard]]);

/** Yields a generated floor after each turn of random play, which jumps around it and uses every gadget. */
export function* playRandomly(seed, turns, changedRules = {}) {
  const random = createRandom(seed);
  const rules = {
    ...RULES.stealth.hard,
    hearts: 99,
    unseenDeals: 0,
    firstDepth: 2 + randomBelow(random, 6),
    ...changedRules,
  };
  const world = startRun(OWN_TABLES, rules, seed);
  for (let turn = 0; turn < turns && isPlaying(world); turn++) {
    setHearts(world, rules.hearts);
    let input = (randomBelow(random, 10) ? stepInput : kickInput)(randomBelow(random, 4));
    if (turn % 2 === 0) {
      giveGadget(world, 0, turn % 6 ? gadgetRow('spring') : randomBelow(random, GADGETS.length));
      const targets = targetsOf(world, 0);
      input = targets.length > 0 ? useInput(0, targets[randomBelow(random, targets.length)]) : WAIT;
    }
    yield { world, random, events: play(world, input) };
  }
}
