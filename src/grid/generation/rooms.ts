// Rooms and corridors, as in Rogue: the area is split into bays, each with one room, and each room is joined to the
// one on its left or above it.
import { chance, type Random, randomBetween } from '../../core/random.ts';
import { checkOptions, checkPercent, checkRandom, checkWhole } from '../checks.ts';
import { type Area, fillArea, slice } from '../slice.ts';

export interface RoomOptions {
  /** The least and the most cells along a room's side. The defaults are 3 and 9. */
  readonly leastSide?: number;
  readonly mostSide?: number;
  /** The chance that a room is joined both to its left and above, which makes a loop. The default is 25. */
  readonly loopPercent?: number;
}

/** A rectangle of floor, in the area's own coordinates. */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Along one axis: where each bay starts, and the most floor that it holds with a wall after it. */
function baysAlong(length: number, leastSide: number, mostSide: number): { start: number; room: number }[] {
  const inner = length - 1;
  const count = Math.min(Math.ceil(inner / (mostSide + 3)), Math.floor(inner / (leastSide + 1)));
  const startOf = (bay: number): number => 1 + Math.floor((bay * inner) / count);
  return Array.from({ length: count }, (_, bay) => ({
    start: startOf(bay),
    room: startOf(bay + 1) - startOf(bay) - 1,
  }));
}

function digCorridor(area: Area, random: Random, from: Room, to: Room): void {
  const spotIn = ({ x, y, width, height }: Room): [x: number, y: number] => [
    randomBetween(random, x, x + width - 1),
    randomBetween(random, y, y + height - 1),
  ];
  const [[fromX, fromY], [toX, toY]] = [spotIn(from), spotIn(to)];
  fillArea(slice(area, Math.min(fromX, toX), fromY, Math.abs(toX - fromX) + 1, 1), 0);
  fillArea(slice(area, toX, Math.min(fromY, toY), 1, Math.abs(toY - fromY) + 1), 0);
}

/** Fills the area with wall (1), digs connected rooms of floor (0) inside its rim, and lists them in reading order. */
export function digRooms(area: Area, random: Random, options: RoomOptions = {}): Room[] {
  checkOptions(options, ['leastSide', 'mostSide', 'loopPercent']);
  const { leastSide = 3, mostSide = Math.max(9, leastSide), loopPercent = 25 } = options;
  checkRandom(random);
  checkWhole('leastSide', leastSide, 1);
  checkWhole('mostSide', mostSide, leastSide);
  checkPercent('loopPercent', loopPercent);
  checkWhole("the area's shorter side", Math.min(area.width, area.height), leastSide + 2);
  fillArea(area, 1);
  const spanIn = ({ start, room }: { start: number; room: number }): [start: number, length: number] => {
    const length = randomBetween(random, leastSide, Math.min(mostSide, room));
    return [start + randomBetween(random, 0, room - length), length];
  };
  const columns = baysAlong(area.width, leastSide, mostSide);
  const rooms = baysAlong(area.height, leastSide, mostSide).flatMap((row) =>
    columns.map((column): Room => {
      const [[x, width], [y, height]] = [spanIn(column), spanIn(row)];
      return { x, y, width, height };
    }),
  );
  for (const [index, room] of rooms.entries()) {
    fillArea(slice(area, room.x, room.y, room.width, room.height), 0);
    const left = index % columns.length > 0 ? [rooms[index - 1]] : [];
    const above = index >= columns.length ? [rooms[index - columns.length]] : [];
    const others = chance(random, 50) ? [...left, ...above] : [...above, ...left];
    for (const other of others.slice(0, chance(random, loopPercent) ? 2 : 1))
      digCorridor(area, random, room, other);
  }
  return rooms;
}
