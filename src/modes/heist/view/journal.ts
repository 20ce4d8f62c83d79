import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type JournalSection, unmetEntry } from '../../progression.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { GUARDS, kindOfGuard } from '../sim/guards/kinds.ts';
import { GADGETS, gadgetIn } from '../sim/player/gadgets.ts';
import { allGuards, type HeistWorld, isInView } from '../sim/world.ts';
import { GADGET_ANIMATIONS, GUARD_ANIMATIONS } from './animations.ts';
import { gadgetLore, guardLore, type Lore } from './words.ts';

type Row = { readonly name: string };

const flagOf = ({ name }: Row): string => `heist/met/${name}`;

/** Marks the guards in view and the gadgets in hand as met. */
export function recordEncounters(world: HeistWorld, profile: ProfileFlags): void {
  const guards = allGuards(world).filter((guard) => isInView(world, guard));
  const gadgets = Array.from({ length: SLOT_COUNT }, (_, slot) => gadgetIn(world, slot) ?? []).flat();
  const rows = new Set<Row>([...guards.map((guard) => kindOfGuard(world, guard)), ...gadgets]);
  for (const row of rows) if (!profile.has(flagOf(row))) profile.set(flagOf(row), true);
}

export function journalOf(flags: readonly string[]): JournalSection[] {
  const entry = (row: Row, { title, lore }: Lore, picture: AnimationRef): JournalEntry =>
    flags.includes(flagOf(row)) ? { title, text: lore, picture, isKnown: true } : unmetEntry();
  return [
    {
      title: t('heist-journal.guards'),
      entries: GUARDS.map((row, kind) => ({
        ...entry(row, guardLore(row), GUARD_ANIMATIONS[kind].idle[SOUTH]),
        framing: 2,
      })),
    },
    {
      title: t('heist-journal.gadgets'),
      entries: GADGETS.map((row, index) => entry(row, gadgetLore(row), GADGET_ANIMATIONS[index])),
    },
  ];
}
