import type { Art } from '../../drivers/browser/art.ts';
import type { Display } from '../../drivers/browser/display.ts';
import type { BrowserDriver } from '../../drivers/browser/driver.ts';
import type { Assets } from '../../renderer/assets.ts';
import type { loadSheet } from '../../renderer/loaded-sheet.ts';
import type { AnimationRef } from '../../scene/animation-ref.ts';
import type { Scene } from '../../scene/scene.ts';
import type { TerrainStyle, TileLayer } from '../../scene/tile-layer.ts';
import type { App } from '../../shell/app.ts';

export interface RunningGame {
  readonly app: App;
  readonly art: Art;
  readonly driver: BrowserDriver;
}

/**
 * All that the workshop takes from the game's script. Animations are numbered as their modules load, so a second copy
 * of such a module would draw the wrong things. The build refuses one.
 */
export interface WorkshopHost extends RunningGame {
  readonly animations: readonly AnimationRef[];
  readonly hazardMaterials: readonly AnimationRef[];
  readonly loadSheet: typeof loadSheet;
  createScene(): Scene;
  createTileLayer(width: number, height: number, style: TerrainStyle): TileLayer;
  createDisplay(canvas: HTMLCanvasElement, assets: Assets): Display;
}

export interface Workshop {
  open(): void;
  toggle(): void;
}

export type CreateWorkshop = (host: WorkshopHost) => Promise<Workshop>;
