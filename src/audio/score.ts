import { type Note, parseNotes, splitSteps } from './pattern.ts';
import type { Instrument, Track, Tune } from './sound.ts';

export interface Part {
  readonly instrument: Instrument;
  readonly notes: readonly Note[];
}

export interface Score {
  readonly steps: number;
  readonly parts: readonly Part[];
}

/** Checks a tune's patterns and lays them out, with short tracks repeated to the length of the longest. */
export function readScore(tune: Tune): Score {
  const stepsPerBar = tune.stepsPerBeat * tune.beatsPerBar;
  const tracks = tune.tracks.map((track) => readTrack(track, stepsPerBar, tune.name));
  const steps = Math.max(0, ...tracks.map((track) => track.steps));
  if (steps === 0) throw new Error(`Tune "${tune.name}" has no bars.`);

  const parts = tracks.map(({ instrument, notes, place, steps: ownSteps }) => {
    if (steps % ownSteps !== 0) {
      throw new Error(
        `${place}: its ${ownSteps / stepsPerBar} bars do not repeat evenly in the tune's ${steps / stepsPerBar}.`,
      );
    }
    const repeats = Array.from({ length: steps / ownSteps }, (_, repeat) =>
      notes.map((note) => ({ ...note, startStep: note.startStep + repeat * ownSteps })),
    );
    return { instrument, notes: repeats.flat() };
  });
  return { steps, parts };
}

function readTrack(
  track: Track,
  stepsPerBar: number,
  tuneName: string,
): Part & { place: string; steps: number } {
  const place = `Tune "${tuneName}", track "${track.name}"`;
  const bars = track.patterns
    .flatMap((pattern) => pattern.split('|'))
    .map(splitSteps)
    .filter((bar) => bar.length > 0);
  const barOfStep = bars.flatMap((bar, index) => bar.map(() => index + 1));
  const notes = parseNotes(bars.flat(), (step) => `${place}, bar ${barOfStep[step]}`);
  for (const [index, bar] of bars.entries()) {
    if (bar.length !== stepsPerBar) {
      throw new Error(`${place}, bar ${index + 1}: expected ${stepsPerBar} steps, found ${bar.length}.`);
    }
  }
  return { instrument: track.instrument, notes, place, steps: barOfStep.length };
}
