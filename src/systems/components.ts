// The components that the modes share. A mode combines the schemas that it needs with its own.
//
//   a player     Position + Walker + Player
//   a monster    Position + Strider + Chaser, and Flying if it flies
//   a bomb       Position + Fuse, with Slide while it moves, and Aloft while it is in the air
//   a blast      Position + Blast: the same entity as its bomb, once the fuse has run out
//   rubble       Crumble + Lifetime
//
// A state that lasts is a tag, so that queries can skip it. One that flips every few ticks is a field, since
// adding or removing a component costs as much as fifty writes.

import { TAG } from '../ecs/schema.ts';

/** The map. A tile is not an entity, but a row of the mode's tile table. */
export const TILE_SCHEMA = {
  cells: { tile: 'u8' },
  /** Rises with every edit, which tells whatever was worked out from the map that it is stale. */
  state: { mapVersion: 'i32' },
} as const;

export const SIGHT_SCHEMA = {
  /** Fog of war: whether a cell is unknown, remembered or visible now. See `Sight`. */
  cells: { sight: 'u8' },
} as const;

export const POSITION_SCHEMA = {
  /** The middle of a body, which is one cell square. A cell is 960 units. */
  components: { Position: { x: 'i32', y: 'i32' } },
} as const;

export const PLAYER_SCHEMA = {
  /** It is controlled by the input word of this seat, whether a person, a bot or a recording fills it. */
  components: { Player: { seat: 'u8' } },
} as const;

export const HEALTH_SCHEMA = {
  /** After a hit, it cannot be hurt again for `safeTicks`. */
  components: { Health: { hearts: 'u8', safeTicks: 'u16' } },
} as const;

export const LIFETIME_SCHEMA = {
  /** It lasts this much longer. The system of its kind calls `countDownLifetime`, and despawns it at 0. */
  components: { Lifetime: { ticks: 'u16' } },
} as const;

export const OBSTACLE_SCHEMA = {
  /** 1 where a bomb lies, so that a moving body need not search the bombs. */
  cells: { hasBomb: 'u8' },
} as const;

export const MOVEMENT_SCHEMA = {
  components: {
    /** A body that is steered freely, and slides round corners. */
    Walker: {
      /** Its course: each is -1, 0 or 1. */
      dx: 'i8',
      dy: 'i8',
      /** In units a tick. */
      speed: 'u16',
      /** A direction, such as NORTH. */
      facing: 'u8',
      /** The cell that stopped it in this tick, or NO_CELL. */
      pushing: 'i32',
    },
  },
} as const;

export const STRIDE_SCHEMA = {
  components: {
    /** A body that glides from the centre of one cell to the next. */
    Strider: {
      /** The cell that it is gliding to, with `unitsLeft` to go, or resting in. */
      goal: 'i32',
      dx: 'i8',
      dy: 'i8',
      unitsLeft: 'u16',
      speed: 'u16',
      /** A direction, such as NORTH. */
      facing: 'u8',
    },
    /** The ground neither slows nor hurts it. */
    Flying: TAG,
  },
  /** Each strider claims its goal, which is why they never stack. */
  cells: { claimed: 'u8' },
} as const;

export const CHASE_SCHEMA = {
  /** A strider that follows the flow field in the ticks where `eager` is 1. */
  components: { Chaser: { eager: 'u8' } },
} as const;

/** What a bomb hands on to its blast. */
const EXPLOSIVE = {
  /** The player who laid it, or NO_ENTITY. */
  owner: 'u16',
  /** What its victims were hurt by, from 0 to 7 as the mode numbers them. Its flames set this bit of `burntBy`. */
  cause: 'u8',
  /** 1 if its flames go on through what they break. */
  pierces: 'u8',
  /** In cells, its own included. 32 at most. */
  range: 'u8',
} as const;

export const FUSE_SCHEMA = {
  components: {
    /** A lit bomb. */
    Fuse: { ticks: 'u16', ...EXPLOSIVE },
    /** A bomb in the air. It is on no cell, and its fuse waits. */
    Aloft: TAG,
  },
} as const;

export const SLIDE_SCHEMA = {
  /** A bomb that was kicked, thrown or carried off. */
  components: { Slide: { direction: 'u8', speed: 'u16' } },
} as const;

export const BLAST_SCHEMA = {
  components: {
    /** A cross of flame. Each arm is a bit set, in which bit k is a flame k cells out. */
    Blast: { ...EXPLOSIVE, ageTicks: 'u16', north: 'u32', east: 'u32', south: 'u32', west: 'u32' },
  },
  cells: {
    /** The first tick at which a cell no longer burns. A time stamp saves clearing the map every tick. */
    burnsUntil: 'i32',
    /** A bit for the `cause` of each blast whose flames were last on it. */
    burntBy: 'u8',
  },
} as const;

export const CRUMBLE_SCHEMA = {
  /** A wall that a blast has broken, and that stands for the rest of its Lifetime. */
  components: { Crumble: { cell: 'i32' } },
  /** The tile that a cell reveals when it has crumbled, in place of the usual one. 0 for none. */
  secretCells: { hidden: 'u8' },
} as const;
