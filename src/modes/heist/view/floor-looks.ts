// The animations, sounds and words of fixtures and conditions, as their rows name them.

import type { Sound } from '../../../audio/sound.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { defineRowLooks, parseColour, soundOfRow } from '../../../scene/row-looks.ts';
import { rowLore, rowTitle } from '../../../text/row-words.ts';
import { OWN_TABLES } from '../sim/mode.ts';
import { fixtureOn } from '../sim/player/fixtures.ts';
import type { Condition, Fixture, HeistTables } from '../sim/tables.ts';
import type { HeistWorld } from '../sim/world.ts';
import { SOUNDS } from './sounds.ts';
import type { Lore } from './words.ts';

interface FixtureLook {
  readonly ready: AnimationRef;
  readonly spent: AnimationRef;
  readonly sound: Sound;
}

interface ConditionLook {
  readonly emblem: AnimationRef;
  readonly scatter: AnimationRef;
  readonly wash: number;
  readonly sound: Sound;
}

/** A spent fixture's colour in a terminal. */
const SPENT_COLOUR = '#677796';

export const fixtureLooksOf = defineRowLooks<Fixture, FixtureLook>(
  OWN_TABLES.fixtures,
  ({ row: { look, sound }, symbol }, define) => ({
    ready: define({ ...look, glyph: look.glyph ?? symbol }, (like) => like.ready),
    spent: define({ ...look, animation: look.spent, glyph: '|', colour: SPENT_COLOUR }, (like) => like.spent),
    sound: soundOfRow(sound, SOUNDS, SOUNDS.chestCreak),
  }),
);

export const conditionLooksOf = defineRowLooks<Condition, ConditionLook>(
  OWN_TABLES.conditions,
  ({ row: { look, sound }, symbol }, define) => {
    const picture = { ...look, glyph: look.glyph ?? symbol };
    return {
      emblem: define(picture, (like) => like.emblem),
      scatter: define({ ...picture, animation: look.scatter }, (like) => like.scatter),
      wash: parseColour(look.wash),
      sound: soundOfRow(sound, SOUNDS, SOUNDS.mistWind),
    };
  },
);

export function lookOfFixture({ fixtures }: HeistTables, fixture: Fixture): FixtureLook {
  return fixtureLooksOf(fixtures)[fixtures.indexOf(fixture)];
}

export function lookOfCondition({ conditions }: HeistTables, condition: Condition): ConditionLook {
  return conditionLooksOf(conditions)[conditions.indexOf(condition)];
}

/** The fixture on a cell as it looks now, if there is one. */
export function fixturePictureOn(world: HeistWorld, cell: number): AnimationRef | undefined {
  const fixture = fixtureOn(world, cell);
  return fixture && lookOfFixture(world.tables, fixture)[world.cells.isSpent[cell] ? 'spent' : 'ready'];
}

export function fixtureLore(fixture: Fixture): Lore {
  const { radius, turns, hearts } = fixture;
  return {
    title: rowTitle('heist-fixture', fixture),
    lore: rowLore('heist-fixture', fixture, { radius, turns, hearts }),
  };
}

export function conditionLore(condition: Condition): Lore {
  const { haze, relief } = condition.row.traits;
  return {
    title: rowTitle('heist-condition', condition),
    lore: rowLore('heist-condition', condition, { sight: haze?.sight ?? 0, turns: relief?.turns ?? 0 }),
  };
}
