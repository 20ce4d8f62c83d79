import { Colour } from '../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { forEachCellInReach } from '../../../systems/blast.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMBS, MARKS } from './looks.ts';
import type { Stage } from './stage.ts';

const URGENT_TICKS = 36;
const SPARK_LIGHT: LightStyle = { colour: 0xff8c1a, radius: 34, strength: 0.9 };

export function drawBombs({ world, scene, timeMs }: Stage): void {
  const { Fuse } = world.components;
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    const cell = cellOf(world, bomb);
    const x = pixelX(world, cell);
    const y = pixelY(world, cell);
    const look = Fuse.ticks[bomb] < URGENT_TICKS ? BOMBS.urgent : BOMBS.lit;
    scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
    scene.sprites.add(look, x, y, Depth.standing + y - 1, timeMs).glow(0.95, 0.12);
    scene.light(SPARK_LIGHT, x, y);

    const opacity = 1 - 0.55 * (Fuse.ticks[bomb] / world.rules.fuseTicks);
    forEachCellInReach(world, cell, Fuse.range[bomb], Fuse.pierces[bomb], (doomed) => {
      scene.sprites
        .add(MARKS.danger, pixelX(world, doomed), pixelY(world, doomed), Depth.marks, timeMs)
        .glow(1)
        .tint(Colour.none, opacity);
    });
  }
}
