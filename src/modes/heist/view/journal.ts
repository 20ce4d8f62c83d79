import type { Content } from '../../../engine/content/content.ts';
import { cellsWhere, SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type JournalSection, type Unlocks, unmetEntry } from '../../progression.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { conditionOf } from '../sim/conditions.ts';
import { tablesOf } from '../sim/content/compile.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { fixtureOn } from '../sim/player/fixtures.ts';
import { gadgetIn } from '../sim/player/gadgets.ts';
import { gearOn, wornGear } from '../sim/player/gear.ts';
import { allGuards, type HeistWorld, isInView, isPlaying, playerCellOf } from '../sim/world.ts';
import { FEATS, featLore, featsOf } from './feats.ts';
import { conditionLooksOf, conditionLore, fixtureLooksOf, fixtureLore } from './floor-looks.ts';
import { gearLore } from './gear-words.ts';
import { Tone } from './hud/message-log.ts';
import { gadgetLooksOf, gearLooksOf, guardLooksOf } from './looks.ts';
import { SOUNDS } from './sounds.ts';
import type { HeistViewContext } from './view-context.ts';
import { gadgetLore, guardLore, type Lore } from './words.ts';

/** Set once a run has left its first floor, or ended. */
const TAUGHT = 'heist/taught';

/** A player's first run starts on the teaching floor. The choice is in its setup, so its link and its replay keep it. */
export function unlocksOf(flags: readonly string[]): Unlocks {
  return { choices: {}, granted: { tutorial: flags.includes(TAUGHT) ? 'off' : 'on' } };
}

type Row = { readonly name: string };

const flagOf = ({ name }: Row): string => `heist/met/${name}`;

/** The fixtures that have been seen, and the floor's condition. */
function floorRowsMet(world: HeistWorld): Row[] {
  const cells = cellsWhere(mapOf(world), (cell) => world.cells.fixture[cell] > 0 && isExplored(world, cell));
  return [...cells.map((cell) => fixtureOn(world, cell)), conditionOf(world)].filter(
    (row) => row !== undefined,
  );
}

/** Marks the guards in view, the gadgets in hand and the gear on or under the player as met. */
export function recordEncounters(world: HeistWorld, profile: ProfileFlags): void {
  const guards = allGuards(world).filter((guard) => isInView(world, guard));
  const gadgets = Array.from({ length: SLOT_COUNT }, (_, slot) => gadgetIn(world, slot) ?? []).flat();
  const gear = [wornGear(world) ?? [], gearOn(world, playerCellOf(world)) ?? []].flat();
  const rows = new Set<Row>([
    ...guards.map((guard) => kindOfGuard(world, guard)),
    ...gadgets,
    ...gear,
    ...floorRowsMet(world),
  ]);
  for (const row of rows) if (!profile.has(flagOf(row))) profile.set(flagOf(row), true);
  if ((world.state.floorsCleared > 0 || !isPlaying(world)) && !profile.has(TAUGHT)) profile.set(TAUGHT, true);
}

/** Notes each feat in the profile, and tells of it the first time. */
export function recordFeats({ world, profile, log, scene }: HeistViewContext): void {
  for (const feat of featsOf(world).filter(({ flag }) => !profile.has(flag))) {
    profile.set(feat.flag, true);
    log.add(() => t('heist-feats.new', { feat: featLore(feat).title }), Tone.good);
    scene.play(SOUNDS.featEarned);
  }
}

/** A row that is off is never dealt, so it has no page. */
export function journalOf(flags: readonly string[], content: Content | undefined): JournalSection[] {
  const { guards, gadgets, gear, fixtures, conditions } = tablesOf(content as Content);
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
    {
      title: t('heist-journal.floors'),
      entries: [
        ...fixtures.flatMap((row, index) =>
          row.row.off ? [] : entry(row, fixtureLore(row), fixtureLooksOf(fixtures)[index].ready),
        ),
        ...conditions.flatMap((row, index) =>
          row.row.off ? [] : entry(row, conditionLore(row), conditionLooksOf(conditions)[index].emblem),
        ),
      ],
    },
    {
      title: t('heist-journal.feats'),
      // A feat that is still to be done says how.
      entries: FEATS.map((feat) => {
        const { title, lore } = featLore(feat);
        const isKnown = flags.includes(feat.flag);
        return { title, text: lore, picture: isKnown ? feat.picture : unmetEntry().picture, isKnown };
      }),
    },
  ];
}
