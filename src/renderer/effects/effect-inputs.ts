import type { Scene } from '../../scene/scene.ts';
import type { Effect } from './effect.ts';
import { EffectMouse } from './effect-mouse.ts';

/** Older than any effect could still be showing. */
const LONG_AGO_SECONDS = 1000;
/** Shadertoy's four inputs, which are all the same picture here. */
const CHANNELS = 4;
/** The frame rate is counted over this long. */
const RATE_SECONDS = 0.5;
const USUAL_RATE = 60;

/** The values of an effect's uniforms, other than its samplers and knobs. */
export class EffectInputs {
  /** What `shaders/lib/effect.glsl` declares, and the older and newer names in `glsl-names.ts`. */
  readonly uniforms;
  private readonly mouse: EffectMouse;
  private readonly counted = { frames: 0, seconds: 0 };
  private nowMs = 0;
  private wasMoving = false;

  constructor(canvas: HTMLCanvasElement) {
    const iResolution = Float32Array.of(1, 1, 1);
    this.mouse = new EffectMouse(canvas);
    this.uniforms = {
      iResolution,
      iTime: 0,
      iTimeDelta: 1 / USUAL_RATE,
      iFrameRate: USUAL_RATE,
      iFrame: 0,
      iChannelTime: new Float32Array(CHANNELS),
      iChannelResolution: new Float32Array(3 * CHANNELS),
      iMouse: this.mouse.value,
      iDate: new Float32Array(4),
      iSampleRate: 44_100,
      iZoom: 1,
      iBlast: new Float32Array(3),
      iGlobalTime: 0,
      iGlobalDelta: 0,
      iGlobalFrame: 0,
      'iCh0.size': iResolution,
      'iCh0.time': 0,
      'iCh0.loaded': 1,
    };
  }

  beginFrame(
    effects: readonly Effect[],
    scene: Scene,
    gl: WebGL2RenderingContext,
    zoom: number,
    nowMs: number,
  ): void {
    const { iResolution, iChannelResolution, iBlast } = this.uniforms;
    const { x, y, timeMs } = scene.lastBlast;
    iResolution[0] = gl.drawingBufferWidth;
    iResolution[1] = gl.drawingBufferHeight;
    for (let channel = 0; channel < CHANNELS; channel++) iChannelResolution.set(iResolution, 3 * channel);
    this.uniforms.iZoom = zoom;
    iBlast[0] = (x - scene.cameraX) * zoom;
    iBlast[1] = iResolution[1] - (y - scene.cameraY) * zoom;
    iBlast[2] = Math.min(Math.abs(scene.timeMs - timeMs) / 1000, LONG_AGO_SECONDS);
    // Frames are skipped while nothing moves, and such a gap is not the length of a frame.
    if (this.wasMoving && effects.some(hasBegun) && nowMs > this.nowMs)
      this.countFrame((nowMs - this.nowMs) / 1000);
    this.wasMoving = effects.some(isMoving);
    this.nowMs = nowMs;
  }

  beginEffect({ clock, info }: Effect): void {
    const { uniforms, nowMs } = this;
    if (clock.frame === 0) clock.startMs = nowMs;
    uniforms.iTime = uniforms.iGlobalTime = uniforms['iCh0.time'] = (nowMs - clock.startMs) / 1000;
    uniforms.iFrame = uniforms.iGlobalFrame = clock.frame++;
    uniforms.iGlobalDelta = uniforms.iTimeDelta;
    uniforms.iChannelTime.fill(uniforms.iTime);
    if ('iDate' in info.uniformSetters) this.readDate();
  }

  endFrame(): void {
    this.mouse.endFrame();
  }

  private countFrame(seconds: number): void {
    const { counted, uniforms } = this;
    uniforms.iTimeDelta = seconds;
    counted.frames++;
    counted.seconds += seconds;
    if (counted.seconds < RATE_SECONDS) return;
    uniforms.iFrameRate = counted.frames / counted.seconds;
    counted.frames = counted.seconds = 0;
  }

  /** In local time. January is 0, and the first of the month is 1. */
  private readDate(): void {
    const now = new Date();
    const seconds =
      (now.getHours() * 60 + now.getMinutes()) * 60 + now.getSeconds() + now.getMilliseconds() / 1000;
    this.uniforms.iDate.set([now.getFullYear(), now.getMonth(), now.getDate(), seconds]);
  }
}

const hasBegun = ({ clock }: Effect): boolean => clock.frame > 0;
const isMoving = (effect: Effect): boolean => effect.isMoving;
