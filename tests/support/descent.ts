import { Events } from '../../src/engine/events.ts';
import { DIFFICULTIES } from '../../src/engine/mode.ts';
import { AiState } from '../../src/modes/descent/sim/components.ts';
import { drawLevel, readLevel } from '../../src/modes/descent/sim/level-file.ts';
import { isAsleep } from '../../src/modes/descent/sim/mechanics/ai-state.ts';
import { causeName } from '../../src/modes/descent/sim/mechanics/causes.ts';
import { giveRelic, relicsOf } from '../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { RULES } from '../../src/modes/descent/sim/rules.ts';
import { startLevel } from '../../src/modes/descent/sim/run.ts';
import { step } from '../../src/modes/descent/sim/schedule.ts';
import { OWN_CONTENT, OWN_TABLES } from '../../src/modes/descent/sim/tables/own.ts';
import { spawnBomb } from '../../src/systems/prefabs.ts';
import { isBurning } from '../../src/systems/spread-blasts.ts';
import { steer } from '../../src/systems/steering.ts';

// The pictures use the symbols of a level file (docs/formats.md), but for these:
//   M a mine   1 to 9 a bomb with that many ticks left (before)   x a bomb (after)   * flame   , rubble   | block

export const { monsters: MONSTERS, relics: RELICS, kits: KITS, tiles: TILES } = OWN_TABLES;
export const monsterRow = (name) => MONSTERS.findIndex((monster) => monster.name === name);

export const [UP, RIGHT, DOWN, LEFT, STOP] = [
  steer(0, -1),
  steer(1, 0),
  steer(0, 1),
  steer(-1, 0),
  steer(0, 0),
];
/** The monsters as their table has them, whatever the difficulties make of it. */
export const EXPEDITION = {
  ...RULES.expedition.normal,
  monsterSpeedPercent: [100, 100],
  windUpPercent: [100, 100],
  restlessPerMille: [0, 0],
  headStartTicks: 0,
};
export const CLASSIC = { ...RULES.classic.normal, headStartTicks: 0 };
/** Ticks for the miner to walk one cell, and to dig one. */
export const WALK = 12;
export const DIG = 15;

export const EVERY_SETUP = Object.keys(RULES).flatMap((rules) =>
  DIFFICULTIES.map((difficulty) => ({ mode: 'descent', rules, difficulty, seed: 'test' })),
);

const rows = (...lines) => lines.join('\n');

export const withKit = (name) => ({ ...EXPEDITION, kit: KITS.findIndex((kit) => kit.name === name) });
/** The miner of the first seat, who is the only one in most tests. */
export const MINER = 1;

export const heartsOf = (world, eid = MINER) => world.components.Health.hearts[eid];
export const bombsOf = (world, miner = MINER) => world.components.Inventory.bombs[miner];
export const hurtBy = (world, miner = MINER) => causeName(world, world.components.Miner.hurtBy[miner]);
export const aiStateName = (world, monster) =>
  isAsleep(world, monster) ? 'asleep' : Object.keys(AiState)[world.components.Monster.aiState[monster]];
export const relicNames = (world, miner = MINER) => relicsOf(world, miner).map(({ name }) => name);

/** `monster` is the symbol of what stands at the `?`, which may be a digit. */
export function worldFrom(drawing, rules = EXPEDITION, tables = OWN_TABLES, monster = '?') {
  const level = readLevel(tables, {
    rows: drawing.replace(/[1-9]/g, '.').replaceAll('M', '*').replace('?', monster).split('\n'),
    error: (cause) => new Error(cause),
  });
  const world = startLevel(tables, rules, 'test', level);
  for (const [cell, symbol] of [...drawing.replaceAll('\n', '')].entries()) {
    if (/[1-9]/.test(symbol))
      spawnBomb(world, cell, { fuseTicks: Number(symbol), range: rules.blastRange, owner: MINER });
  }
  // A picture with no gems is about something else, and must not be won before it starts.
  world.state.gemsLeft ||= 1;
  return world;
}

export function withRelics(drawing, ...names) {
  const world = worldFrom(drawing);
  for (const name of names) giveRelic(world, MINER, name);
  return world;
}

/** Runs the real `step`, with `input` in the first tick and no order after it. Several seats take an array. */
export function eventsOf(world, ticks, input = 0) {
  const events = new Events();
  const found = [];
  for (let tick = 0; tick < ticks; tick++) {
    events.clear();
    step(world, tick === 0 ? Uint32Array.from([input].flat()) : new Uint32Array(world.rules.seats), events);
    for (const event of events.items.slice(0, events.count)) found.push({ ...event, tick: world.state.tick });
  }
  return found;
}

/** The same, but it returns only the kinds of the events, and leaves out the noises. */
export function advance(world, ticks, input = 0) {
  return eventsOf(world, ticks, input)
    .map((event) => event.kind)
    .filter((kind) => kind !== 'noise');
}

/** Steps until an event of this kind, and returns it. */
export function until(world, kind, input = 0, mostTicks = 1200) {
  for (let tick = 0; tick < mostTicks; tick++) {
    const event = eventsOf(world, 1, tick === 0 ? input : 0).find((each) => each.kind === kind);
    if (event) return event;
  }
  throw new Error(`no ${kind} in ${mostTicks} ticks:\n${picture(world)}`);
}

/** Each open cell's number, with `-` for a solid one. */
export const numbers = (world) =>
  Array.from(world.cells.number, (number, cell) => (world.tiles.solid[world.cells.tile[cell]] ? '-' : number))
    .join('')
    .match(new RegExp(`.{${world.width}}`, 'g'))
    .join('\n');

export function picture(world) {
  const overlay = (symbol, cell) => {
    if (symbol === '*') return 'M';
    if (symbol === '#' || symbol === '@' || world.monsters.some((kind) => kind.symbol === symbol))
      return symbol;
    return isBurning(world, cell) ? '*' : world.cells.hasBomb[cell] ? 'x' : symbol;
  };
  return rows(
    ...drawLevel(world).map((row, y) =>
      [...row].map((symbol, x) => overlay(symbol, y * world.width + x)).join(''),
    ),
  );
}

/** A guardian's own room, as a level file. */
export function lairOf(name) {
  const { fight, symbol } = MONSTERS[monsterRow(name)];
  const { text } = OWN_CONTENT.maps.lairs.find((map) => map.name === fight.room);
  return text.trim().replace('?', () => symbol);
}
