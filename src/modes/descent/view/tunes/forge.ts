import type { Filter, Instrument, Timbre, Tune } from '../../../../audio/sound.ts';
import { bandpass, lowpass } from '../../../../audio/voices.ts';

const struck = (gain: number, pitchRatio: number, releaseSeconds: number): Timbre => ({
  wave: 'sine',
  gain,
  pitchRatio,
  holdSeconds: 0,
  releaseSeconds,
});
const burst = (gain: number, filter: Filter, releaseSeconds: number): Timbre => ({
  wave: 'noise',
  gain,
  filter,
  holdSeconds: 0,
  releaseSeconds,
});

const REED: Timbre = {
  wave: 'saw',
  gain: 0.2,
  attackSeconds: 0.015,
  releaseSeconds: 0.12,
  vibrato: { hz: 5.5, semitones: 0.1 },
  filter: lowpass(2600, 1200, 1.4),
};
export const HORN: Instrument = {
  roomSend: 0.6,
  layers: [REED, { ...REED, wave: 'square', gain: 0.08, pitchRatio: 0.501 }],
};
const STABS: Instrument = {
  roomSend: 0.5,
  layers: [{ wave: 'saw', gain: 0.09, releaseSeconds: 0.1, filter: lowpass(1900, 500) }],
};
export const BASS: Instrument = {
  roomSend: 0,
  layers: [
    { wave: 'saw', gain: 0.28, holdSeconds: 0.1, releaseSeconds: 0.16, filter: lowpass(1300, 240, 2) },
    { wave: 'triangle', gain: 0.17, holdSeconds: 0.13, releaseSeconds: 0.12 },
  ],
};
/** The partials of a struck iron bar. */
export const ANVIL: Instrument = {
  roomSend: 0.7,
  layers: [
    struck(0.13, 1, 0.3),
    struck(0.1, 2.76, 0.25),
    struck(0.05, 5.4, 0.12),
    burst(0.35, bandpass(2600), 0.05),
  ],
};
export const HAMMER: Instrument = {
  roomSend: 0.1,
  layers: [{ ...struck(0.36, 1, 0.17), glideSemitones: -17 }, burst(0.35, lowpass(1500, 400), 0.04)],
};
export const STEAM: Instrument = { roomSend: 0.2, layers: [burst(0.26, bandpass(5600, 4200, 1.5), 0.09)] };

// Four parts of 8 bars: the machinery alone, A, B, and A again with a close.
//   A  Dm Dm Eb Dm Dm Dm Bb A
//   B  Gm Gm Dm Dm Eb C  A  A
// The E flat, from the Phrygian mode, gives the menace.
const REST = '. . . . . . . . | ';
const THEME = 'D4 - . D4 F4 - A4 - | G#4 A4 - F4 - D4 . . | Eb4 - . Eb4 G4 - Bb4 - | A4 - - - - . . .';
const THEME_RISING = 'D4 - . D4 F4 - A4 - | D5 - - C5 - A4 C5 D5';

const MELODY = [
  REST.repeat(8),
  THEME,
  THEME_RISING,
  'F5 - - D5 - Bb4 D5 - | C#5 - - A4 - - . .',
  'G5 - - - D5 - Bb4 D5 | G5 - F5 - D5 - . . | F5 - - - D5 - A4 D5 | F5 - E5 - D5 - . .',
  'Eb5 - - Bb4 - Eb5 G5 - | E5 - - C5 - E5 G5 - | A5 - - - G5 - E5 - | C#5 - A4 - G4 - E4 -',
  THEME,
  THEME_RISING,
  'Bb4 - D5 - F5 - D5 - | E5 - C#5 - A4 - . .',
];

/** Repeats a bar's pattern for each note or chord of `row`, which replaces its `#`. */
export const figures = (figure: string, row: string): string[] =>
  row.split(' ').map((notes) => figure.replaceAll('#', notes));

const RIFF = 'D2 D2 D3 D2 D2 C3 D2 A2 | D2 D2 D3 D2 F2 D2 G2 F2';
const BASS_A = [
  RIFF,
  'Eb2 Eb2 Eb3 Eb2 Eb2 Bb2 G2 Eb2 | D2 D2 D3 D2 D2 A2 F2 Eb2',
  RIFF,
  'Bb2 Bb2 F2 Bb2 Bb2 F2 Bb2 F2 | A2 A2 E2 A2 A2 G2 F2 E2',
];
const BASS_LINE = [
  ...BASS_A,
  ...BASS_A,
  ...figures('# # . # # . # #', 'G2 G2 D2 D2 Eb2 C2 A2 A2'),
  ...BASS_A,
];

const CHORDS_A = figures('# . . # . . # .', 'D3+A3 D3+A3 Eb3+Bb3 D3+A3 D3+A3 F3+A3 F3+Bb3 E3+A3');
const CHORDS = [
  ...CHORDS_A,
  REST.repeat(8),
  ...figures('. # . # . # . #', 'Bb3+D4 Bb3+D4 A3+F4 A3+F4 Bb3+G4 C4+G4 C#4+E4 C#4+E4'),
  ...CHORDS_A,
];

const BLOWS = ['. . D5 . . . D5 . | . . D5 . . A5 D5 . | . . D5 . . . D5 . | . . D5 . A5 A5 D5 A5'];

export const FORGE_TUNE: Tune = {
  name: 'forge',
  peak: 0.29,
  beatsPerMinute: 138,
  stepsPerBeat: 2,
  beatsPerBar: 4,
  room: { reverb: { gain: 0.3, fadeSeconds: 1.1 } },
  tracks: [
    { name: 'horn', instrument: HORN, patterns: MELODY },
    { name: 'stabs', instrument: STABS, patterns: CHORDS },
    { name: 'bass', instrument: BASS, patterns: BASS_LINE },
    { name: 'anvil', instrument: ANVIL, patterns: BLOWS },
    {
      name: 'hammer',
      instrument: HAMMER,
      patterns: ['C3 . C3 . C3 . C3 . | '.repeat(7), 'C3 . C3 C3 G3 F3 D3 C3'],
    },
    { name: 'steam', instrument: STEAM, patterns: ['. x . x . x x x'] },
  ],
};
