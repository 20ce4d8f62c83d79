import { chaseTarget } from '../../../../../systems/chase-target.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { Mood } from '../../components.ts';
import { awakeMonsters, standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Walking hunters go for whichever miner is the shortest walk away, down one flow field that all of them share. */
export function chaseMiners(world: DescentWorld): void {
  if (isAnyHunting(world)) chaseTarget(world, chasedCells(world));
}

/** The sources of the flow field. */
export function chasedCells(world: DescentWorld): number[] {
  return standingMiners(world).map((miner) => cellOf(world, miner));
}

/** The field is costly to rebuild, so it is kept up only while something may use it. */
function isAnyHunting(world: DescentWorld): boolean {
  const { mood } = world.components.Monster;
  for (const monster of awakeMonsters(world)) if (mood[monster] === Mood.hunting) return true;
  return false;
}
