import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { defineCache } from '../../../../../ecs/world.ts';
import { CELL } from '../../../../../systems/position.ts';
import { updateMovement } from '../../../../../systems/update-movement.ts';
import { AiState } from '../../components.ts';
import { slowTicksLeft } from '../../mechanics/powers.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

/** Over half a cell, so that a miner stops short of the monster's own. */
const BODY_REACH = (CELL * 9) / 16;

const solidMonsters = defineQuery(({ Monster, Flying, Asleep }: DescentComponents) => [
  Monster,
  Not(Flying, Asleep),
]);

/** By miner: where he was before this tick's step. */
const startsOf = defineCache((world: DescentWorld) => ({
  x: new Int32Array(world.rules.seats + 1),
  y: new Int32Array(world.rules.seats + 1),
}));

/** Moves the miners. An alert monster on its feet bars the way, which is what makes a tunnel a trap. */
export function moveMiners(world: DescentWorld): void {
  const { Position, Health } = world.components;
  const miners = standingMiners(world);
  const starts = startsOf(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    starts.x[miner] = Position.x[miner];
    starts.y[miner] = Position.y[miner];
  }
  updateMovement(world);
  if (world.rules.monstersAlwaysHunt || slowTicksLeft(world) > 0) return;
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (Health.safeTicks[miner] > 0 || !walksIntoMonster(world, miner, starts.x[miner], starts.y[miner]))
      continue;
    Position.x[miner] = starts.x[miner];
    Position.y[miner] = starts.y[miner];
  }
}

function walksIntoMonster(world: DescentWorld, miner: number, fromX: number, fromY: number): boolean {
  const { x, y } = world.components.Position;
  const { aiState } = world.components.Monster;
  const monsters = solidMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const gap = Math.max(Math.abs(x[monster] - x[miner]), Math.abs(y[monster] - y[miner]));
    if (gap >= BODY_REACH || aiState[monster] === AiState.startled || aiState[monster] === AiState.dazed)
      continue;
    // He can always back away from one that he overlaps.
    if (gap < Math.max(Math.abs(x[monster] - fromX), Math.abs(y[monster] - fromY))) return true;
  }
  return false;
}
