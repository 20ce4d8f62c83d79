import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** Pick-ups, purchases and unlocks. */
export const REWARD_SOUNDS = {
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
  richGem: {
    name: 'richGem',
    peak: 0.38,
    voices: [
      chime('triangle', 'D5 F#5 A5 D6 F#6+A6', 0.05, 0.5, 0.8),
      chime('sine', '. . . . D7 A6 D7', 0.05, 0.4, 0.3),
      chime('triangle', 'D4+A4', 0.05, 0.6, 0.45),
    ],
    room: CAVERN,
  },
  defuse: {
    name: 'defuse',
    peak: 0.38,
    // A snip and a latch, then a fifth that stays sweet an octave up.
    voices: [
      { ...hiss(bandpass(2600, 2000, 4), 0.02, 3), atSeconds: [0, 0.055] },
      { ...tone('triangle', 330, 150, 0.05, 1), atSeconds: [0.055] },
      { ...chime('triangle', 'D5 A5+D6', 0.055, 0.45, 0.55), atSeconds: [0.09] },
      { ...chime('sine', 'A6', 0.05, 0.25, 0.2), atSeconds: [0.145] },
    ],
    room: TUNNEL,
  },
  chainLink: {
    name: 'chainLink',
    peak: 0.34,
    drive: 1.4,
    voices: [chime('pulse', 'D5 A5', 0.035, 0.13, 0.8), chime('triangle', '. D6', 0.035, 0.22, 0.8)],
  },
  torchTaken: {
    name: 'torchTaken',
    peak: 0.28,
    voices: [
      { ...hiss(bandpass(350, 1700, 1.5), 0.28, 1.6), attackSeconds: 0.08 },
      grit(bandpass(2600), 0.4, 0.5),
      chime('triangle', '. D5 G5 B5', 0.06, 0.3, 0.4),
    ],
    room: TUNNEL,
  },
  heal: {
    name: 'heal',
    peak: 0.28,
    voices: [
      {
        ...chime('triangle', 'D4 A4 D5 F#5 A5', 0.075, 0.6, 0.7),
        attackSeconds: 0.03,
        vibrato: { hz: 6, semitones: 0.12 },
      },
      { ...chime('sine', 'D6+F#6', 0.1, 0.6, 0.2), attackSeconds: 0.08, atSeconds: [0.36] },
    ],
    room: CAVERN,
  },
  buy: {
    name: 'buy',
    peak: 0.3,
    voices: [
      { ...tone('sine', 3150, 3100, 0.07, 0.4), atSeconds: [0, 0.05, 0.12] },
      { ...tone('sine', 4430, 4400, 0.05, 0.25), atSeconds: [0.02, 0.09] },
      tone('triangle', 240, 140, 0.06, 0.7),
      { ...chime('triangle', 'A5 D6+F#6', 0.07, 0.45, 0.5), atSeconds: [0.15] },
    ],
    room: TUNNEL,
  },
  relicFound: {
    name: 'relicFound',
    peak: 0.38,
    // A glass lid is lifted, and a chord swells from under it.
    voices: [
      tone('sine', 2350, 2330, 0.25, 0.35),
      { ...chime('triangle', 'D5 A5 C6 E6 D6+F#6+A6', 0.085, 0.8, 0.6), atSeconds: [0.08] },
      { ...chime('sine', 'D4+A4', 0.1, 0.9, 0.5), attackSeconds: 0.2, atSeconds: [0.1] },
    ],
    room: CAVERN,
  },
  pairMade: {
    name: 'pairMade',
    peak: 0.34,
    // Two notes come from either side, and meet in a chord. It waits for the sound of the purchase.
    voices: [
      { ...chime('triangle', 'D5 F#5 A5 D6+F#6', 0.09, 0.6, 0.6), atSeconds: [0.3] },
      { ...chime('sine', 'D7 A6 F#6 D6+A6', 0.09, 0.6, 0.35), atSeconds: [0.3] },
    ],
    room: CAVERN,
  },
  reroll: {
    name: 'reroll',
    peak: 0.3,
    voices: [
      { ...hiss(bandpass(1500, 1100, 4), 0.025, 2.4), atSeconds: [0, 0.05, 0.12, 0.21, 0.32] },
      { ...tone('triangle', 420, 300, 0.04, 0.6), atSeconds: [0, 0.12, 0.32] },
    ],
    room: TUNNEL,
  },
  coins: {
    name: 'coins',
    peak: 0.16,
    voices: [
      { ...tone('sine', 3520, 3480, 0.08, 0.5), atSeconds: [0.05, 0.11] },
      { ...tone('sine', 4700, 4660, 0.06, 0.3), atSeconds: [0.08] },
    ],
    room: TUNNEL,
  },
  glassBreaks: {
    name: 'glassBreaks',
    peak: 0.34,
    voices: [
      hiss(bandpass(5200, 3400, 2), 0.12, 2),
      { ...chime('sine', 'G#7 D7 F7 B6 G#6', 0.045, 0.14, 0.5), atSeconds: [0.03] },
    ],
    room: TUNNEL,
  },
  unlock: {
    name: 'unlock',
    peak: 0.38,
    voices: [
      { ...hiss(bandpass(1900, 1500, 4), 0.03, 2.4), atSeconds: [0, 0.08] },
      {
        ...phrase('pulse', 'D5 E5 F#5 A5 . F#5 D6 - - -', 0.07, 0.25, 0.6),
        filter: lowpass(3400, 2000),
        atSeconds: [0.16],
      },
      { ...chime('triangle', 'D4+A4 . D4+F#5+A5', 0.21, 0.7, 0.35), atSeconds: [0.16] },
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
