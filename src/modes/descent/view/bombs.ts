import { drawBomb } from '../../../scene/bombs.ts';
import { MARKS } from '../../../scene/effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth } from '../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { forEachCellInReach } from '../../../systems/blast.ts';
import { cellOf } from '../../../systems/position.ts';
import type { Stage } from './stage.ts';

/** Draws each bomb, and marks the cells that it will burn: more boldly as its fuse runs down. */
export function drawBombs(stage: Stage): void {
  const { world, scene } = stage;
  const { Fuse } = world.components;
  const bombs = world.entities.inIdOrder(Fuse);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (!scene.isNearView(stage.tweens.x(bomb), stage.tweens.y(bomb), Fuse.range[bomb] * TILE_PIXELS))
      continue;
    drawBomb(stage, bomb);
    markReach(stage, bomb);
  }
}

function markReach({ world, scene, timeMs }: Stage, bomb: number): void {
  const { Fuse } = world.components;
  const opacity = 1 - 0.45 * (Fuse.ticks[bomb] / world.rules.fuseTicks);
  forEachCellInReach(world, cellOf(world, bomb), Fuse.range[bomb], Fuse.pierces[bomb], (doomed) => {
    scene.sprites
      .add(MARKS.danger, pixelX(world, doomed), pixelY(world, doomed), Depth.marks, timeMs)
      .glow(1)
      .tint(Colour.none, opacity);
  });
}
