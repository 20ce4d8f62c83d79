// `deepfuse sim --scenario`: reads a classic game from JSON, and prints each of its states in XBlast's terms.

import * as v from 'valibot';
import type { Cause } from '../../../core/fault.ts';
import { InputError, printable, quote } from '../../../core/input-error.ts';
import { parseJson, wholeBetween } from '../../../core/json.ts';
import { Events } from '../../../engine/events.ts';
import { cellAt, DX, DY } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { isBurning } from '../../../systems/spread-blasts.ts';
import { BOMB, STEER, steer } from '../../../systems/steering.ts';
import { allBombs } from './bombs.ts';
import { allRunners, seatOf } from './fighters.ts';
import { BOARD_SIZE, CLASSIC_SYMBOLS, drawMap, readMap } from './generation/board.ts';
import { startClassic } from './generation/start-classic.ts';
import { arena } from './mode.ts';
import { CLASSIC, CLASSIC_SEATS } from './rules.ts';
import { SUB_CELL } from './systems/classic/move-runners.ts';
import type { ArenaWorld } from './world.ts';

export const LARGEST_SCENARIO_BYTES = 4 * 1024 * 1024;
const MOST_TICKS = 1_000_000;
/** As far as an arm's bit set reaches. */
const LONGEST_RANGE = 32;

const FACINGS = ['N', 'E', 'S', 'W'];
const WORDS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(
    FACINGS.map((name, direction) => [name.toLowerCase(), steer(DX[direction], DY[direction])]),
  ),
  stop: STEER,
  bomb: BOMB,
};

const tidyText = v.pipe(v.string(), v.trim(), v.toLowerCase());
/** Unknown keys are ignored as notes. These optional ones, if misspelt, would silently make another game. */
const MISSPELT_KEY = /^\s*(inputs?|seeds?)\s*$/i;
const SCENARIO = v.looseObject({
  board: v.array(tidyText),
  players: v.pipe(
    v.array(
      v.object({
        x: wholeBetween(0, BOARD_SIZE.width - 1),
        y: wholeBetween(0, BOARD_SIZE.height - 1),
        lives: wholeBetween(0, 255),
        bombs: wholeBetween(0, 255),
        range: wholeBetween(1, LONGEST_RANGE),
      }),
    ),
    v.length(CLASSIC_SEATS, 'there must be four'),
  ),
  seed: v.optional(wholeBetween(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), 2016),
  ticks: wholeBetween(0, MOST_TICKS),
  inputs: v.optional(
    v.array(
      v.strictTuple([
        wholeBetween(0, MOST_TICKS),
        wholeBetween(0, CLASSIC_SEATS - 1),
        v.pipe(tidyText, v.picklist(Object.keys(WORDS))),
      ]),
    ),
    [],
  ),
});

export interface Scenario {
  readonly world: ArenaWorld;
  readonly ticks: number;
  /** One word a seat for each tick, end to end. */
  readonly words: Uint32Array;
}

export function readScenario(fileName: string, text: string): Scenario {
  const error = (place: string, cause: Cause): InputError =>
    new InputError(`${printable(fileName)}: ${place}: ${cause}`);
  const { board, players, seed, ticks, inputs, ...others } = parseJson(fileName, text, SCENARIO);
  const misspelt = Object.keys(others).find((key) => MISSPELT_KEY.test(key));
  if (misspelt) throw error(quote(misspelt), 'the keys are spelt "seed" and "inputs"');
  const boardError = (cause: Cause, x?: number, y?: number): InputError =>
    error(y === undefined ? 'board' : `board, at ${x},${y}`, cause);
  const map = readMap({ rows: board, error: boardError }, CLASSIC_SYMBOLS);

  const words = new Uint32Array(ticks * CLASSIC_SEATS);
  for (const [index, [tick, seat, action]] of inputs.entries()) {
    if (tick >= ticks) continue;
    const slot = tick * CLASSIC_SEATS + seat;
    if (words[slot] & WORDS[action] & STEER)
      throw error(`inputs.${index}`, `player ${seat} has a second order in tick ${tick}`);
    words[slot] |= WORDS[action];
  }
  const fighters = players.map(({ x, y, ...rest }) => ({ cell: cellAt(map, x, y), ...rest }));
  return { world: startClassic(CLASSIC, BigInt(seed), { map, theme: 0 }, fighters), ticks, words };
}

/** One line of JSON for each state, from the first. It runs the game's own `step`. */
export function* trace({ world, ticks, words }: Scenario): Generator<string> {
  const events = new Events();
  yield describe(world);
  for (let tick = 0; tick < ticks; tick++) {
    events.clear();
    arena.step(world, words.subarray(tick * CLASSIC_SEATS, (tick + 1) * CLASSIC_SEATS), events);
    yield describe(world);
  }
}

export function lifeStateOf({ entities, components }: ArenaWorld, fighter: number): string {
  if (entities.has(fighter, components.Out)) return 'dead';
  if (entities.has(fighter, components.Dying)) return 'dying';
  return entities.has(fighter, components.Invulnerable) ? 'invulnerable' : 'vulnerable';
}

function describe(world: ArenaWorld): string {
  const { Position, Fighter, Loadout, Runner, Fuse } = world.components;
  const player = (eid: number): unknown[] => [
    Position.x[eid] / SUB_CELL,
    Position.y[eid] / SUB_CELL,
    FACINGS[Runner.facing[eid]],
    Fighter.lives[eid],
    lifeStateOf(world, eid),
    Loadout.bombs[eid],
    Loadout.range[eid],
  ];
  const bomb = (eid: number): number[] => [
    cellOf(world, eid),
    seatOf(world, Fuse.owner[eid]),
    Fuse.ticks[eid],
    Fuse.range[eid],
  ];
  return JSON.stringify({
    tick: world.state.tick,
    board: drawMap(world.cells.tile).join(''),
    players: allRunners(world).map(player),
    bombs: allBombs(world)
      .map(bomb)
      .sort(([a], [b]) => a - b),
    blasts: [...world.cells.tile.keys()].filter((cell) => isBurning(world, cell)),
  });
}
