import type { Sound } from '../../audio/sound.ts';
import { bandpass, grit, hiss, lowpass, phrase, tone } from '../../audio/voices.ts';

/** A bomb sounds the same in every mode. */
export const BOMB_SOUNDS = {
  bombDrop: {
    name: 'bombDrop',
    peak: 0.4,
    voices: [
      tone('triangle', 300, 110, 0.13, 1),
      hiss(lowpass(1200, 400), 0.04, 0.8),
      { ...tone('triangle', 260, 150, 0.07, 0.35), atSeconds: [0.11] },
    ],
  },
  noBomb: {
    name: 'noBomb',
    peak: 0.24,
    voices: [{ ...phrase('pulse', 'F3 . D3', 0.05, 0.05, 1), filter: lowpass(1200, 700) }],
  },
  fuse: {
    name: 'fuse',
    peak: 0.11,
    // Soft at both ends, so that repeats run together.
    voices: [
      { ...hiss(bandpass(4600, 4200, 2), 0.14, 1), attackSeconds: 0.04, holdSeconds: 0.12 },
      { ...grit(bandpass(3000, 3000, 1.5), 0.14, 0.9), attackSeconds: 0.02, holdSeconds: 0.14 },
    ],
  },
  blast: {
    name: 'blast',
    peak: 0.69,
    drive: 4,
    voices: [
      hiss(lowpass(5000, 900), 0.12, 1),
      { ...hiss(lowpass(1900, 80), 1.3, 2.6), holdSeconds: 0.08 },
      tone('sine', 130, 32, 0.7, 1),
      { ...grit(bandpass(1400, 400), 0.9, 0.5), atSeconds: [0.15], attackSeconds: 0.08 },
    ],
    room: { reverb: { gain: 0.22, fadeSeconds: 0.8 } },
  },
} satisfies Record<string, Sound>;
