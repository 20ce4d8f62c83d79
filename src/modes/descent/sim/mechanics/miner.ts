// What a miner can do now, given the rules, his kit and his relics. None of it gives a secret away.

import { percentOf } from '../../../../core/numbers.ts';
import { neighbour } from '../../../../grid/grid.ts';
import { cellOf, HALF_CELL } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import type { Kit } from '../tables/kits.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { modifiersOf, plusPercent, rankHeartsOf } from './modifiers.ts';
import { effectsOf } from './relic-effects.ts';

export function kitOf({ tables, components }: DescentWorld, miner: number): Kit {
  return tables.kits[components.Miner.kit[miner]];
}

export function mostHearts(world: DescentWorld, miner: number): number {
  return Math.max(
    1,
    world.rules.hearts + rankHeartsOf(world) + kitOf(world, miner).hearts + effectsOf(world, miner).hearts,
  );
}

export function mostBombs(world: DescentWorld, miner: number): number {
  return world.rules.mostBombs + effectsOf(world, miner).bombRoom;
}

export function blastRangeOf(world: DescentWorld, miner: number): number {
  return world.rules.blastRange + modifiersOf(world).blastRange + effectsOf(world, miner).blastRange;
}

export function fuseTicksOf(world: DescentWorld, miner: number): number {
  const { remote, fuseCutPercent } = effectsOf(world, miner);
  return percentOf(remote ? world.rules.remoteFuseTicks : world.rules.fuseTicks, 100 - fuseCutPercent);
}

/** On plain floor. No relic takes him past the speed at which he could skip a cell. */
export function walkSpeedOf(world: DescentWorld, miner: number): number {
  const { speedPercent, lastHeartSpeed, slowPercent } = effectsOf(world, miner);
  const haste = world.components.Health.hearts[miner] === 1 ? lastHeartSpeed : 0;
  return Math.min(HALF_CELL, percentOf(world.rules.minerSpeed, 100 + speedPercent + haste - slowPercent));
}

/** From how far a monster with such sight notices him. One that sees nothing still does not. */
export function noticeRangeOf(world: DescentWorld, miner: number, sight: number): number {
  const { stealthPercent, noticeCells } = effectsOf(world, miner);
  return sight > 0 ? percentOf(sight + noticeCells, 100 - stealthPercent) : sight;
}

/** How long his pick takes over a cell that is known to be safe. */
export function pickTicksOf(world: DescentWorld, miner: number): number {
  return percentOf(
    plusPercent(world.rules.digTicks, modifiersOf(world).digPercent),
    100 - effectsOf(world, miner).digPercent,
  );
}

/** For the cell that he faces. A faster pick does not help where a mine may be, or a mere tap could set it off. */
export function digTicksOf(world: DescentWorld, miner: number): number {
  return facesSuspectDirt(world, miner) ? world.rules.digTicks : pickTicksOf(world, miner);
}

export function lampRadiusOf(world: DescentWorld, miner: number): number {
  const { Lamp, Lantern } = world.components;
  if (world.entities.has(miner, Lantern)) return world.rules.lanternRadius;
  if (Lamp.dimTicks[miner] > 0) return world.rules.dimLampRadius;
  const { lampRadius, dimLampRadius } = world.rules;
  const effects = effectsOf(world, miner);
  // No mood, rank or drawback makes a lamp weaker than a moth does.
  const change = modifiersOf(world).lampRadius - effects.lampCut;
  return (
    Math.max(lampRadius + change, Math.min(lampRadius, dimLampRadius)) +
    Lamp.torches[miner] +
    effects.lampRadius
  );
}

/** Whether the player holds any direction. */
export function isSteered({ components: { Steering } }: DescentWorld, miner: number): boolean {
  return Steering.dx[miner] !== 0 || Steering.dy[miner] !== 0;
}

export function facedCell(world: DescentWorld, miner: number): number {
  return neighbour(world, cellOf(world, miner), world.components.Walker.facing[miner]);
}

/** The number that he stands on, or 0. */
export function numberUnderfoot(world: DescentWorld, miner: number): number {
  return world.cells.number[cellOf(world, miner)];
}

/** He stands on a number and faces dirt: Defuse would act, and a dig must be confirmed. */
export function facesSuspectDirt(world: DescentWorld, miner: number): boolean {
  return numberUnderfoot(world, miner) > 0 && MAY_HIDE_MINE[world.cells.tile[facedCell(world, miner)]] === 1;
}

/** He is pushing at such dirt, and will not dig it until the player lets go and pushes again. */
export function isHeldBack(world: DescentWorld, miner: number): boolean {
  const { Walker, Digging } = world.components;
  const cell = Walker.pushing[miner];
  return (
    cell === facedCell(world, miner) &&
    cell !== Digging.confirmedCell[miner] &&
    facesSuspectDirt(world, miner)
  );
}

/** Gives him a bomb, unless he can carry no more. */
export function gainBomb(world: DescentWorld, miner: number, events: DescentEvents): void {
  const { bombs } = world.components.Inventory;
  if (bombs[miner] >= mostBombs(world, miner)) return;
  bombs[miner]++;
  events.emit('bombGained', miner, cellOf(world, miner), bombs[miner]);
}
