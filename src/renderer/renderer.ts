// The WebGL2 renderer. It draws a Scene in a handful of draw calls, however many sprites it holds, because a whole
// sprite list is drawn at once (sprite-batch.ts) from one texture (atlas.ts).
//
// A frame goes: update the cached terrain, add up the lights, draw and blur the glow, light the ground, draw on it the
// sprites that stand on its pixels, and scale it up to the canvas. Then come the other sprites, the overlay and the
// post effects. So the costly passes run at the game's own resolution or half of it.
import { bindFramebufferInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import type { Pane, Scene } from '../scene/scene.ts';
import type { SpriteList } from '../scene/sprite-list.ts';
import type { Atlas } from './atlas.ts';
import { ChangeDetector } from './change-detector.ts';
import type { Effect } from './effects/effect.ts';
import type { EffectsPass } from './effects/effects-pass.ts';
import { KeptFrame } from './kept-frame.ts';
import { LightPass, writeColour } from './light-pass.ts';
import { PatchPlanner, type SpriteLists } from './patch-planner.ts';
import type { ProgramName, Programs } from './programs.ts';
import { ShadowCache } from './shadow-cache.ts';
import { SpriteBatch } from './sprite-batch.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { drawOverTarget, Target } from './target.ts';
import { TerrainPass } from './terrain-pass.ts';

/** Room round the view for the camera's fraction of a pixel, and for light and bloom to be filtered. */
const FRAME_MARGIN = 4;
/** At low quality, how many more frames show a ground that has been lit. */
const GROUND_REUSES = 2;
const ACROSS = [1, 0];
const DOWN = [0, 1];
/** The programs that every kind of frame may run. Only a frame with tiles runs `ground`. */
const COMMON_PROGRAMS: readonly ProgramName[] = ['sprite', 'overlay', 'glow', 'light', 'blur', 'upscale'];

const isMoving = (effect: Effect): boolean => effect.isMoving;

export interface RenderQuality {
  readonly hasBloom: boolean;
  /**
   * Lights the ground in every third frame only, though the camera and the sprites move in each. A scene with no ground
   * is drawn only where it has changed.
   */
  readonly reusesFrames: boolean;
}

export class Renderer {
  private readonly gl: WebGL2RenderingContext;
  private readonly programs: Programs;
  private readonly terrain: TerrainPass;
  private readonly lights: LightPass;
  private readonly shadows: ShadowCache;
  private readonly backdrop: SpriteLayer;
  private readonly world: SpriteLayer;
  private readonly overlay: SpriteBatch;
  private readonly targets: Readonly<Record<'light' | 'bloom' | 'halfBlurred', Target>>;
  private readonly changes = new ChangeDetector();
  /** What `shaders/lib/shade.glsl` needs. */
  private readonly frameUniforms;
  private readonly blurUniforms;
  private effects: EffectsPass | undefined;
  private readonly planner = new PatchPlanner();
  private readonly keptFrame: KeptFrame;
  /** Set while a frame draws only what has changed. */
  private patches: SpriteLists | undefined;
  /** How many more frames may show the lit ground. None may if there are sprites in its picture. */
  private groundReuses = 0;

  constructor(gl: WebGL2RenderingContext, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.terrain = new TerrainPass(gl);
    this.lights = new LightPass(gl);
    this.shadows = new ShadowCache(gl);
    this.backdrop = new SpriteLayer(gl);
    this.world = new SpriteLayer(gl);
    this.overlay = new SpriteBatch(gl);
    this.keptFrame = new KeptFrame(gl);
    this.targets = {
      light: new Target(gl),
      bloom: new Target(gl),
      halfBlurred: new Target(gl),
    };
    this.frameUniforms = {
      u_light: this.targets.light.texture,
      u_bloom: this.targets.bloom.texture,
      u_frameBox: new Float32Array(4),
      u_ambient: new Float32Array(3),
      u_time: 0,
      u_hasBloom: false,
      u_hasFog: false,
    };
    this.blurUniforms = { u_source: this.targets.bloom.texture, u_direction: ACROSS };
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    // Our `flat` varyings are alike at every corner, so either vertex will do. Metal and Direct3D take the first,
    // and must rewrite each draw to give WebGL's default, the last. The extension is offered only where that is so.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** Call with each change of assets. Painting the ground again is the slowest part of showing one. */
  updateTerrain(changedSheets: readonly string[], haveShadersChanged: boolean): void {
    if (haveShadersChanged || this.terrain.usesAny(changedSheets)) this.terrain.repaintAll();
  }

  /** Makes the next frame be drawn, even if its scene is the same. */
  invalidateFrame(): void {
    this.groundReuses = 0;
    this.planner.forget();
    this.changes.markChanged();
  }

  /**
   * Draws the scene, unless the canvas shows it already, and returns whether it did. `zoom` is the number of canvas
   * pixels to a game pixel.
   */
  draw(scene: Scene, atlas: Atlas, zoom: number, quality: RenderQuality, nowMs: number): boolean {
    const { gl, programs, frameUniforms } = this;
    const { hasBloom } = quality;
    frameUniforms.u_time = scene.timeMs / 1000;
    frameUniforms.u_hasBloom = hasBloom;
    frameUniforms.u_hasFog = scene.tiles !== undefined;
    writeColour(frameUniforms.u_ambient, 0, scene.ambient);
    this.terrain.update(scene, programs, atlas);
    const { painted } = this.terrain;
    for (let index = 0; index < painted.length; index++) this.shadows.forget(painted[index]);
    const worldZoom = Math.fround(((scene.worldZoom ?? scene.zoom) * zoom) / scene.zoom);
    if (!this.hasChanged(scene, atlas, zoom, worldZoom, hasBloom)) return false;
    const keepsGround = quality.reusesFrames && scene.panes.length === 0 && this.mayKeepGround(scene);
    this.groundReuses = keepsGround ? this.groundReuses - 1 : 0;
    // Even if the scene now stands still, a later frame must catch up with its lights.
    if (keepsGround) this.changes.markChanged();
    else this.placeFrameBox(scene);

    const mayPatch = quality.reusesFrames && this.mayPatch(scene);
    if (!mayPatch) this.planner.forget();
    this.patches = mayPatch ? this.planner.plan(scene, atlas, gl, zoom, worldZoom) : undefined;

    this.world.aim(scene.cameraX, scene.cameraY, worldZoom);
    if (scene.panes.length > 0) this.drawPanes(scene, atlas, zoom, quality);
    else if (scene.worldZoom === undefined) this.drawLitWorld(scene, atlas, quality, keepsGround);
    else this.drawPlainWorld(scene, atlas, zoom);
    this.drawOverlay((this.patches ?? scene).overlay, atlas, zoom);
    if (this.patches) this.keptFrame.copyToCanvas(this.use('upscale'));
    if (programs.effects.length > 0) this.effects?.draw(programs.effects, scene, zoom, nowMs);
    return true;
  }

  /** On even pixels, so that the half-size passes stay fixed to the world and do not shimmer. */
  private placeFrameBox({ cameraX, cameraY, width, height }: Pane): void {
    const box = this.frameUniforms.u_frameBox;
    box[0] = 2 * Math.floor((cameraX - FRAME_MARGIN) / 2);
    box[1] = 2 * Math.floor((cameraY - FRAME_MARGIN) / 2);
    box[2] = 2 * Math.ceil(width / 2 + FRAME_MARGIN + 1);
    box[3] = 2 * Math.ceil(height / 2 + FRAME_MARGIN + 1);
  }

  /** The last frame's ground will do if it is the same ground, and still covers the view. */
  private mayKeepGround({ tiles, cameraX, cameraY, width, height }: Scene): boolean {
    const box = this.frameUniforms.u_frameBox;
    if (!tiles || this.groundReuses === 0 || this.terrain.hasPaintedView) return false;
    const coversAcross = cameraX >= box[0] && cameraX + width <= box[0] + box[2];
    return coversAcross && cameraY >= box[1] && cameraY + height <= box[1] + box[3];
  }

  private mayPatch({ tiles }: Scene): boolean {
    const { programs } = this;
    if (tiles || programs.effects.length > 0) return false;
    for (let index = 0; index < COMMON_PROGRAMS.length; index++)
      if (!programs.isUnedited(COMMON_PROGRAMS[index])) return false;
    return true;
  }

  private hasChanged(
    scene: Scene,
    atlas: Atlas,
    zoom: number,
    worldZoom: number,
    hasBloom: boolean,
  ): boolean {
    const { changes, programs } = this;
    const isLit = scene.worldZoom === undefined;
    if (this.terrain.hasChanged || programs.effects.some(isMoving)) changes.markChanged();
    changes.note(this.readsTime(scene) ? scene.timeMs : 0);
    changes.note(atlas.cacheWrites);
    changes.note(Number(hasBloom));
    changes.note(Number(isLit));
    changes.note(worldZoom);
    changes.note(Math.round(scene.cameraX * worldZoom));
    changes.note(Math.round(scene.cameraY * worldZoom));
    changes.note(scene.panes.length);
    for (let index = 0; index < scene.panes.length; index++) {
      changes.note(Math.round(scene.panes[index].cameraX * worldZoom));
      changes.note(Math.round(scene.panes[index].cameraY * worldZoom));
    }
    changes.noteLights(scene);
    // An edited shader may use a sprite's exact time and place in any way.
    const knownAtlas = programs.isUnedited('overlay') && programs.isUnedited('sprite') ? atlas : undefined;
    changes.noteSprites(scene.backdrop, knownAtlas, knownAtlas && zoom);
    changes.noteSprites(scene.sprites, knownAtlas, knownAtlas && !isLit ? worldZoom : 0);
    changes.noteSprites(scene.overlay, knownAtlas, knownAtlas && zoom);
    return changes.endFrame();
  }

  private readsTime({ tiles }: Scene): boolean {
    for (let index = 0; index < COMMON_PROGRAMS.length; index++)
      if (this.programs.reads(COMMON_PROGRAMS[index], 'u_time')) return true;
    return tiles !== undefined && this.programs.reads('ground', 'u_time');
  }

  private bindFrame(): void {
    const { effects, postEffects } = this.programs;
    if (postEffects && effects.length > 0) {
      this.effects ??= new postEffects.EffectsPass(this.gl);
      this.effects.captureFrame();
    } else bindFramebufferInfo(this.gl, null);
  }

  /** An edited shader may move a sprite, or shade within its pixels, so it gets every pixel of the canvas. */
  private upload(layer: SpriteLayer, list: SpriteList, atlas: Atlas, program: ProgramName): void {
    const isUnedited = this.programs.isUnedited(program) && this.programs.isUnedited('upscale');
    // Patches are cut to the canvas's pixels, so they are all fine too.
    layer.upload(list, atlas, isUnedited && !this.patches);
  }

  private drawPlainWorld(scene: Scene, atlas: Atlas, zoom: number): void {
    const { backdrop, world } = this;
    const lists = this.patches ?? scene;
    backdrop.aim(0, 0, zoom);
    this.upload(backdrop, lists.backdrop, atlas, 'overlay');
    this.upload(world, lists.sprites, atlas, 'overlay');
    this.drawCoarse(backdrop, atlas, 'overlay');
    this.drawCoarse(world, atlas, 'overlay');
    this.beginCanvas(backdrop, backdrop.hasCoarseSprites);
    backdrop.drawFine(this.use('overlay'), atlas);
    if (world.hasCoarseSprites) world.upscaleOver(this.use('upscale'));
    world.drawFine(this.use('overlay'), atlas);
  }

  /** Every pane is lit at the size of the largest, so that no target is resized between them. */
  private drawPanes(scene: Scene, atlas: Atlas, zoom: number, quality: RenderQuality): void {
    const { gl } = this;
    const width = Math.max(...scene.panes.map((pane) => pane.width));
    const height = Math.max(...scene.panes.map((pane) => pane.height));
    for (const pane of scene.panes) {
      const [left, right] = [pane.left, pane.left + pane.width].map((x) => Math.round(x * zoom));
      const [top, bottom] = [pane.top, pane.top + pane.height].map((y) => Math.round(y * zoom));
      const clipBox = [left, gl.drawingBufferHeight - bottom, right - left, bottom - top] as const;
      this.placeFrameBox({ ...pane, width, height });
      this.world.aim(pane.cameraX - pane.left, pane.cameraY - pane.top, zoom);
      this.drawLitWorld(scene, atlas, quality, false, clipBox);
      gl.disable(gl.SCISSOR_TEST);
    }
    this.groundReuses = 0;
  }

  /** With a `clipBox`, it draws on that part of the canvas only, and leaves the scissor test on. */
  private drawLitWorld(
    scene: Scene,
    atlas: Atlas,
    quality: RenderQuality,
    keepsGround: boolean,
    clipBox?: Readonly<Parameters<WebGL2RenderingContext['scissor']>>,
  ): void {
    const { world } = this;
    const box = this.frameUniforms.u_frameBox;
    const { sprites } = this.patches ?? scene;
    world.view.left = box[0];
    world.view.top = box[1];
    world.view.right = box[0] + box[2];
    world.view.bottom = box[1] + box[3];
    if (scene.tiles && quality.reusesFrames) world.upload(sprites, atlas, false);
    else this.upload(world, sprites, atlas, 'sprite');
    if (!keepsGround) this.drawLitPicture(scene, atlas, quality.hasBloom);
    if (clipBox) {
      this.gl.scissor(...clipBox);
      this.gl.enable(this.gl.SCISSOR_TEST);
    }
    this.beginCanvas(world, scene.tiles !== undefined || world.hasCoarseSprites);
    // With no bloom and no fog, nothing falls on a self-lit backdrop, so the cheaper shader draws it alike.
    const mayBePlain =
      !quality.hasBloom &&
      !scene.tiles &&
      this.programs.isUnedited('sprite') &&
      this.programs.isUnedited('overlay');
    const plainCount = mayBePlain ? world.countSelfLit(sprites) : 0;
    if (plainCount > 0) world.drawFine(this.use('overlay'), atlas, 0, plainCount);
    world.drawFine(this.use('sprite'), atlas, world.coarseCount + plainCount);
  }

  /** All that is drawn at the game's resolution or half of it. */
  private drawLitPicture(scene: Scene, atlas: Atlas, hasBloom: boolean): void {
    const { world } = this;
    const box = this.frameUniforms.u_frameBox;
    this.drawLights(scene);
    this.targets.bloom.bind(box[2] / 2, box[3] / 2).clear();
    // Edited shaders may make a bloom out of nothing.
    const mayGlow =
      scene.sprites.hasBloom || !this.programs.isUnedited('glow') || !this.programs.isUnedited('blur');
    if (hasBloom && mayGlow) this.drawBloom(atlas);
    if (!scene.tiles) {
      this.drawCoarse(world, atlas, 'sprite');
      return;
    }
    world.bindPicture();
    setUniforms(this.use('ground'), atlas.uniforms);
    drawOverTarget(this.gl);
    world.drawCoarse(this.use('sprite'), atlas);
    this.groundReuses = world.hasCoarseSprites ? 0 : GROUND_REUSES;
  }

  private drawOverlay(list: SpriteList, atlas: Atlas, zoom: number): void {
    if (list.count === 0) return;
    this.overlay.upload(list);
    this.overlay
      .setTarget(this.gl.drawingBufferWidth, this.gl.drawingBufferHeight, true)
      .setView(0, 0, zoom)
      .draw(this.use('overlay'), atlas);
  }

  private drawCoarse(layer: SpriteLayer, atlas: Atlas, program: ProgramName): void {
    if (!layer.hasCoarseSprites) return;
    layer.bindPicture().clear();
    layer.drawCoarse(this.use(program), atlas);
  }

  /** Fills the canvas with the coarse picture of its lowest layer, or else with black. */
  private beginCanvas(layer: SpriteLayer, hasPicture: boolean): void {
    if (this.patches) {
      this.keptFrame.bind(this.planner.cells);
      return;
    }
    this.bindFrame();
    if (hasPicture) layer.upscale(this.use('upscale'));
    else this.gl.clear(this.gl.COLOR_BUFFER_BIT);
  }

  /** Every program gets the frame's shared uniforms, so that an edited shader can use any of them. */
  private use(name: ProgramName): ProgramInfo {
    const program = this.programs.use(name);
    setUniforms(program, this.frameUniforms);
    setUniforms(program, this.terrain.uniforms);
    return program;
  }

  private drawLights(scene: Scene): void {
    const { programs, shadows } = this;
    const box = this.frameUniforms.u_frameBox;
    const cachesShadows = scene.tiles && programs.isUnedited('light') && programs.isUnedited('shadow');
    this.targets.light.bind(box[2] / 2, box[3] / 2).clear();
    if (scene.lights.count === 0) return;
    setUniforms(this.use('light'), shadows.uniforms);
    this.lights.draw(scene, cachesShadows ? shadows : undefined);
    if (cachesShadows) shadows.fill(this.use('shadow'));
  }

  private drawBloom(atlas: Atlas): void {
    const { bloom, halfBlurred } = this.targets;
    const box = this.frameUniforms.u_frameBox;
    this.world.batch
      .setTarget(box[2] / 2, box[3] / 2, false)
      .setView(box[0] / 2, box[1] / 2, 0.5)
      .draw(this.use('glow'), atlas, true);
    this.blur(bloom, halfBlurred, ACROSS);
    this.blur(halfBlurred, bloom, DOWN);
  }

  private blur(source: Target, target: Target, direction: number[]): void {
    const box = this.frameUniforms.u_frameBox;
    target.bind(box[2] / 2, box[3] / 2);
    this.blurUniforms.u_source = source.texture;
    this.blurUniforms.u_direction = direction;
    setUniforms(this.use('blur'), this.blurUniforms);
    drawOverTarget(this.gl);
  }
}
