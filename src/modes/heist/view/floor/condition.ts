import { cellAt } from '../../../../grid/grid.ts';
import { Depth } from '../../../../scene/scene.ts';
import { isVisible } from '../../../../systems/fog-of-war.ts';
import { conditionOf } from '../../sim/conditions.ts';
import { Item, TILES } from '../../sim/tiles.ts';
import { GROUND, Layer, PROP_OF } from '../animations.ts';
import { lookOfCondition } from '../floor-looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import { knownAt, middleOf, UNKNOWN, variantOf } from './terrain.ts';

const WASH_OPACITY = 0.13;
/** A character hides its whole cell, so a terminal shows one in this many. */
const TEXT_THINNING = 2;

/** Washes the open cells in view with the colour of the floor's condition, and scatters its sprite over them. */
export function drawCondition({ world, scene, camera }: HeistViewContext): void {
  const condition = conditionOf(world);
  if (!condition) return;
  const { scatter, wash } = lookOfCondition(world.tables, condition);
  const { scatterPercent } = condition.row.look;
  const { left, top, right, bottom } = camera.bounds;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [tile, cell] = [knownAt(world, x, y), cellAt(world, x, y)];
      if (tile === UNKNOWN || TILES.opaque[tile] || !isVisible(world, cell)) continue;
      const roll = variantOf(x + 7, y, 100);
      if (scene.textScreen) {
        const isBare = !PROP_OF[tile] && world.cells.item[cell] === Item.none;
        if (isBare && roll * TEXT_THINNING < scatterPercent)
          scene.sprites.add(scatter, middleOf(x), middleOf(y), Layer.litter);
        continue;
      }
      scene.sprites.add(GROUND.solid, middleOf(x), middleOf(y), Layer.shade).tint(wash, WASH_OPACITY);
      if (roll < scatterPercent)
        scene.sprites.add(scatter, middleOf(x), middleOf(y), Depth.standing, scene.timeMs + 173 * roll);
    }
  }
}
