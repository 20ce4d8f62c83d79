import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Each monster has its own alert sound, so the player can tell what woke in the dark. */
export const ALERT_SOUNDS = {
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
  moleWakes: {
    name: 'moleWakes',
    peak: 0.32,
    // Three sniffs and a snort.
    voices: [
      { ...hiss(bandpass(1100, 2300, 3), 0.04, 1.8), attackSeconds: 0.025, atSeconds: [0, 0.08, 0.16] },
      {
        ...tone('saw', 170, 290, 0.12, 0.7),
        attackSeconds: 0.02,
        holdSeconds: 0.05,
        vibrato: { hz: 38, semitones: 3 },
        filter: bandpass(600, 1100, 3),
        atSeconds: [0.25],
      },
    ],
    room: TUNNEL,
  },
  mothWakes: {
    name: 'mothWakes',
    peak: 0.2,
    voices: [
      {
        ...hiss(bandpass(2400, 1500, 2), 0.03, 1),
        attackSeconds: 0.01,
        atSeconds: [0, 0.05, 0.095, 0.135, 0.17, 0.205, 0.245, 0.29],
      },
      { ...tone('triangle', 740, 1100, 0.2, 0.25), attackSeconds: 0.14, vibrato: { hz: 26, semitones: 2 } },
    ],
    room: TUNNEL,
  },
  impWakes: {
    name: 'impWakes',
    peak: 0.3,
    // A cackle.
    voices: [
      {
        ...chime('saw', 'A5 D6 C6 A5 F5 D5', 0.075, 0.09, 1),
        attackSeconds: 0.008,
        glideSemitones: -3,
        vibrato: { hz: 45, semitones: 1 },
        filter: bandpass(2100, 1400, 2),
      },
    ],
    room: TUNNEL,
  },
  mimicWakes: {
    name: 'mimicWakes',
    peak: 0.4,
    drive: 1.6,
    // A gem's chime that turns sour, and bites.
    voices: [
      chime('triangle', 'A5 D6 G#5', 0.06, 0.14, 0.5),
      {
        ...tone('saw', 150, 70, 0.22, 0.8),
        holdSeconds: 0.08,
        vibrato: { hz: 31, semitones: 4 },
        filter: lowpass(1800, 500, 3),
        atSeconds: [0.16],
      },
      { ...hiss(bandpass(2200, 1500, 4), 0.03, 3), atSeconds: [0.17, 0.3, 0.4] },
    ],
    room: TUNNEL,
  },
  wispWakes: {
    name: 'wispWakes',
    peak: 0.26,
    voices: [
      { ...tone('sine', 587, 1245, 0.45, 0.6), attackSeconds: 0.18, vibrato: { hz: 7, semitones: 0.7 } },
      { ...tone('sine', 831, 1175, 0.45, 0.35), attackSeconds: 0.24, vibrato: { hz: 5, semitones: 0.5 } },
      { ...hiss(bandpass(1400, 3200, 5), 0.4, 0.8), attackSeconds: 0.2 },
    ],
    room: CAVERN,
  },
  golemWakes: {
    name: 'golemWakes',
    peak: 0.46,
    drive: 2,
    voices: [
      {
        ...tone('saw', 49, 73, 0.5, 1),
        attackSeconds: 0.2,
        holdSeconds: 0.3,
        vibrato: { hz: 13, semitones: 1.2 },
        filter: lowpass(220, 750, 4),
      },
      { ...grit(bandpass(350, 900, 2), 0.5, 1.8), attackSeconds: 0.15, holdSeconds: 0.3 },
      tone('sine', 110, 40, 0.25, 0.8),
    ],
    room: CAVERN,
  },
  wispWarning: {
    name: 'wispWarning',
    peak: 0.28,
    voices: [
      {
        ...chime('sine', 'D4+G#4+D5+Eb5', 0.1, 1.1, 0.3),
        attackSeconds: 1.9,
        glideSemitones: 2,
        vibrato: { hz: 4.5, semitones: 0.3 },
      },
      {
        ...tone('triangle', 1175, 1661, 0.8, 0.1),
        attackSeconds: 1.1,
        vibrato: { hz: 6, semitones: 0.5 },
        atSeconds: [0.9],
      },
      { ...hiss(bandpass(300, 2200, 6), 0.9, 1.4), attackSeconds: 2 },
    ],
    room: CAVERN,
  },
  giveUp: {
    name: 'giveUp',
    peak: 0.16,
    voices: [
      { ...phrase('triangle', 'A4 . E4 - -', 0.06, 0.12, 1), attackSeconds: 0.02, glideSemitones: -2 },
      { ...hiss(bandpass(1100, 500), 0.25, 0.5), attackSeconds: 0.06, atSeconds: [0.12] },
    ],
  },
} satisfies Record<string, Sound>;
