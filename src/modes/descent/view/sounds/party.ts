import type { Sound } from '../../../../audio/sound.ts';
import { bandpass, chime, hiss, tone } from '../../../../audio/voices.ts';
import { TUNNEL } from './rooms.ts';

/** What only a party hears. */
export const PARTY_SOUNDS = {
  stunned: {
    name: 'stunned',
    peak: 0.32,
    voices: [
      tone('sine', 190, 70, 0.1, 1),
      { ...tone('triangle', 880, 440, 0.4, 0.4), vibrato: { hz: 14, semitones: 2 } },
    ],
  },
  bell: {
    name: 'bell',
    peak: 0.32,
    voices: [chime('sine', 'A5+C7+E7 A5+C7+E7', 0.16, 0.5, 0.6), hiss(bandpass(4200), 0.015, 0.8)],
    room: TUNNEL,
  },
  revived: {
    name: 'revived',
    peak: 0.36,
    voices: [chime('triangle', 'D4 A4 D5 F#5 A5+D6', 0.07, 0.35, 1)],
    room: TUNNEL,
  },
  tick: { name: 'tick', peak: 0.2, voices: [tone('triangle', 587, 587, 0.07, 1)] },
} satisfies Record<string, Sound>;
