// The WebGL2 renderer. It draws a Scene in ten draw calls at most, plus one for each post effect, because every
// sprite list is one instanced draw (sprite-batch.ts) from one texture (atlas.ts).
//
// A frame goes: update the cached terrain, add up the lights, draw and blur the glow, light the ground, scale it
// up to the canvas, then draw the sprites, the overlay and the post effects. The costly passes run at the game's
// own resolution or half of it. Only the sprites and one plain copy run at the window's.
import { bindFramebufferInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import type { Scene } from '../scene/scene.ts';
import type { Atlas } from './atlas.ts';
import { EffectsPass } from './effects-pass.ts';
import { LightPass, writeColour } from './light-pass.ts';
import type { ProgramName, Programs } from './programs.ts';
import { SpriteBatch } from './sprite-batch.ts';
import { drawOverTarget, Target } from './target.ts';
import { TerrainPass } from './terrain-pass.ts';

/** Room round the view for the camera's fraction of a pixel, and for light and bloom to be filtered. */
const FRAME_MARGIN = 4;
const ACROSS = [1, 0];
const DOWN = [0, 1];

export class Renderer {
  private readonly gl: WebGL2RenderingContext;
  private readonly programs: Programs;
  private readonly terrain: TerrainPass;
  private readonly lights: LightPass;
  private readonly backdrop: SpriteBatch;
  private readonly sprites: SpriteBatch;
  private readonly overlay: SpriteBatch;
  private readonly targets: Readonly<Record<'light' | 'bloom' | 'halfBlurred' | 'ground', Target>>;
  /** What `shaders/lib/shade.glsl` needs. */
  private readonly frameUniforms;
  private readonly copyUniforms;
  private effects: EffectsPass | undefined;

  constructor(gl: WebGL2RenderingContext, programs: Programs) {
    this.gl = gl;
    this.programs = programs;
    this.terrain = new TerrainPass(gl);
    this.lights = new LightPass(gl);
    this.backdrop = new SpriteBatch(gl);
    this.sprites = new SpriteBatch(gl);
    this.overlay = new SpriteBatch(gl);
    this.targets = {
      light: new Target(gl),
      bloom: new Target(gl),
      halfBlurred: new Target(gl),
      ground: new Target(gl),
    };
    this.frameUniforms = {
      u_light: this.targets.light.texture,
      u_bloom: this.targets.bloom.texture,
      u_frameBox: new Float32Array(4),
      u_ambient: new Float32Array(3),
      u_time: 0,
    };
    this.copyUniforms = {
      u_source: this.targets.ground.texture,
      u_direction: ACROSS,
      u_offset: new Int32Array(2),
      u_zoom: 1,
      u_windowHeight: 0,
    };
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    // Our `flat` varyings are alike at every corner, so either vertex will do. Metal and Direct3D take the first,
    // and must rewrite each draw to give WebGL's default, the last. The extension is offered only where that is so.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** Call when the shaders or the sheets have changed. */
  invalidateTerrain(): void {
    this.terrain.repaintAll();
  }

  /** `zoom` is the number of canvas pixels to a game pixel. */
  draw(scene: Scene, atlas: Atlas, zoom: number, hasBloom: boolean, nowMs: number): void {
    const { frameUniforms } = this;
    // On even pixels, so that the half-size passes stay fixed to the world and do not shimmer.
    const box = frameUniforms.u_frameBox;
    box[0] = 2 * Math.floor((scene.cameraX - FRAME_MARGIN) / 2);
    box[1] = 2 * Math.floor((scene.cameraY - FRAME_MARGIN) / 2);
    box[2] = 2 * Math.ceil(scene.width / 2 + FRAME_MARGIN + 1);
    box[3] = 2 * Math.ceil(scene.height / 2 + FRAME_MARGIN + 1);
    frameUniforms.u_time = scene.timeMs / 1000;
    writeColour(frameUniforms.u_ambient, 0, scene.ambient);
    this.terrain.update(scene, this.programs, atlas);
    this.sprites.upload(scene.sprites);
    this.overlay.upload(scene.overlay);
    if (scene.worldZoom === undefined) this.drawLitWorld(scene, atlas, zoom, hasBloom);
    else this.drawPlainWorld(scene, atlas, zoom, (scene.worldZoom * zoom) / scene.zoom);
    this.drawUnlit(this.overlay, atlas, 0, 0, zoom);
    if (this.programs.effects.length > 0) this.effects?.draw(this.programs.effects, scene, zoom, nowMs);
  }

  private bindFrame(): void {
    if (this.programs.effects.length > 0) {
      this.effects ??= new EffectsPass(this.gl);
      this.effects.captureFrame();
    } else bindFramebufferInfo(this.gl, null);
  }

  private drawUnlit(batch: SpriteBatch, atlas: Atlas, cameraX: number, cameraY: number, zoom: number): void {
    batch
      .setTarget(this.gl.drawingBufferWidth, this.gl.drawingBufferHeight, true)
      .setView(Math.round(cameraX * zoom), Math.round(cameraY * zoom), zoom)
      .draw(this.use('overlay'), atlas);
  }

  private drawPlainWorld(scene: Scene, atlas: Atlas, zoom: number, worldZoom: number): void {
    this.bindFrame();
    this.gl.clear(this.gl.COLOR_BUFFER_BIT);
    this.backdrop.upload(scene.backdrop);
    this.drawUnlit(this.backdrop, atlas, 0, 0, zoom);
    this.drawUnlit(this.sprites, atlas, scene.cameraX, scene.cameraY, worldZoom);
  }

  private drawLitWorld(scene: Scene, atlas: Atlas, zoom: number, hasBloom: boolean): void {
    const { gl, targets } = this;
    const box = this.frameUniforms.u_frameBox;

    targets.light.bind(box[2] / 2, box[3] / 2).clear();
    this.use('light');
    this.lights.draw(scene);

    targets.bloom.bind(box[2] / 2, box[3] / 2).clear();
    if (hasBloom) this.drawBloom(atlas);

    if (scene.tiles) {
      targets.ground.bind(box[2], box[3]);
      setUniforms(this.use('ground'), atlas.uniforms);
      drawOverTarget(gl);
    }

    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const originX = Math.round(scene.cameraX * zoom);
    const originY = Math.round(scene.cameraY * zoom);
    this.bindFrame();
    if (scene.tiles) this.upscaleGround(originX - box[0] * zoom, originY - box[1] * zoom, zoom);
    else gl.clear(gl.COLOR_BUFFER_BIT);
    this.sprites
      .setTarget(width, height, true)
      .setView(originX, originY, zoom)
      .draw(this.use('sprite'), atlas);
  }

  /** Every program gets the frame's shared uniforms, so that an edited shader can use any of them. */
  private use(name: ProgramName): ProgramInfo {
    const program = this.programs.use(name);
    setUniforms(program, this.frameUniforms);
    setUniforms(program, this.terrain.uniforms);
    return program;
  }

  private drawBloom(atlas: Atlas): void {
    const { bloom, halfBlurred } = this.targets;
    const box = this.frameUniforms.u_frameBox;
    this.sprites
      .setTarget(box[2] / 2, box[3] / 2, false)
      .setView(box[0] / 2, box[1] / 2, 0.5)
      .draw(this.use('glow'), atlas, true);
    this.blur(bloom, halfBlurred, ACROSS);
    this.blur(halfBlurred, bloom, DOWN);
  }

  private blur(source: Target, target: Target, direction: number[]): void {
    const box = this.frameUniforms.u_frameBox;
    target.bind(box[2] / 2, box[3] / 2);
    this.copyUniforms.u_direction = direction;
    this.copy(source, 'blur');
  }

  private upscaleGround(offsetX: number, offsetY: number, zoom: number): void {
    const { copyUniforms } = this;
    copyUniforms.u_offset[0] = offsetX;
    copyUniforms.u_offset[1] = offsetY;
    copyUniforms.u_zoom = zoom;
    copyUniforms.u_windowHeight = this.gl.drawingBufferHeight;
    this.copy(this.targets.ground, 'upscale');
  }

  private copy(source: Target, through: ProgramName): void {
    this.copyUniforms.u_source = source.texture;
    setUniforms(this.use(through), this.copyUniforms);
    drawOverTarget(this.gl);
  }
}
