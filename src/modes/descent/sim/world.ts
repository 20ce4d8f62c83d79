import type { World } from '../../../ecs/world.ts';
import type { PackName } from '../../../engine/content/content.ts';
import type { DESCENT_SCHEMA } from './components.ts';
import type { DescentEvents } from './events.ts';
import type { Level } from './generation/level.ts';
import type { DescentRules } from './rule-types.ts';
import type { Biome } from './tables/biomes.ts';
import type { Campaign } from './tables/campaign.ts';
import type { Kit } from './tables/kits.ts';
import type { MonsterStats } from './tables/monster-kind.ts';
import type { Mood, Rank, Reward } from './tables/moods.ts';
import type { Pair } from './tables/pairs.ts';
import type { Relic } from './tables/relics.ts';
import type { DescentTiles } from './tables/tiles.ts';
import type { VaultRow } from './tables/vaults.ts';

/** Descent's content, compiled: the game's own rows of content/descent/, with any pack's laid over them. */
export interface Tables {
  readonly pack: PackName | undefined;
  /** It has a column for each relic. */
  readonly schema: typeof DESCENT_SCHEMA;
  readonly tiles: DescentTiles;
  readonly monsters: readonly MonsterKind[];
  readonly relics: readonly Relic[];
  readonly pairs: readonly Pair[];
  readonly kits: readonly Kit[];
  readonly biomes: readonly Biome[];
  readonly vaults: readonly VaultRow[];
  readonly moods: readonly Mood[];
  readonly rewards: readonly Reward[];
  /** From rank 1, without the rows that are off. */
  readonly ranks: readonly Rank[];
  /** By kind of monster, for the guardians. */
  readonly lairs: readonly (Level | undefined)[];
  readonly campaign: Campaign | undefined;
}

/** The columns of components.ts, and the tables that give their numbers meaning. */
export type DescentWorld = World<typeof DESCENT_SCHEMA> & {
  readonly rules: DescentRules;
  readonly tables: Tables;
  /** The two tables that hot loops read, one step nearer. */
  readonly tiles: DescentTiles;
  readonly monsters: readonly MonsterKind[];
  /** The tables' campaign if this game is a run of it, which a level file and a classic cave are not. */
  readonly campaign: Campaign | undefined;
};

export type DescentComponents = DescentWorld['components'];

/** One behaviour of a monster that is awake and at rest. It acts and returns true, or leaves the turn to the next. */
export type Trait = (
  world: DescentWorld,
  monster: number,
  kind: MonsterKind,
  events: DescentEvents,
) => boolean;

/** A row of the monster table. */
export interface MonsterKind extends MonsterStats {
  /** Tried in order, until one acts. */
  readonly traits: readonly Trait[];
  /** Winds up, and carries out its attack. */
  readonly strike: Trait;
}
