import { BOMB_SOUNDS } from '../../../scene/bomb-sounds.ts';
import type { Room, Sound } from '../../../scene/sound/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../scene/sound/voices.ts';

const TUNNEL: Room = { reverb: { gain: 0.3, fadeSeconds: 0.35 } };
const CAVERN: Room = {
  echo: { gain: 0.18, delaySeconds: 0.17, fadeSeconds: 0.7 },
  reverb: { gain: 0.35, fadeSeconds: 0.9 },
};
/** Closer and closer together, so the ear can tell when the charge will come. */
const CLAW_SNAPS_SECONDS = [0, 0.14, 0.26, 0.36, 0.44];

/** Whatever has a melody is built on D, to agree with the tune. */
export const SOUNDS = {
  step: {
    name: 'step',
    peak: 0.1,
    voices: [
      tone('sine', 170, 90, 0.05, 0.3),
      hiss(lowpass(1400, 500), 0.07, 1),
      grit(bandpass(1800), 0.05, 0.15),
    ],
  },
  wade: {
    name: 'wade',
    peak: 0.12,
    voices: [
      { ...hiss(bandpass(700, 2400, 1.6), 0.22, 1), attackSeconds: 0.03 },
      // A bubble's pitch rises as it nears the surface.
      { ...tone('sine', 380, 900, 0.07, 0.25), atSeconds: [0.02] },
      { ...tone('sine', 620, 1400, 0.05, 0.15), atSeconds: [0.1] },
    ],
  },
  swing: {
    name: 'swing',
    peak: 0.11,
    voices: [{ ...hiss(bandpass(500, 2400, 2.5), 0.09, 1), attackSeconds: 0.06 }],
  },
  digDirt: {
    name: 'digDirt',
    peak: 0.36,
    drive: 1.5,
    voices: [
      tone('sine', 180, 60, 0.11, 0.55),
      hiss(lowpass(1700, 350), 0.17, 1.3),
      { ...grit(bandpass(1500, 600), 0.22, 0.8), atSeconds: [0.025] },
    ],
  },
  digRock: {
    name: 'digRock',
    peak: 0.42,
    drive: 1.5,
    voices: [
      hiss(bandpass(2800, 1500), 0.05, 1.4),
      tone('sine', 1480, 1400, 0.08, 0.35),
      tone('sine', 2270, 2200, 0.05, 0.2),
      tone('triangle', 290, 150, 0.08, 0.6),
      { ...grit(bandpass(2200, 1100), 0.15, 0.7), atSeconds: [0.02] },
    ],
    room: TUNNEL,
  },
  breakRock: {
    name: 'breakRock',
    peak: 0.5,
    drive: 2,
    voices: [
      hiss(bandpass(2400, 1100), 0.07, 1.3),
      tone('sine', 150, 45, 0.22, 0.7),
      hiss(lowpass(1500, 200), 0.38, 1.2),
      { ...grit(bandpass(1600, 500, 1.5), 0.5, 1.5), atSeconds: [0.04] },
      { ...tone('triangle', 340, 220, 0.04, 0.2), atSeconds: [0.11, 0.19, 0.3] },
    ],
    room: TUNNEL,
  },
  clank: {
    name: 'clank',
    peak: 0.28,
    // Partials near those of a struck iron bar, which fit no harmonic series.
    voices: [
      tone('sine', 520, 516, 0.22, 0.6),
      tone('sine', 1435, 1430, 0.26, 0.5),
      tone('sine', 1478, 1470, 0.18, 0.3),
      tone('sine', 2810, 2800, 0.12, 0.3),
      hiss(bandpass(3000), 0.02, 1),
      tone('triangle', 190, 130, 0.05, 0.5),
    ],
    room: TUNNEL,
  },
  gem: {
    name: 'gem',
    peak: 0.26,
    // Low and pure enough to stay sweet an octave up, at the top of a streak.
    voices: [
      chime('triangle', 'A5', 0.06, 0.12, 0.8),
      chime('triangle', '. D6', 0.06, 0.36, 1),
      chime('sine', 'A6 D7', 0.06, 0.14, 0.25),
    ],
    room: { echo: { gain: 0.22, delaySeconds: 0.11, fadeSeconds: 0.35 } },
  },
  hatchOpens: {
    name: 'hatchOpens',
    peak: 0.36,
    voices: [
      { ...tone('triangle', 220, 110, 0.07, 0.9), atSeconds: [0, 0.09] },
      { ...hiss(bandpass(1700), 0.03, 1), atSeconds: [0, 0.09] },
      { ...grit(lowpass(400, 900, 2), 0.3, 1.2), attackSeconds: 0.1, holdSeconds: 0.2 },
      { ...chime('triangle', 'D5 G5 A5 D6+A5', 0.1, 0.7, 0.5), atSeconds: [0.28] },
    ],
    room: CAVERN,
  },
  ...BOMB_SOUNDS,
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
  slimeWakes: {
    name: 'slimeWakes',
    peak: 0.36,
    voices: [
      {
        ...tone('saw', 110, 210, 0.2, 0.5),
        attackSeconds: 0.02,
        holdSeconds: 0.1,
        vibrato: { hz: 17, semitones: 2.5 },
        filter: lowpass(260, 1500, 5),
      },
      { ...tone('sine', 260, 760, 0.09, 0.7), atSeconds: [0.03] },
      { ...tone('sine', 390, 1050, 0.08, 0.6), atSeconds: [0.19] },
    ],
    room: TUNNEL,
  },
  batWakes: {
    name: 'batWakes',
    peak: 0.22,
    voices: [
      {
        ...tone('sine', 2700, 1700, 0.07, 0.5),
        attackSeconds: 0.008,
        vibrato: { hz: 70, semitones: 1.2 },
        atSeconds: [0, 0.09],
      },
      { ...hiss(bandpass(800, 400), 0.06, 1.6), attackSeconds: 0.014, atSeconds: [0.06, 0.14, 0.22, 0.3] },
    ],
    room: TUNNEL,
  },
  crabWakes: {
    name: 'crabWakes',
    peak: 0.4,
    voices: [
      {
        ...tone('saw', 62, 92, 0.2, 0.6),
        attackSeconds: 0.05,
        holdSeconds: 0.14,
        filter: bandpass(330, 700, 2.5),
      },
      { ...hiss(bandpass(1500, 1300, 6), 0.03, 2.4), atSeconds: [0, 0.05, 0.12, 0.16, 0.23, 0.27] },
    ],
    room: TUNNEL,
  },
  crabWarns: {
    name: 'crabWarns',
    peak: 0.44,
    drive: 2,
    voices: [
      { ...hiss(bandpass(2600, 1900, 3), 0.04, 2), atSeconds: CLAW_SNAPS_SECONDS },
      { ...tone('triangle', 1100, 700, 0.055, 0.8), atSeconds: CLAW_SNAPS_SECONDS },
      { ...tone('saw', 90, 180, 0.08, 0.22), attackSeconds: 0.42, filter: lowpass(400, 1100, 2) },
    ],
  },
  crabSlams: {
    name: 'crabSlams',
    peak: 0.56,
    drive: 2.4,
    voices: [
      tone('sine', 140, 40, 0.28, 1),
      tone('triangle', 410, 250, 0.08, 0.6),
      hiss(lowpass(1900, 160), 0.26, 1.5),
      { ...grit(bandpass(1300, 600), 0.4, 0.6), atSeconds: [0.08] },
    ],
    room: TUNNEL,
  },
  monsterHurt: {
    name: 'monsterHurt',
    peak: 0.38,
    drive: 1.5,
    // It yelps upward, where the player's cry falls.
    voices: [
      tone('sine', 230, 80, 0.09, 0.9),
      hiss(bandpass(1400, 700), 0.06, 1.3),
      { ...tone('pulse', 330, 620, 0.13, 0.7), atSeconds: [0.015], filter: lowpass(2200, 1400) },
    ],
  },
  monsterDies: {
    name: 'monsterDies',
    peak: 0.42,
    drive: 1.3,
    voices: [
      tone('sine', 210, 55, 0.16, 0.9),
      {
        ...chime('pulse', 'A5 F5 D5 A4 D4', 0.045, 0.1, 0.7),
        glideSemitones: -4,
        filter: lowpass(2400, 1000),
      },
      { ...hiss(bandpass(1900, 350), 0.36, 1.1), attackSeconds: 0.015 },
    ],
    room: TUNNEL,
  },
} satisfies Record<string, Sound>;
