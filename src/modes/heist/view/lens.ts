import { clamp } from '../../../core/numbers.ts';
import { cellAt } from '../../../grid/grid.ts';
import { Shake } from '../../../scene/camera.ts';
import type { Scene } from '../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import type { HeistWorld } from '../sim/world.ts';

const FOLLOW_MS = 130;
const MOST_ENLARGEMENT = 3;
/** The view may pass the floor's edge by this many of its own pixels, which keeps the HUD off the outermost cells. */
const OVERSHOOT = { x: 90, y: 56 };

/** Which part of the floor is in view, and how large. */
export class Lens {
  /** In the screen's pixels to one of the world's, beyond the HUD's. */
  private zoomSteps = 0;
  private x = 0;
  private y = 0;
  private isPlaced = false;
  /** Dragged by hand, it stays put until the next move. */
  private isHeld = false;
  private readonly tremor = new Shake();
  private readonly world: HeistWorld;
  private readonly scene: Scene;

  constructor(world: HeistWorld, scene: Scene) {
    this.world = world;
    this.scene = scene;
  }

  private get scale(): number {
    return clamp(this.scene.zoom + this.zoomSteps, 1, MOST_ENLARGEMENT * this.scene.zoom);
  }

  /** The world's pixels to one of the view's. */
  get density(): number {
    return this.scene.zoom / this.scale;
  }

  private get left(): number {
    return this.snapped(this.x - (this.scene.width * this.density) / 2);
  }

  private get top(): number {
    return this.snapped(this.y - (this.scene.height * this.density) / 2);
  }

  /** Text scrolls by whole cells. */
  private snapped(pixel: number): number {
    return this.scene.textScreen ? Math.round(pixel / TILE_PIXELS) * TILE_PIXELS : pixel;
  }

  /** The columns and rows in view, with one to spare for what overhangs. The ends are exclusive. */
  get bounds(): { left: number; top: number; right: number; bottom: number } {
    const { left, top, x, y } = this;
    return {
      left: Math.floor(left / TILE_PIXELS) - 1,
      top: Math.floor(top / TILE_PIXELS) - 1,
      right: Math.ceil((2 * x - left) / TILE_PIXELS) + 1,
      bottom: Math.ceil((2 * y - top) / TILE_PIXELS) + 1,
    };
  }

  cellUnder(viewX: number, viewY: number): number {
    const x = Math.floor((this.left + viewX * this.density) / TILE_PIXELS);
    return cellAt(this.world, x, Math.floor((this.top + viewY * this.density) / TILE_PIXELS));
  }

  viewX(cell: number): number {
    return (pixelX(this.world, cell) - this.left) / this.density;
  }

  viewY(cell: number): number {
    return (pixelY(this.world, cell) - this.top) / this.density;
  }

  zoom(steps: number): void {
    if (this.scene.textScreen) return;
    this.zoomSteps = this.scale - this.scene.zoom + steps;
    this.zoomSteps = this.scale - this.scene.zoom;
  }

  /** Zooms as near to a factor as whole pixels allow, and returns the factor that it took. */
  stretch(factor: number): number {
    const before = this.scale;
    this.zoom(Math.round(before * factor) - before);
    return this.scale / before;
  }

  pan(viewDx: number, viewDy: number): void {
    const { floorWidth, floorHeight } = this.world.state;
    this.isHeld = true;
    this.x = clamp(this.x - viewDx * this.density, 0, floorWidth * TILE_PIXELS);
    this.y = clamp(this.y - viewDy * this.density, 0, floorHeight * TILE_PIXELS);
  }

  release(): void {
    this.isHeld = false;
  }

  /** The next frame starts at its subject, instead of gliding there. */
  cut(): void {
    this.isPlaced = this.isHeld = false;
  }

  shake(pixels: number): void {
    this.tremor.start(pixels);
  }

  /** Call in every frame, with the cell to keep in view. */
  follow(cell: number, elapsedMs: number, shakes: boolean): void {
    const { world, scene, density, scale } = this;
    const catchUp = !this.isPlaced ? 1 : this.isHeld ? 0 : 1 - Math.exp(-elapsedMs / FOLLOW_MS);
    const [halfWidth, halfHeight] = [
      Math.max(0, scene.width / 2 - OVERSHOOT.x),
      scene.height / 2 - (scene.height > scene.width ? 2 : 1) * OVERSHOOT.y,
    ];
    this.x +=
      (middleFor(pixelX(world, cell), halfWidth * density, world.state.floorWidth) - this.x) * catchUp;
    this.y +=
      (middleFor(pixelY(world, cell), halfHeight * density, world.state.floorHeight) - this.y) * catchUp;
    this.isPlaced = true;
    this.tremor.fade(elapsedMs);
    scene.worldZoom = scale;
    scene.cameraX = this.left;
    scene.cameraY = this.top;
    if (shakes) this.tremor.moveCamera(scene);
  }
}

function middleFor(subject: number, halfView: number, floorCells: number): number {
  const length = floorCells * TILE_PIXELS;
  return length <= 2 * halfView ? length / 2 : clamp(subject, halfView, length - halfView);
}
