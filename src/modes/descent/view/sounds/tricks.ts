import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** The monsters that have a trick each have a sound for waking, and one for the trick. */
export const TRICK_SOUNDS = {
  sextonWakes: {
    name: 'sextonWakes',
    peak: 0.3,
    // Wing cases rubbed together.
    voices: [
      { ...tone('saw', 190, 240, 0.07, 0.6), filter: bandpass(1300, 1900, 4), atSeconds: [0, 0.11, 0.22] },
      { ...hiss(bandpass(3200, 2800, 6), 0.02, 2), atSeconds: [0.06, 0.17, 0.28] },
    ],
    room: TUNNEL,
  },
  sextonBuries: {
    name: 'sextonBuries',
    peak: 0.36,
    // Three scoops, and the click of a mine being armed.
    voices: [
      { ...grit(bandpass(900, 400, 1.5), 0.09, 2), attackSeconds: 0.02, atSeconds: [0, 0.14, 0.28] },
      { ...chime('square', 'D6 A6', 0.06, 0.04, 0.2), atSeconds: [0.5] },
    ],
    room: TUNNEL,
  },
  packratWakes: {
    name: 'packratWakes',
    peak: 0.22,
    voices: [
      { ...tone('triangle', 1500, 2300, 0.05, 0.6), attackSeconds: 0.01, atSeconds: [0, 0.08] },
      { ...tone('triangle', 2200, 1400, 0.12, 0.6), vibrato: { hz: 40, semitones: 1 }, atSeconds: [0.17] },
    ],
    room: TUNNEL,
  },
  packratEats: {
    name: 'packratEats',
    peak: 0.32,
    // Gnawing, and a gem's chime going the wrong way.
    voices: [
      { ...hiss(bandpass(2600, 1800, 4), 0.025, 2.4), atSeconds: [0, 0.06, 0.12, 0.18] },
      { ...chime('triangle', 'D6 A5 F5 D5', 0.06, 0.12, 0.5), atSeconds: [0.18] },
    ],
    room: TUNNEL,
  },
  toadWakes: {
    name: 'toadWakes',
    peak: 0.38,
    voices: [
      {
        ...tone('pulse', 85, 130, 0.08, 1),
        holdSeconds: 0.07,
        vibrato: { hz: 42, semitones: 4 },
        filter: bandpass(420, 900, 3),
        atSeconds: [0, 0.2],
      },
    ],
    room: TUNNEL,
  },
  toadGulps: {
    name: 'toadGulps',
    peak: 0.42,
    voices: [
      { ...hiss(bandpass(900, 3000, 3), 0.06, 1), attackSeconds: 0.03 },
      { ...tone('sine', 420, 90, 0.16, 1), atSeconds: [0.1] },
      { ...tone('sine', 140, 380, 0.1, 0.7), atSeconds: [0.27] },
    ],
    room: TUNNEL,
  },
  puffcapWakes: {
    name: 'puffcapWakes',
    peak: 0.28,
    // A wheeze.
    voices: [
      { ...hiss(bandpass(500, 1300, 4), 0.12, 1.6), attackSeconds: 0.16 },
      { ...tone('triangle', 330, 196, 0.2, 0.4), attackSeconds: 0.03, atSeconds: [0.2] },
    ],
    room: TUNNEL,
  },
  puffcapSplits: {
    name: 'puffcapSplits',
    peak: 0.38,
    voices: [
      hiss(lowpass(2400, 500), 0.25, 0.8),
      { ...tone('sine', 300, 880, 0.06, 0.9), atSeconds: [0.2] },
      { ...tone('sine', 400, 1175, 0.06, 0.9), atSeconds: [0.32] },
    ],
    room: TUNNEL,
  },
  sporelingWakes: {
    name: 'sporelingWakes',
    peak: 0.2,
    voices: [{ ...chime('sine', 'A5 C6 D6', 0.055, 0.06, 1), glideSemitones: 3 }],
    room: TUNNEL,
  },
  cricketWakes: {
    name: 'cricketWakes',
    peak: 0.18,
    voices: [{ ...tone('sine', 2349, 2349, 0.02, 1), atSeconds: [0, 0.03, 0.06, 0.18, 0.21, 0.24] }],
    room: TUNNEL,
  },
  cricketEchoes: {
    name: 'cricketEchoes',
    peak: 0.34,
    // The knock of a pick, played on a fiddle.
    voices: [
      { ...tone('saw', 587, 440, 0.09, 0.7), filter: bandpass(1400, 900, 3), atSeconds: [0, 0.15] },
      { ...tone('sine', 1760, 1760, 0.02, 0.5), atSeconds: [0, 0.03, 0.06, 0.15, 0.18, 0.21] },
    ],
    room: CAVERN,
  },
  snailWakes: {
    name: 'snailWakes',
    peak: 0.3,
    voices: [
      {
        ...tone('saw', 98, 147, 0.2, 0.6),
        attackSeconds: 0.2,
        vibrato: { hz: 8, semitones: 2 },
        filter: lowpass(300, 900, 6),
      },
      { ...tone('sine', 500, 900, 0.04, 0.4), atSeconds: [0.3, 0.38] },
    ],
    room: TUNNEL,
  },
  snailSquirts: {
    name: 'snailSquirts',
    peak: 0.32,
    voices: [
      { ...hiss(bandpass(2600, 700, 5), 0.16, 1.8), attackSeconds: 0.02 },
      { ...tone('sine', 620, 240, 0.05, 0.5), atSeconds: [0.17, 0.24, 0.34] },
    ],
    room: TUNNEL,
  },
  pannerWakes: {
    name: 'pannerWakes',
    peak: 0.34,
    // A grunt, and two raps on the pan.
    voices: [
      { ...tone('saw', 165, 120, 0.12, 0.8), attackSeconds: 0.02, filter: bandpass(700, 500, 3) },
      { ...tone('square', 831, 820, 0.07, 0.25), atSeconds: [0.18, 0.3] },
    ],
    room: TUNNEL,
  },
  pannerBlocks: {
    name: 'pannerBlocks',
    peak: 0.4,
    voices: [
      { ...tone('triangle', 587, 575, 0.5, 0.8), vibrato: { hz: 9, semitones: 0.4 } },
      tone('sine', 1390, 1380, 0.35, 0.5),
      tone('sine', 2210, 2200, 0.2, 0.3),
      hiss(bandpass(3000, 2000, 2), 0.03, 1.5),
    ],
    room: CAVERN,
  },
  newtWakes: {
    name: 'newtWakes',
    peak: 0.26,
    // A kettle coming to the boil.
    voices: [
      { ...tone('sine', 300, 520, 0.04, 0.6), atSeconds: [0, 0.07, 0.12, 0.16] },
      { ...hiss(bandpass(1800, 3000, 8), 0.15, 1.6), attackSeconds: 0.15, atSeconds: [0.1] },
    ],
    room: TUNNEL,
  },
  newtSpits: {
    name: 'newtSpits',
    peak: 0.38,
    voices: [
      tone('sine', 220, 700, 0.05, 0.7),
      { ...hiss(bandpass(3400, 1100, 1.5), 0.3, 1.6), holdSeconds: 0.06 },
    ],
    room: TUNNEL,
  },
  wipe: {
    name: 'wipe',
    peak: 0.16,
    voices: [
      { ...tone('sine', 900, 1500, 0.06, 0.5), attackSeconds: 0.02 },
      hiss(bandpass(1500, 2500, 2), 0.06, 0.8),
    ],
  },
} satisfies Record<string, Sound>;
