import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Each mood's ambience, and a tremor's warning. */
export const MOOD_SOUNDS = {
  moodFlooded: {
    name: 'moodFlooded',
    peak: 0.24,
    // Drips, over lapping water.
    voices: [
      { ...tone('sine', 620, 1500, 0.07, 0.8), atSeconds: [0, 0.52] },
      { ...tone('sine', 440, 1100, 0.08, 0.7), atSeconds: [0.24, 0.85] },
      { ...hiss(bandpass(500, 900), 0.7, 0.5), attackSeconds: 0.4 },
    ],
    room: CAVERN,
  },
  moodFrozen: {
    name: 'moodFrozen',
    peak: 0.22,
    // A thin wind, and ice that rings.
    voices: [
      { ...hiss(bandpass(700, 1500, 7), 0.8, 1.6), attackSeconds: 0.6 },
      { ...chime('sine', 'A6 E6 D7', 0.16, 0.4, 0.25), atSeconds: [0.3] },
    ],
    room: CAVERN,
  },
  moodNest: {
    name: 'moodNest',
    peak: 0.24,
    // A snore, and its whistle.
    voices: [
      {
        ...tone('saw', 62, 84, 0.2, 0.7),
        attackSeconds: 0.4,
        vibrato: { hz: 24, semitones: 3 },
        filter: lowpass(300, 600, 3),
      },
      { ...tone('sine', 880, 560, 0.45, 0.2), attackSeconds: 0.1, atSeconds: [0.75] },
    ],
    room: TUNNEL,
  },
  moodGlowworms: {
    name: 'moodGlowworms',
    peak: 0.2,
    // A soft shimmer.
    voices: [
      {
        ...chime('sine', 'D5 A5 E6 A5 F6', 0.17, 0.5, 0.6),
        attackSeconds: 0.05,
        vibrato: { hz: 6, semitones: 0.2 },
      },
    ],
    room: CAVERN,
  },
  moodMoss: {
    name: 'moodMoss',
    peak: 0.2,
    // A hush.
    voices: [
      { ...hiss(lowpass(700, 260), 0.7, 1.2), attackSeconds: 0.35 },
      { ...chime('triangle', 'D3 A3', 0.35, 0.5, 0.5), attackSeconds: 0.12 },
    ],
    room: TUNNEL,
  },
  moodSand: {
    name: 'moodSand',
    peak: 0.2,
    // Sand that pours.
    voices: [
      { ...hiss(bandpass(2600, 1300), 0.8, 0.8), attackSeconds: 0.35 },
      { ...grit(bandpass(3000, 1800), 0.8, 1), attackSeconds: 0.25 },
    ],
    room: TUNNEL,
  },
  moodPitchDark: {
    name: 'moodPitchDark',
    peak: 0.28,
    // A heartbeat, under a drone.
    voices: [
      { ...tone('sine', 120, 55, 0.16, 1), atSeconds: [0, 0.22, 0.9, 1.12] },
      { ...chime('triangle', 'D3+Eb3', 0.1, 0.9, 0.2), attackSeconds: 0.5 },
    ],
    room: CAVERN,
  },
  moodSwarm: {
    name: 'moodSwarm',
    peak: 0.22,
    // A buzz of many.
    voices: [
      {
        ...tone('saw', 147, 175, 0.6, 0.6),
        attackSeconds: 0.45,
        vibrato: { hz: 11, semitones: 1 },
        filter: bandpass(700, 1200, 2),
      },
      {
        ...tone('saw', 208, 165, 0.6, 0.5),
        attackSeconds: 0.55,
        vibrato: { hz: 7, semitones: 1.4 },
        filter: bandpass(1100, 800, 2),
      },
    ],
    room: TUNNEL,
  },
  moodGoldRush: {
    name: 'moodGoldRush',
    peak: 0.22,
    // Spilt coins.
    voices: [
      chime('triangle', 'D6 A6 F6 D7 A6 D7', 0.07, 0.25, 0.6),
      { ...grit(bandpass(4200, 3000, 3), 0.4, 0.8), attackSeconds: 0.05 },
    ],
    room: CAVERN,
  },
  moodTremors: {
    name: 'moodTremors',
    peak: 0.3,
    // A far rumble.
    voices: [
      { ...hiss(lowpass(260, 110), 0.9, 2.4), attackSeconds: 0.5 },
      { ...tone('triangle', 73, 55, 0.9, 0.6), attackSeconds: 0.4, vibrato: { hz: 9, semitones: 2 } },
    ],
    room: CAVERN,
  },
  moodHaunted: {
    name: 'moodHaunted',
    peak: 0.22,
    // A falling moan.
    voices: [
      { ...tone('sine', 440, 294, 0.9, 0.6), attackSeconds: 0.5, vibrato: { hz: 5, semitones: 0.8 } },
      { ...tone('sine', 622, 415, 0.8, 0.3), attackSeconds: 0.7, vibrato: { hz: 4, semitones: 0.6 } },
    ],
    room: CAVERN,
  },
  moodFiredamp: {
    name: 'moodFiredamp',
    peak: 0.22,
    // Gas that hisses and bubbles.
    voices: [
      { ...hiss(bandpass(3400, 2400, 2), 0.5, 1), attackSeconds: 0.15, holdSeconds: 0.4 },
      { ...tone('sine', 140, 300, 0.07, 0.6), atSeconds: [0.15, 0.4, 0.52, 0.8] },
    ],
    room: TUNNEL,
  },
  moodEchoes: {
    name: 'moodEchoes',
    peak: 0.24,
    // One tap, and its answers.
    voices: [
      tone('triangle', 1175, 1100, 0.1, 1),
      { ...tone('triangle', 1175, 1100, 0.12, 0.5), atSeconds: [0.36] },
      { ...tone('sine', 1175, 1100, 0.14, 0.25), atSeconds: [0.72] },
    ],
    room: CAVERN,
  },
  tremor: {
    name: 'tremor',
    peak: 0.42,
    // The ground cracks open.
    voices: [
      { ...grit(bandpass(300, 1100, 2), 0.5, 2), attackSeconds: 0.05, holdSeconds: 0.3 },
      {
        ...tone('saw', 55, 98, 0.4, 0.8),
        holdSeconds: 0.3,
        vibrato: { hz: 14, semitones: 2 },
        filter: lowpass(240, 600, 3),
      },
      { ...hiss(bandpass(1900, 1200, 4), 0.04, 2.5), atSeconds: [0, 0.13] },
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
