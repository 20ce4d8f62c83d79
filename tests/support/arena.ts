import * as assert from 'uvu/assert';
import { Events } from '../../src/engine/events.ts';
import { allBombs } from '../../src/modes/arena/sim/bombs.ts';
import { Phase, Power } from '../../src/modes/arena/sim/components.ts';
import { boardsOf } from '../../src/modes/arena/sim/content.ts';
import {
  allFighters,
  fighterOf,
  hasPower,
  seatOf,
  walkingFighters,
} from '../../src/modes/arena/sim/fighters.ts';
import { ALL_SYMBOLS, BOARD_SIZE, drawMap, readMap } from '../../src/modes/arena/sim/generation/board.ts';
import { startParty } from '../../src/modes/arena/sim/generation/start-party.ts';
import { arena } from '../../src/modes/arena/sim/mode.ts';
import { PARTY } from '../../src/modes/arena/sim/rules.ts';
import { giveCurse } from '../../src/modes/arena/sim/systems/party/spread-curses.ts';
import { CELL, cellOf, HALF_CELL, placeAt } from '../../src/systems/position.ts';
import { spawnBomb } from '../../src/systems/prefabs.ts';
import { isBurning } from '../../src/systems/spread-blasts.ts';
import { steer } from '../../src/systems/steering.ts';
import { drawn } from './pictures.ts';

// A picture is the north-west corner of the board's inside, and all that it leaves out is wall.
// It uses the symbols of a board file, and some more:
//   # wall   + crate   ~ crumbling   . floor   = ice   ^ > v < belts   o ring   b r s k t d p h l c pick-ups
//   A to H the fighters   1 to 9 a bomb with that many ticks left   x a bomb with a long fuse   ! flame
// A fighter or bomb is drawn on floor, unless `ground` names another tile.

export const [UP, RIGHT, DOWN, LEFT, STOP] = [
  steer(0, -1),
  steer(1, 0),
  steer(0, 1),
  steer(-1, 0),
  steer(0, 0),
];
/** The ids of the first four fighters, which are the same in every world. */
export const BOARDS = boardsOf(arena.content.content);
export const BOARD_NAMES = [...BOARDS.named.keys()];
export const [A, B, C] = allFighters(startParty(PARTY, 'test', BOARDS));
/** Ticks to walk one cell, and for a kicked or thrown bomb to cross one. */
export const WALK = 15;
export const SLIDE = 8;

const LETTERS = 'ABCDEFGH';
const LONG_FUSE_TICKS = 5000;
/** The seat that lays the drawn bombs, which no drawn fighter has. */
const NOBODY = 7;
/** Where the rival waits, walled in, when a picture has only one fighter. */
const SOUTH_EAST = 11 * BOARD_SIZE.width + 13;
const sizes = new WeakMap();

export const cellIn = (x, y) => (y + 1) * BOARD_SIZE.width + x + 1;
export const mapFrom = (rows) => readMap({ rows, error: (cause) => new Error(cause) }, ALL_SYMBOLS);

/** A party world in the first tick of its fight. Later rounds have an open board. */
export function worldFrom(drawing, { ground = '.', ...changes } = {}) {
  const rows = drawn([drawing]).split('\n');
  const inside = Array.from({ length: 11 }, (_, y) => (rows[y] ?? '').padEnd(13, '#')).join('');
  const seats = Math.max(2, inside.match(/[A-H]/g)?.length ?? 0);
  const open = { map: mapFrom(Array(11).fill('.'.repeat(13))), theme: 0 };
  const world = startParty({ ...PARTY, seats, ...changes }, 'test', BOARDS, open);
  const { Teleport, Fuse } = world.components;
  const tiles = inside.replace(/[A-Hx1-9]/g, ground).replace(/#$/, '.');
  world.cells.tile.set(mapFrom(tiles.match(/.{13}/g)).cells);
  for (let seat = 0; seat < seats; seat++) placeAt(world, fighterOf(world, seat), SOUTH_EAST);
  for (const [index, symbol] of [...inside].entries()) {
    const cell = cellIn(index % 13, Math.floor(index / 13));
    if (LETTERS.includes(symbol)) {
      placeAt(world, fighterOf(world, LETTERS.indexOf(symbol)), cell);
      Teleport.lastCell[fighterOf(world, LETTERS.indexOf(symbol))] = cell;
    } else if (/[x1-9]/.test(symbol)) {
      const bomb = spawnBomb(world, cell, {
        fuseTicks: Number(symbol) || LONG_FUSE_TICKS,
        range: world.rules.range,
      });
      Fuse.cause[bomb] = NOBODY;
    }
  }
  world.state.phase = Phase.fight;
  sizes.set(world, { width: rows[0].length, height: rows.length });
  return world;
}

/** Runs the real `step`, with each seat's input in the first tick and no order after it. Returns the kinds of the events. */
export function advance(world, ticks, ...inputs) {
  const events = new Events();
  const words = new Uint32Array(world.rules.seats);
  words.set(inputs);
  for (let tick = 0; tick < ticks; tick++) {
    arena.step(world, words, events);
    words.fill(0);
  }
  return events.items.map((event) => event.kind);
}

function picture(world) {
  const symbols = [...drawMap(world.cells.tile).join('')].map((symbol, cell) => {
    if (world.cells.hasBomb[cell]) return 'x';
    return isBurning(world, cell) && !'#~'.includes(symbol) ? '!' : symbol;
  });
  for (const fighter of walkingFighters(world))
    symbols[cellOf(world, fighter)] = LETTERS[seatOf(world, fighter)];
  const { width, height } = sizes.get(world);
  return Array.from({ length: height }, (_, y) =>
    symbols.slice(cellIn(0, y), cellIn(width, y)).join(''),
  ).join('\n');
}

export const looksLike = (world, drawing) => assert.fixture(picture(world), drawn([drawing]));

/** In the picture's cells, with fractions. */
export function placeOf({ components: { Position } }, eid) {
  return [Position.x[eid], Position.y[eid]].map((units) => (units - HALF_CELL) / CELL - 1);
}

export function grant(world, fighter, ...powers) {
  for (const power of powers) world.entities.add(fighter, world.components[power]);
}

export const powersOf = (world, fighter) =>
  Object.values(Power).filter((power) => hasPower(world, fighter, power));

export function curse(world, fighter, kind) {
  giveCurse(world, fighter, kind, new Events());
}

export const bombsOf = (world) => allBombs(world);
export const isAlive = (world, fighter) => world.components.Fighter.lives[fighter] > 0;
