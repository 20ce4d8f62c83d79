import type { Instrument, Tune } from '../../../audio/sound.ts';
import { lowpass } from '../../../audio/voices.ts';

const OCARINA: Instrument = {
  roomSend: 0.8,
  layers: [
    {
      wave: 'sine',
      gain: 0.15,
      attackSeconds: 0.07,
      releaseSeconds: 0.4,
      vibrato: { hz: 5, semitones: 0.08 },
    },
    { wave: 'sine', gain: 0.02, pitchRatio: 2, attackSeconds: 0.1, releaseSeconds: 0.25 },
  ],
};

const KALIMBA: Instrument = {
  roomSend: 0.6,
  layers: [
    {
      wave: 'triangle',
      gain: 0.15,
      attackSeconds: 0.006,
      holdSeconds: 0,
      releaseSeconds: 1,
      filter: lowpass(1800, 600),
    },
    { wave: 'sine', gain: 0.015, pitchRatio: 4, holdSeconds: 0, releaseSeconds: 0.12 },
  ],
};

const WIND_CHIME: Instrument = {
  roomSend: 1,
  layers: [{ wave: 'sine', gain: 0.06, attackSeconds: 0.005, holdSeconds: 0, releaseSeconds: 1.4 }],
};

const HAZE: Instrument = {
  roomSend: 0.9,
  layers: [
    { wave: 'triangle', gain: 0.03, attackSeconds: 0.9, releaseSeconds: 1.2, filter: lowpass(1200) },
    { wave: 'sine', gain: 0.012, pitchRatio: 2.005, attackSeconds: 1.3, releaseSeconds: 1.2 },
  ],
};

const SOFT_BASS: Instrument = {
  roomSend: 0,
  layers: [{ wave: 'triangle', gain: 0.08, attackSeconds: 0.04, releaseSeconds: 0.6, filter: lowpass(500) }],
};

const CHORDS = {
  D: { root: 'D3', haze: 'F#4+A4', picking: 'D4 A4 . E4 F#4 . A4 .' },
  Em: { root: 'E2', haze: 'D4+G4', picking: 'E4 B4 . F#4 G4 . D4 .' },
  'F#m': { root: 'F#2', haze: 'E4+A4', picking: 'C#4 A4 . E4 F#4 . A4 .' },
  G: { root: 'G2', haze: 'D4+F#4', picking: 'B3 G4 . D4 F#4 . A4 .' },
  Asus: { root: 'A2', haze: 'D4+E4', picking: 'A3 E4 . D4 A4 . E4 .' },
  Bm: { root: 'B2', haze: 'D4+A4', picking: 'B3 F#4 . D4 A4 . F#4 .' },
};
type ChordName = keyof typeof CHORDS;

// One chord to a bar. The dominant is always suspended, so nothing presses for an answer, and the melody
// rests through the drift to leave room for thought.
const DRIFT: ChordName[] = ['D', 'G', 'D', 'G'];
const A: ChordName[] = ['D', 'F#m', 'G', 'D', 'Bm', 'F#m', 'G', 'Asus'];
const B: ChordName[] = ['G', 'Asus', 'F#m', 'Bm', 'Em', 'G', 'Asus', 'Asus'];
const BARS = [...DRIFT, ...A, ...B].map((name) => CHORDS[name]);

function rest(bars: number): string {
  return '. . . . . . . . | '.repeat(bars);
}

const LEAD = [
  rest(3),
  '. . . . . . A4 B4',

  'F#5 - - E5 A5 - - - | E5 - - - - . C#5 E5',
  'D5 - - B4 F#5 - E5 - | A4 - - - - . . .',
  'F#5 - - E5 B5 - - - | A5 - - - E5 - F#5 -',
  'D5 - - B4 D5 - F#5 - | E5 - - - - - . .',

  '. . B5 - A5 - F#5 - | E5 - - - - . . .',
  '. . A5 - F#5 - E5 - | D5 - - - - . . .',
  '. . G5 - F#5 - D5 - | B4 - - D5 F#5 - - -',
  'E5 - - - - - D5 - | E5 - - - . . . .',
];

/** They ring only where the melody is still. */
const CHIMES = [
  '. . . . A5 E6 F#6 . | . . . . . . . . | . . . . F#6 E6 A5 . | . . B5 . . . . .',

  rest(3),
  '. . . . . A5 D6 E6',
  rest(3),
  '. . . . . E6 D6 A5',

  rest(1),
  '. . . . . A5 E6 .',
  rest(1),
  '. . . . . B5 F#6 .',
  rest(3),
  '. . . . A6 E6 D6 .',
];

export const SKY_TUNE: Tune = {
  name: 'sky',
  peak: 0.19,
  beatsPerMinute: 76,
  stepsPerBeat: 2,
  beatsPerBar: 4,
  room: {
    // A dotted eighth, which falls between the kalimba's notes.
    echo: { gain: 0.22, delaySeconds: 0.592, fadeSeconds: 2.6 },
    reverb: { gain: 0.4, fadeSeconds: 2 },
  },
  tracks: [
    { name: 'lead', instrument: OCARINA, patterns: LEAD },
    { name: 'chimes', instrument: WIND_CHIME, patterns: CHIMES },
    { name: 'kalimba', instrument: KALIMBA, patterns: BARS.map(({ picking }) => picking) },
    { name: 'haze', instrument: HAZE, patterns: BARS.map(({ haze }) => `${haze} - - - - - - -`) },
    { name: 'bass', instrument: SOFT_BASS, patterns: BARS.map(({ root }) => `${root} - - - - - . .`) },
  ],
};
