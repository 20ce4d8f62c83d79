import type { MomentRule } from '../../../engine/mode.ts';
import type { DescentEvent } from './events.ts';
import { causeName } from './mechanics/causes.ts';
import { RELICS } from './tables/relics.ts';
import type { DescentWorld } from './world.ts';

const SHORTEST_MARKED_CHAIN = 3;

// A replay stores these labels as they are. All other words are in text/.
const CAUSE_LABELS: Readonly<Partial<Record<string, string>>> = {
  'own-bomb': 'Caught in your own blast.',
  'imp-bomb': "Caught by an imp's bomb.",
  'dug-mine': 'You dug into a mine.',
  mine: 'A mine was set off beside you.',
  'roof-fall': 'There was no mine to defuse, and the roof fell in.',
  spikes: 'You stepped on spikes.',
  pit: 'You fell into a pit.',
  lava: 'You stepped into lava.',
  'friend-bomb': "Caught in a friend's blast.",
};
const causeLabel = (name: string): string =>
  CAUSE_LABELS[name] ?? `Caught by ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}.`;
const relicLabel = (name: string): string =>
  name === 'apron' ? 'Leather apron' : name[0].toUpperCase() + name.slice(1).replace('-', ' ');

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  floorBegan: { kind: 'floor', beginsLevel: true, label: (_, { detail }) => `Floor ${detail}` },
  minerHurt: { kind: 'hurt', label: (world, { detail }) => causeLabel(causeName(world, detail)) },
  chainEnded: {
    kind: 'chain',
    label: (_, { detail }) => (detail >= SHORTEST_MARKED_CHAIN ? `Chain of ${detail}` : undefined),
  },
  relicBought: { kind: 'relic', label: (_, { detail }) => relicLabel(RELICS[detail].name) },
  won: { kind: 'won', label: () => 'Won' },
  lost: { kind: 'lost', label: () => 'Lost' },
} satisfies Partial<Record<DescentEvent, MomentRule<DescentWorld>>>;
