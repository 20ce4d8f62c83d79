import { chaseTarget } from '../../../../../systems/chase-target.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { awakeMonsters, standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Walking hunters go for whichever miner is the shortest walk away, down one flow field that all of them share. */
export function chaseMiners(world: DescentWorld): void {
  if (isAnyEager(world)) chaseTarget(world, chasedCells(world));
}

/** The sources of the flow field. */
export function chasedCells(world: DescentWorld): number[] {
  return standingMiners(world).map((miner) => cellOf(world, miner));
}

/** The field is costly to rebuild, so it is brought up to date only in a tick where a monster needs it. */
function isAnyEager(world: DescentWorld): boolean {
  const { eager } = world.components.Chaser;
  const monsters = awakeMonsters(world);
  for (let index = 0; index < monsters.length; index++) if (eager[monsters[index]]) return true;
  return false;
}
