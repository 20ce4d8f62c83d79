import { clamp } from '../core/numbers.ts';
import type { Size } from '../grid/grid.ts';
import { isNarrow } from './preferences.ts';
import type { Scene } from './scene.ts';
import { TILE_PIXELS } from './tile-layer.ts';

const FOLLOW_MS = 140;
/** The view may pass the map's edge by this much, which keeps the HUD off the outermost floor. */
const OVERSHOOT = 24;
const TEXT_OVERSHOOT = 5 * TILE_PIXELS;
/** On a text screen, how far the followed point may stray before the view scrolls, as a share of its size. */
const SLACK = 0.1;
/** The overshoot where thumbs or a stacked HUD cover more of the view. */
const THUMB_OVERSHOOT = 110;
/** On an upright phone, a prompt stands above the thumbs as well. */
const UPRIGHT_OVERSHOOT = 160;

/** A jolt holds for a moment, so that it is seen, and then the view comes back. */
const JOLT = { holdMs: 70, restMs: 1000 };
/** Each jolt goes another way than the last: the golden angle, in radians. */
const JOLT_TURN = 2.4;

/** What a camera aims: a whole scene, or one pane of it. */
export type Lens = Pick<Scene, 'width' | 'height' | 'cameraX' | 'cameraY' | 'textScreen' | 'preferences'>;

export function mayShake({ textScreen, preferences }: Lens): boolean {
  return !textScreen && !preferences.reducesMotion;
}

/**
 * Screen shake. A view that swings to and fro makes every bright edge flicker, so this is a single jolt, and
 * however many blasts follow, the next must wait. See "Flashes" in docs/art.md.
 */
export class Shake {
  private pixels = 0;
  private ageMs = Infinity;
  private angle = 1;
  private isUnseen = false;

  start(pixels: number): void {
    if (this.ageMs < JOLT.holdMs) this.pixels = Math.max(this.pixels, pixels);
    else if (pixels > 0 && (this.ageMs >= JOLT.restMs || pixels >= 3 * this.pixels)) {
      // A slight jolt, such as a pick's, never holds up a blast.
      this.pixels = pixels;
      this.ageMs = 0;
      this.isUnseen = true;
      this.angle += JOLT_TURN;
    }
  }

  fade(elapsedMs: number): void {
    // However long a frame takes, a jolt is in one.
    if (!this.isUnseen) this.ageMs += elapsedMs;
    this.isUnseen = false;
  }

  /** Call once the camera is aimed. */
  moveCamera(scene: Lens): void {
    if (!mayShake(scene) || this.ageMs >= JOLT.holdMs) return;
    scene.cameraX += this.pixels * Math.cos(this.angle);
    scene.cameraY += this.pixels * Math.sin(this.angle);
  }
}

/** Follows a point smoothly, at the same pace whatever the frame rate, and stays over the map. */
export class Camera {
  private x = 0;
  private y = 0;
  private readonly screenShake = new Shake();
  private rest = { x: 0, y: 0 };

  jumpTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.rest = { x, y };
  }

  shake(pixels: number): void {
    this.screenShake.start(pixels);
  }

  follow(x: number, y: number, elapsedMs: number): void {
    const catchUp = 1 - Math.exp(-elapsedMs / FOLLOW_MS);
    this.x += (x - this.x) * catchUp;
    this.y += (y - this.y) * catchUp;
    this.screenShake.fade(elapsedMs);
  }

  aim(scene: Lens, map: Size, shakes: boolean): void {
    if (scene.textScreen) {
      this.aimByCells(scene, map);
      return;
    }
    const isTouch = scene.preferences.device === 'touch';
    const sideways = isTouch ? THUMB_OVERSHOOT : OVERSHOOT;
    const upright = isTouch ? UPRIGHT_OVERSHOOT : THUMB_OVERSHOOT;
    this.fix(
      scene,
      viewStart(this.x, scene.width, map.width, sideways),
      viewStart(this.y, scene.height, map.height, isNarrow(scene) ? upright : sideways),
      shakes,
    );
  }

  /** Puts the view's top left corner on a pixel of the world, and then adds the shake. */
  fix(scene: Lens, left: number, top: number, shakes: boolean): void {
    if (scene.textScreen) {
      scene.cameraX = Math.round(left / TILE_PIXELS) * TILE_PIXELS;
      scene.cameraY = Math.round(top / TILE_PIXELS) * TILE_PIXELS;
      return;
    }
    scene.cameraX = left;
    scene.cameraY = top;
    if (shakes) this.screenShake.moveCamera(scene);
  }

  /** Text scrolls a whole cell at a time, which jars, so it waits until the point has strayed from the middle. */
  private aimByCells(scene: Lens, map: Size): void {
    const { x, y, rest } = this;
    rest.x = clamp(rest.x, x - scene.width * SLACK, x + scene.width * SLACK);
    rest.y = clamp(rest.y, y - scene.height * SLACK, y + scene.height * SLACK);
    this.fix(
      scene,
      viewStart(rest.x, scene.width, map.width, TEXT_OVERSHOOT),
      viewStart(rest.y, scene.height, map.height, TEXT_OVERSHOOT),
      false,
    );
  }
}

function viewStart(middle: number, viewPixels: number, mapCells: number, overshoot: number): number {
  const spare = mapCells * TILE_PIXELS - viewPixels;
  if (spare < 2 * (OVERSHOOT - overshoot)) return Math.round(spare / 2);
  return clamp(middle - viewPixels / 2, -overshoot, spare + overshoot);
}
