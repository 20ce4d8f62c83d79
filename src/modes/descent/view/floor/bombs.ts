import { NO_CELL, shifted } from '../../../../grid/grid.ts';
import { defineAnimation } from '../../../../scene/animation-ref.ts';
import { BOMBS, drawBomb } from '../../../../scene/effects/bombs.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { drawCornerFlame, drawFlames } from '../../../../scene/effects/flames.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import { forEachBlastCell, ticksToBlast } from '../../sim/mechanics/blast-area.ts';
import { isMine, Source, sourceOf } from '../../sim/mechanics/causes.ts';
import { effectsOf } from '../../sim/mechanics/relic-effects.ts';
import { thrownDecoys } from '../../sim/queries.ts';
import { GEAR } from '../animations.ts';
import type { DescentViewContext } from '../view-context.ts';
import { WALL_RISE } from './terrain.ts';

/** Yellow on black, since to the colour-blind the usual reds are much like earth. */
const SAFE_DANGER = defineAnimation('effects/safe-marks', 'danger');
const FLIGHT = { ms: 280, height: 18 };
const DECOY_LIGHT: LightStyle = { colour: 0xffe873, radius: 36, strength: 0.8 };

/** Warns that a cell is about to be hit. The mark lies under the digits and gems, which must stay readable. */
export function markDanger({ world, scene, timeMs }: DescentViewContext, cell: number, opacity = 1): void {
  const rise = world.tiles.opaque[world.cells.tile[cell]] ? WALL_RISE : 0;
  const animation = scene.preferences.isColourSafe ? SAFE_DANGER : MARKS.danger;
  scene.sprites
    .add(animation, pixelX(world, cell), pixelY(world, cell) - rise, Depth.ground, timeMs)
    .glow(1)
    .tint(Colour.none, opacity);
}

/** Draws each bomb and uncovered mine, and marks the cells that it will burn: more boldly as its time runs out. */
export function drawBombs(context: DescentViewContext): void {
  const { world, scene } = context;
  const { Fuse } = world.components;
  const bombs = burningBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (!scene.isNearView(context.tweens.x(bomb), context.tweens.y(bomb), Fuse.range[bomb] * TILE_PIXELS))
      continue;
    if (isMine(Fuse.cause[bomb])) drawBomb(context, bomb, GEAR.mine, 0, GEAR.mine);
    else if (isInFlight(context, bomb)) drawFlight(context, bomb);
    else if (sourceOf(Fuse.cause[bomb]) === Source.monster)
      drawBomb(context, bomb, GEAR['imp-bomb'], 0, GEAR['imp-bomb-urgent']);
    else drawBomb(context, bomb, effectsOf(world, Fuse.owner[bomb]).remote ? GEAR['remote-bomb'] : BOMBS.lit);
    markBlastArea(context, bomb);
  }
}

function isInFlight({ world, timeMs, actionAtMs }: DescentViewContext, bomb: number): boolean {
  return world.entities.has(bomb, world.components.SpatBomb) && timeMs - actionAtMs[bomb] < FLIGHT.ms;
}

/** A spat bomb lands at once. Its arc is only for show, to tell where it came from. */
function drawFlight({ world, scene, tweens, timeMs, actionAtMs }: DescentViewContext, bomb: number): void {
  const from = world.components.SpatBomb.from[bomb];
  const left = 1 - (timeMs - actionAtMs[bomb]) / FLIGHT.ms;
  const x = tweens.x(bomb) + (pixelX(world, from) - tweens.x(bomb)) * left;
  const y = tweens.y(bomb) + (pixelY(world, from) - tweens.y(bomb)) * left;
  scene.sprites.add(MARKS['shadow-small'], x, y, Depth.shadows);
  scene.sprites
    .add(GEAR['imp-bomb'], x, y - 4 * FLIGHT.height * left * (1 - left), Depth.air, timeMs)
    .glow(1);
}

function markBlastArea(context: DescentViewContext, bomb: number): void {
  const { world } = context;
  const urgency = 1 - ticksToBlast(world, bomb) / world.rules.fuseTicks;
  forEachBlastCell(world, bomb, (cell) => {
    // The first coat is solid from the start. The second deepens it.
    markDanger(context, cell);
    if (urgency > 0 && !context.scene.textScreen) markDanger(context, cell, urgency);
  });
}

export function drawBlasts({ world, scene }: DescentViewContext, lateTicks: number): void {
  const { Blast } = world.components;
  const blasts = spreadingBlasts(world);
  drawFlames(scene, world, lateTicks);
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    for (let corner = 0; corner < 4 && isMine(Blast.cause[eid]); corner++) {
      const cell = shifted(world, cellOf(world, eid), corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
      if (cell !== NO_CELL && Blast.ageTicks[eid] > 0)
        drawCornerFlame(scene, world, cell, Blast.ageTicks[eid] + lateTicks - 1);
    }
  }
}

export function drawDecoys({ world, scene, timeMs }: DescentViewContext): void {
  const decoys = thrownDecoys(world);
  for (let index = 0; index < decoys.length; index++) {
    const decoy = decoys[index];
    const cell = cellOf(world, decoy);
    const [x, y] = [pixelX(world, cell), pixelY(world, cell)];
    scene.sprites.add(GEAR.decoy, x, y, Depth.standing + y, timeMs).glow(1);
    scene.light(DECOY_LIGHT, x, y);
  }
}
