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
import { DEFAULT_ZOOM, fitViewport, leastLegibleZoom, type Viewport } from './viewport.ts';

/** Chromium and Safari give the true name only through an extension, which Firefox warns against. */
function rendererName(gl: WebGL2RenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  const info = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : name;
}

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
  /** Whether the scene has letters in the system's font, which are finer than game pixels. */
  hasFineText = false;
  /** The draw calls of the last frame that was drawn. */
  drawCalls = 0;
  readonly quality: AdaptiveQuality;
  readonly programs: Programs;
  readonly canvas: HTMLCanvasElement;
  private readonly gl: WebGL2RenderingContext;
  private readonly banner: MessageBanner;
  private readonly calls: { count: number };
  private renderer: Renderer;
  private fit = fitViewport;
  private hidesProblems = false;
  private fittedRequest = DEFAULT_ZOOM;
  private isLost = false;
  private windowChanged = true;
  private pixelRatio = 1;
  /** What the canvas was last sized for. */
  private sizedViewport: Viewport | undefined;
  private canvasZoom = 0;

  constructor(
    canvas: HTMLCanvasElement,
    banner: MessageBanner,
    assets: Assets,
    quality = new AdaptiveQuality(),
  ) {
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    if (!gl) throw new InputError(fault('page-no-webgl'));
    this.canvas = canvas;
    this.gl = gl;
    this.quality = quality;
    quality.setRendererName(rendererName(gl));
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
    this.renderer.updateTerrain(changed, terrainVersion !== this.programs.versionKeyOf('terrain', 'overlay'));
  }

  /** Lets a tool size the canvas and show the problems itself. Call without `fit` to undo that. */
  overrideFit(fit?: typeof fitViewport): void {
    this.fit = fit ?? fitViewport;
    this.hidesProblems = fit !== undefined;
    this.windowChanged = true;
    this.showProblems();
  }

  /** Fits the view to the canvas's parent element. Call before each frame. */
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
      this.windowChanged = false;
    }
    return this.viewport;
  }

  /** The canvas's pixels to a game pixel, for a scene. */
  zoomFor({ worldZoom }: Scene, hasFineText: boolean): number {
    const { zoom } = this.viewport;
    return this.quality.isWindowSized ? zoom : leastLegibleZoom(zoom, worldZoom, hasFineText);
  }

  /** Makes the next frame be drawn, even if it is like the last. */
  invalidate(): void {
    this.renderer.invalidateFrame();
  }

  /** `nowMs` is the clock of the post effects, which runs on while the game stands still. */
  draw(scene: Scene, nowMs = scene.timeMs): void {
    this.invalidate();
    this.drawIfChanged(scene, nowMs);
  }

  /** Returns whether it drew. If not, the page shows the last picture still, but that can no longer be read back. */
  drawIfChanged(scene: Scene, nowMs: number): boolean {
    const zoom = this.zoomFor(scene, this.hasFineText);
    this.scene = scene;
    this.sizeCanvas(zoom);
    if (!this.canDraw) return false;
    this.calls.count = 0;
    this.gpuTimer.beginFrame();
    const hasDrawn = this.renderer.draw(scene, this.atlas, zoom, this.quality, nowMs);
    this.gpuTimer.endFrame(hasDrawn);
    if (hasDrawn) this.drawCalls = this.calls.count;
    return hasDrawn;
  }

  /** Below the window's own zoom, the browser enlarges the canvas. */
  private sizeCanvas(zoom: number): void {
    const { canvas, viewport } = this;
    if (viewport === this.sizedViewport && zoom === this.canvasZoom) return;
    this.sizedViewport = viewport;
    this.canvasZoom = zoom;
    const enlargement = viewport.zoom / zoom;
    const width = Math.ceil(viewport.deviceWidth / enlargement);
    const height = Math.ceil(viewport.deviceHeight / enlargement);
    const cssPerPixel = enlargement / viewport.pixelRatio;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width * cssPerPixel}px`, height: `${height * cssPerPixel}px` });
    this.invalidate();
  }

  private compile(): void {
    const { assets } = this;
    this.problems = [...this.programs.update(assets), ...assets.problems, ...new Set(this.atlas.problems)];
    this.showProblems();
    this.invalidate();
    this.quality.discardSample();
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
