import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Vaults, their treasure, and things that roll. */
export const VAULT_SOUNDS = {
  rumble: {
    name: 'rumble',
    peak: 0.26,
    voices: [
      { ...hiss(lowpass(320, 160), 0.24, 1.6), attackSeconds: 0.04 },
      tone('sine', 74, 55, 0.2, 0.6),
      grit(bandpass(700), 0.2, 0.4),
    ],
  },
  clatter: {
    name: 'clatter',
    peak: 0.22,
    // Two axles cross the joint of a rail.
    voices: [
      { ...hiss(bandpass(2100, 1500, 4), 0.03, 1.5), atSeconds: [0, 0.06] },
      { ...tone('triangle', 240, 170, 0.05, 0.6), atSeconds: [0, 0.06] },
      hiss(lowpass(500), 0.18, 0.5),
    ],
  },
  thud: {
    name: 'thud',
    peak: 0.46,
    drive: 2,
    voices: [
      tone('sine', 120, 38, 0.26, 1),
      hiss(lowpass(900, 140), 0.22, 1),
      grit(bandpass(1200, 500), 0.3, 0.5),
    ],
    room: TUNNEL,
  },
  coins: {
    name: 'coins',
    peak: 0.3,
    voices: [
      chime('sine', 'A6 D7 F6 A6 E7 D7', 0.04, 0.14, 1),
      { ...hiss(bandpass(5200, 4200, 4), 0.03, 0.8), atSeconds: [0, 0.07, 0.16] },
    ],
    room: TUNNEL,
  },
  wallCrumbles: {
    name: 'wallCrumbles',
    peak: 0.42,
    voices: [
      hiss(lowpass(1400, 180), 0.4, 1.2),
      grit(bandpass(1500, 500), 0.5, 1),
      { ...chime('triangle', 'D5 E5 A5 D6', 0.08, 0.3, 0.4), atSeconds: [0.15] },
    ],
    room: CAVERN,
  },
  vaultRings: {
    name: 'vaultRings',
    peak: 0.36,
    voices: [
      tone('sine', 147, 145, 0.9, 1),
      tone('sine', 208, 205, 0.7, 0.6),
      tone('sine', 415, 410, 0.4, 0.3),
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
