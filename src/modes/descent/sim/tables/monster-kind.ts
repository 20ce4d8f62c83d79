// A monster's numbers, switches, look and sounds. monsters.ts adds its attack and its traits.

import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import {
  byRow,
  colour,
  described,
  facings,
  flag,
  glyph,
  nameOf,
  oneOf,
  sheet,
  sound,
  tag,
  whole,
} from '../../../../engine/content/fields.ts';
import type { CellTest } from '../../../../grid/grid.ts';
import { DEEPEST, LIGHT, SYMBOL } from './fields.ts';
import { FIGHT } from './fights.ts';

/**
 * Which cells an attack puts at risk: those along its aim, one after another or in a jet all at once; all within
 * `cells` of it; or none but by its bomb.
 */
export type AttackShape = 'lane' | 'jet' | 'circle' | 'bomb';

export const ROLES = ['brute', 'gunner', 'digger', 'pest'] as const;

export const ATTACK_NUMBERS = v.strictObject({
  reach: v.optional(whole(1, 12, 'It winds up when the miner is this near, in cells.'), 2),
  windUpTicks: v.optional(whole(12, 240, 'The warning before it strikes, in ticks.'), 30),
  cells: v.optional(
    whole(1, 16, "The length of a lunge or a spit, the radius of a slam or a bomb's range, in cells."),
    3,
  ),
  speed: v.optional(whole(48, 400, 'The speed of a lunge, in pixels a second.'), 160),
  restTicks: v.optional(whole(0, 1200, 'For how long it is then dazed, or must reload, in ticks.'), 40),
  fuseTicks: v.optional(whole(40, 600, "The length of a bomb's fuse, in ticks."), 80),
});

export type Attack = v.InferOutput<typeof ATTACK_NUMBERS> & { readonly shape: AttackShape };

const LOOK = v.strictObject({
  sheet: sheet('Its sheet.', ['idle', 'sleep', ...facings('walk'), 'die']),
  glyph: v.optional(glyph('Its character in a terminal. Without it, its symbol.')),
  colour: v.optional(colour('Its colour in a terminal.'), '#fffaf0'),
  goo: v.optional(colour('The colour of the drops that fly when it is hurt.'), '#94d25a'),
  height: v.optional(whole(8, 64, 'Its height, in pixels.'), 16),
  deathMs: v.optional(whole(100, 3000, 'For how long its death shows, in milliseconds.'), 450),
  light: v.optional(LIGHT),
  tags: v.optional(
    described(
      v.strictObject({
        warn: v.optional(tag('Winding up.'), 'warn'),
        hurt: v.optional(tag('Losing a heart.'), 'hurt'),
        strike: v.optional(tag('The moment that it strikes.')),
        lunge: v.optional(tag('In a lunge.')),
        work: v.optional(tag('The work of a trait, such as tunnelling, burying or swallowing.')),
        laden: v.optional(tag('With a bomb in its mouth.')),
        shrug: v.optional(tag('Shrugging off a blast.')),
        appear: v.optional(tag("Coming to haunt, or a guardian's entrance.")),
        enraged: v.optional(tag('A guardian at rest in its second phase.')),
        burst: v.optional(tag('What comes out of a cell that a guardian strikes.')),
      }),
      'The tags of its sheet for brief actions.',
    ),
    {},
  ),
});

const SOUNDS = v.strictObject({
  alert: v.optional(sound('Noticing the miner.'), 'slimeWakes'),
  warn: v.optional(sound('Winding up.'), 'windUp'),
  strike: v.optional(sound('A strike that shakes the ground.')),
  work: v.optional(sound('Burying, smudging, swallowing, spitting, echoing, splitting or blocking.')),
  hurt: v.optional(sound('Losing a heart.'), 'monsterHurt'),
  die: v.optional(sound('Dying.'), 'monsterDies'),
});

export const MONSTER_FIELDS = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  frequency: v.optional(
    byRow('biomes', 20, "By biome: its share of a floor's monsters, against the others."),
    {},
  ),
  firstDepth: v.optional(whole(1, DEEPEST, 'The first floor that it is dealt on.'), 1),
  role: v.optional(
    oneOf([...ROLES], 'A run meets only some of the monsters of each role. Without one, it is in every run.'),
  ),
  hearts: v.optional(whole(1, 9, 'How many hits kill it.'), 1),
  speed: whole(16, 200, 'How fast it walks, in pixels a second, at 16 a cell.'),
  gait: v.optional(
    oneOf(
      ['walks', 'flies', 'drifts'],
      'Whether it keeps to safe ground, crosses traps, or passes through walls.',
    ),
    'walks',
  ),
  sight: v.optional(whole(0, 15, 'How far it sees when awake, in cells.'), 7),
  sleepingSight: v.optional(whole(0, 15, 'How far it sees when asleep, in cells.'), 2),
  hearing: v.optional(whole(-99, 20, 'Cells added to the reach of a noise. At -99 it is deaf.'), 0),
  startsAwake: flag('It never sleeps of its own accord.'),
  isDisguised: flag('Asleep, it passes for a gem.'),
  dimsLamp: flag('Its strike dims the lamp, and costs no heart.'),
  rams: flag('A lunge that ends against a mine sets it off.'),
  isArmoured: flag('Only a blast that another set off can hurt it.'),
  hasShield: flag('While it is awake, a bomb straight ahead of it cannot hurt it.'),
  echoes: v.optional(
    whole(0, 12, 'It repeats each noise that it hears, this many cells louder. At 0 it does not.'),
    0,
  ),
  splitsInto: v.optional(
    nameOf('monsters', 'A blast that is no part of a chain turns it into two of these.'),
  ),
  haunts: flag('It always knows where the miner is. The last such row comes when he lingers.'),
  guards: flag('Its hearts are shown. The last such row waits by the last hatch.'),
  drops: v.optional(nameOf('tiles', 'The loose gem that it leaves.')),
  fight: v.optional(
    described(FIGHT, 'It makes a guardian of it, which is met only in a lair and uses no traits.'),
  ),
  look: described(LOOK, 'How it is shown.'),
  sounds: v.optional(described(SOUNDS, 'Its sounds.'), {}),
});

export interface MonsterStats extends v.InferOutput<typeof MONSTER_FIELDS> {
  readonly attack: Attack;
  readonly traitNames: readonly string[];
  /** The tiles that it crosses without digging. */
  readonly terrain: CellTest;
}
