import { DIRECTION_NAMES, readCell } from '../../bot-api.ts';
import {
  digInput,
  kickInput,
  operateInput,
  stepInput,
  takeInput,
  useInput,
  WAIT,
  WEAR,
} from '../sim/input.ts';
import { SLOTS } from '../sim/player/inventory.ts';
import type { HeistWorld } from '../sim/world.ts';

const eachWay = (verb: string, inputOf: (direction: number) => number): [string, number][] =>
  DIRECTION_NAMES.map((name, direction) => [`${verb} ${name}`.trim(), inputOf(direction)]);

/** Those that the forecast judges. */
export const MOVES = new Map([['stop', WAIT], ...eachWay('', stepInput), ...eachWay('kick', kickInput)]);

const INPUTS = new Map([
  ...MOVES,
  ...eachWay('operate', operateInput),
  ...eachWay('dig', digInput),
  ...SLOTS.map((slot) => [`take ${slot}`, takeInput(slot)] as const),
  ...SLOTS.map((slot) => [`use ${slot}`, useInput(slot)] as const),
  ['wear', WEAR],
]);

export const ACTION_HELP =
  'stop, up, right, down, left, kick WAY, operate WAY, dig WAY, use SLOT, use SLOT X,Y, take SLOT, wear';

export function inputOf(world: HeistWorld, action: string): number | undefined {
  const [, slot, place] = /^use (\d) (.+)$/.exec(action) ?? [];
  if (place === undefined) return INPUTS.get(action);
  const cell = readCell(world, place);
  return cell !== undefined && SLOTS.includes(Number(slot)) ? useInput(Number(slot), cell) : undefined;
}
