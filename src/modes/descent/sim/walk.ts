import { CELL } from '../../../systems/position.ts';
import { updateMovement } from '../../../systems/update-movement.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

/** Over half a cell, so that he stops short of the monster's own. */
const BODY_REACH = (CELL * 9) / 16;

/** Moves the miner. A monster on its feet bars his way, which is what makes a tunnel a trap. */
export function walk(world: DescentWorld): void {
  const { Position, Monster, Flying, Health } = world.components;
  const { x, y } = Position;
  const fromX = x[MINER];
  const fromY = y[MINER];
  updateMovement(world);
  if (world.rules.monstersAlwaysHunt || world.state.slowTicks > 0 || Health.safeTicks[MINER] > 0) return;

  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const gap = Math.max(Math.abs(x[eid] - x[MINER]), Math.abs(y[eid] - y[MINER]));
    if (gap >= BODY_REACH || world.entities.has(eid, Flying) || isOffGuard(Monster.mood[eid])) continue;
    // He can always back away from one that he overlaps.
    if (gap >= Math.max(Math.abs(x[eid] - fromX), Math.abs(y[eid] - fromY))) continue;
    x[MINER] = fromX;
    y[MINER] = fromY;
    return;
  }
}

function isOffGuard(mood: number): boolean {
  return mood === Mood.asleep || mood === Mood.startled || mood === Mood.dazed;
}
