import { combineSchemas } from '../../../ecs/schema.ts';
import type { World } from '../../../ecs/world.ts';
import {
  BLAST_SCHEMA,
  CHASE_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  HEALTH_SCHEMA,
  LIFETIME_SCHEMA,
  MOVEMENT_SCHEMA,
  OBSTACLE_SCHEMA,
  POSITION_SCHEMA,
  SLIDE_SCHEMA,
  STRIDE_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';
import type { MonsterKind } from './monster-kind.ts';
import type { DescentRules } from './rule-types.ts';
import type { TILES } from './tiles.ts';

const ACTORS = {
  playerComponents: {
    Miner: {
      bombs: 'u8',
      /** The course that the player holds. `Walker` differs from it on ice, and after a fall. */
      steerX: 'i8',
      steerY: 'i8',
      /** 1 after a fall, until the course changes. */
      isShaken: 'u8',
      digCell: 'i32',
      digTicks: 'u16',
      /** The cell that a fresh push has licensed him to dig from a number, or NO_CELL. */
      freshCell: 'i32',
      /** The cell that he was in a tick ago, and the last one that he could be put back on. */
      lastCell: 'i32',
      firmCell: 'i32',
    },
  },
  components: {
    Monster: {
      /** A row of `world.monsters`. */
      kind: 'u8',
      mood: 'u8',
      /** It does nothing while this runs. In a wind-up, this is the time left before the strike. */
      pauseTicks: 'u16',
      huntTicks: 'u16',
      searchTicks: 'u16',
      /** While this runs, it has eyes only for the decoy. */
      luredTicks: 'u16',
      /** Until it may drop another bomb. */
      reloadTicks: 'u16',
      /** The cell that it is making for. */
      target: 'i32',
      /** Its speed before the slow power. */
      pace: 'u16',
      /** The course of a lunge, and the cells left of it. */
      aimX: 'i8',
      aimY: 'i8',
      lungeCells: 'u8',
      /** 1 from a ring's jump until it steps off. */
      hasJumped: 'u8',
    },
  },
} as const;

const FLOOR = {
  cells: {
    sight: 'u8',
    /** The mines among an open cell's eight neighbours. 0 in a solid cell. */
    number: 'u8',
  },
  secretCells: { mine: 'u8' },
  state: {
    /** The floor lies in the top left of the world, and bedrock fills the rest. */
    floorWidth: 'i32',
    floorHeight: 'i32',
    floorTicks: 'i32',
    /** In worth: what opens the hatch, and what is still lacking of it. */
    quota: 'i32',
    gemsLeft: 'i32',
    /** The blasts so far of the chain that is running, and the ticks until it counts as over. */
    chainLength: 'i32',
    chainTicks: 'i32',
    /** Each of these runs down to 0. */
    dimTicks: 'i32',
    rechargeTicks: 'i32',
    slowTicks: 'i32',
    blockTicks: 'i32',
    decoyTicks: 'i32',
    /** They mean something only while their ticks run. */
    blockCell: 'i32',
    tileUnderBlock: 'i32',
    decoyCell: 'i32',
    /** How many hits the hard hat has taken on this floor. */
    hatDents: 'i32',
    /** What `sight` was worked out from. */
    sightCell: 'i32',
    sightMapVersion: 'i32',
    sightRadius: 'i32',
  },
} as const;

const RUN = {
  state: {
    progress: 'i32',
    phase: 'i32',
    /** A hash of the run's seed, from which each floor's is made. */
    seedLow: 'i32',
    seedHigh: 'i32',
    depth: 'i32',
    /** The floor whose hatch wins the game. */
    lastDepth: 'i32',
    /** The worth that the miner has to spend. */
    purse: 'i32',
    /** A bit for each row of RELICS. */
    relics: 'i32',
    /** The loose torches that he holds. */
    torches: 'i32',
    multiplier: 'i32',
    /** The Cause of the last hurt. */
    hurtBy: 'i32',
    /** The shop's offers, a byte each. Read them with `offerAt`. */
    offers: 'i32',
    heartsBought: 'i32',

    /** Leaves out the time in the shop. */
    playTicks: 'i32',
    floorsCleared: 'i32',
    /** In worth. */
    gemsTaken: 'i32',
    gemsCracked: 'i32',
    defusals: 'i32',
    bestMultiplier: 'i32',
    longestChain: 'i32',
    kills: 'i32',
    guardiansKilled: 'i32',
    bombsLaid: 'i32',
    heartsLost: 'i32',

    score: 'i32',
    /** The same by source. */
    gemScore: 'i32',
    defusalScore: 'i32',
    chainScore: 'i32',
    killScore: 'i32',
    timeScore: 'i32',
    heartScore: 'i32',
  },
} as const;

export const DESCENT_SCHEMA = combineSchemas(
  TILE_SCHEMA,
  POSITION_SCHEMA,
  OBSTACLE_SCHEMA,
  MOVEMENT_SCHEMA,
  STRIDE_SCHEMA,
  CHASE_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  LIFETIME_SCHEMA,
  SLIDE_SCHEMA,
  HEALTH_SCHEMA,
  ACTORS,
  FLOOR,
  RUN,
);

export type DescentWorld = World<typeof DESCENT_SCHEMA> & {
  readonly rules: DescentRules;
  readonly tiles: typeof TILES;
  readonly monsters: readonly MonsterKind[];
};

/** The miner is spawned first, and is never despawned. */
export const MINER = 1;

/** In the shop the last floor stands still, until the miner leaves for the next. */
export const Phase = { floor: 0, shop: 1 } as const;
export const Mood = {
  /** A disguised monster passes for a gem while it sleeps. */
  asleep: 0,
  wandering: 1,
  hunting: 2,
  /** The warning before every strike. */
  windingUp: 3,
  /** In a lunge. */
  charging: 4,
  /** After a strike, or stunned. The miner can slip past it, as he can one that is asleep or startled. */
  dazed: 5,
  /** Making for a noise, or for where it lost the miner. */
  searching: 6,
  /** It has just noticed something. */
  startled: 7,
} as const;
