// The types of an Arena world, and of the events that its systems emit.

import { createWorld, type World } from '../../../ecs/world.ts';
import type { EventSink } from '../../../engine/events.ts';
import type { FuseEvent } from '../../../systems/burn-fuses.ts';
import type { CrumbleEvent } from '../../../systems/crumble-tiles.ts';
import { ARENA_SCHEMA } from './components.ts';
import { BOARD_SIZE, type Board, type BoardSet } from './generation/board.ts';
import type { ArenaRules } from './rules.ts';
import { TILES } from './tiles.ts';

export type ArenaWorld = World<typeof ARENA_SCHEMA> & {
  readonly rules: ArenaRules;
  readonly tiles: typeof TILES;
  readonly boards: BoardSet;
  /** The board of every round, if one was given. */
  readonly customBoard: Board | undefined;
};

export type ArenaComponents = ArenaWorld['components'];

export function createArenaWorld(
  rules: ArenaRules,
  entities: number,
  boards: BoardSet,
  customBoard?: Board,
): ArenaWorld {
  const world = createWorld(ARENA_SCHEMA, { ...BOARD_SIZE, entities, players: rules.seats });
  // In V8 a spread gives each world a shape of its own, which slows every system from the fifth world on.
  return Object.assign(world, { rules, tiles: TILES, boards, customBoard });
}

/**
 * The detail of `pickedUp` is the tile, of `cursed` the Curse, of `warped` and `boarded` the cell left behind, of
 * `counted` the seconds left, and of `roundEnded` the winner. `hurried` is the alarm before sudden death.
 */
export type ArenaEvent =
  | FuseEvent
  | CrumbleEvent
  | 'roundBegan'
  | 'counted'
  | 'bombLaid'
  | 'pickedUp'
  | 'cursed'
  | 'kicked'
  | 'bombStopped'
  | 'thrown'
  | 'bounced'
  | 'warped'
  | 'shieldBroke'
  | 'downed'
  | 'boarded'
  | 'lobbed'
  | 'reloaded'
  | 'hurried'
  | 'slabLanded'
  | 'roundEnded';

export type ArenaEvents = EventSink<ArenaEvent>;
