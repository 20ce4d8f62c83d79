import { clamp } from '../../../core/numbers.ts';
import { cellAt } from '../../../grid/grid.ts';
import { Shake } from '../../../scene/camera.ts';
import type { Scene } from '../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { ZoomCamera } from '../../../scene/zoom-camera.ts';
import type { HeistWorld } from '../sim/world.ts';

const FOLLOW_MS = 130;
const MOST_ENLARGEMENT = 3;
/** The view may pass the floor's edge by this many view pixels, which keeps the HUD off the outermost cells. */
const OVERSHOOT = { x: 90, y: 56 };

/** Follows the player smoothly, and zooms about the middle of the view. */
export class FloorCamera extends ZoomCamera {
  private readonly world: HeistWorld;
  private readonly screenShake = new Shake();
  /** How far `scale` is above the HUD's zoom. */
  private zoomSteps = 0;
  /** The world pixel in the middle of the view. It stays there through a zoom or a resize. */
  private x = 0;
  private y = 0;
  private isPlaced = false;
  /** After a drag, the camera stops following until the next move. */
  private isDragged = false;

  constructor(world: HeistWorld, scene: Scene) {
    super(scene);
    this.world = world;
  }

  /** The columns and rows in view, with one to spare for sprites that overhang. The ends are exclusive. */
  get bounds(): { left: number; top: number; right: number; bottom: number } {
    return {
      left: Math.floor(this.worldX(0) / TILE_PIXELS) - 1,
      top: Math.floor(this.worldY(0) / TILE_PIXELS) - 1,
      right: Math.ceil(this.worldX(this.scene.width) / TILE_PIXELS) + 1,
      bottom: Math.ceil(this.worldY(this.scene.height) / TILE_PIXELS) + 1,
    };
  }

  cellUnder(viewX: number, viewY: number): number {
    const x = Math.floor(this.worldX(viewX) / TILE_PIXELS);
    return cellAt(this.world, x, Math.floor(this.worldY(viewY) / TILE_PIXELS));
  }

  viewX(cell: number): number {
    return this.toViewX(pixelX(this.world, cell));
  }

  viewY(cell: number): number {
    return this.toViewY(pixelY(this.world, cell));
  }

  zoom(steps: number): void {
    if (this.scene.textScreen) return;
    this.zoomSteps = this.clampScale(this.scale + steps) - this.scene.zoom;
    this.centreOn(this.x, this.y);
  }

  /** Zooms by as near to a factor as whole pixels allow, and returns the factor that it applied. */
  zoomByFactor(factor: number): number {
    const before = this.scale;
    this.zoom(Math.round(before * factor) - before);
    return this.scale / before;
  }

  override pan(viewDx: number, viewDy: number): void {
    this.isDragged = true;
    super.pan(viewDx, viewDy);
  }

  /** Follows again after a drag. */
  release(): void {
    this.isDragged = false;
  }

  /** The next frame starts at the followed cell, instead of gliding there. */
  jump(): void {
    this.isPlaced = this.isDragged = false;
  }

  shake(pixels: number): void {
    this.screenShake.start(pixels);
  }

  /** Call in every frame, with the cell to keep in view. */
  follow(cell: number, elapsedMs: number, shakes: boolean): void {
    const { world, scene, density, x, y } = this;
    const catchUp = !this.isPlaced ? 1 : this.isDragged ? 0 : 1 - Math.exp(-elapsedMs / FOLLOW_MS);
    const halfWidth = Math.max(0, scene.width / 2 - OVERSHOOT.x);
    const halfHeight = scene.height / 2 - (scene.height > scene.width ? 2 : 1) * OVERSHOOT.y;
    const goalX = middleFor(pixelX(world, cell), halfWidth * density, world.state.floorWidth);
    const goalY = middleFor(pixelY(world, cell), halfHeight * density, world.state.floorHeight);
    this.centreOn(x + (goalX - x) * catchUp, y + (goalY - y) * catchUp);
    this.isPlaced = true;
    this.applyToScene();
    this.screenShake.fade(elapsedMs);
    if (shakes) this.screenShake.moveCamera(scene);
  }

  protected get scale(): number {
    return this.clampScale(this.scene.zoom + this.zoomSteps);
  }

  /** The middle of the view stays over the floor. */
  protected moveTo(left: number, top: number): void {
    const { scene, density } = this;
    const { floorWidth, floorHeight } = this.world.state;
    const [halfWidth, halfHeight] = [(scene.width * density) / 2, (scene.height * density) / 2];
    this.x = clamp(left + halfWidth, 0, floorWidth * TILE_PIXELS);
    this.y = clamp(top + halfHeight, 0, floorHeight * TILE_PIXELS);
    this.left = this.x - halfWidth;
    this.top = this.y - halfHeight;
  }

  /** A text screen scrolls by whole cells. */
  protected override snap(pixel: number): number {
    return this.scene.textScreen ? Math.round(pixel / TILE_PIXELS) * TILE_PIXELS : pixel;
  }

  private centreOn(x: number, y: number): void {
    this.pin(x, y, this.scene.width / 2, this.scene.height / 2);
  }

  private clampScale(scale: number): number {
    return clamp(scale, 1, MOST_ENLARGEMENT * this.scene.zoom);
  }
}

/** Along one axis: where to centre the view so that it shows `subject` and little beyond the floor. */
function middleFor(subject: number, halfView: number, floorCells: number): number {
  const length = floorCells * TILE_PIXELS;
  return length <= 2 * halfView ? length / 2 : clamp(subject, halfView, length - halfView);
}
