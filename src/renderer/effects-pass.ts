import { bindFramebufferInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import type { Scene } from '../scene/scene.ts';
import { drawOverTarget, Target } from './target.ts';

/** Older than any effect could still be showing. */
const LONG_AGO_SECONDS = 1000;
/** Shadertoy's four inputs, which are all the same picture here. */
const CHANNELS = 4;

/** An effect that reads none of these makes the same picture from the same frame. */
const MOVING_UNIFORMS = ['iTime', 'iTimeDelta', 'iFrame', 'iMouse', 'iBlast'];

export function isMoving(effect: ProgramInfo): boolean {
  return MOVING_UNIFORMS.some((name) => name in effect.uniformSetters);
}

/**
 * Runs the post effects over a finished frame, ping-ponging between two targets. It is made only once one is
 * turned on.
 */
export class EffectsPass {
  private readonly gl: WebGL2RenderingContext;
  private readonly targets: readonly Target[];
  /** What `shaders/lib/effect.glsl` declares. */
  private readonly uniforms;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.targets = [new Target(gl), new Target(gl)];
    this.uniforms = {
      iChannel0: this.targets[0].texture,
      iResolution: Float32Array.of(1, 1, 1),
      iChannelResolution: new Float32Array(3 * CHANNELS),
      iTime: 0,
      iTimeDelta: 0,
      iFrame: 0,
      iMouse: new Float32Array(4),
      iZoom: 1,
      iBlast: new Float32Array(3),
    };
    if (gl.canvas instanceof HTMLCanvasElement) this.followMouse(gl.canvas);
  }

  /** Sends the frame's drawing to the first effect's input, instead of the canvas. */
  captureFrame(): void {
    this.targets[0].bind(this.gl.drawingBufferWidth, this.gl.drawingBufferHeight);
  }

  draw(effects: readonly ProgramInfo[], scene: Scene, zoom: number, nowMs: number): void {
    const { gl, targets, uniforms } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const { x, y, timeMs } = scene.lastBlast;
    uniforms.iResolution[0] = width;
    uniforms.iResolution[1] = height;
    for (let channel = 0; channel < CHANNELS; channel++)
      uniforms.iChannelResolution.set(uniforms.iResolution, 3 * channel);
    uniforms.iTimeDelta = nowMs / 1000 - uniforms.iTime;
    uniforms.iTime = nowMs / 1000;
    uniforms.iFrame++;
    uniforms.iZoom = zoom;
    uniforms.iBlast[0] = (x - scene.cameraX) * zoom;
    uniforms.iBlast[1] = height - (y - scene.cameraY) * zoom;
    uniforms.iBlast[2] = Math.min(Math.abs(scene.timeMs - timeMs) / 1000, LONG_AGO_SECONDS);
    for (let index = 0; index < effects.length; index++) {
      if (index === effects.length - 1) bindFramebufferInfo(gl, null);
      else targets[1 - (index % 2)].bind(width, height);
      uniforms.iChannel0 = targets[index % 2].texture;
      gl.useProgram(effects[index].program);
      setUniforms(effects[index], uniforms);
      drawOverTarget(gl);
    }
  }

  /** As on Shadertoy: where the mouse was last dragged, then where it went down, negated once it is up. */
  private followMouse(canvas: HTMLCanvasElement): void {
    const { iMouse } = this.uniforms;
    const follow = ({ type, buttons, offsetX, offsetY }: PointerEvent): void => {
      const scale = canvas.width / canvas.clientWidth;
      if (buttons) iMouse.set([offsetX * scale, canvas.height - offsetY * scale]);
      if (type === 'pointerdown') iMouse.copyWithin(2, 0, 2);
      if (type === 'pointerup') iMouse.set([-Math.abs(iMouse[2]), -Math.abs(iMouse[3])], 2);
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
      canvas.addEventListener(type, follow);
  }
}
