import type { Instrument, Timbre, Tune } from '../../../../audio/sound.ts';
import { bandpass } from '../../../../audio/voices.ts';

const struck = (gain: number, pitchRatio: number, releaseSeconds: number): Timbre => ({
  wave: 'sine',
  gain,
  pitchRatio,
  holdSeconds: 0,
  releaseSeconds,
});
const rubbed = (gain: number, pitchRatio: number): Timbre => ({
  wave: 'sine',
  gain,
  pitchRatio,
  attackSeconds: 0.07,
  releaseSeconds: 0.6,
});

/** A wet finger on a glass: two tones so close that they beat. */
const GLASS: Instrument = {
  roomSend: 1,
  layers: [rubbed(0.13, 1), rubbed(0.045, 1.005), struck(0.05, 2, 0.7), struck(0.02, 5.4, 0.2)],
};
const ICICLES: Instrument = { roomSend: 1, layers: [struck(0.17, 1, 0.8), struck(0.05, 2.76, 0.18)] };
const MIST: Instrument = {
  roomSend: 0.7,
  layers: [
    {
      wave: 'triangle',
      gain: 0.045,
      attackSeconds: 0.9,
      releaseSeconds: 1.2,
      vibrato: { hz: 0.7, semitones: 0.06 },
    },
  ],
};
const BASS: Instrument = {
  roomSend: 0.1,
  layers: [{ wave: 'triangle', gain: 0.17, attackSeconds: 0.02, releaseSeconds: 0.5 }, struck(0.08, 2, 1)],
};
const DRIP: Instrument = { roomSend: 1, layers: [{ ...struck(0.1, 1, 0.07), glideSemitones: 9 }] };
const FROST: Instrument = {
  roomSend: 0.8,
  layers: [
    { wave: 'noise', gain: 0.2, holdSeconds: 0, releaseSeconds: 0.09, filter: bandpass(6400, 5600, 4) },
  ],
};

// A slow waltz in three parts of 8 bars, the first without the melody:
//   opening, A  Dm9 Dm9 Bb  Bb  Gm9 Gm9 Asus Asus
//   B           F   Em  Bb  Am  Gm9 Eb  Asus A
// The raised fourths over B flat and E flat give the chill.
const REST = '. . . . . . | ';

const MELODY = [
  REST.repeat(6),
  '. . . . . . | . . . . D5 E5',
  'A5 - - - E5 F5 | E5 - - D5 - . | A5 - - - E5 F5 | E5 - - - . .',
  'Bb5 - - - A5 F5 | D5 - - A4 - . | D5 - E5 - G5 - | E5 - - - . .',
  'C6 - - - A5 E5 | B5 - - G5 - . | A5 - - - F5 D5 | E5 - - C5 - .',
  'D5 - F5 - Bb5 - | A5 - - G5 - Eb5 | D5 - - - E5 - | C#5 - - - . .',
];

const RIPPLES_A = [
  'D4 A4 E5 . F4 A4 | . E4 A4 . D5 . | Bb3 F4 D5 . E4 A4 | . F4 A4 . D5 .',
  'G3 D4 A4 . Bb4 D4 | . G4 A4 . F4 . | A3 E4 D5 . E4 A4 | . D4 E4 . A4 .',
];
const RIPPLES = [
  ...RIPPLES_A,
  ...RIPPLES_A,
  'F4 A4 C5 E5 C5 A4 | E4 G4 B4 D5 B4 G4 | D4 F4 Bb4 E5 Bb4 F4 | C4 E4 A4 B4 A4 E4',
  'Bb3 D4 G4 A4 G4 D4 | Bb3 Eb4 G4 D5 G4 Eb4 | A3 D4 E4 A4 E4 D4 | A3 C#4 E4 A4 E5 A5',
];

const heldBars = (chords: string): string[] => chords.split(' ').map((chord) => `${chord} - - - - -`);
const CHORDS_A = 'F3+A3 F3+E4 F3+D4 A3+E4 Bb3+D4 Bb3+F4 A3+D4 A3+E4';
const CHORDS = heldBars(`${CHORDS_A} ${CHORDS_A} A3+C4 G3+B3 F3+D4 E3+C4 G3+D4 G3+Eb4 A3+D4 A3+C#4`);
const ROOTS = 'D2 D3 Bb2 F2 G2 D2 A2 E2 D2 D3 Bb2 F2 G2 D2 A2 E2 F2 E2 Bb2 A2 G2 Eb2 A2 A2';
const BASS_LINE = ROOTS.split(' ').map((root) => `${root} - - . . .`);

export const GROTTO_TUNE: Tune = {
  name: 'grotto',
  peak: 0.24,
  beatsPerMinute: 76,
  stepsPerBeat: 2,
  beatsPerBar: 3,
  room: {
    // A dotted eighth, so that the echoes fall between the notes.
    echo: { gain: 0.3, delaySeconds: (0.75 * 60) / 76, fadeSeconds: 4 },
    reverb: { gain: 0.55, fadeSeconds: 2.8 },
  },
  tracks: [
    { name: 'glass', instrument: GLASS, patterns: MELODY },
    { name: 'icicles', instrument: ICICLES, patterns: RIPPLES },
    { name: 'mist', instrument: MIST, patterns: CHORDS },
    { name: 'bass', instrument: BASS, patterns: BASS_LINE },
    {
      name: 'drips',
      instrument: DRIP,
      patterns: ['. . . A5 . . | . . . . . D6 | . . . . . . | . E6 . . A5 .'],
    },
    {
      name: 'frost',
      instrument: FROST,
      patterns: [REST.repeat(8), '. . x . x . | . . x . x x | '.repeat(8)],
    },
  ],
};
