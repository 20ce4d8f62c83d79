import * as v from 'valibot';
import { described, listOf, oneOf } from '../../../../engine/content/fields.ts';
import { cellTest } from '../../../../grid/grid.ts';
import { ATTACKS, TRAITS } from '../traits/registry.ts';
import type { MonsterKind } from '../world.ts';
import { createNamed, namedFrom, nameIn } from './fields.ts';
import { ATTACK_NUMBERS, MONSTER_FIELDS } from './monster-kind.ts';
import type { DescentTiles } from './tiles.ts';

const ATTACK = v.strictObject({
  name: oneOf(
    Object.keys(ATTACKS),
    'A lunge runs down a lane, a spit hits all of a lane at once, a slam pounds the ground all round, and a bomb is dropped where it stands.',
  ),
  ...ATTACK_NUMBERS.entries,
});

export const MONSTER_ROW = v.strictObject({
  ...MONSTER_FIELDS.entries,
  attack: v.optional(described(ATTACK, 'What its "attacks" trait does.'), { name: 'lunge' }),
  traits: listOf(namedFrom(TRAITS), 12, 'Its behaviours, which are tried in order until one acts.'),
});

const ANYWHERE = cellTest(() => true);

/** Every kind gets every field, in one order. They then have one shape, and reading a field stays fast. */
export function compileMonster(row: v.InferOutput<typeof MONSTER_ROW>, tiles: DescentTiles): MonsterKind {
  const { shape, strike } = ATTACKS[row.attack.name];
  const { reach, windUpTicks, cells, speed, restTicks, fuseTicks } = row.attack;
  // biome-ignore format: grouped by subject
  return {
    name: row.name, like: row.like, off: row.off, symbol: row.symbol, look: row.look, sounds: row.sounds,
    frequency: row.frequency, firstDepth: row.firstDepth, haunts: row.haunts, guards: row.guards, fight: row.fight,
    role: row.role, hasShield: row.hasShield, echoes: row.echoes, splitsInto: row.splitsInto,
    hearts: row.hearts, isArmoured: row.isArmoured, drops: row.drops,
    speed: row.speed, gait: row.gait, terrain: { walks: tiles.safe, flies: tiles.open, drifts: ANYWHERE }[row.gait],
    sight: row.sight, sleepingSight: row.sleepingSight, hearing: row.hearing,
    startsAwake: row.startsAwake, isDisguised: row.isDisguised, dimsLamp: row.dimsLamp, rams: row.rams,
    attack: { shape, reach, windUpTicks, cells, speed, restTicks, fuseTicks }, strike,
    traitNames: row.traits.map(nameIn), traits: row.traits.map((trait) => createNamed(TRAITS, trait)),
  };
}
