import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { Marks } from '../../../scene/view.ts';
import { UNMET } from '../../journal.ts';
import type { JournalEntry, JournalSection } from '../../mode-definition.ts';
import { GADGETS, gadgetIn } from '../sim/gadgets.ts';
import { GUARDS, kindOfGuard } from '../sim/guards.ts';
import { guardsOf, type HeistWorld, isInView, SLOT_COUNT } from '../sim/world.ts';
import { GADGET_ANIMATIONS, GUARD_ANIMATIONS } from './animations.ts';

type Row = { readonly name: string; readonly title: string; readonly lore: string };

const markOf = ({ name }: Row): string => `heist/met/${name}`;

/** Marks the guards in view and the gadgets in hand as met. */
export function meet(world: HeistWorld, marks: Marks): void {
  const guards = guardsOf(world).filter((guard) => isInView(world, guard));
  const gadgets = Array.from({ length: SLOT_COUNT }, (_, slot) => gadgetIn(world, slot) ?? []).flat();
  const rows = new Set<Row>([...guards.map((guard) => kindOfGuard(world, guard)), ...gadgets]);
  for (const row of rows) if (!marks.has(markOf(row))) marks.set(markOf(row), true);
}

export function journalOf(marks: readonly string[]): JournalSection[] {
  const entry = (row: Row, picture: AnimationRef): JournalEntry =>
    marks.includes(markOf(row)) ? { title: row.title, text: row.lore, picture, isKnown: true } : UNMET;
  return [
    {
      title: 'Guards',
      entries: GUARDS.map((row, kind) => ({ ...entry(row, GUARD_ANIMATIONS[kind].idle[SOUTH]), framing: 2 })),
    },
    { title: 'Gadgets', entries: GADGETS.map((row, index) => entry(row, GADGET_ANIMATIONS[index])) },
  ];
}
