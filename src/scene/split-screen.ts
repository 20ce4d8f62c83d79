// Keeps several players in view. They share one camera while they are near, and get a pane each when they part.

import { clamp } from '../core/numbers.ts';
import type { Size } from '../grid/grid.ts';
import { Camera, type Lens } from './camera.ts';
import { Colour } from './palette.ts';
import { drawRectangle } from './panel.ts';
import type { Pane, Scene } from './scene.ts';
import { TILE_PIXELS } from './tile-layer.ts';
import type { Frame } from './view.ts';

/** How far apart the players are when the view splits and joins, as shares of its size. The gap prevents flicker. */
const SPREAD = { splits: 0.58, joins: 0.4 };
const CHANGE_MS = 380;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Two panes stand side by side, and more in two rows. In an upright view they are all stacked. */
function boxOf(scene: Scene, index: number, count: number, inset: number): Omit<Pane, 'cameraX' | 'cameraY'> {
  const across = scene.height > scene.width ? 1 : 2;
  const rows = Math.ceil(count / across);
  const row = Math.floor(index / across);
  const columns = Math.min(across, count - row * across);
  const unit = scene.textScreen ? TILE_PIXELS : 1;
  const edge = (part: number, parts: number, size: number): number =>
    part === parts ? size : unit * Math.floor((size * part) / parts / unit);
  const left = edge(index % across, columns, scene.width);
  const top = edge(row, rows, scene.height - inset);
  const width = edge((index % across) + 1, columns, scene.width) - left;
  return { left, top: inset + top, width, height: edge(row + 1, rows, scene.height - inset) - top };
}

export class SplitScreen {
  private readonly shared: Camera;
  /** By player. Empty until the first frame, and after `reset`. */
  private cameras: Camera[] = [];
  private isApart = false;
  private progress = 0;

  /** The shared camera's shake moves every pane. */
  constructor(shared: Camera) {
    this.shared = shared;
  }

  /** From 0 for one picture to 1 for a pane each. It eases in and out. */
  get amount(): number {
    return this.progress * this.progress * (3 - 2 * this.progress);
  }

  /** Makes the next frame jump to the players, as on a new map. */
  reset(): void {
    this.cameras = [];
  }

  /** Sets the scene's camera and panes. `inset` is the height of a HUD that hides the top of the view. */
  aim(scene: Scene, players: readonly Point[], map: Size, { elapsedMs, shakes }: Frame, inset: number): void {
    const [xs, ys] = [players.map(({ x }) => x), players.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const middle = { x: (left + right) / 2, y: (top + bottom - inset) / 2 };
    const isNew = this.cameras.length === 0;
    if (isNew) {
      this.cameras = players.map(() => new Camera());
      for (const [index, { x, y }] of players.entries()) this.cameras[index].jumpTo(x, y);
      this.shared.jumpTo(middle.x, middle.y);
    }
    const spread = Math.max((right - left) / scene.width, (bottom - top) / (scene.height - inset));
    this.isApart = spread > (this.isApart && !isNew ? SPREAD.joins : SPREAD.splits);
    const step = isNew || scene.textScreen || scene.preferences.reducesMotion ? 1 : elapsedMs / CHANGE_MS;
    this.progress = clamp(this.progress + (this.isApart ? step : -step), 0, 1);

    for (const [index, { x, y }] of players.entries()) this.cameras[index].follow(x, y, elapsedMs);
    this.shared.follow(middle.x, middle.y, elapsedMs);
    this.shared.aim(scene, map, false);
    const steady = { x: scene.cameraX, y: scene.cameraY };
    this.shared.fix(scene, steady.x, steady.y, shakes);
    if (this.progress > 0) this.split(scene, map, steady, inset);
  }

  /** Call once the world is drawn. A text screen draws its own. */
  drawDividers({ panes, overlay, textScreen }: Scene): void {
    if (textScreen) return;
    for (const { left, top, width, height } of panes) {
      if (left > 0) drawRectangle(overlay, left - 1, top, 3, height).tint(Colour.ink, this.amount);
      if (top > 0) drawRectangle(overlay, left, top - 1, width, 3).tint(Colour.ink, this.amount);
    }
    for (const { left, top, width, height } of panes) {
      if (left > 0) drawRectangle(overlay, left, top, 1, height).tint(Colour.slate, this.amount);
      if (top > 0) drawRectangle(overlay, left, top, width, 1).tint(Colour.slate, this.amount);
    }
  }

  /** Each pane starts as its part of the shared picture, and glides from there to its own player. */
  private split(scene: Scene, map: Size, steady: Point, inset: number): void {
    const { amount, cameras } = this;
    const { textScreen, preferences, panes } = scene;
    for (const [index, camera] of cameras.entries()) {
      const box = boxOf(scene, index, cameras.length, inset);
      const own: Lens = { ...box, cameraX: 0, cameraY: 0, textScreen, preferences };
      camera.aim(own, map, false);
      const cameraX = scene.cameraX + box.left + amount * (own.cameraX - box.left - steady.x);
      const cameraY = scene.cameraY + box.top + amount * (own.cameraY - box.top - steady.y);
      panes.push({ ...box, cameraX, cameraY });
    }
    // For whatever knows nothing of panes, such as a post effect.
    scene.cameraX = panes[0].cameraX;
    scene.cameraY = panes[0].cameraY - inset;
  }
}
