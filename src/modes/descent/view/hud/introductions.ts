import { NO_CELL, shifted } from '../../../../grid/grid.ts';
import type { ProfileFlags } from '../../../../scene/view.ts';
import { isVisible } from '../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../systems/position.ts';
import type { DescentViewContext } from '../view-context.ts';
import { describeTile } from '../words.ts';

const SCAN_TICKS = 20;
/** A vault is named from further off, before a bomb can spoil it. */
const REACH = { vault: 5, roller: 2 };

/** Tells a newcomer what a sealed vault, a boulder or a cart is, the first time that he comes near one. */
export function introduceTiles(context: DescentViewContext, profile: ProfileFlags): void {
  const { world, followed } = context;
  if (world.state.tick % SCAN_TICKS !== 0) return;
  for (let index = 0; index < followed.length; index++) {
    for (let dy = -REACH.vault; dy <= REACH.vault; dy++) {
      for (let dx = -REACH.vault; dx <= REACH.vault; dx++) {
        const cell = shifted(world, cellOf(world, followed[index]), dx, dy);
        if (cell === NO_CELL || !isVisible(world, cell)) continue;
        const { isVaultWall, rolls } = world.tiles.kinds[world.cells.tile[cell]];
        if (isVaultWall || (rolls && Math.max(Math.abs(dx), Math.abs(dy)) <= REACH.roller))
          introduce(context, profile, world.cells.tile[cell]);
      }
    }
  }
}

function introduce(
  { world, looks, captions, introduced }: DescentViewContext,
  profile: ProfileFlags,
  tile: number,
): void {
  if (introduced.has(tile)) return;
  introduced.add(tile);
  const flag = `descent/learnt/${world.tiles.kinds[tile].name}-tile`;
  if (profile.has(flag)) return;
  profile.set(flag, true);
  // Without its picture, a newcomer would take the nearest rock for the boulder.
  captions.showCard(
    () => describeTile(world.tiles, tile).title,
    () => describeTile(world.tiles, tile).lore,
    looks.tiles[tile].animations[0],
  );
}
