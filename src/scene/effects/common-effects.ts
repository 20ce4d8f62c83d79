import { defineAnimation, defineAnimations } from '../animation-ref.ts';
import { Depth } from '../scene.ts';
import type { ParticleStyle } from './particles.ts';

export const MARKS = defineAnimations('effects/marks', [
  'shadow',
  'shadow-small',
  'danger',
  'alert',
  'sleep',
  'stars',
]);

const BITS = defineAnimations('effects/bits', ['clod', 'chip', 'spark', 'shard', 'goo']);
const PUFFS = defineAnimations('effects/puff', ['dust', 'smoke', 'splash', 'hit', 'sparkle']);

/** What a blast throws comes out from under its flames. Over them, it would make the fire flicker. */
const UNDER_FLAMES = Depth.flames - 4;

// biome-ignore format: a table reads best in rows
export const PARTICLES = {
  clod:       { animation: BITS.clod,     lifeMs: 500, speed: 50,  lift: 90,  depth: UNDER_FLAMES },
  chip:       { animation: BITS.chip,     lifeMs: 500, speed: 55,  lift: 95,  depth: UNDER_FLAMES },
  spark:      { animation: BITS.spark,    lifeMs: 500, speed: 130, lift: 110, depth: UNDER_FLAMES, ownLight: 1, bloom: 1 },
  shard:      { animation: BITS.shard,    lifeMs: 500, speed: 45,  lift: 110, ownLight: 1, bloom: 0.5 },
  goo:        { animation: BITS.goo,      lifeMs: 500, speed: 70,  lift: 100, ownLight: 0.9 },
  dust:       { animation: PUFFS.dust,    lifeMs: 300 },
  smoke:      { animation: PUFFS.smoke,   lifeMs: 600, speed: 40,  lift: 130, depth: UNDER_FLAMES },
  splash:     { animation: PUFFS.splash,  lifeMs: 350, ownLight: 0.9 },
  hit:        { animation: PUFFS.hit,     lifeMs: 200, ownLight: 1, bloom: 0.4 },
  sparkle:    { animation: PUFFS.sparkle, lifeMs: 400, ownLight: 1, bloom: 0.8 },
  dirtRubble: { animation: defineAnimation('effects/dig', 'rubble-dirt', ','), lifeMs: 400, depth: Depth.shadows },
  rockRubble: { animation: defineAnimation('effects/dig', 'rubble-rock', ','), lifeMs: 400, depth: Depth.shadows },
} satisfies Record<string, ParticleStyle>;
