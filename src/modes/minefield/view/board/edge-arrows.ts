import { Colour } from '../../../../scene/palette.ts';
import { drawRectangle } from '../../../../scene/panel.ts';
import type { Scene } from '../../../../scene/scene.ts';
import type { BoardCamera } from '../camera.ts';

/** In the view's pixels, from an arrow's tip to its base. */
const LENGTH = 6;
const MARGIN = 2;
/** How far from the middle of a side a press counts as one on its arrow. */
const REACH = { inward: 14, along: 11 };
// biome-ignore format: pairs read best in a row
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

/** A triangle that points along (dx, dy), built of one strip for each step back from its tip. */
function drawTriangle(scene: Scene, dx: number, dy: number, inset: number, colour: number): void {
  const tipX = (scene.width >> 1) + dx * ((scene.width >> 1) - MARGIN - inset);
  const tipY = (scene.height >> 1) + dy * ((scene.height >> 1) - MARGIN - inset);
  const length = inset === 0 ? LENGTH + 3 : LENGTH;
  for (let step = 0; step < length; step++) {
    const [halfX, halfY] = [dx === 0 ? step : 0, dy === 0 ? step : 0];
    const [x, y] = [tipX - dx * step - halfX, tipY - dy * step - halfY];
    drawRectangle(scene.overlay, x, y, 2 * halfX + 1, 2 * halfY + 1).tint(colour);
  }
}

function drawArrow(scene: Scene, dx: number, dy: number): void {
  drawTriangle(scene, dx, dy, 0, Colour.ink);
  drawTriangle(scene, dx, dy, 2, Colour.yellow);
}

/** Points past each side of the view beyond which the board goes on. */
export function drawEdgeArrows(scene: Scene, camera: BoardCamera): void {
  if (scene.textScreen || !camera.runsOffAnySide) return;
  for (const [dx, dy] of SIDES) if (camera.runsOff(dx, dy)) drawArrow(scene, dx, dy);
}

/** The direction of the arrow at a point of the view, if there is one. */
export function arrowAt(
  scene: Scene,
  camera: BoardCamera,
  x: number,
  y: number,
): (typeof SIDES)[number] | undefined {
  if (scene.textScreen) return undefined;
  return SIDES.find(
    ([dx, dy]) =>
      Math.abs(x - ((1 + dx) * scene.width) / 2) <= (dx === 0 ? REACH.along : REACH.inward) &&
      Math.abs(y - ((1 + dy) * scene.height) / 2) <= (dy === 0 ? REACH.along : REACH.inward) &&
      camera.runsOff(dx, dy),
  );
}
