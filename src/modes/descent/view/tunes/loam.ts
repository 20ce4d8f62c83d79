import type { Instrument, Timbre, Tune } from '../../../../audio/sound.ts';
import { bandpass, lowpass } from '../../../../audio/voices.ts';

const FLUTE: Instrument = {
  roomSend: 0.8,
  layers: [
    {
      wave: 'triangle',
      gain: 0.22,
      attackSeconds: 0.025,
      releaseSeconds: 0.16,
      vibrato: { hz: 5, semitones: 0.09 },
    },
    // A brighter edge on each note's start keeps the melody clear at a low volume.
    { wave: 'pulse', gain: 0.16, attackSeconds: 0.012, releaseSeconds: 0.14, filter: lowpass(2400, 700) },
  ],
};

const BELL: Instrument = {
  roomSend: 1,
  layers: [
    { wave: 'sine', gain: 0.2, holdSeconds: 0, releaseSeconds: 1.3 },
    { wave: 'sine', gain: 0.04, pitchRatio: 3, holdSeconds: 0, releaseSeconds: 0.35 },
  ],
};

const HARP: Instrument = {
  roomSend: 0.7,
  layers: [
    {
      wave: 'saw',
      gain: 0.19,
      attackSeconds: 0.004,
      holdSeconds: 0,
      releaseSeconds: 0.7,
      filter: lowpass(1900, 300),
    },
  ],
};

const STRING: Timbre = {
  wave: 'saw',
  gain: 0.04,
  attackSeconds: 0.6,
  releaseSeconds: 0.8,
  filter: lowpass(850, 600),
};
const STRINGS: Instrument = {
  roomSend: 0.6,
  layers: [
    { ...STRING, pitchRatio: 0.998 },
    { ...STRING, pitchRatio: 1.003, gain: 0.028 },
  ],
};

const BASS: Instrument = {
  roomSend: 0,
  layers: [
    { wave: 'triangle', gain: 0.19, attackSeconds: 0.008, releaseSeconds: 0.1 },
    // Overtones, for speakers too small to play the root.
    {
      wave: 'saw',
      gain: 0.2,
      attackSeconds: 0.005,
      holdSeconds: 0.05,
      releaseSeconds: 0.7,
      filter: lowpass(900, 250),
    },
  ],
};

const HAND_DRUM: Instrument = {
  roomSend: 0.25,
  layers: [
    { wave: 'sine', gain: 0.36, glideSemitones: -12, holdSeconds: 0, releaseSeconds: 0.17 },
    { wave: 'noise', gain: 0.45, holdSeconds: 0, releaseSeconds: 0.035, filter: bandpass(900) },
  ],
};

const SHAKER: Instrument = {
  roomSend: 0.3,
  layers: [
    {
      wave: 'noise',
      gain: 0.42,
      attackSeconds: 0.01,
      holdSeconds: 0,
      releaseSeconds: 0.07,
      filter: bandpass(5200, 4600, 2),
    },
  ],
};

// The form is a 4-bar opening, then A, A again with a close, and B, of 8 bars each:
//   opening  Dm G  Dm G
//   A        Dm G  Dm C  Bb F  Gm   A
//   A again  Dm G  Dm C  Bb F  Gm-A Dm
//   B        Bb C  Am Dm Gm Eb Asus A
// The major G, from the Dorian mode, gives the adventure; the E flat gives the mystery.
const FOUR_BARS_REST = '. . . . . . . . | '.repeat(4);
const THEME = 'D4 . F4 A4 - - G4 A4 | B4 - - G4 - - . . | D4 . F4 A4 - - C5 D5 | E5 - - C5 - - G4 -';

const LEAD = [
  FOUR_BARS_REST,
  THEME,
  'F4 . Bb4 D5 - - C5 Bb4 | A4 - - F4 - - G4 A4 | Bb4 - - A4 G4 - F4 G4 | E4 - - - - - . .',
  THEME,
  'F5 - - D5 - - C5 Bb4 | A4 - - C5 - - A4 F4 | G4 - Bb4 G4 E4 - C#4 - | D4 - - - - . A4 C5',
  'D5 - - - - - C5 D5 | E5 - - - G5 - E5 - | C5 - - - - - A4 C5 | D5 - - - F5 - D5 -',
  'Bb4 - - - - - G4 Bb4 | Eb5 - - - D5 - Bb4 - | A4 - - - D5 - E5 - | C#5 - - - - - . .',
];

/** Drips of water that hint at the theme, then answer the lead in its gaps. */
const BELLS = [
  'D5 . . A5 . . . . | B5 . . G5 . . . . | D5 . . A5 . . . D6 | B5 . . . . . . .',
  FOUR_BARS_REST,
  '. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . A5 . E5 C#5 .',
  '. . . . . . . . | . . . . . D6 B5 G5 | . . . . . . . . | . . . . . E6 C6 G5',
  '. . . . . . . . | . . . . . . . . | . . . . . . . . | . . D5 F5 A5 . . .',
  '. . F5 . Bb5 . . . | . . . . . . . . | . . E5 . A5 . . . | . . . . . . . .',
  '. . D5 . G5 . . . | . . . . . . . . | . . . . . . . . | . . E5 . A5 . E5 .',
];

const HARP_THEME = 'D3 A3 D4 F4 . A3 D4 A3 | D3 G3 B3 D4 . G3 B3 G3';
const HARP_A = `${HARP_THEME} | D3 A3 D4 F4 . A3 D4 A3 | E3 G3 C4 E4 . G3 C4 G3`;
const HARP_TURN = 'F3 Bb3 D4 F4 . Bb3 D4 Bb3 | F3 A3 C4 A3 . A3 C4 A3';

const ARPEGGIO = [
  HARP_THEME,
  HARP_THEME,
  HARP_A,
  HARP_TURN,
  'D3 G3 Bb3 D4 . G3 Bb3 G3 | E3 A3 C#4 A3 . A3 C#4 A3',
  HARP_A,
  HARP_TURN,
  'D3 G3 Bb3 D4 E3 A3 E3 A3 | D3 F3 A3 F3 . A3 D4 F4',
  'F3 Bb3 D4 F4 Bb4 F4 D4 Bb3 | G3 C4 E4 G4 C5 G4 E4 C4 | E3 A3 C4 E4 A4 E4 C4 A3 | F3 A3 D4 F4 A4 F4 D4 A3',
  'D3 G3 Bb3 D4 G4 D4 Bb3 G3 | Eb3 G3 Bb3 Eb4 G4 Eb4 Bb3 G3 | E3 A3 D4 E4 A4 E4 D4 A3 | E3 A3 C#4 E4 A4 E4 C#4 A3',
];

/** The strings sit out the first A, so that its repeat feels fuller. */
const CHORDS = [
  'F3+A3 - - - - - - - | G3+B3 - - - - - - - | F3+A3 - - - - - - - | G3+B3 - - - - - - -',
  FOUR_BARS_REST,
  FOUR_BARS_REST,
  'F3+A3 - - - - - - - | G3+B3 - - - - - - - | F3+A3 - - - - - - - | G3+C4 - - - - - - -',
  'F3+D4 - - - - - - - | A3+C4 - - - - - - - | G3+Bb3 - - - E3+A3 - - - | F3+A3 - - - - - - -',
  'Bb3+D4+F4 - - - - - - - | C4+E4+G4 - - - - - - - | A3+C4+E4 - - - - - - - | A3+D4+F4 - - - - - - -',
  'Bb3+D4+G4 - - - - - - - | Bb3+Eb4+G4 - - - - - - - | A3+D4+E4 - - - - - - - | A3+C#4+E4 - - - - - - -',
];

const BASS_A = 'D2 - . D2 - . A2 . | G2 - . G2 - . B2 . | D2 - . D2 - . A2 . | C3 - . C3 - . G2 .';

const BASS_LINE = [
  'D2 - - - - - . . | G2 - - - - - . . | D2 - . D2 - . A2 . | G2 - . G2 - . A2 .',
  BASS_A,
  'Bb2 - . Bb2 - . F2 . | F2 - . F2 - . A2 . | G2 - . G2 - . Bb2 . | A2 - . A2 - . E2 .',
  BASS_A,
  'Bb2 - . Bb2 - . F2 . | F2 - . F2 - . A2 . | G2 - . G2 A2 - A2 . | D2 - . D2 - . A2 .',
  'Bb2 - - - - . F2 . | C3 - - - - . G2 . | A2 - - - - . E2 . | D2 - - - - . F2 .',
  'G2 - - - - . D2 . | Eb2 - - - - . Bb2 . | A2 - - - - . E2 . | A2 - . A2 G2 . E2 .',
];

const DRUM_BAR = 'A2 . . A2 . . A3 . | ';
const DRUM_PHRASE = `${DRUM_BAR.repeat(3)} A2 . . A2 . D4 A3 E3`;
const SLOW_DRUM_BAR = 'A2 . . . A3 . . . | ';

const DRUMS = [
  'A2 . . . . . . . | . . . . . . . . | A2 . . . . . . . | A2 . . . . D4 A3 E3',
  DRUM_BAR.repeat(4),
  DRUM_PHRASE,
  DRUM_BAR.repeat(4),
  DRUM_PHRASE,
  SLOW_DRUM_BAR.repeat(7),
  'A2 . . A2 D4 A3 E3 D3',
];

const SHAKES = [
  FOUR_BARS_REST,
  '. . x . . . x . | '.repeat(8),
  '. x x . . x x x | '.repeat(8),
  '. x . x . x . x | '.repeat(8),
];

export const LOAM_TUNE: Tune = {
  name: 'loam',
  peak: 0.26,
  beatsPerMinute: 108,
  stepsPerBeat: 2,
  beatsPerBar: 4,
  room: {
    // Three eighth notes, so that the echoes fall in with the 3 + 3 + 2 of the bass.
    echo: { gain: 0.14, delaySeconds: (1.5 * 60) / 108, fadeSeconds: 3.5 },
    reverb: { gain: 0.42, fadeSeconds: 1.8 },
  },
  tracks: [
    { name: 'lead', instrument: FLUTE, patterns: LEAD },
    { name: 'bells', instrument: BELL, patterns: BELLS },
    { name: 'harp', instrument: HARP, patterns: ARPEGGIO },
    { name: 'strings', instrument: STRINGS, patterns: CHORDS },
    { name: 'bass', instrument: BASS, patterns: BASS_LINE },
    { name: 'drum', instrument: HAND_DRUM, patterns: DRUMS },
    { name: 'shaker', instrument: SHAKER, patterns: SHAKES },
  ],
};
