import type { Sound } from '../../../audio/sound.ts';
import {
  type AnimationRef,
  defineAnimation,
  defineAnimations,
  defineFacings,
} from '../../../scene/animation-ref.ts';
import type { ParticleStyle } from '../../../scene/effects/particles.ts';
import { Colour } from '../../../scene/palette.ts';
import type { LightStyle } from '../../../scene/scene.ts';
import { POWERS } from '../sim/mechanics/powers.ts';
import { MONSTERS } from '../sim/tables/monsters.ts';
import { RELICS } from '../sim/tables/relics.ts';
import { SOUNDS } from './sounds.ts';

export const MINER_ANIMATIONS = {
  ...defineAnimations('actors/miner', ['hurt', 'die', 'cheer'], '@'),
  idle: defineFacings('actors/miner', 'idle', '@'),
  walk: defineFacings('actors/miner', 'walk', '@'),
  dig: defineFacings('actors/miner', 'dig', '@'),
};

/** A brief action, for which a monster may have its own animation. */
export type MonsterAction = 'warn' | 'strike' | 'lunge' | 'work' | 'shrug' | 'appear' | 'hurt';

interface MonsterStyle {
  /** The colour of the particles that fly when it is hurt. */
  readonly goo: number;
  readonly alertSound: Sound;
  /** The animation tags of its sheet, beyond those that every monster has. */
  readonly tags?: Partial<Record<MonsterAction, string>>;
  readonly sounds?: Partial<Record<'warn' | 'strike' | 'die', Sound>>;
  /** Its height in pixels, if it is taller than most. */
  readonly height?: number;
  readonly deathMs?: number;
  readonly light?: LightStyle;
}

// biome-ignore format: a table reads best in rows
const MONSTER_STYLES: Readonly<Partial<Record<string, MonsterStyle>>> = {
  slime: { goo: Colour.green,  alertSound: SOUNDS.slimeWakes },
  bat:   { goo: Colour.violet, alertSound: SOUNDS.batWakes },
  crab:  { goo: Colour.red,    alertSound: SOUNDS.crabWakes,  tags: { lunge: 'charge' }, sounds: { warn: SOUNDS.crabWarns } },
  mole:  { goo: Colour.slate,  alertSound: SOUNDS.moleWakes,  tags: { work: 'tunnel' } },
  moth:  { goo: Colour.sand,   alertSound: SOUNDS.mothWakes,  tags: { work: 'snuff' } },
  imp:   { goo: Colour.orange, alertSound: SOUNDS.impWakes,   tags: { warn: 'drop' } },
  mimic: { goo: Colour.blue,   alertSound: SOUNDS.mimicWakes },
  wisp:  { goo: Colour.teal,   alertSound: SOUNDS.wispWakes,  tags: { appear: 'appear' }, light: { colour: 0x66ffb3, radius: 40, strength: 0.7 } },
  golem: { goo: Colour.steel,  alertSound: SOUNDS.golemWakes, tags: { strike: 'slam', shrug: 'shrug' }, height: 34, deathMs: 1200,
           sounds: { strike: SOUNDS.golemSlam, die: SOUNDS.golemFalls } },
};
const DEFAULT_STYLE: MonsterStyle = { goo: Colour.green, alertSound: SOUNDS.slimeWakes };

/** Indexed by monster kind. A new monster needs only a sheet: without a style, it sounds like a slime. */
export const MONSTER_ANIMATIONS = MONSTERS.map(({ name, symbol }) => {
  const sheet = `actors/${name}`;
  const { tags, sounds, height = 16, deathMs = 450, ...style } = MONSTER_STYLES[name] ?? DEFAULT_STYLE;
  const actions = Object.entries({ warn: 'warn', hurt: 'hurt', ...tags }).map(([action, tag]) => [
    action,
    defineAnimation(sheet, tag, symbol),
  ]);
  return {
    ...style,
    ...defineAnimations(sheet, ['sleep', 'idle'], symbol),
    height,
    walk: defineFacings(sheet, 'walk', symbol),
    actions: Object.fromEntries(actions) as Partial<Record<MonsterAction, AnimationRef>>,
    sounds: { warn: SOUNDS.windUp, die: SOUNDS.monsterDies, ...sounds },
    death: {
      animation: defineAnimation(sheet, 'die', symbol),
      lifeMs: deathMs,
      ownLight: 1,
    } satisfies ParticleStyle,
  };
});

export const GEMS = (['blue', 'pink', 'green'] as const).map((name, index) => ({
  loose: defineAnimation('items/gem', name, '$'),
  buried: defineAnimation('items/gem', `buried-${name}`, '&'),
  colour: [Colour.ice, Colour.pink, Colour.teal][index],
}));
export const CRACKED_GEM = defineAnimation('items/gem', 'cracked', '/');
export const TREASURE = defineAnimations(
  'items/treasure',
  ['rich', 'buried-rich', 'cracked-rich', 'hoard'],
  '*',
);
export const HATCH = {
  shut: defineAnimation('items/hatch', 'shut', '='),
  ...defineAnimations('items/hatch', ['opening', 'open'], '>'),
};
export const SPIKES = defineAnimation('items/spikes', 'idle', '^');
export const BOULDERS = defineAnimations('items/boulder', ['whole', 'cracked'], 'o');
export const TORCHES = {
  ...defineAnimations('items/torch', ['wall', 'standing'], '!'),
  ...defineAnimations('items/gear', ['torch-out', 'torch-out-wall', 'torch-loose'], 'j'),
};
export const GEAR = {
  ...defineAnimations('items/gear', ['mine', 'remote-bomb', 'imp-bomb', 'imp-bomb-urgent'], '●'),
  ...defineAnimations('items/gear', ['prop', 'prop-failing'], '|'),
  ...defineAnimations('items/gear', ['decoy', 'falling-rock']),
};
export const RAILS = defineAnimation('items/ways', 'rails', '+');
export const RING_ANIMATIONS = Object.values(
  defineAnimations('items/ways', ['ring-a', 'ring-b', 'ring-c'], 'O'),
);
export const CLUES = defineAnimations('items/clues', [
  'underfoot',
  'covered',
  'unknown',
  'safe',
  'mine',
  'clue',
  'area',
]);
export const CRACKS = defineAnimation('effects/dig', 'cracks');

export const ICONS = {
  ...defineAnimations('ui/icons', ['heart', 'heart-empty', 'bomb', 'gem', 'hatch', 'trophy']),
  ...defineAnimations('ui/kit', ['purse', 'torch']),
  ...defineAnimations('ui/relics', ['stew', 'locked']),
};
/** Indexed like RELICS. */
export const RELIC_ANIMATIONS = RELICS.map(({ name }) => ({
  large: defineAnimation('ui/relics', name),
  small: defineAnimation('ui/kit', name),
}));
export const POWER_ANIMATIONS = POWERS.map(({ name }) => defineAnimation('ui/kit', name));
