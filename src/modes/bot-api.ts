// What a mode offers to bots that are written outside the project: what a seat sees, the names of its actions, and
// the pace of its decisions. Each mode's is in its api/ folder. Only the library and the commands load them.

import type { Random } from '../core/random.ts';
import type { AnyWorld } from '../ecs/world.ts';
import { type Size, xOf, yOf } from '../grid/grid.ts';
import type { Direction, Point } from './observation.ts';

export interface SeatResult {
  /** From 1. Equals share a place, and the next is skipped. */
  readonly place: number;
  readonly score: number;
  readonly team: number;
  readonly hasWon: boolean;
}

export interface BotApi<W extends AnyWorld = AnyWorld, Observation = unknown> {
  /** Fresh JSON data, with nothing that the seat's player is not shown. */
  observe(world: W, seat: number): Observation;
  /** To follow "choose from" in an error. */
  readonly actionHelp: string;
  /** The input word of an action, which is trimmed and in lower case. Undefined if there is no such action. */
  inputOf(world: W, action: string): number | undefined;
  /** For a real-time mode. In a turn-based one, each tick is a decision. */
  readonly pace?: Pace<W>;
  /** A game is called off when `progress` has been the same for `patience` of a bot's decisions. */
  readonly stalling?: { progress(world: W): number; patience(world: W): number };
  /** Replaces all that the players do not know with a fresh deal that fits what they do. */
  redeal(world: W, random: Random): void;
  /** For a mode whose seats compete. Otherwise they share the first place, the score and the outcome. */
  results?(world: W): SeatResult[];
}

interface Pace<W> {
  /** False while the seat has nothing to decide. */
  isAsked(world: W, seat: number): boolean;
  /** Carries out an action: it yields a word for each tick, one at least, and ends when the next decision is due. */
  perform(world: W, seat: number, input: number): Iterator<number, void>;
}

/** By direction. */
export const DIRECTION_NAMES: readonly Direction[] = ['up', 'right', 'down', 'left'];

export function pointOf(size: Size, cell: number): Point {
  return { x: xOf(size, cell), y: yOf(size, cell) };
}

/** `[y][x]`, for the part of a world that `area` covers from its top left. */
export function rowsOf<Value>(world: Size, area: Size, valueAt: (cell: number) => Value): Value[][] {
  const rows: Value[][] = [];
  for (let y = 0; y < area.height; y++) {
    const row: Value[] = [];
    for (let x = 0; x < area.width; x++) row.push(valueAt(y * world.width + x));
    rows.push(row);
  }
  return rows;
}

/** The cells that pass a test, in reading order. */
export function pointsWhere(world: Size, passes: (cell: number) => unknown): Point[] {
  const points: Point[] = [];
  for (let cell = 0; cell < world.width * world.height; cell++)
    if (passes(cell)) points.push(pointOf(world, cell));
  return points;
}

/** The name of a value of a `defineEnum`. */
export function nameIn<Name extends string>(names: Readonly<Record<Name, number>>, value: number): Name {
  return Object.keys(names)[value] as Name;
}

/** Reads the `3,4` or `3 4` of an action. Undefined if that is no cell of the world. */
export function readCell(size: Size, text: string): number | undefined {
  const [, x, y] = /^(\d+)(?:\s*,\s*|\s+)(\d+)$/.exec(text)?.map(Number) ?? [];
  return x < size.width && y < size.height ? y * size.width + x : undefined;
}
