import type { Room, Sound, Voice } from '../../../audio/sound.ts';
import { bandpass, chime, grit, hiss, lowpass, phrase, tone } from '../../../audio/voices.ts';
import { BOMB_SOUNDS } from '../../../scene/effects/bomb-sounds.ts';

const VAULTS: Room = { reverb: { gain: 0.25, fadeSeconds: 0.7 } };

const swelling = (voice: Voice, attackSeconds: number): Voice => ({ ...voice, attackSeconds });
const at = (voice: Voice, ...atSeconds: number[]): Voice => ({ ...voice, atSeconds });
const muffled = (voice: Voice, hz: number): Voice => ({ ...voice, filter: lowpass(hz) });

/** Whatever has a pitch keeps to D minor, to agree with the tune. The player is quiet, and being found out is not. */
// biome-ignore format: a table reads best in rows
const EFFECTS = {
  tiptoe:       { peak: 0.13, voices: [tone('sine', 220, 147, 0.08, 1), hiss(bandpass(900, 500), 0.03, 0.5)] },
  paddle:       { peak: 0.14, voices: [tone('sine', 294, 587, 0.09, 1), swelling(hiss(bandpass(1400, 700), 0.14, 0.9), 0.02)] },
  brush:        { peak: 0.14, voices: [swelling(hiss(bandpass(2200, 1200), 0.12, 1), 0.03), tone('sine', 196, 147, 0.08, 0.4)] },
  crunch:       { peak: 0.32, voices: [grit(bandpass(1800, 900), 0.2, 1), hiss(lowpass(1500, 500), 0.12, 1)] },
  farSteps:     { peak: 0.13, voices: [at(tone('sine', 131, 87, 0.09, 1), 0, 0.13)] },
  breath:       { peak: 0.11, voices: [swelling(hiss(bandpass(700, 450), 0.18, 1), 0.06)] },
  orderRefused: { peak: 0.15, voices: [tone('triangle', 147, 110, 0.09, 1)] },
  heldBack:     { peak: 0.22, voices: [chime('triangle', 'Bb4 A4', 0.07, 0.12, 1)] },
  vault:        { peak: 0.25, voices: [swelling(hiss(bandpass(600, 2400), 0.12, 1), 0.06), tone('sine', 294, 698, 0.16, 0.5), at(tone('sine', 196, 110, 0.08, 0.7), 0.22)] },
  hide:         { peak: 0.2,  voices: [chime('triangle', 'A3 D3', 0.06, 0.09, 1), hiss(bandpass(1100, 500), 0.08, 0.6)] },
  doorCreak:    { peak: 0.15, voices: [{ ...swelling(tone('saw', 175, 262, 0.14, 1), 0.06), filter: bandpass(900, 1300, 5) }] },
  doorThud:     { peak: 0.17, voices: [tone('sine', 131, 73, 0.12, 1), hiss(lowpass(700), 0.04, 0.7)] },
  pocket:       { peak: 0.26, voices: [chime('triangle', 'D5 F5 A5', 0.05, 0.16, 1)], room: VAULTS },
  munch:        { peak: 0.27, voices: [at(hiss(bandpass(900, 500), 0.06, 1), 0, 0.1), chime('sine', '. . F5 A5 C6', 0.09, 0.2, 0.5)] },
  keyJingle:    { peak: 0.28, voices: [chime('sine', 'A6 F6 D7 A6 D7', 0.045, 0.2, 1), chime('triangle', 'D5 . A5', 0.07, 0.3, 0.6)], room: VAULTS },
  chestCreak:   { peak: 0.32, voices: [{ ...swelling(tone('saw', 110, 196, 0.2, 1), 0.08), filter: bandpass(700, 1200, 5) }, chime('sine', '. . . D6 F6 A6 D7', 0.06, 0.3, 0.4)], room: VAULTS },
  cageOpen:     { peak: 0.38, voices: [hiss(bandpass(2600, 1800, 4), 0.08, 1), chime('triangle', '. F4 A4 C5 F5 A5', 0.09, 0.4, 0.7)], room: VAULTS },
  quench:       { peak: 0.22, voices: [swelling(hiss(bandpass(4200, 1500), 0.4, 1), 0.02)] },
  kindle:       { peak: 0.24, voices: [swelling(hiss(lowpass(400, 1600), 0.3, 1), 0.07), grit(bandpass(2600), 0.3, 0.4)] },
  gadgetReady:  { peak: 0.16, voices: [chime('triangle', 'A4 D5', 0.035, 0.07, 1)] },
  smokePuff:    { peak: 0.34, voices: [tone('sine', 196, 73, 0.12, 0.7), swelling(hiss(lowpass(2600, 300), 0.7, 1), 0.02)] },
  lob:          { peak: 0.18, voices: [swelling(hiss(bandpass(700, 1900, 2), 0.12, 1), 0.07)] },
  dartFly:      { peak: 0.24, voices: [hiss(bandpass(1500, 4200, 3), 0.1, 1), at(tone('triangle', 587, 220, 0.06, 0.6), 0.14)] },
  bellRing:     { peak: 0.26, voices: [at(tone('sine', 1175, 1175, 0.5, 1), 0, 0.14), at(tone('sine', 3240, 3240, 0.2, 0.35), 0, 0.14)], room: VAULTS },
  trade:        { peak: 0.27, voices: [tone('triangle', 294, 1175, 0.25, 1), tone('triangle', 1175, 294, 0.25, 1)], room: VAULTS },
  burrowIn:     { peak: 0.3,  voices: [at(hiss(bandpass(1100, 400), 0.08, 1), 0, 0.1, 0.2), at(tone('sine', 147, 87, 0.07, 0.5), 0, 0.1, 0.2)] },
  flintStrike:  { peak: 0.28, voices: [at(hiss(bandpass(4200, 3000, 3), 0.05, 1), 0, 0.08), tone('sine', 2349, 2093, 0.1, 0.3)] },
  cloakOn:      { peak: 0.22, voices: [chime('sine', 'D6 A5 F5 D5 A4', 0.05, 0.25, 1)], room: VAULTS },
  uncloak:      { peak: 0.2,  voices: [chime('sine', 'A4 D5 F5 A5', 0.04, 0.14, 1)] },
  boing:        { peak: 0.28, voices: [{ ...tone('triangle', 147, 587, 0.35, 1), vibrato: { hz: 22, semitones: 2 } }] },
  unfold:       { peak: 0.22, voices: [at(swelling(hiss(bandpass(3000, 1800), 0.07, 1), 0.02), 0, 0.1), chime('sine', '. . A5 D6', 0.09, 0.25, 0.4)] },
  snareSet:     { peak: 0.2,  voices: [{ ...swelling(tone('saw', 147, 220, 0.16, 1), 0.1), filter: bandpass(800, 1400, 5) }, at(hiss(bandpass(3200, 2400, 3), 0.03, 1), 0.26)] },
  snareSnap:    { peak: 0.3,  voices: [hiss(bandpass(1200, 4200, 2), 0.06, 1), { ...tone('triangle', 440, 220, 0.3, 0.8), vibrato: { hz: 30, semitones: 1 } }] },
  sprout:       { peak: 0.22, voices: [chime('sine', 'D4 A4 F4 C5 A4 D5', 0.045, 0.07, 1), swelling(hiss(bandpass(1200, 2400), 0.3, 0.3), 0.1)] },
  hushFall:     { peak: 0.18, voices: [swelling(hiss(bandpass(4200, 2600, 2), 0.6, 1), 0.12), tone('sine', 587, 294, 0.5, 0.2)] },
  pebbleClick:  { peak: 0.22, voices: [at(tone('triangle', 1397, 1175, 0.03, 1), 0.16, 0.3, 0.38, 0.43)], room: VAULTS },
  earOpen:      { peak: 0.2,  voices: [swelling(hiss(bandpass(400, 2600, 6), 0.4, 1), 0.3), chime('sine', '. . . A5', 0.1, 0.5, 0.5)], room: VAULTS },
  caskDrop:     { peak: 0.26, voices: [at(tone('triangle', 175, 110, 0.1, 1), 0, 0.13), hiss(lowpass(900), 0.05, 0.6)] },
  wearDark:     { peak: 0.22, voices: [swelling(hiss(bandpass(1800, 500), 0.2, 1), 0.06), chime('triangle', '. A3 D3', 0.09, 0.25, 0.7)] },
  wearWet:      { peak: 0.22, voices: [at(tone('sine', 349, 880, 0.06, 1), 0, 0.09, 0.2), hiss(bandpass(1400, 700), 0.2, 0.5)] },
  wearSoft:     { peak: 0.18, voices: [at(swelling(hiss(bandpass(900, 600), 0.08, 1), 0.03), 0, 0.14), chime('sine', '. . F5 D5', 0.1, 0.2, 0.4)] },
  wearSwift:    { peak: 0.22, voices: [swelling(hiss(bandpass(700, 3600, 2), 0.14, 1), 0.08), chime('triangle', 'D5 A5 D6', 0.04, 0.1, 0.6)] },
  bleat:        { peak: 0.4,  voices: [{ ...swelling(tone('saw', 294, 262, 0.5, 1), 0.03), filter: bandpass(1100, 900, 2), vibrato: { hz: 13, semitones: 1.5 } }], room: VAULTS },
  butt:         { peak: 0.42, voices: [tone('sine', 175, 55, 0.14, 1), at(grit(bandpass(1300, 600), 0.25, 0.9), 0.12), at(tone('sine', 110, 49, 0.2, 1), 0.12)] },
  chatter:      { peak: 0.36, voices: [at(muffled(tone('saw', 1175, 698, 0.05, 1), 3600), 0, 0.08, 0.16, 0.24, 0.32)], room: VAULTS },
  snatch:       { peak: 0.32, voices: [at(hiss(bandpass(900, 1800), 0.05, 1), 0, 0.08, 0.16), chime('triangle', 'A5 F5 D5', 0.05, 0.16, 0.8)] },
  whoop:        { peak: 0.38, voices: [muffled(tone('pulse', 294, 880, 0.16, 1), 2400), at(muffled(tone('pulse', 880, 587, 0.16, 1), 2400), 0.16)], room: VAULTS },
  splat:        { peak: 0.34, voices: [hiss(lowpass(2600, 300), 0.16, 1), tone('sine', 392, 98, 0.1, 0.8), chime('sine', '. . A6 D7', 0.07, 0.25, 0.25)] },
  twinCall:     { peak: 0.38, voices: [muffled(phrase('square', 'A5 F5 -', 0.09, 0.15, 1), 2600)], room: VAULTS },
  twinAnswer:   { peak: 0.3,  voices: [muffled(phrase('square', '. . . . F5 A5 -', 0.09, 0.15, 1), 1800)], room: VAULTS },
  grunt:        { peak: 0.4,  voices: [at(muffled(tone('saw', 147, 98, 0.14, 1), 900), 0, 0.18), at(tone('sine', 2349, 2349, 0.12, 0.2), 0.34)], room: VAULTS },
  bricks:       { peak: 0.34, voices: [chime('triangle', 'D3 F3 A3', 0.08, 0.06, 1), at(hiss(bandpass(1700, 900), 0.05, 0.9), 0, 0.08, 0.16)] },
  cackle:       { peak: 0.38, voices: [muffled(phrase('pulse', 'D6 . C6 . A5 . G5 . F5', 0.045, 0.06, 1), 3000)], room: VAULTS },
  jingle:       { peak: 0.2,  voices: [chime('sine', 'D7 A6 D7 F7', 0.03, 0.12, 1), hiss(bandpass(6000, 5000, 4), 0.12, 0.4)] },
  incant:       { peak: 0.36, voices: [{ ...swelling(tone('triangle', 440, 831, 0.45, 1), 0.05), vibrato: { hz: 9, semitones: 2 } }, chime('sine', 'D6 G#6', 0.2, 0.3, 0.4)], room: VAULTS },
  presto:       { peak: 0.34, voices: [tone('sine', 1760, 220, 0.12, 1), chime('triangle', '. . A5 D6', 0.07, 0.3, 0.8), hiss(lowpass(2600, 500), 0.2, 0.6)], room: VAULTS },
  ahoy:         { peak: 0.38, voices: [muffled(swelling(phrase('saw', 'A3 D4 - -', 0.1, 0.2, 1), 0.03), 1300)], room: VAULTS },
  reel:         { peak: 0.3,  voices: [swelling(hiss(bandpass(900, 3600, 3), 0.1, 1), 0.05), at(tone('square', 1175, 880, 0.015, 0.5), 0.12, 0.16, 0.2, 0.24, 0.28, 0.32)] },
  whistle:      { peak: 0.32, voices: [{ ...swelling(tone('sine', 2349, 2349, 0.45, 1), 0.02), vibrato: { hz: 32, semitones: 1 } }], room: VAULTS },
  portcullis:   { peak: 0.38, voices: [at(hiss(bandpass(2400, 1800, 6), 0.04, 1), 0.2, 0.26, 0.32, 0.38), at(muffled(tone('square', 110, 73, 0.35, 0.6), 900), 0.46)], room: VAULTS },
  windUp:       { peak: 0.24, voices: [swelling(tone('triangle', 440, 1175, 0.22, 1), 0.12)] },
  puzzled:      { peak: 0.22, voices: [muffled(tone('pulse', 220, 220, 0.08, 1), 1200), at(muffled(tone('pulse', 262, 392, 0.18, 1), 1200), 0.1)] },
  sniff:        { peak: 0.2,  voices: [at(swelling(hiss(bandpass(1600, 2800, 3), 0.04, 1), 0.04), 0, 0.12, 0.24)] },
  spotted:      { peak: 0.42, voices: [muffled(phrase('saw', 'D5 G#5 -', 0.07, 0.2, 1), 3200), muffled(phrase('saw', 'D4 A4 -', 0.07, 0.2, 0.8), 2400)], room: VAULTS },
  shakenOff:    { peak: 0.18, voices: [chime('triangle', 'A4 F4 D4', 0.1, 0.25, 1)], room: VAULTS },
  slump:        { peak: 0.26, voices: [tone('triangle', 392, 131, 0.25, 0.7), at(tone('sine', 110, 55, 0.14, 1), 0.2)] },
  splinter:     { peak: 0.42, voices: [hiss(lowpass(3200, 500), 0.2, 1), grit(bandpass(1500), 0.3, 0.8), tone('sine', 147, 55, 0.15, 0.7)] },
  alarmHorn:    { peak: 0.36, voices: [muffled(swelling(phrase('saw', 'D4 A4 - D4 A4 - -', 0.11, 0.15, 1), 0.02), 1500)], room: VAULTS },
  struck:       { peak: 0.45, voices: [hiss(lowpass(3000, 600), 0.09, 1), muffled(tone('square', 330, 98, 0.2, 0.6), 1600)] },
  lastBeat:     { peak: 0.4,  voices: [at(tone('sine', 98, 55, 0.16, 1), 0, 0.2, 0.7, 0.9), tone('sine', 1245, 1175, 0.9, 0.1)] },
  stairway:     { peak: 0.26, voices: [chime('triangle', 'D4 C4 A3 F3 D3', 0.1, 0.18, 1)], room: VAULTS },
  getaway:      { peak: 0.36, voices: [phrase('triangle', 'D4 F4 G#4 A4 . D5 F#5 A5 - D6 - -', 0.1, 0.3, 1), chime('sine', 'D3 . . A3 . D3 . A3 . D4', 0.1, 0.3, 0.6)], room: VAULTS },
  caught:       { peak: 0.34, voices: [muffled(phrase('pulse', 'A4 - G#4 - F4 - D4 - - -', 0.12, 0.4, 1), 1300), at(hiss(bandpass(2200, 1500, 5), 0.25, 2), 1.15)], room: VAULTS },
} satisfies Record<string, Omit<Sound, 'name'>>;

const NAMED = Object.fromEntries(
  Object.entries(EFFECTS).map(([name, effect]) => [name, { name, ...effect }]),
);

export const SOUNDS = {
  ...(NAMED as unknown as Readonly<Record<keyof typeof EFFECTS, Sound>>),
  bombDrop: BOMB_SOUNDS.bombDrop,
  blast: BOMB_SOUNDS.blast,
};
