import { combineSchemas } from '../../../ecs/schema.ts';
import type { World } from '../../../ecs/world.ts';
import {
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  LIFETIME_SCHEMA,
  OBSTACLE_SCHEMA,
  POSITION_SCHEMA,
  SIGHT_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import type { TileSet } from '../../../systems/tiles.ts';
import type { HeistRules } from './rules.ts';
import type { HeistTile } from './tiles.ts';

export const Mood = {
  /** Sees nothing, until a noise or a jostle wakes it. */
  asleep: 0,
  /** Keeps to its routine. */
  patrolling: 1,
  /** Goes to `target`, for a noise, a scent, a lost quarry or a cold brazier, and looks about there. */
  searching: 2,
  /** Runs to `target`, where it last saw the player, and strikes when next to them. */
  hunting: 3,
} as const;

export const Routine = {
  /** Walks between `home` and `away`, and looks about at each. */
  beat: 0,
  /** Stands at `home`, and sweeps its gaze to either side of `away`. */
  post: 1,
  /** Picks a new `away` near `home` at each stop. */
  roam: 2,
  /** Sleeps at `home`, and goes back to bed after a search. */
  nap: 3,
} as const;

export const Quest = { findKey: 0, hasKey: 1, freed: 2 } as const;

/** A turn, in the units of the event queue. A guard whose action takes longer is slower than the player. */
export const TURN_TIME = 12;
export const SLOT_COUNT = 4;
/** The gadget slots are the first entities: slot 0 is FIRST_SLOT. */
export const FIRST_SLOT = 1;

const OWN_SCHEMA = {
  components: {
    /** A gadget slot. It is empty while `charges` is 0. `gadget` is a row of GADGETS. */
    Slot: { gadget: 'u8', charges: 'u8' },
    Guard: {
      /** A row of GUARDS. */
      kind: 'u8',
      cell: 'i32',
      /** In eighths of a turn, clockwise from north: twice a direction. */
      facing: 'u8',
      mood: 'u8',
      routine: 'u8',
      home: 'i32',
      away: 'i32',
      /** Where it is going. */
      target: 'i32',
      /** When it acts next, from the start of the coming turn, in the units of TURN_TIME. */
      dueTime: 'u8',
      /** The actions that it will still spend looking about, once at its target. */
      lookTurns: 'u8',
      /** The actions left before it gives up on reaching its target. */
      patience: 'u8',
      /** While above 0 it is drugged, and nothing wakes it. */
      druggedTurns: 'u8',
      hasKey: 'u8',
      /** Out of view, but its steps were heard in the last turn. */
      isHeard: 'u8',
      /** Where the player last saw it, or NO_CELL. Forgotten once that cell is seen to be empty. */
      seenAt: 'i32',
    },
  },
  cells: {
    /** The tile as the player last saw it. Draw this, not `tile`. */
    knownTile: 'u8',
    /** What lies here: see `Item`. The player knows of it wherever `sight` is not unknown. */
    item: 'u8',
    smokeTurns: 'u8',
    /** For a fire tile: the turns until it is ash. */
    fireTurns: 'u8',
  },
  /** The marks of the level that tell guards their routines: see `Chalk`. */
  secretCells: { chalk: 'u8' },
  state: {
    progress: 'i32',
    /** From 1. The cage is on `rules.floors`, and the floor after it is the escape. */
    depth: 'i32',
    /** Leaving this floor wins. */
    lastDepth: 'i32',
    /** The floor fills the top left of the world, and the rest is bedrock. */
    floorWidth: 'i32',
    floorHeight: 'i32',
    seedLow: 'i32',
    seedHigh: 'i32',
    playerCell: 'i32',
    /** A direction. */
    playerFacing: 'i32',
    hearts: 'i32',
    /** The turns until the player can vault again, of `rules.vaultTurns`. */
    vaultTurns: 'i32',
    cloakTurns: 'i32',
    quest: 'i32',
    /** The freed miner, who keeps one step behind and whom guards ignore. NO_CELL until then. */
    minerCell: 'i32',
    /** A thrown bell, which rings while `bellTurns` is above 0. */
    bellCell: 'i32',
    bellTurns: 'i32',
    /** While above 0, guards look farther into the dark and nobody goes to bed. */
    alarmTurns: 'i32',
    /** 1 if a guard has the player in sight now. */
    isSeen: 'i32',
    /** A row of HARMS: what took the last heart that was lost. */
    hurtBy: 'i32',
    // The figures of the run. A refused order takes a tick, but not a turn.
    turns: 'i32',
    /** Chases begun: a sighting while nobody was hunting. */
    timesSeen: 'i32',
    timesSeenOnFloor: 'i32',
    floorsLeft: 'i32',
    /** Floors left without having been seen on them. */
    floorsGhosted: 'i32',
    treasures: 'i32',
    gadgetsUsed: 'i32',
    vaults: 'i32',
    score: 'i32',
  },
} as const;

/** A bomb is an entity with Position and Fuse, whose `ticks` are turns. A blast is over within its turn. */
export const HEIST_SCHEMA = combineSchemas(
  POSITION_SCHEMA,
  SIGHT_SCHEMA,
  TILE_SCHEMA,
  OBSTACLE_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  LIFETIME_SCHEMA,
  OWN_SCHEMA,
);

export type HeistWorld = World<typeof HEIST_SCHEMA> & {
  readonly rules: HeistRules;
  readonly tiles: TileSet<HeistTile>;
};

export function guardsOf(world: HeistWorld): readonly number[] {
  return world.entities.inIdOrder(world.components.Guard);
}

/** The guard on a cell, or NO_ENTITY (0). */
export function guardAt(world: HeistWorld, cell: number): number {
  const guards = guardsOf(world);
  const cells = world.components.Guard.cell;
  for (let index = 0; index < guards.length; index++) if (cells[guards[index]] === cell) return guards[index];
  return 0;
}

export function isInView(world: HeistWorld, guard: number): boolean {
  return isVisible(world, world.components.Guard.cell[guard]);
}

export function isHunted(world: HeistWorld): boolean {
  const { mood } = world.components.Guard;
  return guardsOf(world).some((guard) => mood[guard] === Mood.hunting);
}

/** The last floor, which is on full alert and is left by the stairs up. */
export function isEscape({ state, rules }: HeistWorld): boolean {
  return state.depth > rules.floors;
}
