import type { Instrument, Tune } from '../../../audio/sound.ts';
import { bandpass, lowpass } from '../../../audio/voices.ts';

const REED: Instrument = {
  roomSend: 0.6,
  layers: [
    {
      wave: 'square',
      gain: 0.2,
      attackSeconds: 0.005,
      releaseSeconds: 0.08,
      vibrato: { hz: 6.5, semitones: 0.1 },
      filter: lowpass(3600, 1800),
    },
    { wave: 'pulse', gain: 0.07, pitchRatio: 0.5, releaseSeconds: 0.06, filter: lowpass(2200) },
  ],
};

const XYLOPHONE: Instrument = {
  roomSend: 0.8,
  layers: [
    { wave: 'sine', gain: 0.24, holdSeconds: 0, releaseSeconds: 0.3 },
    { wave: 'sine', gain: 0.06, pitchRatio: 3, holdSeconds: 0, releaseSeconds: 0.08 },
  ],
};

const ORGAN: Instrument = {
  roomSend: 0.5,
  layers: [
    { wave: 'pulse', gain: 0.11, holdSeconds: 0.05, releaseSeconds: 0.09, filter: lowpass(2800, 1100) },
  ],
};

const RUBBER_BASS: Instrument = {
  roomSend: 0,
  layers: [
    { wave: 'triangle', gain: 0.11, attackSeconds: 0.004, releaseSeconds: 0.05 },
    { wave: 'saw', gain: 0.08, releaseSeconds: 0.05, filter: lowpass(1500, 260, 2.5) },
  ],
};

const KICK_DRUM: Instrument = {
  roomSend: 0,
  layers: [
    { wave: 'sine', gain: 0.3, pitchRatio: 0.6, glideSemitones: -26, holdSeconds: 0, releaseSeconds: 0.14 },
    { wave: 'noise', gain: 0.2, holdSeconds: 0, releaseSeconds: 0.015, filter: bandpass(2000) },
  ],
};

const SNARE: Instrument = {
  roomSend: 0.4,
  layers: [
    { wave: 'noise', gain: 0.48, holdSeconds: 0, releaseSeconds: 0.15, filter: bandpass(2600, 1900, 0.8) },
    { wave: 'triangle', gain: 0.12, glideSemitones: -7, holdSeconds: 0, releaseSeconds: 0.07 },
  ],
};

const HI_HAT: Instrument = {
  roomSend: 0.1,
  layers: [
    { wave: 'noise', gain: 0.25, holdSeconds: 0, releaseSeconds: 0.05, filter: bandpass(7600, 7600, 1.5) },
  ],
};

const CHORDS = {
  G: { root: 'G2', fifth: 'D3', stab: 'B3+D4+G4' },
  A7: { root: 'A2', fifth: 'E3', stab: 'C#4+E4+G4' },
  B7: { root: 'B2', fifth: 'F#2', stab: 'A3+D#4+F#4' },
  C: { root: 'C3', fifth: 'G2', stab: 'C4+E4+G4' },
  Cm: { root: 'C3', fifth: 'G2', stab: 'C4+Eb4+G4' },
  D7: { root: 'D3', fifth: 'A2', stab: 'C4+D4+F#4' },
  Eb: { root: 'Eb2', fifth: 'Bb2', stab: 'Bb3+Eb4+G4' },
  E7: { root: 'E2', fifth: 'B2', stab: 'B3+D4+G#4' },
  Em: { root: 'E2', fifth: 'B2', stab: 'B3+E4+G4' },
  F: { root: 'F2', fifth: 'C3', stab: 'A3+C4+F4' },
};
type ChordName = keyof typeof CHORDS;

// The form, one chord to a bar. A hops round a ragtime circle of sevenths; B answers with long notes in
// the minor, and the break climbs back to the top.
const VAMP: ChordName[] = ['G', 'C', 'G', 'D7'];
const A: ChordName[] = ['G', 'B7', 'C', 'G', 'G', 'E7', 'A7', 'D7'];
const A_AGAIN: ChordName[] = ['G', 'B7', 'C', 'Cm', 'G', 'E7', 'D7', 'G'];
const B: ChordName[] = ['Em', 'C', 'D7', 'B7', 'Em', 'C', 'A7', 'D7'];
const BREAK: ChordName[] = ['Eb', 'F', 'Eb', 'D7'];

/** Plays a bar's rhythm on each chord, with `root`, `fifth` and `stab` standing for that chord's notes. */
function accompany(chords: readonly ChordName[], rhythm: string): string[] {
  return chords.map((name) => {
    const { root, fifth, stab } = CHORDS[name];
    return rhythm.replaceAll('root', root).replaceAll('fifth', fifth).replaceAll('stab', stab);
  });
}

function rest(bars: number): string {
  return '. . . . . . . . . . . . . . . . | '.repeat(bars);
}

const HOOK = 'D5 . . B4 . . G4 . B4 . D5 . E5 - D5 .';
const HOOK_ON_B = 'D#5 . . B4 . . F#4 . A4 - - - B4 - . .';
const HOOK_ON_C = 'E5 . . C5 . . G4 . C5 . E5 . G5 - E5 .';
const HOOK_ON_E = 'E5 . . B4 . . G#4 . D5 - - - B4 - . .';
const B_CALL = 'B4 - - - - - E5 - G5 - - - F#5 - E5 . | G5 - - - - - E5 - C5 - - - . . . .';

const LEAD = [
  rest(3),
  '. . . . . . . . . . A4 . B4 . C5 C#5',

  HOOK,
  HOOK_ON_B,
  HOOK_ON_C,
  'D5 - - - . . A#4 B4 D5 . B4 . G4 - . .',
  HOOK,
  HOOK_ON_E,
  'C#5 . . A4 . . C#5 . E5 . G5 . F#5 - E5 .',
  'D5 - . A4 . . C5 . D5 - . . . . . .',

  HOOK,
  HOOK_ON_B,
  HOOK_ON_C,
  'Eb5 - - - . . C5 D5 Eb5 . G5 . Eb5 - C5 .',
  HOOK,
  HOOK_ON_E,
  'A4 . C5 . E5 - D5 . F#5 . D5 . E5 . F#5 .',
  'G5 - . D5 . . B4 . G4 - . . . . G4 A4',

  B_CALL,
  'A4 - - - - - D5 - F#5 - - - E5 - D5 . | F#5 - - - - - D#5 - B4 - - - . . . .',
  B_CALL,
  'C#5 - - - E5 - - - A5 - - - G5 - E5 . | F#5 - - - - - - - D5 - . . . . . .',

  'G4 . . Bb4 . . Eb5 - . . . . . . . . | A4 . . C5 . . F5 - . . . . . . . .',
  'Bb4 . . Eb5 . . G5 - . . G5 . F5 . G5 . | A5 - - - F#5 . D5 . A4 - . . . . . .',
];

/** It teases the hook's rhythm in the vamp, then answers the lead in its gaps. */
const ANSWERS = [
  'G5 . . G5 . . D5 . G5 . B5 . . . . . | G5 . . G5 . . E5 . G5 . C6 . . . . .',
  'G5 . . G5 . . D5 . G5 . B5 . D6 . B5 . | A5 . . F#5 . . D5 . . . . . . . . .',

  rest(7),
  '. . . . . . . . . . D6 C6 A5 . F#5 .',

  'B5 . . G5 . . D5 . . . . . . . . . | B5 . . F#5 . . D#5 . . . F#5 A5 B5 . . .',
  'C6 . . G5 . . E5 . . . . . . . . . | . . G5 . C6 . . . . . . . . . . .',
  'B5 . . G5 . . D5 . . . . . . . . . | B5 . . G#5 . . E5 . . . G#5 B5 E6 . . .',
  rest(1),
  '. . . . . . . . . . G5 B5 D6 . G6 .',

  rest(1),
  '. . . . . . . . . . G5 A5 C6 . E6 .',
  rest(1),
  '. . . . . . . . . . F#5 A5 B5 . D#6 .',
  rest(1),
  '. . . . . . . . . . E6 D6 C6 . G5 .',
  rest(1),
  '. . . . . . . . . . D5 F#5 A5 C6 D6 .',

  '. . . . . . . . Eb6 . Bb5 . G5 Bb5 Eb6 . | . . . . . . . . F6 . C6 . A5 C6 F6 .',
  rest(1),
  '. . . . . . . . D6 . C6 . A5 . F#5 .',
];

const STABS = [
  ...accompany([...VAMP, ...A, ...A_AGAIN], '. . stab . . . stab . . . stab . . . stab .'),
  ...accompany(B, '. . stab stab . . stab . . . stab stab . . stab .'),
  ...accompany(BREAK, 'stab . . stab . . stab . . . . . . . . .'),
];

const BASS_LINE = [
  ...accompany([...VAMP, ...A, ...A_AGAIN], 'root - . . fifth - . root root - . . fifth - fifth .'),
  ...accompany(B, 'root - root . fifth . root . root - root . fifth . root .'),
  ...accompany(BREAK, 'root - . root - . root - . . fifth . root - fifth .'),
];

const BACKBEAT = '. . . . x . . . . . . . x . . . | ';
const SNARES = `${BACKBEAT.repeat(3)} . . . . x . . x . . x . x . x x`;

export const ARENA_TUNE: Tune = {
  name: 'arena',
  peak: 0.32,
  beatsPerMinute: 140,
  stepsPerBeat: 4,
  beatsPerBar: 4,
  // Nearly dry, to keep the rhythm crisp and leave space for the blasts.
  room: { reverb: { gain: 0.25, fadeSeconds: 0.6 } },
  tracks: [
    { name: 'lead', instrument: REED, patterns: LEAD },
    { name: 'xylophone', instrument: XYLOPHONE, patterns: ANSWERS },
    { name: 'organ', instrument: ORGAN, patterns: STABS },
    { name: 'bass', instrument: RUBBER_BASS, patterns: BASS_LINE },
    {
      name: 'kick',
      instrument: KICK_DRUM,
      patterns: ['x . . . . . . . x . . . . . . . | x . . . . . x . x . . . . . . .'],
    },
    { name: 'snare', instrument: SNARE, patterns: [SNARES] },
    { name: 'hi-hat', instrument: HI_HAT, patterns: ['x . x . . . x x x . x . . . x x'] },
  ],
};
