import type { Room, Sound } from '../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../audio/voices.ts';

const OPEN_AIR: Room = { reverb: { gain: 0.2, fadeSeconds: 0.5 } };
const WIDE_SKY: Room = {
  echo: { gain: 0.2, delaySeconds: 0.18, fadeSeconds: 0.9 },
  reverb: { gain: 0.3, fadeSeconds: 1 },
};
const WIN_STEP_SECONDS = 0.09;

/**
 * Whatever has a pitch keeps to D major's pentatonic scale, to agree with the tune. A fast player makes
 * several moves a second, so the sounds of moves are short and dry.
 */
export const SOUNDS = {
  dig: {
    name: 'dig',
    peak: 0.22,
    voices: [
      tone('sine', 440, 294, 0.08, 1),
      tone('triangle', 220, 147, 0.05, 0.4),
      hiss(bandpass(1500, 700), 0.045, 0.7),
    ],
  },
  flood: {
    name: 'flood',
    peak: 0.27,
    // The dig, then a ripple that climbs as the opening spreads.
    voices: [
      tone('sine', 440, 294, 0.08, 1),
      chime('sine', '. D5 F#5 A5 B5 D6', 0.038, 0.16, 0.5),
      { ...hiss(bandpass(700, 2200), 0.2, 0.5), attackSeconds: 0.05 },
    ],
    room: OPEN_AIR,
  },
  chord: {
    name: 'chord',
    peak: 0.24,
    voices: [
      tone('sine', 440, 294, 0.07, 1),
      chime('sine', '. A4 D5', 0.026, 0.08, 0.75),
      hiss(bandpass(1700, 800), 0.07, 0.7),
    ],
  },
  chordRefused: {
    name: 'chordRefused',
    peak: 0.15,
    // Two dull knocks. Players often chord just in case, so it must not sound like an error.
    voices: [{ ...chime('triangle', 'B3 A3', 0.06, 0.06, 1), filter: lowpass(900) }],
  },
  flag: {
    name: 'flag',
    peak: 0.21,
    voices: [
      tone('triangle', 294, 220, 0.035, 0.7),
      { ...chime('sine', 'A5', 0.05, 0.09, 1), atSeconds: [0.012] },
      hiss(bandpass(2600, 1800), 0.02, 0.5),
    ],
  },
  unflag: {
    name: 'unflag',
    peak: 0.16,
    voices: [
      { ...tone('sine', 740, 494, 0.07, 1), attackSeconds: 0.008 },
      { ...hiss(bandpass(1200, 2400), 0.04, 0.4), attackSeconds: 0.015 },
    ],
  },
  mine: {
    name: 'mine',
    peak: 0.52,
    drive: 2.6,
    // Rounder than a bomb, since it breaks a long quiet.
    voices: [
      hiss(lowpass(3600, 700), 0.09, 0.9),
      { ...hiss(lowpass(1300, 90), 0.9, 2.2), holdSeconds: 0.04 },
      tone('sine', 147, 37, 0.55, 1),
      { ...grit(bandpass(1200, 450), 0.6, 0.4), atSeconds: [0.16], attackSeconds: 0.06 },
    ],
    room: OPEN_AIR,
  },
  minePop: {
    name: 'minePop',
    peak: 0.18,
    drive: 1.5,
    voices: [tone('sine', 247, 82, 0.09, 1), hiss(lowpass(1800, 350), 0.08, 1.2)],
  },
  fieldCleared: {
    // Sound names are global, and `win` is taken.
    name: 'fieldCleared',
    peak: 0.44,
    voices: [
      {
        ...phrase('triangle', 'A4 D5 E5 F#5 - A5 B5 - A5 D6 - - - -', WIN_STEP_SECONDS, 0.3, 1),
        attackSeconds: 0.01,
        vibrato: { hz: 5.5, semitones: 0.08 },
      },
      phrase('triangle', 'D3+A3 - - D4+A4 - - G3+D4 - A3+E4 D3+A3+F#4 - - - -', WIN_STEP_SECONDS, 0.45, 0.4),
      {
        ...chime('sine', 'F#6 A6 B6 D7 A6 D7', WIN_STEP_SECONDS, 0.5, 0.2),
        atSeconds: [10 * WIN_STEP_SECONDS],
      },
    ],
    room: WIDE_SKY,
  },
  hint: {
    name: 'hint',
    peak: 0.22,
    voices: [chime('sine', 'B5 E6 A6', 0.065, 0.32, 1), chime('triangle', 'E5', 0.065, 0.3, 0.4)],
    room: OPEN_AIR,
  },
  undo: {
    name: 'undo',
    peak: 0.19,
    // It swells and stops short, like a sound played backwards.
    voices: [
      { ...chime('sine', 'A5 F#5 D5', 0.05, 0.04, 1), attackSeconds: 0.04 },
      { ...hiss(bandpass(2200, 700, 2), 0.04, 0.6), attackSeconds: 0.13 },
    ],
  },
  switchView: {
    name: 'switchView',
    peak: 0.17,
    voices: [
      { ...hiss(bandpass(500, 2000, 2), 0.1, 1.6), attackSeconds: 0.07 },
      { ...chime('sine', 'D5 A5', 0.05, 0.1, 0.5), atSeconds: [0.05] },
    ],
  },
} satisfies Record<string, Sound>;
