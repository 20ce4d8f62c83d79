// A camera that the player can zoom and drag. The world is scaled on its own, and the HUD keeps its size.
//
// Three kinds of pixel meet here. World pixels are those of the art. View pixels are those of the HUD and of the
// pointer. Screen pixels are the real ones: `scene.zoom` of them to a view pixel, and `scale` to a world pixel.

import type { Scene } from './scene.ts';

/** A mode's camera adds its zoom levels, its limits, and where its cells lie. */
export abstract class ZoomCamera {
  protected readonly scene: Scene;
  /** The world pixel at the view's top left corner. */
  protected left = 0;
  protected top = 0;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Screen pixels to a world pixel. It is a whole number, which keeps the art crisp. */
  protected abstract get scale(): number;

  /** Sets `left` and `top`, as near to these as the camera's limits allow. */
  protected abstract moveTo(left: number, top: number): void;

  /** World pixels to a view pixel. */
  get density(): number {
    return this.scene.zoom / this.scale;
  }

  worldX(viewX: number): number {
    return this.snap(this.left) + viewX * this.density;
  }

  worldY(viewY: number): number {
    return this.snap(this.top) + viewY * this.density;
  }

  /** Drags the world by a distance in view pixels. */
  pan(viewDx: number, viewDy: number): void {
    this.moveTo(this.left - viewDx * this.density, this.top - viewDy * this.density);
  }

  protected toViewX(worldX: number): number {
    return (worldX - this.snap(this.left)) / this.density;
  }

  protected toViewY(worldY: number): number {
    return (worldY - this.snap(this.top)) / this.density;
  }

  /** Puts a point of the world under a point of the view. After a change of scale, this zooms about that point. */
  protected pin(worldX: number, worldY: number, viewX: number, viewY: number): void {
    this.moveTo(worldX - viewX * this.density, worldY - viewY * this.density);
  }

  /** Where a corner is drawn from, for a camera that moves smoothly but must be shown in steps. */
  protected snap(worldPixel: number): number {
    return worldPixel;
  }

  /** Call in every frame, since clearing the scene resets its zoom. */
  protected applyToScene(): void {
    this.scene.worldZoom = this.scale;
    this.scene.cameraX = this.snap(this.left);
    this.scene.cameraY = this.snap(this.top);
  }
}
