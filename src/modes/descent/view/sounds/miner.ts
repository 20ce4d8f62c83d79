import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, hiss, lowpass, phrase, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** The miner being hurt, winning and losing, and using powers and relics. */
export const MINER_SOUNDS = {
  hurt: {
    name: 'hurt',
    peak: 0.44,
    drive: 1.8,
    voices: [
      {
        ...tone('square', 560, 170, 0.2, 0.7),
        holdSeconds: 0.04,
        vibrato: { hz: 34, semitones: 1.4 },
        filter: lowpass(2800, 800),
      },
      hiss(bandpass(1500, 600), 0.08, 1.2),
      tone('sine', 160, 60, 0.12, 0.7),
    ],
  },
  die: {
    name: 'die',
    peak: 0.56,
    voices: [
      hiss(lowpass(2400, 300), 0.25, 1.3),
      {
        ...tone('square', 590, 75, 0.5, 0.6),
        holdSeconds: 0.4,
        vibrato: { hz: 11, semitones: 1.5 },
        filter: lowpass(2600, 350),
      },
      { ...tone('triangle', 140, 45, 0.25, 0.9), atSeconds: [0, 0.68] },
      { ...hiss(lowpass(700, 200), 0.2, 1.2), atSeconds: [0.68] },
    ],
    room: CAVERN,
  },
  win: {
    name: 'win',
    peak: 0.48,
    voices: [
      {
        ...phrase('pulse', 'A4 D5 F#5 A5 - . F5 - . G5 - . A5 - - - - -', 0.085, 0.2, 1),
        attackSeconds: 0.008,
        vibrato: { hz: 6, semitones: 0.1 },
        filter: lowpass(3200, 1800),
      },
      phrase('triangle', '. . . D4+F#4 - . D4+Bb4 - . E4+C5 - . F#4+D5 - - - - -', 0.085, 0.3, 0.35),
      phrase('triangle', '. . . D3 - . Bb2 - . C3 - . D3 - - - - -', 0.085, 0.3, 0.6),
      { ...chime('sine', 'D6 F#6 A6 D7', 0.085, 0.5, 0.18), atSeconds: [1.105] },
    ],
    room: CAVERN,
  },
  lose: {
    name: 'lose',
    peak: 0.38,
    voices: [
      {
        ...phrase('square', 'A4 - G4 F4 E4 - - D4 - - -', 0.17, 0.35, 0.7),
        attackSeconds: 0.025,
        vibrato: { hz: 5, semitones: 0.15 },
        filter: lowpass(1300, 600),
      },
      { ...phrase('triangle', 'Bb2+D4 - - - A2+C#4 - - D3+F3 - - -', 0.17, 0.5, 0.4), attackSeconds: 0.04 },
    ],
    room: CAVERN,
  },
  descend: {
    name: 'descend',
    peak: 0.36,
    // One note for each rung.
    voices: [
      chime('triangle', 'D5 A4 F4 D4 A3', 0.12, 0.3, 0.6),
      { ...hiss(bandpass(900, 600, 3), 0.04, 1.4), atSeconds: [0, 0.12, 0.24, 0.36, 0.48] },
      { ...chime('triangle', 'D2+D3+A3', 0.1, 1, 0.4), attackSeconds: 0.03, atSeconds: [0.62] },
    ],
    room: CAVERN,
  },
  refuse: {
    name: 'refuse',
    peak: 0.11,
    voices: [{ ...phrase('triangle', 'F3 . D3 -', 0.045, 0.06, 1), attackSeconds: 0.008 }],
  },
  shielded: {
    name: 'shielded',
    peak: 0.38,
    voices: [
      tone('triangle', 300, 170, 0.07, 0.9),
      hiss(bandpass(3200), 0.03, 1),
      { ...chime('sine', 'D5+A5+Eb7', 0.1, 0.5, 0.4), vibrato: { hz: 12, semitones: 0.2 } },
    ],
    room: TUNNEL,
  },
  kickBomb: {
    name: 'kickBomb',
    peak: 0.36,
    drive: 1.6,
    voices: [
      tone('sine', 220, 70, 0.09, 1),
      tone('triangle', 420, 640, 0.07, 0.4),
      hiss(bandpass(1200, 2400), 0.1, 0.9),
    ],
  },
  slowTime: {
    name: 'slowTime',
    peak: 0.34,
    // A clock that runs down.
    voices: [
      {
        ...tone('saw', 587, 73, 0.7, 0.6),
        attackSeconds: 0.02,
        holdSeconds: 0.25,
        filter: lowpass(2600, 200, 4),
      },
      { ...tone('sine', 1175, 147, 0.7, 0.3), holdSeconds: 0.25 },
      { ...hiss(bandpass(2200, 2000, 8), 0.025, 3), atSeconds: [0, 0.09, 0.22, 0.42, 0.72] },
    ],
    room: CAVERN,
  },
  placeBlock: {
    name: 'placeBlock',
    peak: 0.38,
    drive: 1.6,
    voices: [
      tone('sine', 160, 60, 0.13, 1),
      { ...tone('triangle', 410, 340, 0.05, 0.6), atSeconds: [0, 0.085] },
      hiss(lowpass(1500, 300), 0.12, 1),
    ],
    room: TUNNEL,
  },
  decoyRattle: {
    name: 'decoyRattle',
    peak: 0.22,
    voices: [
      { ...hiss(bandpass(2400, 2400, 6), 0.015, 2.6), atSeconds: [0, 0.045, 0.09, 0.135, 0.18] },
      chime('sine', 'A6+D#7 G6+D7 A6+D#7', 0.07, 0.13, 0.3),
    ],
  },
  powerReady: {
    name: 'powerReady',
    peak: 0.2,
    voices: [
      chime('triangle', 'D5 A5 E6', 0.05, 0.25, 1),
      { ...hiss(bandpass(2500, 6000, 3), 0.1, 0.5), attackSeconds: 0.08 },
    ],
    room: TUNNEL,
  },
} satisfies Record<string, Sound>;
