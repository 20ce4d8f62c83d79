import type { EventSink } from '../../../engine/events.ts';
import { combineSchemas } from '../../../engine/schema.ts';
import type { World } from '../../../engine/world.ts';
import { BLAST_SCHEMA } from '../../../systems/blast.ts';
import { CHASE_SCHEMA } from '../../../systems/chase.ts';
import { CRUMBLE_SCHEMA, type CrumbleEvent } from '../../../systems/crumble.ts';
import { FUSE_SCHEMA, type FuseEvent } from '../../../systems/fuse.ts';
import { MOVEMENT_SCHEMA } from '../../../systems/movement.ts';
import { OBSTACLE_SCHEMA } from '../../../systems/obstacles.ts';
import { POSITION_SCHEMA } from '../../../systems/position.ts';
import { STRIDE_SCHEMA } from '../../../systems/stride.ts';
import { TILE_SCHEMA } from '../../../systems/tiles.ts';
import type { DescentRules } from './rules.ts';
import type { TILES } from './tiles.ts';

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
  {
    components: {
      Miner: { bombs: 'u8', digCell: 'i32', digTicks: 'u16' },
      Health: { hearts: 'u8', safeTicks: 'u16' },
      /** `kind` is a row of MONSTERS. It does nothing while `pauseTicks` runs. */
      Monster: { kind: 'u8', mood: 'u8', pauseTicks: 'u16', huntTicks: 'u16' },
    },
    cells: { sight: 'u8' },
    state: {
      progress: 'i32',
      gemsLeft: 'i32',
      gemsTaken: 'i32',
      kills: 'i32',
      score: 'i32',
      /** See `harm.ts`. */
      hurtBy: 'i32',
      /** What `sight` was worked out from. */
      sightCell: 'i32',
      sightMapVersion: 'i32',
    },
  },
);

export type DescentWorld = World<typeof DESCENT_SCHEMA> & {
  readonly rules: DescentRules;
  readonly tiles: typeof TILES;
};

/** The miner is spawned first, and is never despawned. */
export const MINER = 1;

export const Progress = { playing: 0, won: 1, lost: 2 } as const;
export const Sight = { unknown: 0, remembered: 1, visible: 2 } as const;
export const Mood = { asleep: 0, wandering: 1, hunting: 2, windingUp: 3, charging: 4, dazed: 5 } as const;

/** The detail of `swung`, `dug` and `collected` is the tile. That of a monster's event is its kind. */
export type DescentEvent =
  | FuseEvent
  | CrumbleEvent
  | 'swung'
  | 'dug'
  | 'bumped'
  | 'collected'
  | 'hatchOpened'
  | 'bombLaid'
  | 'bombRefused'
  | 'minerHurt'
  | 'monsterAlerted'
  | 'monsterWoundUp'
  | 'monsterCrashed'
  | 'monsterHurt'
  | 'monsterKilled'
  | 'won'
  | 'lost';

export type DescentEvents = EventSink<DescentEvent>;
