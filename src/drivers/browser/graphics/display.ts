import { fault } from '../../../core/fault.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Assets } from '../../../renderer/assets.ts';
import { Atlas } from '../../../renderer/atlas.ts';
import { countDrawCalls } from '../../../renderer/draw-counter.ts';
import { GpuTimer } from '../../../renderer/gpu-timer.ts';
import { Programs } from '../../../renderer/programs.ts';
import { Renderer } from '../../../renderer/renderer.ts';
import type { Scene } from '../../../scene/scene.ts';
import { t } from '../../../text/messages.ts';
import type { MessageBanner } from '../message-banner.ts';
import { AdaptiveQuality } from './quality.ts';
import { DEFAULT_ZOOM, fitViewport, type Viewport } from './viewport.ts';

/** Owns the canvas: sizes it, loads assets into its GL context, draws scenes, and recovers from a lost context. */
export class Display {
  viewport: Viewport = fitViewport(0, 0, 1);
  zoomRequest = DEFAULT_ZOOM;
  atlas: Atlas;
  gpuTimer: GpuTimer;
  assets: Assets;
  /** What is wrong with the assets, as `path:line: cause` or `path: cause`. */
  problems: readonly string[] = [];
  /** The last scene drawn. */
  scene: Scene | undefined;
  /** Letters in the system's font can be read only at the window's resolution. */
  hasFineText = false;
  readonly quality = new AdaptiveQuality();
  readonly canvas: HTMLCanvasElement;
  private readonly gl: WebGL2RenderingContext;
  private readonly banner: MessageBanner;
  private readonly programs: Programs;
  private readonly calls: { count: number };
  private renderer: Renderer;
  private fit = fitViewport;
  private hidesProblems = false;
  private fittedRequest = DEFAULT_ZOOM;
  private isLost = false;
  private windowChanged = true;
  private pixelRatio = 1;
  /** A scene with its own zoom may be finer than game pixels, so it is always drawn at the window's resolution. */
  private needsWindowPixels = false;

  constructor(canvas: HTMLCanvasElement, banner: MessageBanner, assets: Assets) {
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    if (!gl) throw new InputError(fault('page-no-webgl'));
    this.canvas = canvas;
    this.gl = gl;
    this.calls = countDrawCalls(gl);
    this.banner = banner;
    this.assets = assets;
    this.programs = new Programs(gl);
    this.renderer = new Renderer(gl, this.programs);
    this.gpuTimer = new GpuTimer(gl);
    this.atlas = new Atlas(gl, assets);
    this.compile();
    addEventListener('resize', () => (this.windowChanged = true));
    canvas.addEventListener('webglcontextlost', (event) => this.handleContextLost(event));
    canvas.addEventListener('webglcontextrestored', () => this.handleContextRestored());
  }

  /** The draw calls of the last frame. */
  get drawCalls(): number {
    return this.calls.count;
  }

  get canDraw(): boolean {
    return !this.isLost && !this.gl.isContextLost() && this.programs.isComplete;
  }

  setAssets(assets: Assets): void {
    const { sheets, standIns } = this.assets;
    this.assets = assets;
    if (this.isLost) return;
    const changed = [...assets.sheets.keys()].filter((name) => assets.sheets.get(name) !== sheets.get(name));
    const terrainVersion = this.programs.versionKeyOf('terrain', 'overlay');
    const isRepainted = (name: string): boolean =>
      standIns.get(name) === assets.standIns.get(name) &&
      this.atlas.repaint(sheets.get(name), assets.sheets.get(name));
    if (this.atlas.isStale || !changed.every(isRepainted)) {
      this.atlas.dispose();
      this.atlas = new Atlas(this.gl, assets);
    }
    this.compile();
    // Painting the ground again is the slowest part of showing a change.
    const hasTerrainChanged = changed.some((name) => name.startsWith('terrain/'));
    if (hasTerrainChanged || terrainVersion !== this.programs.versionKeyOf('terrain', 'overlay'))
      this.renderer.invalidateTerrain();
  }

  /** Lets a tool size the canvas and show the problems itself. Call without `fit` to undo that. */
  overrideFit(fit?: typeof fitViewport): void {
    this.fit = fit ?? fitViewport;
    this.hidesProblems = fit !== undefined;
    this.windowChanged = true;
    this.showProblems();
  }

  /** Fits the canvas to its parent element. Call before each frame. */
  fitWindow(): Viewport {
    const { zoomRequest, fittedRequest } = this;
    this.windowChanged ||=
      zoomRequest.zoom !== fittedRequest.zoom ||
      zoomRequest.leastViewWidth !== fittedRequest.leastViewWidth ||
      zoomRequest.leastViewHeight !== fittedRequest.leastViewHeight;
    this.fittedRequest = zoomRequest;
    if (this.windowChanged || this.pixelRatio !== devicePixelRatio) {
      const { width, height } = (this.canvas.parentElement ?? document.body).getBoundingClientRect();
      this.pixelRatio = devicePixelRatio;
      this.viewport = this.fit(width, height, devicePixelRatio, zoomRequest);
      this.windowChanged = true;
    }
    const { canvas, viewport } = this;
    const isWindowSized = this.quality.isWindowSized || this.needsWindowPixels || this.hasFineText;
    const width = isWindowSized ? viewport.deviceWidth : viewport.width;
    const height = isWindowSized ? viewport.deviceHeight : viewport.height;
    if (!this.windowChanged && canvas.width === width) return viewport;
    this.windowChanged = false;
    const cssPerPixel = (isWindowSized ? 1 : viewport.zoom) / viewport.pixelRatio;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width * cssPerPixel}px`, height: `${height * cssPerPixel}px` });
    return viewport;
  }

  /** `nowMs` is the clock of the post effects, which runs on while the game stands still. */
  draw(scene: Scene, nowMs = scene.timeMs): void {
    const { canvas, viewport } = this;
    this.scene = scene;
    this.calls.count = 0;
    this.needsWindowPixels = scene.worldZoom !== undefined;
    const zoom = canvas.width === viewport.deviceWidth ? viewport.zoom : 1;
    if (!this.canDraw) return;
    this.gpuTimer.beginFrame();
    this.renderer.draw(scene, this.atlas, zoom, this.quality.hasBloom, nowMs);
    this.gpuTimer.endFrame();
  }

  private compile(): void {
    const { problems, files, originals } = this.assets;
    this.problems = [...this.programs.update(files, originals), ...problems, ...new Set(this.atlas.problems)];
    this.showProblems();
  }

  private showProblems(): void {
    this.banner.show('art', this.hidesProblems ? [] : this.problems);
  }

  private handleContextLost(event: Event): void {
    // Without this, the browser never gives the context back.
    event.preventDefault();
    this.isLost = true;
    this.banner.show('context', [t('page-graphics-reset')]);
  }

  private handleContextRestored(): void {
    this.programs.restore();
    this.renderer = new Renderer(this.gl, this.programs);
    this.gpuTimer = new GpuTimer(this.gl);
    this.atlas = new Atlas(this.gl, this.assets);
    this.compile();
    this.isLost = false;
    this.banner.show('context', []);
  }
}
