import { combineSchemas } from '../../../ecs/schema.ts';
import { createWorld, type World } from '../../../ecs/world.ts';
import type { EventSink } from '../../../engine/events.ts';
import type { FuseEvent } from '../../../systems/burn-fuses.ts';
import {
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  LIFETIME_SCHEMA,
  MOVEMENT_SCHEMA,
  OBSTACLE_SCHEMA,
  POSITION_SCHEMA,
  SLIDE_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';
import type { CrumbleEvent } from '../../../systems/crumble-tiles.ts';
import { BOARD_SIZE, type Board } from './board.ts';
import type { ArenaRules } from './rules.ts';
import { TILES } from './tiles.ts';

const ARENA_SCHEMA = combineSchemas(
  TILE_SCHEMA,
  POSITION_SCHEMA,
  OBSTACLE_SCHEMA,
  MOVEMENT_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  LIFETIME_SCHEMA,
  SLIDE_SCHEMA,
  {
    components: {
      /** `life` is a Life, which lasts for `lifeTicks` more. `downedBy` has a bit for each seat whose flame it was. */
      Fighter: { lives: 'u8', life: 'u8', lifeTicks: 'u16', bombs: 'u8', range: 'u8', downedBy: 'u8' },
      /** What a fighter keeps from round to round. `survivalTicks` counts while his team has someone standing. */
      Standing: { wins: 'u8', knockouts: 'u16', survivalTicks: 'u32' },
      /** Classic movement. `pending` is a Pending, which takes effect with `pendingFacing` at the next centre. */
      Runner: { facing: 'u8', moving: 'u8', pending: 'u8', pendingFacing: 'u8' },
      /** Party pick-ups: bits of Power, and a Curse. `lastCell` tells when a ring has just been entered. */
      Kit: {
        powers: 'u8',
        speedSteps: 'u8',
        curse: 'u8',
        curseTicks: 'u16',
        tagTicks: 'u8',
        lastCell: 'i32',
      },
      /** The last steering that a party fighter was given. Ice and curses stand between it and his Walker. */
      Order: { dx: 'i8', dy: 'i8' },
      /** A party bomb. While it is Aloft, it flies for `cellsToFly` more. */
      Bomb: { isRemote: 'u8', cellsToFly: 'i8' },
    },
    state: {
      round: 'i32',
      phase: 'i32',
      phaseTicks: 'i32',
      /** The team that won the last round, or NO_TEAM. */
      winner: 'i32',
      theme: 'i32',
      /** Which board `shuffle` has got to. */
      shuffled: 'i32',
      /** How far along their spiral the closing walls are. */
      slabs: 'i32',
    },
  },
);

export type ArenaWorld = World<typeof ARENA_SCHEMA> & {
  readonly rules: ArenaRules;
  readonly tiles: typeof TILES;
  /** The board of every round, if one was given. */
  readonly customBoard: Board | undefined;
};

export function createArenaWorld(rules: ArenaRules, entities: number, customBoard?: Board): ArenaWorld {
  const world = createWorld(ARENA_SCHEMA, { ...BOARD_SIZE, entities });
  // In V8 a spread gives each world a shape of its own, which slows every system from the fifth world on.
  return Object.assign(world, { rules, tiles: TILES, customBoard });
}

export const Life = { invulnerable: 0, vulnerable: 1, dying: 2, dead: 3 } as const;
export const Pending = { nothing: 0, move: 1, stop: 2 } as const;
export const Phase = { countdown: 0, fight: 1, interval: 2, over: 3 } as const;
export const Power = { kick: 1, throw: 2, remote: 4, pierce: 8, shield: 16, row: 32 } as const;
export const Curse = { none: 0, slow: 1, reversed: 2, dropsy: 3, dud: 4 } as const;
export const NO_TEAM = -1;

/** The fighters are spawned first, in the order of their seats, and are never despawned. */
export function fighterOf(seat: number): number {
  return seat + 1;
}

export function seatOf(fighter: number): number {
  return fighter - 1;
}

export function teamOf({ teams }: ArenaRules, seat: number): number {
  return teams > 0 ? seat % teams : seat;
}

/** The detail of `pickedUp` is the tile, that of `counted` the seconds left, and that of `roundEnded` the winner. */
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
  | 'hurried'
  | 'slabLanded'
  | 'roundEnded';

export type ArenaEvents = EventSink<ArenaEvent>;
