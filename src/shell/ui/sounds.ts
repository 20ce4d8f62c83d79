import type { Sound } from '../../audio/sound.ts';
import { chime, lowpass } from '../../audio/voices.ts';

export const MENU_SOUNDS = {
  move: {
    name: 'move',
    peak: 0.16,
    voices: [chime('triangle', 'A5', 0.05, 0.06, 1), chime('sine', 'A4', 0.05, 0.04, 0.5)],
  },
  confirm: {
    name: 'confirm',
    peak: 0.26,
    voices: [
      { ...chime('square', 'D5 A5', 0.07, 0.18, 1), filter: lowpass(3200, 1200) },
      chime('sine', '. D6', 0.07, 0.25, 0.3),
    ],
    room: { reverb: { gain: 0.25, fadeSeconds: 0.3 } },
  },
  back: {
    name: 'back',
    peak: 0.22,
    voices: [{ ...chime('square', 'A4 D4', 0.07, 0.14, 1), filter: lowpass(1900, 700) }],
  },
} satisfies Record<string, Sound>;
