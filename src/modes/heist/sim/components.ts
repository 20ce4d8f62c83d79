// What Heist is made of.
//
//   the player   Player + Thief + GridPosition + Health + Inventory + Leap, and Cloaked while the cloak lasts
//                Wearing while it has gear on, and any of the statuses in player/statuses.ts
//   a slot       Slot: one of the four gadgets in the player's Inventory
//   a guard      Guard + GridPosition + Patrol + Destination + Initiative + LastKnown,
//                and Lantern, HasKey, Drugged, WindingUp, Recharging or Loot where they apply
//   the miner    Follower + GridPosition, once he is freed
//   a bell       Bell + GridPosition + Lifetime
//   a bomb       Position + Fuse, as in the other modes. It becomes a Blast, which is over within the turn
//
// A tick is one turn, so the `ticks` of a Fuse or a Lifetime are turns.

import { defineEnum } from '../../../core/enums.ts';
import { combineSchemas, TAG } from '../../../ecs/schema.ts';
import {
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  HEALTH_SCHEMA,
  LIFETIME_SCHEMA,
  OBSTACLE_SCHEMA,
  PLAYER_SCHEMA,
  POSITION_SCHEMA,
  SIGHT_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';

/** The states of a guard's state machine. A noise changes them every few turns, so they are a field and not tags. */
export const Mood = defineEnum([
  // Sees nothing, until a noise or another guard wakes it.
  'asleep',
  // Follows its Patrol.
  'patrolling',
  // Goes to check a noise, a scent or a cold brazier, and looks around there.
  'searching',
  // Runs to where it last saw the player, and strikes from the next cell.
  'hunting',
]);

/** What a guard does while nothing disturbs it. */
export const Routine = defineEnum([
  // Walks between `home` and `waypoint`, and looks around at each.
  'beat',
  // Stands at `home`, and turns its head to either side of `waypoint`.
  'post',
  // Walks a round of three stops: `home`, `waypoint` and `nextWaypoint`. They move up by one at each stop.
  'roam',
  // Sleeps at `home`, and goes back to bed after a search.
  'nap',
]);

/** How far the rescue of the miner has got. */
export const Quest = defineEnum(['findKey', 'hasKey', 'freed']);

/** The length of a turn on the turn queue's clock. A guard whose action takes longer is slower than the player. */
export const TURN_TIME = 12;
export const SLOT_COUNT = 4;

const GRID_SCHEMA = {
  /** Everything that moves in Heist stands on exactly one cell. */
  components: { GridPosition: { cell: 'i32' } },
} as const;

const THIEF_SCHEMA = {
  components: {
    Thief: {
      /** A direction. */
      facing: 'u8',
      /** 1 while any guard has the thief in sight. */
      isSeen: 'u8',
      /** A row of `damageSources`: what took the last heart that was lost. */
      hurtBy: 'u8',
    },
    /** Can vault over a guard or kick off a wall whenever the cooldown is 0. */
    Leap: { cooldownTurns: 'u16' },
    /** No guard can see it. */
    Cloaked: { turns: 'u16' },
    /** Its gadget slots are the SLOT_COUNT entities from `firstSlot` on. */
    Inventory: { firstSlot: 'u16' },
    /** `gadget` is a row of the gadgets. The slot is empty while `charges` is 0. */
    Slot: { gadget: 'u8', charges: 'u8' },
    /** Keeps with the player: see miner.ts. */
    Follower: TAG,
    /** Makes a noise in each turn of its Lifetime. `gadget` is the row that it was thrown as. */
    Bell: { gadget: 'u8' },
  },
  idRanges: { player: 1, miner: 1, bell: 1 },
} as const;

const GUARD_SCHEMA = {
  components: {
    Guard: {
      /** A row of the guards. */
      kind: 'u8',
      /** In eighths of a circle, clockwise from north: twice a direction. */
      facing: 'u8',
      mood: 'u8',
    },
    /** A Routine, and the cells that it is laid out by. */
    Patrol: { routine: 'u8', home: 'i32', waypoint: 'i32', nextWaypoint: 'i32' },
    /** Where a guard is going now, in any mood. */
    Destination: {
      cell: 'i32',
      /** The actions that it will spend looking around when it gets there. */
      lookTurns: 'u8',
      /** The actions left before it gives up on getting there. */
      patience: 'u8',
    },
    /** When it acts next, counted from the start of the coming turn. See TURN_TIME. */
    Initiative: { dueTime: 'u8' },
    /** What the player knows of a guard that may be out of view. */
    LastKnown: {
      /** Where it was last seen. NO_CELL once that cell is seen to be empty. */
      cell: 'i32',
      /** 1 if its footsteps were heard in the last turn. */
      isHeard: 'u8',
    },
    /** Knocked out: nothing wakes it until the turns have run down. */
    Drugged: { turns: 'u8' },
    /** Lights the cells around it. */
    Lantern: { radius: 'u8' },
    /** Carries the key to the miner's cage. */
    HasKey: TAG,
  },
} as const;

/** What gear, gadgets and the guards' tricks leave behind. */
const EFFECT_SCHEMA = {
  components: {
    /** `gear` is a row of the gear. */
    Wearing: { gear: 'u8' },
    /** Counts as lit wherever it is, until water washes it off. */
    Glowing: { turns: 'u8' },
    /** Each of its moves on dry land is heard. */
    Jingling: { turns: 'u8' },
    /** Cannot take the stairs. */
    LockedIn: { turns: 'u8' },
    /** No noise is made within `radius` of it. */
    Hushed: { turns: 'u8', radius: 'u8' },
    /** Hears every guard within `radius`, even through rock. */
    Listening: { turns: 'u8', radius: 'u8' },
    /** A guard that will play a trick in its next action, if it still sees the player. */
    WindingUp: TAG,
    /** A guard that has played a trick or shoved, and cannot yet do so again. */
    Recharging: { turns: 'u8' },
    /** A guard that has stolen this from a Slot. */
    Loot: { gadget: 'u8', charges: 'u8' },
  },
  cells: {
    /** For a barricade: the turns until it is rubble. */
    barricadeTurns: 'u8',
    /** Where a snare lies: for how many turns it will knock a guard out. */
    snareTurns: 'u8',
  },
  state: {
    /** The last floor on which gear healed the player. */
    healedDepth: 'i32',
  },
} as const;

const FLOOR_SCHEMA = {
  cells: {
    /** The tile as the player last saw it. Draw this, not `tile`. */
    knownTile: 'u8',
    /** What lies here: see `Item`. The player knows of it on any explored cell. */
    item: 'u8',
    /** The turns until the smoke here clears. */
    smokeTurns: 'u8',
    /** For a fire tile: the turns until it is ash. */
    fireTurns: 'u8',
    /** On a pedestal: 1 plus a row of the fixtures, or 0. */
    fixture: 'u8',
    /** 1 once that fixture has been used. */
    isSpent: 'u8',
  },
  /** The level's markers, which give guards their routines. See `Marker`. */
  secretCells: { marker: 'u8' },
  state: {
    /** The floor fills the top left of the world, and the rest is bedrock. */
    floorWidth: 'i32',
    floorHeight: 'i32',
    /** 1 if a way through unseen was sought, and none was found in any deal. */
    isUnproved: 'i32',
    quest: 'i32',
    /** While above 0, guards see farther into the dark and none goes to bed. */
    alarmTurns: 'i32',
    timesSeenOnFloor: 'i32',
    /** 1 plus a row of the conditions, or 0. */
    condition: 'i32',
    /** On a floor with a change of watch: the turns since the last. */
    watchTurns: 'i32',
    /** While above 0, the player knows where every guard is. */
    scryTurns: 'i32',
    digsOnFloor: 'i32',
  },
} as const;

const RUN_SCHEMA = {
  state: {
    progress: 'i32',
    /** From 1. In a usual run the cage is on `rules.floors`, and the floor after it is the escape. See hoard.ts. */
    depth: 'i32',
    /** Leaving this floor wins. */
    lastDepth: 'i32',
    seedLow: 'i32',
    seedHigh: 'i32',
    /** A refused input takes a tick, but not a turn. */
    turns: 'i32',
    /** Chases begun: sightings while no guard was hunting. */
    timesSeen: 'i32',
    /** Floors finished, and those of them on which the player was never seen. */
    floorsCleared: 'i32',
    floorsGhosted: 'i32',
    treasures: 'i32',
    gadgetsUsed: 'i32',
    vaults: 'i32',
    fixturesUsed: 'i32',
    /** Dug by the miner. */
    tunnels: 'i32',
    /** The hoard's floors that were finished, and 1 once the hoard is taken. */
    hoardFloorsCleared: 'i32',
    hasHoard: 'i32',
    score: 'i32',
  },
} as const;

export const HEIST_SCHEMA = combineSchemas(
  TILE_SCHEMA,
  SIGHT_SCHEMA,
  POSITION_SCHEMA,
  PLAYER_SCHEMA,
  HEALTH_SCHEMA,
  LIFETIME_SCHEMA,
  OBSTACLE_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  GRID_SCHEMA,
  THIEF_SCHEMA,
  GUARD_SCHEMA,
  EFFECT_SCHEMA,
  FLOOR_SCHEMA,
  RUN_SCHEMA,
);
