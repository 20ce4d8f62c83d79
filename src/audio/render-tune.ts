import { renderNote } from './render-note.ts';
import { applyCombFilters, createCombFilters, tailSeconds } from './room.ts';
import { amplify, mixInto, peakOf, toSamples } from './samples.ts';
import { type Part, readScore } from './score.ts';
import type { Room, Tune } from './sound.ts';

/** How much audio is processed between two yields. */
const SLICE_SAMPLES = 32_768;
/** Notes between the beats are played softer, as a player would. */
const OFFBEAT_GAIN = 0.8;

/**
 * Renders one turn of a seamless mono loop. It yields after each small piece of work, often well under
 * a millisecond, so a caller should keep stepping it until the frame's budget is spent.
 */
export function* renderTune(tune: Tune): Generator<void, Float32Array> {
  const score = readScore(tune);
  const mix = new Float32Array(toSamples(score.steps * stepSecondsOf(tune)));
  const roomInput = new Float32Array(mix.length);
  yield;
  for (const part of score.parts) yield* playPart(part, tune, mix, roomInput);
  if (tune.room) yield* addLoopedRoom(mix, roomInput, tune.room);
  yield* scaleToPeak(mix, tune.peak);
  return mix;
}

function stepSecondsOf(tune: Tune): number {
  return 60 / tune.beatsPerMinute / tune.stepsPerBeat;
}

function* playPart(
  part: Part,
  tune: Tune,
  mix: Float32Array,
  roomInput: Float32Array,
): Generator<void, void> {
  const { layers, roomSend } = part.instrument;
  const stepSeconds = stepSecondsOf(tune);
  const rendered = new Map<string, Float32Array>();
  for (const note of part.notes) {
    const key = `${note.hz} ${note.steps}`;
    let samples = rendered.get(key);
    if (!samples) {
      const layerSamples: Float32Array[] = [];
      for (const [seed, layer] of layers.entries()) {
        layerSamples.push(renderNote(layer, note.hz, note.steps * stepSeconds, seed));
        yield;
      }
      samples = sumOf(layerSamples);
      rendered.set(key, samples);
    }
    const start = toSamples(note.startStep * stepSeconds);
    const gain = note.startStep % tune.stepsPerBeat === 0 ? 1 : OFFBEAT_GAIN;
    mixInto(mix, samples, start, gain);
    if (roomSend > 0) mixInto(roomInput, samples, start, gain * roomSend);
    yield;
  }
}

function sumOf(layers: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(Math.max(0, ...layers.map((layer) => layer.length)));
  for (const layer of layers) mixInto(sum, layer, 0, 1);
  return sum;
}

function* addLoopedRoom(mix: Float32Array, roomInput: Float32Array, room: Room): Generator<void, void> {
  const combs = createCombFilters(room);
  for (let start = 0; start < mix.length; start += SLICE_SAMPLES) {
    applyCombFilters(sliceAt(mix, start), sliceAt(roomInput, start), combs);
    yield;
  }
  // The reverb's tail wraps round to the start, so that the loop has no seam.
  const silence = new Float32Array(SLICE_SAMPLES);
  for (let start = 0; start < toSamples(tailSeconds(room)); start += SLICE_SAMPLES) {
    const tail = new Float32Array(SLICE_SAMPLES);
    applyCombFilters(tail, silence, combs);
    mixInto(mix, tail, start, 1);
    yield;
  }
}

function* scaleToPeak(mix: Float32Array, wantedPeak: number): Generator<void, void> {
  let peak = 0;
  for (let start = 0; start < mix.length; start += SLICE_SAMPLES) {
    peak = Math.max(peak, peakOf(sliceAt(mix, start)));
    yield;
  }
  for (let start = 0; start < mix.length; start += SLICE_SAMPLES) {
    amplify(sliceAt(mix, start), wantedPeak / (peak || 1));
    yield;
  }
}

function sliceAt(samples: Float32Array, start: number): Float32Array {
  return samples.subarray(start, start + SLICE_SAMPLES);
}
