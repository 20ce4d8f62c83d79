// Feats are things to be proud of. They are read off the world and kept in the profile, and change nothing in play.

import { type AnimationRef, defineAnimation } from '../../../scene/animation-ref.ts';
import { Progress } from '../../../systems/run-state.ts';
import { t } from '../../../text/messages.ts';
import { type HeistWorld, heartsOf } from '../sim/world.ts';
import type { Lore } from './words.ts';

const FIXTURES_FOR_TINKER = 3;

function hasWon({ state, rules }: HeistWorld): boolean {
  return state.progress === Progress.won && rules.firstDepth === 1;
}

const TESTS = {
  ghost: ({ state }) => state.floorsGhosted > 0,
  tinker: ({ state }) => state.fixturesUsed >= FIXTURES_FOR_TINKER,
  tunnel: ({ state }) => state.tunnels > 0,
  escape: hasWon,
  unscathed: (world) => hasWon(world) && heartsOf(world) === world.rules.hearts,
  'bare-hands': (world) => hasWon(world) && world.state.gadgetsUsed === 0,
  hoard: (world) => hasWon(world) && world.state.hasHoard === 1,
  phantom: (world) => hasWon(world) && world.state.timesSeen === 0,
} satisfies Record<string, (world: HeistWorld) => boolean>;

export interface Feat {
  readonly name: keyof typeof TESTS;
  readonly flag: string;
  readonly picture: AnimationRef;
}

export const FEATS: readonly Feat[] = (Object.keys(TESTS) as Feat['name'][]).map((name) => ({
  name,
  flag: `heist/feat/${name}`,
  picture: defineAnimation('heist/feats', name, '*'),
}));

export const featLore = ({ name }: Feat): Lore => ({
  title: t(`heist-feat-${name}`),
  lore: t(`heist-feat-${name}.lore`),
});

/** Those that this run has achieved. A game of a single level, which anyone can draw, has none. */
export function featsOf(world: HeistWorld): Feat[] {
  const isRun = world.state.lastDepth !== world.rules.firstDepth;
  return isRun ? FEATS.filter(({ name }) => TESTS[name](world)) : [];
}
