import type { MomentRule } from '../../../engine/mode.ts';
import type { DescentEvent } from './events.ts';
import { describeCause } from './mechanics/causes.ts';
import { RELICS } from './tables/relics.ts';
import type { DescentWorld } from './world.ts';

const SHORTEST_MARKED_CHAIN = 3;

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  floorBegan: { kind: 'floor', beginsLevel: true, label: (_, { detail }) => `Floor ${detail}` },
  minerHurt: { kind: 'hurt', label: (world, { detail }) => describeCause(world, detail) },
  chainEnded: {
    kind: 'chain',
    label: (_, { detail }) => (detail >= SHORTEST_MARKED_CHAIN ? `Chain of ${detail}` : undefined),
  },
  relicBought: { kind: 'relic', label: (_, { detail }) => RELICS[detail].title },
  won: { kind: 'won', label: () => 'Won' },
  lost: { kind: 'lost', label: () => 'Lost' },
} satisfies Partial<Record<DescentEvent, MomentRule<DescentWorld>>>;
