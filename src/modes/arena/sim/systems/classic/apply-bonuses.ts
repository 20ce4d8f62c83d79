import { allRunners, gainBomb, gainRange } from '../../fighters.ts';
import { Tile } from '../../tiles.ts';
import type { ArenaWorld } from '../../world.ts';

/** Runs late in the tick, so that a bomb dropped on taking a bonus does not gain from it. */
export function applyBonuses(world: ArenaWorld): void {
  const { Bonus } = world.components;
  for (const fighter of allRunners(world)) {
    if (Bonus.tile[fighter] === 0) continue;
    if (Bonus.tile[fighter] === Tile.bomb) gainBomb(world, fighter);
    if (Bonus.tile[fighter] === Tile.range) gainRange(world, fighter);
    Bonus.tile[fighter] = 0;
  }
}
