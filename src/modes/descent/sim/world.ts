import type { World } from '../../../ecs/world.ts';
import type { DESCENT_SCHEMA } from './components.ts';
import type { DescentEvents } from './events.ts';
import type { DescentRules } from './rule-types.ts';
import type { MonsterStats } from './tables/monster-kind.ts';
import type { TILES } from './tables/tiles.ts';

/** The columns of components.ts, and the tables that give their numbers meaning. */
export type DescentWorld = World<typeof DESCENT_SCHEMA> & {
  readonly rules: DescentRules;
  readonly tiles: typeof TILES;
  readonly monsters: readonly MonsterKind[];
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
}
