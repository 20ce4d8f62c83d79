// Finds the sprite that is drawn at a pixel of the game, by doing what `shaders/sprite.vert.glsl` does in reverse.

import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import type { LoadedSheet } from '../../../renderer/loaded-sheet.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import type { Scene } from '../../../scene/scene.ts';
import {
  FLIP_X,
  FLIP_Y,
  FROM_CORNER,
  ONCE,
  SPRITE_WORDS,
  type SpriteList,
  STILL,
  TRANSPOSE,
  Word,
} from '../../../scene/sprite-list.ts';
import { NO_SHAPE } from '../../../systems/autotile.ts';
import type { WorkshopHost } from '../host.ts';
import { CELL_PIXELS, materialOf } from '../widgets/map-view.ts';
import type { Point } from '../widgets/raster.ts';
import { resolveAnimation, stepAt } from '../widgets/thumbnail.ts';
import { type DecodedSheet, indexInImage, tryReadSheet } from './drawing.ts';
import { stepsOf } from './play-steps.ts';

export interface SpriteHit {
  readonly ref: AnimationRef;
  /** Which of its animation's frames, as the timeline shows them. */
  readonly place: number;
}

/** Shadows and washes are fainter than this, and are looked through. */
const LEAST_OPACITY = 0.7;
/** A cell that is foggier than this hides what stands in it. */
const LEAST_SIGHT = 64;

const decodedSheets = new WeakMap<LoadedSheet, DecodedSheet | undefined>();

function opacityAt(name: string, loaded: LoadedSheet, frame: number, { x, y }: Point): number {
  if (!decodedSheets.has(loaded))
    decodedSheets.set(
      loaded,
      tryReadSheet(name, { [pngPath(name)]: loaded.png, [jsonPath(name)]: loaded.json }),
    );
  const sheet = decodedSheets.get(loaded);
  return sheet ? (sheet.image.pixels[indexInImage(sheet.image, sheet.frames[frame], x, y)] >>> 24) / 0xff : 1;
}

function hitSprite(
  host: WorkshopHost,
  { words, floats }: SpriteList,
  start: number,
  point: Point,
): SpriteHit | undefined {
  const flags = words[start + Word.animationAndFlags];
  const ref = ANIMATIONS[flags & 0xffff];
  // Letters in the system's font have no sheet.
  if (!ref) return undefined;
  const [sheet, order] = resolveAnimation(host.art.display.assets, ref) ?? [];
  if (!sheet || !order) return undefined;
  const time = floats[start + Word.time];
  const durations = order.map((index) => sheet.frames[index].durationMs);
  const frame =
    order[
      flags & STILL ? Math.min(Math.floor(time), order.length - 1) : stepAt(durations, time, !(flags & ONCE))
    ];
  const { width, height, trimX, trimY, fullWidth, fullHeight } = sheet.frames[frame];

  let [x, y] = [point.x - floats[start + Word.x], point.y - floats[start + Word.y]];
  if (flags & TRANSPOSE) [x, y] = [y, x];
  x = Math.floor(flags & FLIP_X ? -x : x) - trimX + (flags & FROM_CORNER ? 0 : fullWidth >> 1);
  y = Math.floor(flags & FLIP_Y ? -y : y) - trimY + (flags & FROM_CORNER ? 0 : fullHeight >> 1);
  const fill = words[start + Word.size];
  if (x < 0 || y < 0 || x >= (fill & 0xffff || width) || y >= (fill >>> 16 || height)) return undefined;
  const opacity =
    (opacityAt(ref.sheet, sheet, frame, { x: x % width, y: y % height }) *
      (words[start + Word.tint] >>> 24)) /
    0xff;
  return opacity >= LEAST_OPACITY ? { ref, place: stepsOf(order).indexOf(frame) } : undefined;
}

function topmost(host: WorkshopHost, list: SpriteList, point: Point): SpriteHit | undefined {
  const depthOf = (start: number): number => list.depths[start / SPRITE_WORDS];
  const starts = Array.from({ length: list.count }, (_, index) => index * SPRITE_WORDS);
  for (const start of starts.sort((a, b) => depthOf(b) - depthOf(a) || b - a)) {
    const found = hitSprite(host, list, start, point);
    if (found) return found;
  }
  return undefined;
}

function inWorld(host: WorkshopHost, { tiles, sprites }: Scene, point: Point): SpriteHit | undefined {
  if (!tiles) return topmost(host, sprites, point);
  const [x, y] = [Math.floor(point.x / CELL_PIXELS), Math.floor(point.y / CELL_PIXELS)];
  const cell = y * tiles.width + x;
  const isSeen = x >= 0 && x < tiles.width && tiles.fog[cell] >= LEAST_SIGHT;
  if (!isSeen) return { ref: tiles.style.materials['rock-deep'], place: 0 };
  const plane = tiles.shapes.findLastIndex((shapes) => shapes[cell] !== NO_SHAPE);
  return topmost(host, sprites, point) ?? { ref: materialOf(tiles.style, plane), place: 0 };
}

/** `point` is in the game's pixels, from the view's top left corner. */
export function hitTest(host: WorkshopHost, point: Point): SpriteHit | undefined {
  const { scene } = host.art.display;
  if (!scene) return undefined;
  const scale = scene.zoom / (scene.worldZoom ?? scene.zoom);
  const place = { x: scene.cameraX + point.x * scale, y: scene.cameraY + point.y * scale };
  return (
    topmost(host, scene.overlay, point) ?? inWorld(host, scene, place) ?? topmost(host, scene.backdrop, point)
  );
}
