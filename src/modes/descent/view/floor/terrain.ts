import { hashPlace } from '../../../../core/hash.ts';
import { clamp } from '../../../../core/numbers.ts';
import { Fog } from '../../../../scene/tile-layer.ts';
import { tilingOf } from '../../../../systems/autotile.ts';
import { type DescentViewContext, FOG_LEVELS } from '../view-context.ts';

const FOG_STEPS_PER_MS = 1.2;
/** The top of a wall is drawn this far above its cell. */
export const WALL_RISE = 4;

/** Copies the autotiled shapes to the tile layer whenever the map has changed. */
export function updateTerrain(context: DescentViewContext): void {
  const { world, tiles } = context;
  if (context.drawnMapVersion === world.state.mapVersion) return;
  context.drawnMapVersion = world.state.mapVersion;
  const { shapes } = tilingOf(world);
  for (let plane = 0; plane < shapes.length; plane++) {
    for (let cell = 0; cell < shapes[plane].length; cell++) tiles.setShape(plane, cell, shapes[plane][cell]);
  }
}

/** Eases the fog towards what the miner sees, so that it never pops. */
export function updateFog({ world, tiles }: DescentViewContext, elapsedMs: number): void {
  const maxStep = Math.ceil(elapsedMs * FOG_STEPS_PER_MS);
  if (maxStep === 0) return;
  for (let cell = 0; cell < tiles.fog.length; cell++) {
    const gap = FOG_LEVELS[world.cells.sight[cell]] - tiles.fog[cell];
    if (gap === 0) continue;
    tiles.fog[cell] += clamp(gap, -maxStep, maxStep);
    tiles.fogChanged = true;
  }
}

/** Fades from 0 for an unexplored cell to 1 for an explored one. */
export function revealAmount({ tiles }: DescentViewContext, cell: number): number {
  return Math.min(1, tiles.fog[cell] / Fog.remembered);
}

/** Which of a tile's looks a cell has. */
export function variantAt(cell: number, count: number): number {
  return hashPlace(cell, 1) % count;
}

/** Each cell's animation has its own phase, so that gems do not glint in step. */
export function cellTimeMs(context: DescentViewContext, cell: number): number {
  return context.timeMs + (hashPlace(cell, 2) % 4000);
}
