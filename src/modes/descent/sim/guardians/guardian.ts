// What there is to know of a floor's guardian. It is no Monster, so nothing that stuns, lures or crushes those
// touches it: only its weakness does.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineQuery } from '../../../../ecs/query.ts';
import { cellsWhere, edgeDistance } from '../../../../grid/grid.ts';
import { cellOf, placeAt } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { Stage } from '../components.ts';
import { standingMiners, thrownDecoys } from '../queries.ts';
import type { Fight, FightPhase, GuardianAttack } from '../tables/fights.ts';
import type { DescentComponents, DescentWorld, MonsterKind } from '../world.ts';
import { findMounds } from './mounds.ts';

/** How long the stages of a fixed length last. `fighting` is the wait before a round's first attack. */
export const STAGE_TICKS = { entering: 170, fighting: 70, reeling: 100, gloating: 60, dying: 170 };

const guardians = defineQuery(({ Guardian }: DescentComponents) => [Guardian]);

/** NO_ENTITY if the floor has none, or it has been beaten. */
export function guardianOf(world: DescentWorld): number {
  return world.state.isLair && guardians(world).length > 0 ? guardians(world)[0] : NO_ENTITY;
}

export function guardianKind(world: DescentWorld, guardian: number): MonsterKind {
  return world.monsters[world.components.Guardian.kind[guardian]];
}

export function fightOf(world: DescentWorld, guardian: number): Fight {
  return guardianKind(world, guardian).fight as Fight;
}

/** It has one more against two miners or three, and two more against four. */
export function fullHeartsOf(world: DescentWorld, guardian: number): number {
  return guardianKind(world, guardian).hearts + (world.rules.seats >> 1);
}

export function isEnraged(world: DescentWorld, guardian: number): boolean {
  return 2 * world.components.Health.hearts[guardian] <= fullHeartsOf(world, guardian);
}

export function phaseOf(world: DescentWorld, guardian: number): FightPhase {
  return fightOf(world, guardian)[isEnraged(world, guardian) ? 'second' : 'first'];
}

export function nextAttackOf(world: DescentWorld, guardian: number): GuardianAttack {
  const { attacks } = phaseOf(world, guardian);
  return attacks[world.components.Guardian.turn[guardian] % attacks.length];
}

/** It is under ground, and only the numbers tell where. */
export function isHidden(world: DescentWorld, guardian: number): boolean {
  return (
    world.components.Guardian.stage[guardian] === Stage.fighting &&
    fightOf(world, guardian).weakness === 'defusal'
  );
}

/** The cell that its next leap or charge is at: a decoy's, or else that of each miner in turn. */
export function quarryOf(world: DescentWorld, guardian: number): number {
  const miners = standingMiners(world);
  const decoys = thrownDecoys(world);
  const { lunges } = world.components.Guardian;
  return cellOf(world, decoys.length > 0 ? decoys[0] : miners[lunges[guardian] % miners.length]);
}

/** Whether a charge comes next. Until it does, the players are shown what it would hit. */
export function isTakingAim(world: DescentWorld, guardian: number): boolean {
  return (
    world.components.Guardian.stage[guardian] === Stage.fighting &&
    nextAttackOf(world, guardian).name === 'charge' &&
    standingMiners(world).length > 0
  );
}

export function setStage(
  { components: { Guardian } }: DescentWorld,
  guardian: number,
  stage: number,
  ticks: number,
): void {
  Guardian.stage[guardian] = stage;
  Guardian.ticks[guardian] = ticks;
}

/** It goes in a straight line, over whatever is in the way. */
export function startMove(world: DescentWorld, guardian: number, to: number, ticks: number): void {
  const { Guardian } = world.components;
  Guardian.from[guardian] = cellOf(world, guardian);
  Guardian.to[guardian] = to;
  Guardian.moveTicks[guardian] = Guardian.wholeMoveTicks[guardian] = Math.min(255, ticks);
}

/** The cell that it stands on, or is on its way to. */
export function placeOf({ components: { Guardian } }: DescentWorld, guardian: number): number {
  return Guardian.to[guardian];
}

/** Makes the floor a lair. The guardian holds all of the quota, so the hatch opens when it is beaten. */
export function spawnGuardian(world: DescentWorld, kind: number, cell: number): void {
  const { Position, Health, Guardian } = world.components;
  const guardian = world.entities.spawn(Position, Health, Guardian);
  placeAt(world, guardian, cell);
  Guardian.kind[guardian] = kind;
  Guardian.from[guardian] = Guardian.to[guardian] = Guardian.target[guardian] = cell;
  Health.hearts[guardian] = fullHeartsOf(world, guardian);
  world.state.isLair = world.state.quota = world.state.gemsLeft = 1;
  for (const mound of findMounds(world.tiles, mapOf(world), cell)) world.cells.isMound[mound] = 1;
}

export function findFaultInGuardian(world: DescentWorld): string | undefined {
  const { Guardian } = world.components;
  const isInside = (cell: number): boolean => edgeDistance(world, cell) > 0;
  if (world.cells.isMound.some((isMound, cell) => isMound && !isInside(cell)))
    return 'a mound is in the edge of the map';
  for (const guardian of guardians(world)) {
    if (!guardianKind(world, guardian).fight) return 'Guardian.kind is a monster with no fight';
    if (![cellOf(world, guardian), Guardian.from[guardian], Guardian.to[guardian]].every(isInside))
      return 'the guardian is in the edge of the map';
    if (Guardian.moveTicks[guardian] > Guardian.wholeMoveTicks[guardian])
      return 'Guardian.moveTicks is more than the whole move';
  }
  return undefined;
}

export function moundsOf(world: DescentWorld): number[] {
  return cellsWhere(mapOf(world), (cell) => world.cells.isMound[cell] === 1);
}
