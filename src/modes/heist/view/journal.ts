import type { Content } from '../../../engine/content/content.ts';
import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type JournalSection, type Unlocks, unmetEntry } from '../../progression.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { tablesOf } from '../sim/content/compile.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { gadgetIn } from '../sim/player/gadgets.ts';
import { gearOn, wornGear } from '../sim/player/gear.ts';
import { allGuards, type HeistWorld, isInView, isPlaying, playerCellOf } from '../sim/world.ts';
import { gearLore } from './gear-words.ts';
import { gadgetLooksOf, gearLooksOf, guardLooksOf } from './looks.ts';
import { gadgetLore, guardLore, type Lore } from './words.ts';

/** Set once a run has left its first floor, or ended. */
const TAUGHT = 'heist/taught';

/** A player's first run starts on the teaching floor. The choice is in its setup, so its link and its replay keep it. */
export function unlocksOf(flags: readonly string[]): Unlocks {
  return { choices: {}, granted: { tutorial: flags.includes(TAUGHT) ? 'off' : 'on' } };
}

type Row = { readonly name: string };

const flagOf = ({ name }: Row): string => `heist/met/${name}`;

/** Marks the guards in view, the gadgets in hand and the gear on or under the player as met. */
export function recordEncounters(world: HeistWorld, profile: ProfileFlags): void {
  const guards = allGuards(world).filter((guard) => isInView(world, guard));
  const gadgets = Array.from({ length: SLOT_COUNT }, (_, slot) => gadgetIn(world, slot) ?? []).flat();
  const gear = [wornGear(world) ?? [], gearOn(world, playerCellOf(world)) ?? []].flat();
  const rows = new Set<Row>([...guards.map((guard) => kindOfGuard(world, guard)), ...gadgets, ...gear]);
  for (const row of rows) if (!profile.has(flagOf(row))) profile.set(flagOf(row), true);
  if ((world.state.floorsCleared > 0 || !isPlaying(world)) && !profile.has(TAUGHT)) profile.set(TAUGHT, true);
}

/** A row that is off is never dealt, so it has no page. */
export function journalOf(flags: readonly string[], content: Content | undefined): JournalSection[] {
  const { guards, gadgets, gear } = tablesOf(content as Content);
  const entry = (row: Row, { title, lore }: Lore, picture: AnimationRef): JournalEntry =>
    flags.includes(flagOf(row)) ? { title, text: lore, picture, isKnown: true } : unmetEntry();
  return [
    {
      title: t('heist-journal.guards'),
      entries: guards
        .map((row, kind) => ({
          ...entry(row, guardLore(row), guardLooksOf(guards)[kind].idle[SOUTH]),
          framing: 2,
        }))
        .filter((_, kind) => !guards[kind].row.off),
    },
    {
      title: t('heist-journal.gadgets'),
      entries: gadgets
        .map((row, index) => entry(row, gadgetLore(row), gadgetLooksOf(gadgets)[index].picture))
        .filter((_, index) => !gadgets[index].row.off),
    },
    {
      title: t('heist-journal.gear'),
      entries: gear
        .map((row, index) => entry(row, gearLore(row), gearLooksOf(gear)[index].picture))
        .filter((_, index) => !gear[index].off),
    },
  ];
}
