import type { Room, Sound, Voice } from '../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../audio/voices.ts';
import { BOMB_SOUNDS } from '../../../scene/effects/bomb-sounds.ts';

const PIT: Room = { reverb: { gain: 0.24, fadeSeconds: 0.4 } };
const HALL: Room = { reverb: { gain: 0.32, fadeSeconds: 0.8 } };
const ALARM_WHOOPS_SECONDS = [0, 0.32, 0.64, 0.96];
const JINGLE_STEP_SECONDS = 0.08;
const FANFARE_STEP_SECONDS = 0.095;
const FANFARE_LAST_CHORD_SECONDS = 18 * FANFARE_STEP_SECONDS;

function horn(notes: string, stepSeconds: number, gain: number): Voice {
  return {
    ...phrase('saw', notes, stepSeconds, 0.14, gain),
    attackSeconds: 0.012,
    vibrato: { hz: 6, semitones: 0.08 },
    filter: lowpass(3600, 1900),
  };
}

/** Whatever has a melody is built on G, to agree with the tune. */
export const SOUNDS = {
  ...BOMB_SOUNDS,
  count: {
    name: 'count',
    peak: 0.17,
    voices: [{ ...phrase('square', 'D5', 0.11, 0.08, 1), filter: lowpass(2600) }],
    room: PIT,
  },
  go: {
    name: 'go',
    peak: 0.38,
    // The count waits on the fifth, and this resolves it.
    voices: [
      { ...phrase('square', 'G5', 0.3, 0.35, 1), filter: lowpass(4200, 2200) },
      phrase('triangle', 'G3+D5+B5', 0.3, 0.35, 0.4),
      hiss(bandpass(5200, 3600), 0.45, 0.7),
    ],
    room: PIT,
  },
  pickUp: {
    name: 'pickUp',
    peak: 0.28,
    voices: [
      { ...chime('pulse', 'G5 B5 D6 G6', 0.045, 0.11, 1), filter: lowpass(4600, 2400) },
      chime('triangle', 'G4 . . G5', 0.045, 0.26, 0.7),
    ],
    room: { echo: { gain: 0.2, delaySeconds: 0.09, fadeSeconds: 0.3 } },
  },
  curse: {
    name: 'curse',
    peak: 0.38,
    // A sagging "ha, ha, haaa" over a tritone.
    voices: [
      {
        ...phrase('saw', 'Eb4 . D4 . C#4 - - - - -', 0.075, 0.12, 1),
        attackSeconds: 0.015,
        glideSemitones: -2,
        vibrato: { hz: 9, semitones: 0.6 },
        filter: bandpass(1400, 520, 2.5),
      },
      { ...phrase('square', 'G2+C#3', 0.6, 0.35, 0.2), attackSeconds: 0.12, filter: lowpass(700, 300) },
      {
        ...tone('sine', 1110, 780, 0.4, 0.1),
        atSeconds: [0.25],
        attackSeconds: 0.25,
        vibrato: { hz: 7, semitones: 1 },
      },
    ],
    room: HALL,
  },
  kick: {
    name: 'kick',
    peak: 0.38,
    drive: 1.8,
    voices: [
      tone('sine', 260, 80, 0.11, 1),
      tone('triangle', 620, 410, 0.06, 0.6),
      hiss(bandpass(2200, 1200), 0.03, 1.3),
      { ...hiss(bandpass(900, 1900, 2), 0.16, 0.5), attackSeconds: 0.04 },
    ],
  },
  bombStops: {
    name: 'bombStops',
    peak: 0.32,
    voices: [
      tone('triangle', 220, 140, 0.1, 1),
      tone('sine', 570, 540, 0.06, 0.4),
      hiss(lowpass(1500, 500), 0.03, 0.9),
    ],
  },
  toss: {
    name: 'toss',
    peak: 0.24,
    voices: [
      { ...tone('triangle', 290, 980, 0.14, 0.6), attackSeconds: 0.015, holdSeconds: 0.08 },
      { ...hiss(bandpass(600, 2800, 2), 0.16, 1.2), attackSeconds: 0.07 },
    ],
  },
  bounce: {
    name: 'bounce',
    peak: 0.27,
    voices: [
      { ...tone('triangle', 190, 480, 0.19, 1), vibrato: { hz: 28, semitones: 1.3 } },
      tone('sine', 210, 100, 0.05, 0.5),
      hiss(bandpass(1300), 0.02, 0.5),
    ],
  },
  board: {
    name: 'board',
    peak: 0.2,
    // A puff of air, and a ghost's wail that rises with it.
    voices: [
      { ...hiss(bandpass(400, 1800, 2), 0.3, 1), attackSeconds: 0.1 },
      {
        ...tone('sine', 392, 784, 0.34, 0.6),
        attackSeconds: 0.08,
        holdSeconds: 0.1,
        vibrato: { hz: 9, semitones: 0.7 },
      },
    ],
  },
  lob: {
    name: 'rim-lob',
    peak: 0.22,
    // A cork's pop, and then a falling whistle that warns those below.
    voices: [
      tone('sine', 330, 120, 0.07, 1),
      hiss(bandpass(900), 0.03, 0.6),
      { ...tone('sine', 1568, 784, 0.45, 0.3), atSeconds: [0.08], attackSeconds: 0.08, holdSeconds: 0.2 },
    ],
  },
  reload: {
    name: 'reload',
    peak: 0.16,
    voices: [
      tone('triangle', 587, 587, 0.05, 0.8),
      { ...tone('triangle', 784, 784, 0.1, 1), atSeconds: [0.06] },
    ],
  },
  warp: {
    name: 'warp',
    peak: 0.26,
    // Up and away, then down to arrive.
    voices: [
      {
        ...tone('triangle', 300, 2100, 0.1, 1),
        attackSeconds: 0.03,
        holdSeconds: 0.1,
        vibrato: { hz: 32, semitones: 2.5 },
      },
      {
        ...tone('sine', 2100, 520, 0.2, 0.7),
        atSeconds: [0.17],
        attackSeconds: 0.03,
        vibrato: { hz: 32, semitones: 2 },
      },
      { ...hiss(bandpass(1200, 5200, 4), 0.2, 0.7), attackSeconds: 0.14 },
    ],
    room: { echo: { gain: 0.25, delaySeconds: 0.07, fadeSeconds: 0.35 } },
  },
  shieldPops: {
    name: 'shieldPops',
    peak: 0.44,
    drive: 1.5,
    // High and glassy, to be heard over the blast that causes it.
    voices: [
      tone('sine', 420, 1500, 0.06, 1),
      hiss(bandpass(3600, 2400), 0.04, 1),
      { ...chime('sine', 'G7 D7 F7 B6 G6', 0.04, 0.22, 0.45), atSeconds: [0.04] },
      { ...grit(bandpass(5200, 3600, 2), 0.3, 0.7), atSeconds: [0.03] },
    ],
    room: PIT,
  },
  knockedOut: {
    name: 'knockedOut',
    peak: 0.56,
    // A bonk, a slide whistle and circling birds: they outlast the blast.
    voices: [
      tone('triangle', 700, 330, 0.11, 1),
      hiss(bandpass(1900, 900), 0.05, 1),
      {
        ...tone('square', 1320, 220, 0.25, 0.45),
        atSeconds: [0.08],
        attackSeconds: 0.02,
        holdSeconds: 0.4,
        vibrato: { hz: 13, semitones: 1 },
        filter: lowpass(3400, 900),
      },
      { ...tone('triangle', 190, 70, 0.16, 0.9), atSeconds: [0.6] },
      { ...tone('sine', 2000, 2900, 0.09, 0.25), atSeconds: [0.72, 0.83, 0.94], attackSeconds: 0.01 },
    ],
    room: PIT,
  },
  hurry: {
    name: 'hurry',
    peak: 0.36,
    voices: [
      {
        ...tone('square', 587, 1175, 0.07, 1),
        atSeconds: ALARM_WHOOPS_SECONDS,
        attackSeconds: 0.01,
        holdSeconds: 0.2,
        filter: lowpass(3200),
      },
      // A tritone below, which no other sound in the fight could be taken for.
      {
        ...tone('saw', 415, 830, 0.07, 0.6),
        atSeconds: ALARM_WHOOPS_SECONDS,
        attackSeconds: 0.01,
        holdSeconds: 0.2,
        filter: lowpass(2400),
      },
    ],
    room: PIT,
  },
  slab: {
    name: 'slab',
    peak: 0.28,
    drive: 2.2,
    // Dry, so that a run of them stays a row of separate thuds.
    voices: [
      tone('sine', 135, 48, 0.15, 1),
      tone('triangle', 310, 190, 0.05, 0.5),
      hiss(lowpass(1600, 220), 0.12, 1.4),
      { ...grit(bandpass(1300, 700), 0.13, 0.4), atSeconds: [0.02] },
    ],
  },
  roundWon: {
    name: 'roundWon',
    peak: 0.44,
    voices: [
      horn('G4 B4 D5 G5 . E5 . F#5 . G5 - - -', JINGLE_STEP_SECONDS, 1),
      phrase('triangle', '. . . B4+D5 . G4+C5 . A4+D5 . B4+D5 - - -', JINGLE_STEP_SECONDS, 0.2, 0.35),
      phrase('triangle', 'G2 . . G3 . C3 . D3 . G2 - - -', JINGLE_STEP_SECONDS, 0.2, 0.7),
      chime('sine', '. . . . . . . . . G6 B6 D7', JINGLE_STEP_SECONDS, 0.4, 0.2),
    ],
    room: HALL,
  },
  roundDrawn: {
    name: 'roundDrawn',
    peak: 0.34,
    // A shrug: it ends on a question, on neither a major nor a minor chord.
    voices: [
      {
        ...phrase('pulse', 'D5 . B4 . G4 . . A4 - - - -', 0.085, 0.2, 1),
        attackSeconds: 0.015,
        vibrato: { hz: 6, semitones: 0.25 },
        filter: lowpass(2000, 800),
      },
      phrase('triangle', 'G3 . F#3 . E3 . . D3+G3 - - - -', 0.085, 0.25, 0.55),
    ],
    room: HALL,
  },
  matchWon: {
    name: 'matchWon',
    peak: 0.58,
    // G, C, A7, D7 and home, as the tune's own chords go.
    voices: [
      horn(
        'G4 B4 D5 G5 - D5 E5 - G5 A5 - E5 F#5 . D5 E5 F#5 A5 G5+B5 - - - - - - - - -',
        FANFARE_STEP_SECONDS,
        0.8,
      ),
      horn(
        '. . . B4+D5 - . G4+C5 - . G4+C#5 - . A4+C5 - - - - . G4+D5 - - - - - - - - -',
        FANFARE_STEP_SECONDS,
        0.35,
      ),
      phrase(
        'triangle',
        'G2 - . B2 - . C3 - . C#3 - . D3 - . D2 - . G2+G3 - - - - - - - - -',
        FANFARE_STEP_SECONDS,
        0.3,
        0.6,
      ),
      {
        ...hiss(bandpass(2200), 0.09, 0.9),
        atSeconds: [12, 14, 15, 16, 16.5, 17, 17.5].map((step) => step * FANFARE_STEP_SECONDS),
      },
      { ...hiss(bandpass(6000, 4200), 1.3, 1), atSeconds: [FANFARE_LAST_CHORD_SECONDS] },
      {
        ...chime('sine', '. G6 B6 D7 G7 D7 G7', FANFARE_STEP_SECONDS, 0.5, 0.18),
        atSeconds: [FANFARE_LAST_CHORD_SECONDS],
      },
    ],
    room: HALL,
  },
} satisfies Record<string, Sound>;
