// What a guard's blow does, beside taking a heart.

import { kindAt } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { followPlayer } from '../miner.ts';
import { makeNoise } from '../noise.ts';
import { arriveAt } from '../player/arrival.ts';
import { hurtPlayer } from '../player/damage.ts';
import { canLand } from '../player/moves.ts';
import { giveStatus } from '../player/statuses.ts';
import { type HeistWorld, isPlaying, playerCellOf } from '../world.ts';
import { DamageSource, kindOfGuard } from './kinds.ts';
import { stealGadget } from './theft.ts';

const CRASH_NOISE = 10;
/** A guard that threw the player back with every blow could never be passed. */
const SHOVE_RECHARGE = 12;

export function strikePlayer(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { steals, tagTurns, shoveCells } = kindOfGuard(world, guard);
  if (steals && stealGadget(world, guard, events)) return;
  hurtPlayer(world, DamageSource.guard + world.components.Guard.kind[guard], guard, events);
  if (!isPlaying(world)) return;
  if (tagTurns > 0) {
    giveStatus(world, 'Jingling', tagTurns);
    events.emit('tagged', guard, playerCellOf(world));
  }
  if (shoveCells > 0 && world.components.Recharging.turns[guard] === 0)
    shove(world, guard, shoveCells, events);
}

/** A guard never puts the player in fire, on the stairs or in a hiding place. */
export function canBeThrownOn(world: HeistWorld, cell: number): boolean {
  const { isExit, barrier } = kindAt(world, cell);
  return canLand(world, cell) && !isExit && barrier !== 'tight';
}

/** The freed miner keeps up, as he does with a leap. */
export function throwPlayer(world: HeistWorld, cell: number, events: HeistEvents): void {
  const from = playerCellOf(world);
  arriveAt(world, cell, events);
  followPlayer(world, from);
}

function shove(world: HeistWorld, guard: number, cells: number, events: HeistEvents): void {
  const { GridPosition, Destination, Recharging } = world.components;
  const from = playerCellOf(world);
  const stride = from - GridPosition.cell[guard];
  let landing = from;
  for (let out = 0; out < cells && canBeThrownOn(world, landing + stride); out++) landing += stride;
  events.emit('shoved', guard, landing, from);
  if (landing !== from) throwPlayer(world, landing, events);
  Destination.cell[guard] = landing;
  world.entities.add(guard, Recharging);
  Recharging.turns[guard] = SHOVE_RECHARGE;
  makeNoise(world, landing, CRASH_NOISE, events);
}
