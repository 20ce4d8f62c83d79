import type { Instrument, Tune } from '../../../audio/sound.ts';
import { bandpass, lowpass } from '../../../audio/voices.ts';

const PLUCKED_BASS: Instrument = {
  roomSend: 0.15,
  layers: [
    { wave: 'triangle', gain: 0.22, attackSeconds: 0.008, holdSeconds: 0.03, releaseSeconds: 0.5 },
    { wave: 'saw', gain: 0.06, holdSeconds: 0, releaseSeconds: 0.25, filter: lowpass(900, 250) },
  ],
};

const VIBES: Instrument = {
  roomSend: 0.8,
  layers: [
    {
      wave: 'sine',
      gain: 0.13,
      attackSeconds: 0.006,
      holdSeconds: 0,
      releaseSeconds: 1.3,
      vibrato: { hz: 5.5, semitones: 0.1 },
    },
    { wave: 'sine', gain: 0.014, pitchRatio: 4, holdSeconds: 0, releaseSeconds: 0.15 },
  ],
};

const HELD_BREATH: Instrument = {
  roomSend: 0.9,
  layers: [{ wave: 'triangle', gain: 0.03, attackSeconds: 0.8, releaseSeconds: 1.2, filter: lowpass(900) }],
};

const BRUSH: Instrument = {
  roomSend: 0.3,
  layers: [
    {
      wave: 'noise',
      gain: 0.045,
      attackSeconds: 0.01,
      holdSeconds: 0,
      releaseSeconds: 0.09,
      filter: bandpass(5200),
    },
  ],
};

// Three steps to a beat, for a swing. The bass tiptoes up to each root from the semitone beside it.
const CHORDS = {
  Dm: { bass: 'D2 . . . . A2 D3 . . . . C#2', breath: 'F3+A3' },
  Dm6: { bass: 'D2 . . F2 . . G#2 . . A2 . .', breath: 'F3+B3' },
  Gm: { bass: 'G2 . . . . D3 Bb2 . . . . F#2', breath: 'Bb3+D4' },
  Bb7: { bass: 'Bb2 . . . . F2 G#2 . . Bb2 . .', breath: 'G#3+D4' },
  A7: { bass: 'A2 . . G2 . . E2 . . Eb2 . .', breath: 'G3+C#4' },
};

// biome-ignore format: four bars to a line
const BARS = ([
  'Dm', 'Dm6', 'Dm', 'Dm6',
  'Dm', 'Dm6', 'Bb7', 'A7',
  'Dm', 'Dm6', 'Bb7', 'A7',
  'Gm', 'Gm', 'Dm', 'Dm6',
  'Gm', 'Bb7', 'A7', 'A7',
] as const).map((name) => CHORDS[name]);

const REST = '. . . . . . . . . . . .';

/** It peers out, and ducks back. */
// biome-ignore format: four bars to a line
const LEAD = [
  REST, REST, REST, '. . . . . . . . . . . G#4',
  'A4 . . . . . F4 . D4 . . .', '. . . . . E4 F4 . . B4 . .', 'G#4 . . . . . . . F4 . . .', 'E4 . . . . . . . . . . G#4',
  'A4 . . . . . D5 . F5 . . .', '. . . . . E5 D5 . . B4 . .', 'D5 . . . . G#4 . . . . . .', 'A4 . C#5 . . . . . . . . .',
  '. . . Bb4 . D5 . . . A5 . .', 'G5 . . . . . . . E5 . . .', 'F5 . . . . C#5 D5 . . . . .', REST,
  '. . . Bb4 . A4 G4 . . . . .', '. . . G#4 . F4 D4 . . . . .', 'E4 . . . . . Bb4 . . . . .', 'A4 . . . . . . . . . . .',
];

export const TIPTOE_TUNE: Tune = {
  name: 'tiptoe-tune',
  peak: 0.22,
  beatsPerMinute: 88,
  stepsPerBeat: 3,
  beatsPerBar: 4,
  room: {
    echo: { gain: 0.16, delaySeconds: 0.455, fadeSeconds: 2 },
    reverb: { gain: 0.35, fadeSeconds: 1.8 },
  },
  tracks: [
    { name: 'vibes', instrument: VIBES, patterns: LEAD },
    { name: 'bass', instrument: PLUCKED_BASS, patterns: BARS.map(({ bass }) => bass) },
    {
      name: 'breath',
      instrument: HELD_BREATH,
      patterns: BARS.map(({ breath }) => `${breath}${' -'.repeat(11)}`),
    },
    { name: 'brush', instrument: BRUSH, patterns: ['. . . x . . . . x x . .'] },
  ],
};
