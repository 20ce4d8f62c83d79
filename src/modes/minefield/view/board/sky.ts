import { wrap } from '../../../../core/numbers.ts';
import { type AnimationRef, defineAnimations } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawRectangle } from '../../../../scene/panel.ts';
import type { Scene } from '../../../../scene/scene.ts';
import type { BoardCamera } from '../camera.ts';

const SKY = defineAnimations('minefield/sky', [
  'horizon',
  'cloud',
  'bank-far',
  'bank-near',
  'heap-far',
  'heap-near',
  'islet-tree',
  'islet-crystal',
  'islet-bare',
  'bird',
]);

const BLUE = { upper: 0x1e4a8f, lower: 0x2878c4 };
const STRIP = { width: 240, horizonHeight: 24, bankHeight: 40 };
const HEAP = { width: 150, height: 100 };
/** Places are shares of the view, and speeds are pixels a second. */
const CLOUDS = [
  { x: 0.28, y: 0.12, speed: 1.2 },
  { x: 0.8, y: 0.15, speed: 2 },
  { x: 0.22, y: 0.29, speed: 0.8 },
  { x: 0.93, y: 0.4, speed: 1.5 },
];
/** From the middle of an islet's frame to the ends of its picture, or of what stands on it. */
const ISLET = { side: 14, below: 24, tree: 30, crystal: 10, miner: 14 };
/** Things drift this far out of the view before they come round again. */
const OFFSCREEN_MARGIN = 40;

function drift(scene: Scene, share: number, speed: number): number {
  return (
    wrap(
      share * scene.width + OFFSCREEN_MARGIN + (scene.timeMs * speed) / 1000,
      scene.width + 2 * OFFSCREEN_MARGIN,
    ) - OFFSCREEN_MARGIN
  );
}

function drawBank(
  scene: Scene,
  heap: AnimationRef,
  bank: AnimationRef,
  fill: number,
  lift: number,
  speed: number,
): void {
  const { backdrop, width, height } = scene;
  const top = height - lift - STRIP.bankHeight / 2;
  backdrop.add(heap, HEAP.width / 2, height - HEAP.height / 2);
  backdrop.add(heap, width - HEAP.width / 2, height - HEAP.height / 2).flipX();
  backdrop
    .add(bank, -wrap((scene.timeMs * speed) / 1000, STRIP.width), top)
    .fill(width + STRIP.width, STRIP.bankHeight);
  drawRectangle(backdrop, 0, top + STRIP.bankHeight, width, lift).tint(fill);
}

function bob({ timeMs }: Scene, phase: number): number {
  return 1.5 * Math.sin(timeMs * 0.0009 + phase);
}

/** Whether an islet is clear of a fitted board, which would otherwise half hide it for the whole game. */
function isClear(camera: BoardCamera, x: number, y: number, above: number): boolean {
  return (
    !camera.showsWholeBoard || !camera.covers(x - ISLET.side, y - above, x + ISLET.side, y + ISLET.below)
  );
}

/** Where the miner's islet floats while he is not on the board. Undefined if the board would hide it. */
export function minerIsletPlace(scene: Scene, camera: BoardCamera): { x: number; y: number } | undefined {
  const [x, y] = [26, Math.round(scene.height * 0.68)];
  return isClear(camera, x, y, ISLET.miner) ? { x, y: y + bob(scene, 4) } : undefined;
}

function drawIslets(scene: Scene, camera: BoardCamera): void {
  const { backdrop, width, height, timeMs } = scene;
  const [treeX, treeY] = [Math.round(width * 0.08), Math.round(height * 0.27)];
  const [crystalX, crystalY] = [Math.round(width * 0.9), Math.round(height * 0.26)];
  if (isClear(camera, treeX, treeY, ISLET.tree))
    backdrop.add(SKY['islet-tree'], treeX, treeY + bob(scene, 0), 0, timeMs);
  if (isClear(camera, crystalX, crystalY, ISLET.crystal))
    backdrop.add(SKY['islet-crystal'], crystalX, crystalY + bob(scene, 2), 0, timeMs);
}

export function drawSky(scene: Scene, camera: BoardCamera, hasMinerIslet: boolean): void {
  const { backdrop, width, height, timeMs } = scene;
  const horizon = Math.round(height * 0.22) - STRIP.horizonHeight / 2;
  drawRectangle(backdrop, 0, 0, width, horizon).tint(BLUE.upper);
  drawRectangle(backdrop, 0, horizon, width, height - horizon).tint(BLUE.lower);
  backdrop.add(SKY.horizon, 0, horizon).fill(width, STRIP.horizonHeight);
  for (let index = 0; index < CLOUDS.length; index++) {
    const { x, y, speed } = CLOUDS[index];
    backdrop.add(SKY.cloud, drift(scene, x, speed), Math.round(y * height)).frame(index);
  }
  backdrop.add(SKY.bird, drift(scene, 0.66, 9), height * 0.2 + bob(scene, 1), 0, timeMs);
  backdrop.add(SKY.bird, drift(scene, 0.69, 9), height * 0.18 + bob(scene, 3), 0, timeMs + 170);
  drawIslets(scene, camera);
  drawBank(scene, SKY['heap-far'], SKY['bank-far'], Colour.blue, 28, 1.5);
  drawBank(scene, SKY['heap-near'], SKY['bank-near'], Colour.ice, 12, 3);
  const place = hasMinerIslet && minerIsletPlace(scene, camera);
  if (place) backdrop.add(SKY['islet-bare'], place.x, place.y);
}
