import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { type JournalEntry, type JournalSection, UNMET } from '../../progression.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { GUARDS, kindOfGuard } from '../sim/guards/kinds.ts';
import { GADGETS, gadgetIn } from '../sim/player/gadgets.ts';
import { allGuards, type HeistWorld, isInView } from '../sim/world.ts';
import { GADGET_ANIMATIONS, GUARD_ANIMATIONS } from './animations.ts';

type Row = { readonly name: string; readonly title: string; readonly lore: string };

const flagOf = ({ name }: Row): string => `heist/met/${name}`;

/** Marks the guards in view and the gadgets in hand as met. */
export function recordEncounters(world: HeistWorld, profile: ProfileFlags): void {
  const guards = allGuards(world).filter((guard) => isInView(world, guard));
  const gadgets = Array.from({ length: SLOT_COUNT }, (_, slot) => gadgetIn(world, slot) ?? []).flat();
  const rows = new Set<Row>([...guards.map((guard) => kindOfGuard(world, guard)), ...gadgets]);
  for (const row of rows) if (!profile.has(flagOf(row))) profile.set(flagOf(row), true);
}

export function journalOf(flags: readonly string[]): JournalSection[] {
  const entry = (row: Row, picture: AnimationRef): JournalEntry =>
    flags.includes(flagOf(row)) ? { title: row.title, text: row.lore, picture, isKnown: true } : UNMET;
  return [
    {
      title: 'Guards',
      entries: GUARDS.map((row, kind) => ({ ...entry(row, GUARD_ANIMATIONS[kind].idle[SOUTH]), framing: 2 })),
    },
    { title: 'Gadgets', entries: GADGETS.map((row, index) => entry(row, GADGET_ANIMATIONS[index])) },
  ];
}
