import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Walking, digging and hazards. */
export const GROUND_SOUNDS = {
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
  mineClick: {
    name: 'mineClick',
    peak: 0.4,
    voices: [
      { ...hiss(bandpass(3400, 3000, 5), 0.015, 3), atSeconds: [0, 0.045] },
      tone('triangle', 900, 500, 0.03, 0.8),
      { ...tone('square', 1660, 1760, 0.04, 0.3), holdSeconds: 0.06, atSeconds: [0.045] },
    ],
  },
  roofFall: {
    name: 'roofFall',
    peak: 0.54,
    drive: 1.8,
    voices: [
      { ...grit(bandpass(2400, 900), 0.12, 1), attackSeconds: 0.08 },
      { ...tone('sine', 130, 42, 0.24, 1), atSeconds: [0.1, 0.22] },
      { ...hiss(lowpass(1300, 140), 0.55, 1.5), atSeconds: [0.1] },
      { ...tone('triangle', 320, 190, 0.05, 0.3), atSeconds: [0.17, 0.33, 0.42, 0.58] },
      { ...grit(bandpass(1400, 450), 0.7, 1), atSeconds: [0.2] },
    ],
    room: CAVERN,
  },
  ring: {
    name: 'ring',
    peak: 0.3,
    voices: [
      { ...tone('sine', 294, 2349, 0.12, 0.6), attackSeconds: 0.14, vibrato: { hz: 28, semitones: 1.5 } },
      { ...chime('triangle', 'D7 A6 E6 D6', 0.04, 0.25, 0.5), atSeconds: [0.18] },
      { ...hiss(bandpass(900, 5000, 4), 0.2, 0.8), attackSeconds: 0.14 },
    ],
    room: CAVERN,
  },
  sizzle: {
    name: 'sizzle',
    peak: 0.34,
    voices: [
      { ...hiss(bandpass(5200, 2800), 0.55, 1), attackSeconds: 0.015, holdSeconds: 0.08 },
      grit(bandpass(3200), 0.6, 1.2),
      { ...tone('sine', 110, 280, 0.09, 0.5), atSeconds: [0, 0.16] },
    ],
  },
  fall: {
    name: 'fall',
    peak: 0.34,
    // A whistle that dwindles, then a far-off thud.
    voices: [
      {
        ...tone('triangle', 1175, 220, 0.55, 0.6),
        attackSeconds: 0.02,
        holdSeconds: 0.2,
        vibrato: { hz: 9, semitones: 0.3 },
      },
      { ...hiss(bandpass(1400, 300, 2), 0.6, 0.6), attackSeconds: 0.1 },
      { ...tone('sine', 110, 50, 0.16, 0.5), atSeconds: [0.68] },
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
