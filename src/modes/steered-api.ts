// The part of a BotApi that the real-time modes share.

import { DX, DY, directionOf } from '../grid/grid.ts';
import { CELL, offCentre, type PositionWorld } from '../systems/position.ts';
import { BOMB, STEER, steer, steeredX, steeredY } from '../systems/steering.ts';
import { DIRECTION_NAMES } from './bot-api.ts';
import type { Body } from './observation.ts';

export const STEERED_ACTIONS: readonly (readonly [string, number])[] = [
  ['stop', STEER],
  ...DIRECTION_NAMES.map((name, direction) => [name, steer(DX[direction], DY[direction])] as const),
  ['bomb', STEER | BOMB],
];

/** One name, or several with `+` between, as in `bomb+left`. */
export function joinedInputOf(inputs: ReadonlyMap<string, number>, action: string): number | undefined {
  let word = 0;
  for (const name of action.split('+')) {
    const input = inputs.get(name.trim());
    if (input === undefined) return undefined;
    word |= input;
  }
  return word;
}

/** Undefined for a word that steers nowhere. A diagonal counts as its horizontal part. */
export function steeredDirection(input: number): number | undefined {
  const [dx, dy] = [steeredX(input), steeredY(input)];
  return dx === 0 && dy === 0 ? undefined : directionOf(dx, dy);
}

/** How long `stop` waits: a tenth of a second. A button takes half as long. */
export function pauseTicks({ ticksPerSecond }: { readonly ticksPerSecond: number }, buttons: number): number {
  return Math.ceil(ticksPerSecond / (buttons ? 20 : 10));
}

/** Adding 0 turns -0, which JSON lacks, into 0. */
const inCells = (units: number): number => Math.round((100 * units) / CELL) / 100 + 0;

export function bodyOf({ components: { Position } }: PositionWorld, eid: number): Body {
  const [x, y] = [Position.x[eid], Position.y[eid]];
  return {
    x: Math.floor(x / CELL),
    y: Math.floor(y / CELL),
    offsetX: inCells(offCentre(x)),
    offsetY: inCells(offCentre(y)),
  };
}

/** In whole ticks, rounded up. */
export function ticksPerCell(speed: number): number {
  return Math.ceil(CELL / Math.max(1, speed));
}
