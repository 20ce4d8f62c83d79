import type { MomentRule } from '../../../engine/mode.ts';
import { momentLabel } from '../../../engine/replay/chapter.ts';
import type { DescentEvent } from './events.ts';
import { causeKey, keyOfRow } from './mechanics/causes.ts';
import type { DescentWorld } from './world.ts';

const SHORTEST_MARKED_CHAIN = 3;

const RELIC_GAINED: MomentRule<DescentWorld> = {
  kind: 'relic',
  label: ({ tables }, { detail }) => keyOfRow('relic', tables.relics[detail].name),
};

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  floorBegan: {
    kind: 'floor',
    beginsLevel: true,
    label: (_, { detail }) => momentLabel('moment.floor', { depth: detail }),
  },
  lairEntered: {
    kind: 'floor',
    beginsLevel: true,
    label: ({ state }) => momentLabel('moment.lair', { depth: state.depth }),
  },
  minerHurt: { kind: 'hurt', label: (world, { detail }) => causeKey(world, detail) },
  chainEnded: {
    kind: 'chain',
    label: (_, { detail }) =>
      detail >= SHORTEST_MARKED_CHAIN ? momentLabel('moment.chain', { count: detail }) : undefined,
  },
  relicBought: RELIC_GAINED,
  relicFound: RELIC_GAINED,
  won: { kind: 'won', label: () => 'moment.won' },
  lost: { kind: 'lost', label: () => 'moment.lost' },
} satisfies Partial<Record<DescentEvent, MomentRule<DescentWorld>>>;
