import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Closer and closer together, so the ear can tell when the charge will come. */
const CLAW_SNAPS_SECONDS = [0, 0.14, 0.26, 0.36, 0.44];

/** Monsters striking and being struck. */
export const COMBAT_SOUNDS = {
  windUp: {
    name: 'windUp',
    peak: 0.3,
    // It starts with a tick, since a swell alone is heard too late.
    voices: [
      {
        ...tone('pulse', 220, 660, 0.06, 0.8),
        attackSeconds: 0.32,
        vibrato: { hz: 24, semitones: 0.8 },
        filter: lowpass(700, 3200, 3),
      },
      tone('triangle', 880, 830, 0.07, 0.45),
      { ...hiss(bandpass(700, 2800, 3), 0.05, 0.7), attackSeconds: 0.32 },
    ],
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
  snuff: {
    name: 'snuff',
    peak: 0.24,
    voices: [
      { ...hiss(bandpass(1300, 300), 0.14, 1.6), attackSeconds: 0.025 },
      tone('sine', 320, 110, 0.1, 0.35),
      { ...hiss(bandpass(5000, 3800, 2), 0.35, 0.35), atSeconds: [0.07] },
    ],
  },
  golemSlam: {
    name: 'golemSlam',
    peak: 0.56,
    drive: 2.2,
    voices: [
      tone('sine', 115, 34, 0.4, 1),
      hiss(bandpass(2200, 800), 0.06, 1.2),
      hiss(lowpass(1100, 90), 0.5, 1.4),
      { ...grit(bandpass(1100, 400), 0.6, 0.8), atSeconds: [0.1] },
    ],
    room: CAVERN,
  },
  golemShrug: {
    name: 'golemShrug',
    peak: 0.36,
    // A ricochet and a dry chuckle.
    voices: [
      tone('triangle', 233, 220, 0.2, 0.8),
      tone('sine', 641, 630, 0.24, 0.5),
      { ...tone('sine', 2900, 1300, 0.25, 0.25), vibrato: { hz: 40, semitones: 0.6 } },
      {
        ...tone('saw', 82, 62, 0.1, 0.6),
        attackSeconds: 0.02,
        filter: lowpass(500, 280, 3),
        atSeconds: [0.14, 0.27],
      },
    ],
    room: TUNNEL,
  },
  golemFalls: {
    name: 'golemFalls',
    peak: 0.56,
    drive: 2,
    // It groans and cracks, and its stones land when they do in its animation.
    voices: [
      {
        ...tone('saw', 110, 37, 0.5, 0.6),
        attackSeconds: 0.04,
        holdSeconds: 0.35,
        vibrato: { hz: 9, semitones: 1.5 },
        filter: lowpass(1000, 180, 3),
      },
      { ...hiss(bandpass(2400, 1200), 0.06, 1.2), atSeconds: [0, 0.16, 0.26, 0.36] },
      { ...tone('sine', 120, 36, 0.35, 1), atSeconds: [0.62, 0.8] },
      { ...hiss(lowpass(1300, 100), 0.8, 1.5), atSeconds: [0.62] },
      { ...grit(bandpass(1400, 350), 1.1, 1.1), atSeconds: [0.67] },
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
