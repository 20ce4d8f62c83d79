import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import type { Frame } from '../../../../scene/view.ts';
import type { DescentViewContext } from '../view-context.ts';

/** A lair may lose this much of its walls to the edges of the view. It lies this far low, to leave room for the HUD. */
const CROP_PIXELS = 16;
const DROP_PIXELS = 18;

/** Holds the camera still on a whole lair, so that every number is in view. False if it does not fit, or there is none. */
export function frameLair(
  { world, scene, camera, split, floorSize }: DescentViewContext,
  frame: Frame,
): boolean {
  const spareX = floorSize.width * TILE_PIXELS - scene.width;
  const spareY = floorSize.height * TILE_PIXELS - scene.height;
  if (!world.state.isLair || Math.max(spareX, spareY) > 2 * CROP_PIXELS) return false;
  split.reset();
  const left = Math.round(spareX / 2);
  const top = Math.round(spareY / 2) - DROP_PIXELS;
  // To follow is also what lets a shake die down.
  camera.follow(left + scene.width / 2, top + scene.height / 2, frame.elapsedMs);
  camera.fix(scene, left, top, frame.shakes);
  return true;
}
