// The hall round the podium: its crowd, curtains and lights, and the confetti and fireworks of a win. All of it
// follows from a time, so one fixed time gives the still picture for reduced motion.

import { hashPlace } from '../../../core/hash.ts';
import { wrap } from '../../../core/numbers.ts';
import { type AnimationRef, defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawRectangle } from '../../../scene/panel.ts';
import { Depth, type LightStyle, type Scene } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { THEME_ANIMATIONS, VARIANTS } from './board.ts';

const STAGE = defineAnimations('arena/podium', [
  'curtain',
  'curtain-top',
  'valance',
  'bunting',
  'crowd',
  'barrier',
  'rays',
  'firework',
]);
/** The sizes of the sheet's frames. */
const CURTAIN = { width: 46, height: 132 };
const VALANCE = { width: 48, height: 16 };
const BUNTING = { width: 96, height: 24 };
const CROWD = { width: 112, height: 26 };
const BARRIER = { width: 16, height: 12 };

const GLOW: LightStyle = { colour: 0xffc25c, radius: 120, strength: 0.8 };
const PARTY_COLOURS = [Colour.yellow, Colour.pink, Colour.ice, Colour.green, Colour.orange, Colour.white];
/** Square pixels of the view to each piece of confetti. */
const CONFETTI_AREA = 1300;
const FIREWORKS = { count: 3, burstMs: 800, everyMs: 1500 };

/** Repeats a frame across the view, evenly about its middle. */
function drawStrip(
  scene: Scene,
  animation: AnimationRef,
  frame: { width: number; height: number },
  y: number,
  timeMs = 0,
  shift = 0,
): SpriteList {
  const left = wrap((scene.width >> 1) + shift, frame.width) - frame.width;
  return scene.sprites
    .add(animation, left, y, Depth.ground, timeMs)
    .fill(scene.width - left, frame.height)
    .glow(0.8);
}

/** `floor` is where the back wall meets the ground, which is that of the last round. */
export function drawStage(scene: Scene, theme: number, top: number, floor: number, timeMs: number): void {
  const { sprites, width } = scene;
  drawStrip(scene, STAGE.crowd, CROWD, floor - 44, timeMs + 150, 40).tint(0xa0a0b8);
  drawStrip(scene, STAGE.crowd, CROWD, floor - 32, timeMs);
  drawStrip(scene, STAGE.barrier, BARRIER, floor - BARRIER.height);
  drawFloor(scene, theme, floor);
  drawStrip(scene, STAGE.bunting, BUNTING, top + 14, timeMs);

  const curtainTop = floor + 2 - CURTAIN.height;
  // A narrow view has room for only their inner halves.
  const outside = width < scene.height ? CURTAIN.width >> 1 : 0;
  for (const isRight of [false, true]) {
    // A sprite is mirrored about its corner.
    const x = isRight ? width + outside : -outside;
    if (curtainTop > 0)
      sprites.add(STAGE['curtain-top'], x, 0).fill(CURTAIN.width, curtainTop).flipX(isRight).glow(0.8);
    sprites.add(STAGE.curtain, x, curtainTop).fromCorner().flipX(isRight).glow(0.8);
  }
  drawStrip(scene, STAGE.valance, VALANCE, 0);
}

/** It fades into the dark towards the buttons. */
function drawFloor(scene: Scene, theme: number, top: number): void {
  for (let row = 0; top + row * TILE_PIXELS < scene.height; row++) {
    for (let column = 0; column * TILE_PIXELS < scene.width; column++)
      scene.sprites
        .add(THEME_ANIMATIONS[theme].floor, (column + 0.5) * TILE_PIXELS, top + (row + 0.5) * TILE_PIXELS)
        .frame(hashPlace(row * 100 + column, 1) % VARIANTS)
        .tint(0x010101 * Math.max(90, 230 - 28 * row))
        .glow(0.5);
  }
}

/** Rays of the winner's colour behind x,y. Draw them before the stage. */
export function drawRays(scene: Scene, x: number, y: number, colour: number, timeMs: number): void {
  scene.sprites
    .add(STAGE.rays, x, y)
    .tint(colour, 0.42 + 0.08 * Math.sin(timeMs / 500))
    .glow(1);
  scene.light(GLOW, x, y);
}

/** Small bursts on the back wall, between `top` and `bottom`. */
export function drawFireworks(scene: Scene, top: number, bottom: number, timeMs: number): void {
  const { count, burstMs, everyMs } = FIREWORKS;
  for (let index = 0; index < count; index++) {
    const sinceMs = timeMs - (index * everyMs) / count;
    if (sinceMs < 0 || sinceMs % everyMs >= burstMs) continue;
    const burst = Math.floor(sinceMs / everyMs) * count + index;
    // To left and right in turn, clear of the winner.
    const reach = 45 + (hashPlace(burst, 1) % Math.max(1, (scene.width >> 1) - 90));
    const x = (scene.width >> 1) + (burst % 2 ? reach : -reach);
    const y = top + (hashPlace(burst, 2) % Math.max(1, bottom - top));
    scene.sprites
      .add(STAGE.firework, x, y, Depth.ground, sinceMs % everyMs)
      .tint(PARTY_COLOURS[burst % PARTY_COLOURS.length])
      .glow(1, 0.7);
  }
}

/** It starts to fall from the top of the view at a time of 0. */
export function drawConfetti(scene: Scene, timeMs: number): void {
  for (let piece = 0; piece * CONFETTI_AREA < scene.width * scene.height; piece++) {
    const pixelsPerMs = (35 + (hashPlace(piece, 3) % 40)) / 1000;
    const fallen = timeMs * pixelsPerMs - (hashPlace(piece, 4) % scene.height);
    if (fallen < 0) continue;
    const x = (hashPlace(piece, 5) % scene.width) + 5 * Math.sin(fallen / 11 + piece);
    // It turns over as it falls.
    const turn = Math.floor(fallen / 7 + piece) % 3;
    drawRectangle(scene.overlay, Math.round(x), Math.round(fallen % scene.height), 1 + turn, 3 - turn).tint(
      PARTY_COLOURS[piece % PARTY_COLOURS.length],
    );
  }
}
