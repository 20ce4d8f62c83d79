// The guardians' tunes: sixteen quick bars each, in D, over the Forge's drums and bass.

import type { Instrument, Tune } from '../../../../audio/sound.ts';
import { lowpass } from '../../../../audio/voices.ts';
import { ANVIL, BASS, figures, HAMMER, HORN, STEAM } from './forge.ts';

const BASSOON: Instrument = {
  roomSend: 0.4,
  layers: [
    { wave: 'square', gain: 0.2, attackSeconds: 0.01, releaseSeconds: 0.08, filter: lowpass(1700, 600, 2) },
  ],
};
const GLASS: Instrument = {
  roomSend: 0.7,
  layers: [
    { wave: 'triangle', gain: 0.3, holdSeconds: 0.03, releaseSeconds: 0.3 },
    { wave: 'sine', gain: 0.08, pitchRatio: 3, holdSeconds: 0, releaseSeconds: 0.15 },
  ],
};

function fightTune(
  name: string,
  beatsPerMinute: number,
  beatsPerBar: number,
  lead: Instrument,
  melody: string[],
  bass: string[],
  drum: string,
  ...more: Tune['tracks']
): Tune {
  return {
    name,
    peak: 0.3,
    beatsPerMinute,
    stepsPerBeat: 2,
    beatsPerBar,
    room: { reverb: { gain: 0.25, fadeSeconds: 0.9 } },
    tracks: [
      { name: 'lead', instrument: lead, patterns: melody },
      { name: 'bass', instrument: BASS, patterns: bass },
      { name: 'drum', instrument: HAMMER, patterns: [drum] },
      ...more,
    ],
  };
}

const CRAWL = 'D4 . F4 . G#4 A4 . F4 | D4 . F4 . E4 Eb4 D4 . | D4 . F4 . G#4 A4 . C5';
const GALLOP = 'D5 A5 D6 A5 F5 A5 | C5 G5 C6 G5 E5 G5 | Bb4 F5 Bb5 F5 D5 F5';
const MARCH = 'D4 - - D4 A4 - - - | Bb4 - A4 - F4 - Eb4 - | D4 - - D4 A4 - D5 -';

export const GUARDIAN_TUNES = [
  // It creeps by semitones.
  fightTune(
    'grub',
    150,
    4,
    BASSOON,
    [
      CRAWL,
      'Bb4 A4 G#4 A4 - - . .',
      CRAWL,
      'D5 C#5 C5 A4 - - . .',
      'G4 . Bb4 . C#5 D5 . Bb4 | G4 . Bb4 . A4 G#4 G4 . | F4 . A4 . C5 D5 . F5 | E5 D5 C#5 D5 - - . .',
      'Bb4 Bb4 . D5 . F5 E5 D5 | G4 G4 . Bb4 . D5 C#5 Bb4 | A4 . C#5 . E5 . G5 . | F5 E5 C#5 A4 G4 F4 E4 C#4',
    ],
    figures('# . # # . # . #', 'D2 D2 D2 A2 D2 D2 D2 A2 G2 G2 D2 D2 Bb2 G2 A2 A2'),
    'C3 . . G3 C3 . G3 .',
    { name: 'rattle', instrument: STEAM, patterns: ['. . x . . x x .'] },
  ),
  // A gallop, three to the bar.
  fightTune(
    'shardhorn',
    184,
    3,
    GLASS,
    [
      GALLOP,
      'A4 C#5 E5 A5 - .',
      GALLOP,
      'A5 G5 E5 C#5 - .',
      'G5 - Bb5 D6 - Bb5 | F5 - A5 D6 - A5 | Eb5 - G5 Bb5 - Eb6 | D6 - A5 F5 - .',
      'G5 Bb5 D6 G6 D6 Bb5 | F5 A5 D6 F6 D6 A5 | E5 G5 Bb5 E6 Bb5 G5 | C#6 A5 E5 C#5 A4 .',
    ],
    figures('# . # # . #', 'D2 C2 Bb2 A2 D2 C2 Bb2 A2 G2 D2 Eb2 D2 G2 F2 E2 A2'),
    'C3 . G3 C3 . G3',
    { name: 'frost', instrument: STEAM, patterns: ['. x x . x x'] },
  ),
  // A march, beaten out on the anvil.
  fightTune(
    'colossus',
    156,
    4,
    HORN,
    [
      MARCH,
      'Eb5 - D5 - A4 - . .',
      MARCH,
      'F5 - E5 - C#5 - . .',
      'D5 - - F5 Bb5 - - - | A5 - G5 - E5 - C5 - | D5 - - F5 A5 - - - | G#5 - A5 - F5 - D5 -',
      'G5 - - G5 Bb5 - G5 - | Eb5 - - Eb5 G5 - Eb5 - | E5 - C#5 - E5 - A5 - | G5 F5 E5 C#5 A4 - . .',
    ],
    figures('# # # . # # # #', 'D2 Eb2 D2 D2 D2 Eb2 D2 A2 Bb2 C2 D2 D2 G2 Eb2 A2 A2'),
    'C3 . C3 C3 C3 . G3 C3',
    { name: 'anvil', instrument: ANVIL, patterns: ['. . D5 . . . A5 A5'] },
  ),
];
