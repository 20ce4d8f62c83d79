import { toSamples } from './samples.ts';
import type { Room } from './sound.ts';
import { SAMPLE_RATE } from './wav.ts';

/** No two share a rhythm, so their repeats blur into a wash. */
const REVERB_DELAYS_SECONDS = [0.0313, 0.0379, 0.0443, 0.0509, 0.0593, 0.0677];
/** The share of each new sample kept by the low-pass in every loop: rock dulls each reflection. */
const BRIGHTNESS = 0.45;

/** A delay line that feeds back on itself. It keeps its state, so a sound can pass through in slices. */
export interface Reflection {
  readonly line: Float32Array;
  readonly gain: number;
  readonly feedback: number;
  position: number;
  dulled: number;
}

export function createReflections({ echo, reverb }: Room = {}): Reflection[] {
  const reflections: Reflection[] = [];
  if (echo) reflections.push(createReflection(echo.delaySeconds, echo.fadeSeconds, echo.gain));
  if (reverb) {
    for (const [index, delaySeconds] of REVERB_DELAYS_SECONDS.entries()) {
      // Opposite signs keep the low notes from piling up into a boom.
      const gain = (reverb.gain * (-1) ** index) / REVERB_DELAYS_SECONDS.length;
      reflections.push(createReflection(delaySeconds, reverb.fadeSeconds, gain));
    }
  }
  return reflections;
}

function createReflection(delaySeconds: number, fadeSeconds: number, gain: number): Reflection {
  const line = new Float32Array(Math.max(1, toSamples(delaySeconds)));
  const feedback = 0.001 ** (line.length / SAMPLE_RATE / fadeSeconds);
  return { line, gain, feedback, position: 0, dulled: 0 };
}

/** How long the room rings on after the last sound. */
export function tailSeconds({ echo, reverb }: Room = {}): number {
  return Math.max(echo ? echo.delaySeconds + echo.fadeSeconds : 0, reverb?.fadeSeconds ?? 0);
}

/** Adds to `output` what the room makes of `input`. */
export function addReflections(output: Float32Array, input: Float32Array, reflections: Reflection[]): void {
  for (const reflection of reflections) {
    const { line, gain, feedback } = reflection;
    let { position, dulled } = reflection;
    for (let i = 0; i < input.length; i++) {
      dulled += (line[position] - dulled) * BRIGHTNESS;
      output[i] += dulled * gain;
      line[position] = input[i] + dulled * feedback;
      position = position + 1 === line.length ? 0 : position + 1;
    }
    reflection.position = position;
    reflection.dulled = dulled;
  }
}
