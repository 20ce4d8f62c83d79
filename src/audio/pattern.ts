export interface Note {
  readonly hz: number;
  readonly startStep: number;
  steps: number;
}

const NOTE_NAME = /^([a-g])([#b]?)([0-8])$/;
const SEMITONES_ABOVE_C: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };
const A4_HZ = 440;
const A4_SEMITONES = 4 * 12 + SEMITONES_ABOVE_C.a;
/** Drums are mostly noise, which ignores pitch; any tuned layer plays this note. */
const DRUM_NOTE = 'c4';

export function splitSteps(pattern: string): string[] {
  return pattern.split(/\s+/).filter((token) => token !== '');
}

/** `placeOf` says where a step was written, for errors. */
export function parseNotes(tokens: readonly string[], placeOf: (step: number) => string): Note[] {
  const notes: Note[] = [];
  let sounding: Note[] = [];
  for (const [step, token] of tokens.entries()) {
    if (token === '-') {
      for (const note of sounding) note.steps++;
    } else if (token === '.') {
      sounding = [];
    } else {
      sounding = token.split('+').map((name) => ({ hz: hzOf(name), startStep: step, steps: 1 }));
      if (sounding.some((note) => Number.isNaN(note.hz))) {
        throw new Error(
          `${placeOf(step)}: "${token}" is not a note. Write C4, F#3, Bb2, D3+F3, x, "-" or ".".`,
        );
      }
      notes.push(...sounding);
    }
  }
  return notes;
}

function hzOf(name: string): number {
  const lowerCase = name.toLowerCase();
  const match = NOTE_NAME.exec(lowerCase === 'x' ? DRUM_NOTE : lowerCase);
  if (!match) return Number.NaN;
  const [, letter, accidental, octave] = match;
  const semitones = Number(octave) * 12 + SEMITONES_ABOVE_C[letter] + ACCIDENTALS[accidental];
  return A4_HZ * 2 ** ((semitones - A4_SEMITONES) / 12);
}
