import type { Sound, Voice, Wave } from '../../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, tone } from '../../../../audio/voices.ts';
import { CAVERN, TUNNEL } from './rooms.ts';

/** A wavering cry. Its pitch and waver tell the three guardians apart. */
const cry = (wave: Wave, hz: number, toHz: number, waverHz: number, holdSeconds: number): Voice => ({
  ...tone(wave, hz, toHz, 0.3, 0.8),
  attackSeconds: 0.03,
  holdSeconds,
  vibrato: { hz: waverHz, semitones: 1.6 },
  filter: lowpass(hz * 9, toHz * 6, 3),
});
/** A roar begins as a rumble, while the guardian comes out. */
const roar = (name: string, voice: Voice): Sound => ({
  name,
  peak: 0.5,
  drive: 2,
  voices: [
    { ...grit(bandpass(250, 700), 0.4, 1.2), holdSeconds: 0.7 },
    tone('sine', 90, 45, 0.6, 0.7),
    { ...voice, atSeconds: [1] },
  ],
  room: CAVERN,
});
const effect = (name: string, peak: number, ...voices: Voice[]): Sound => ({
  name,
  peak,
  drive: 1.5,
  voices,
  room: TUNNEL,
});
const THUD = tone('sine', 130, 42, 0.25, 1);

export const GUARDIAN_SOUNDS = {
  grubRoars: roar('grubRoars', cry('saw', 150, 98, 27, 0.5)),
  grubWarns: effect('grubWarns', 0.34, {
    ...tone('square', 190, 130, 0.06, 0.6),
    filter: lowpass(1100),
    atSeconds: [0, 0.13, 0.24, 0.33, 0.4],
  }),
  grubStrikes: effect('grubStrikes', 0.46, THUD, grit(bandpass(900, 350), 0.35, 1.6)),
  grubHurt: effect('grubHurt', 0.46, THUD, cry('saw', 220, 440, 27, 0.15)),
  shardhornRoars: roar('shardhornRoars', cry('pulse', 440, 587, 38, 0.5)),
  shardhornWarns: effect('shardhornWarns', 0.32, chime('triangle', 'D5 G#5 D6 G#6', 0.09, 0.16, 0.7)),
  shardhornStrikes: effect(
    'shardhornStrikes',
    0.44,
    THUD,
    hiss(bandpass(4200, 2200, 2), 0.2, 1.3),
    chime('sine', 'A6 D6 F6', 0.03, 0.2, 0.3),
  ),
  shardhornHurt: effect(
    'shardhornHurt',
    0.44,
    cry('pulse', 700, 350, 38, 0.15),
    chime('sine', 'F6 D6 A5 F5', 0.05, 0.25, 0.5),
  ),
  colossusRoars: roar('colossusRoars', cry('saw', 73, 55, 9, 0.6)),
  colossusWarns: effect('colossusWarns', 0.36, chime('square', 'D3+G#3', 0.1, 0.2, 0.3), {
    ...hiss(bandpass(300, 1500, 2), 0.08, 1.3),
    attackSeconds: 0.45,
  }),
  colossusStrikes: effect(
    'colossusStrikes',
    0.5,
    THUD,
    hiss(lowpass(2200, 250), 0.45, 1.4),
    tone('triangle', 587, 570, 0.2, 0.3),
  ),
  colossusHurt: effect(
    'colossusHurt',
    0.46,
    cry('saw', 110, 65, 9, 0.25),
    chime('sine', 'D4+G#5', 0.1, 0.6, 0.5),
  ),
  minesLaid: effect(
    'minesLaid',
    0.3,
    chime('triangle', 'A4 . D5 F5', 0.06, 0.14, 0.7),
    grit(bandpass(700), 0.2, 0.6),
  ),
  guardianFalls: {
    name: 'guardianFalls',
    peak: 0.56,
    drive: 2,
    // It wails, and then falls apart in time with its animation.
    voices: [
      cry('saw', 220, 55, 11, 0.6),
      { ...THUD, atSeconds: [1, 1.3, 1.6, 1.9] },
      { ...grit(bandpass(1500, 400), 0.4, 1.4), atSeconds: [1, 1.3, 1.6, 1.9] },
    ],
    room: CAVERN,
  },
} satisfies Record<string, Sound>;
