// The animations, lights and sounds that the rows of the tables name, by row. Those of the game's own rows are
// defined as this loads, and a pack's when they are first asked for.

import type { Sound } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { type DefinePicture, defineRowLooks } from '../../../../scene/row-looks.ts';
import { OWN_TABLES } from '../../sim/tables/own.ts';
import type { Pair } from '../../sim/tables/pairs.ts';
import type { Relic } from '../../sim/tables/relics.ts';
import type { Tables } from '../../sim/world.ts';
import { SOUNDS } from '../sounds.ts';
import { type BiomeLook, createBiomeLook } from './biomes.ts';
import { createHeroLook, type HeroLook } from './heroes.ts';
import { createMonsterLook, type MonsterLook } from './monsters.ts';
import {
  createMoodLook,
  createRankLook,
  createRewardLook,
  type IconLook,
  type MoodLook,
  type SignLook,
} from './moods.ts';
import { soundOf } from './parts.ts';
import { createTileLook, type TileLook } from './tiles.ts';

interface RelicLook {
  readonly picture: AnimationRef;
  readonly icon: AnimationRef;
  readonly buySound: Sound;
}

type PairLook = Pick<RelicLook, 'picture'>;

export interface Looks {
  readonly monsters: readonly MonsterLook[];
  readonly tiles: readonly TileLook[];
  readonly relics: readonly RelicLook[];
  readonly pairs: readonly PairLook[];
  readonly biomes: readonly BiomeLook[];
  readonly moods: readonly MoodLook[];
  readonly rewards: readonly SignLook[];
  readonly ranks: readonly IconLook[];
  /** By kit. */
  readonly heroes: readonly HeroLook[];
}

function createRelicLook({ look, sounds }: Relic, define: DefinePicture<RelicLook>): RelicLook {
  return {
    picture: define(look.picture, (like) => like.picture),
    icon: define(look.icon ?? look.picture, (like) => like.icon),
    buySound: soundOf(sounds.buy, SOUNDS.buy),
  };
}

function createPairLook({ look }: Pair, define: DefinePicture<PairLook>): PairLook {
  return { picture: define(look.picture, (like) => like.picture) };
}

const monsterLooks = defineRowLooks(OWN_TABLES.monsters, createMonsterLook);
const tileLooks = defineRowLooks(OWN_TABLES.tiles.kinds, createTileLook);
const relicLooks = defineRowLooks(OWN_TABLES.relics, createRelicLook);
const pairLooks = defineRowLooks(OWN_TABLES.pairs, createPairLook);
const biomeLooks = defineRowLooks(OWN_TABLES.biomes, createBiomeLook);
const moodLooks = defineRowLooks(OWN_TABLES.moods, createMoodLook);
const rewardLooks = defineRowLooks(OWN_TABLES.rewards, createRewardLook);
const rankLooks = defineRowLooks(OWN_TABLES.ranks, createRankLook);
const heroLooks = defineRowLooks(OWN_TABLES.kits, createHeroLook);

/** A placeholder would not do for the ground or the hero, so a new row that is like no other falls back on the first. */
function withStandIns<Row extends { readonly like?: string; readonly name: string }>(
  rows: readonly Row[],
  own: readonly Row[],
): readonly Row[] {
  return rows === own
    ? own
    : rows.map((row, index) => (index < own.length ? row : { like: own[0].name, ...row }));
}

const known = new WeakMap<Tables, Looks>();

export function looksOf(tables: Tables): Looks {
  const looks = known.get(tables) ?? {
    monsters: monsterLooks(tables.monsters),
    tiles: tileLooks(tables.tiles.kinds),
    relics: relicLooks(tables.relics),
    pairs: pairLooks(tables.pairs),
    biomes: biomeLooks(withStandIns(tables.biomes, OWN_TABLES.biomes)),
    moods: moodLooks(tables.moods),
    rewards: rewardLooks(tables.rewards),
    ranks: rankLooks(tables.ranks),
    heroes: heroLooks(withStandIns(tables.kits, OWN_TABLES.kits)),
  };
  known.set(tables, looks);
  return looks;
}
