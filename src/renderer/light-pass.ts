import type { Scene } from '../scene/scene.ts';
import { Instances } from './instances.ts';
import { NO_SLOT, type ShadowCache } from './shadow-cache.ts';

const LIGHT_WORDS = 8;
const MOST_LIGHTS = 256;

/** Writes 0xRRGGBB as three numbers from 0 to `strength`. */
export function writeColour(out: Float32Array, start: number, colour: number, strength = 1): void {
  for (let channel = 0; channel < 3; channel++) {
    out[start + channel] = (((colour >> (16 - 8 * channel)) & 0xff) / 0xff) * strength;
  }
}

/** Adds all of a scene's lights into the bound target, with one call. */
export class LightPass {
  private readonly gl: WebGL2RenderingContext;
  private readonly instances: Instances;
  private readonly floats = new Float32Array(MOST_LIGHTS * LIGHT_WORDS);
  private readonly words = new Int32Array(this.floats.buffer);

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.instances = new Instances(gl, LIGHT_WORDS, [
      { size: 4, type: 'float', byteOffset: 0 },
      { size: 4, type: 'float', byteOffset: 16 },
    ]);
  }

  /** Without `shadows`, every light traces its own. */
  draw({ lights }: Scene, shadows: ShadowCache | undefined): void {
    const { gl, floats } = this;
    const count = Math.min(lights.count, MOST_LIGHTS);
    for (let index = 0; index < count; index++) {
      const light = lights.items[index];
      const start = index * LIGHT_WORDS;
      floats[start] = light.x;
      floats[start + 1] = light.y;
      floats[start + 2] = light.style.radius;
      floats[start + 3] = light.style.isBeam ? light.angle : (shadows?.slotOf(light) ?? NO_SLOT);
      writeColour(floats, start + 4, light.style.colour, light.style.strength * light.brightness);
      floats[start + 7] = light.style.isBeam ? 1 : 0;
    }
    this.instances.upload(this.words, count);
    gl.blendFunc(gl.ONE, gl.ONE);
    this.instances.draw();
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }
}
