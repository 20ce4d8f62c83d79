// Echo and reverb, from parallel feedback comb filters with a low-pass in each loop, as in a Schroeder reverb.
import { toSamples } from './samples.ts';
import type { Room } from './sound.ts';
import { SAMPLE_RATE } from './wav.ts';

/** No delay is a multiple of another, so their echoes blend smoothly. */
const REVERB_DELAYS_SECONDS = [0.0313, 0.0379, 0.0443, 0.0509, 0.0593, 0.0677];
/** The coefficient of the low-pass in each loop, which makes each echo duller than the last. */
const BRIGHTNESS = 0.45;

/** A delay line that feeds back on itself. It keeps its state, so a sound can pass through in slices. */
export interface CombFilter {
  readonly line: Float32Array;
  readonly gain: number;
  readonly feedback: number;
  position: number;
  lowPassed: number;
}

export function createCombFilters({ echo, reverb }: Room = {}): CombFilter[] {
  const combs: CombFilter[] = [];
  if (echo) combs.push(createCombFilter(echo.delaySeconds, echo.fadeSeconds, echo.gain));
  if (reverb) {
    for (const [index, delaySeconds] of REVERB_DELAYS_SECONDS.entries()) {
      // Opposite signs keep the low notes from piling up into a boom.
      const gain = (reverb.gain * (-1) ** index) / REVERB_DELAYS_SECONDS.length;
      combs.push(createCombFilter(delaySeconds, reverb.fadeSeconds, gain));
    }
  }
  return combs;
}

function createCombFilter(delaySeconds: number, fadeSeconds: number, gain: number): CombFilter {
  const line = new Float32Array(Math.max(1, toSamples(delaySeconds)));
  const feedback = 0.001 ** (line.length / SAMPLE_RATE / fadeSeconds);
  return { line, gain, feedback, position: 0, lowPassed: 0 };
}

/** How long the room rings on after the last sound. */
export function tailSeconds({ echo, reverb }: Room = {}): number {
  return Math.max(echo ? echo.delaySeconds + echo.fadeSeconds : 0, reverb?.fadeSeconds ?? 0);
}

/** Adds the echoes of `input` to `output`. */
export function applyCombFilters(output: Float32Array, input: Float32Array, combs: CombFilter[]): void {
  for (const comb of combs) {
    const { line, gain, feedback } = comb;
    let { position, lowPassed } = comb;
    for (let i = 0; i < input.length; i++) {
      lowPassed += (line[position] - lowPassed) * BRIGHTNESS;
      output[i] += lowPassed * gain;
      line[position] = input[i] + lowPassed * feedback;
      position = position + 1 === line.length ? 0 : position + 1;
    }
    comb.position = position;
    comb.lowPassed = lowPassed;
  }
}
