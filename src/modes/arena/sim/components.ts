// What an Arena match is made of. Fighters lay bombs, blasts break crates and knock fighters out, and the last team
// standing wins the round. The shared components are described in systems/components.ts.
//
//   every fighter       Player + Fighter + Scorecard + Position + Loadout
//     party rules       + Steering + Walker + Teleport + CurseCooldown, and a tag for each power that he has taken
//     classic rules     + Runner
//     for a while       Invulnerable, Cursed, Bonus, Dying or Out
//     out, on the rim   + Boarding, and then Rider
//   a bomb              Position + Fuse, perhaps Remote or Lobbed, with Slide while it moves and Aloft + Thrown while it flies
//   a blast             Position + Blast
//   a broken crate      Crumble + Lifetime
//
// Walls, crates and pick-ups are tiles, not entities: see tiles.ts.

import { defineEnum } from '../../../core/enums.ts';
import { combineSchemas, TAG } from '../../../ecs/schema.ts';
import {
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  FUSE_SCHEMA,
  LIFETIME_SCHEMA,
  MOVEMENT_SCHEMA,
  OBSTACLE_SCHEMA,
  PLAYER_SCHEMA,
  POSITION_SCHEMA,
  SLIDE_SCHEMA,
  TILE_SCHEMA,
} from '../../../systems/components.ts';

export const Phase = defineEnum(['countdown', 'fight', 'interval', 'over']);
export const NO_TEAM = -1;

const MATCH_SCHEMA = {
  state: {
    round: 'i32',
    /** A Phase, and for how long it has lasted. */
    phase: 'i32',
    phaseTicks: 'i32',
    /** The team that won the last round, or NO_TEAM. */
    winner: 'i32',
    /** An index into THEMES. */
    theme: 'i32',
    /** When the boards are shuffled, how far through them the match is. */
    shuffled: 'i32',
    /** How many slabs have fallen in sudden death. */
    slabs: 'i32',
  },
} as const;

const FIGHTER_SCHEMA = {
  playerComponents: {
    /** Without teams, each fighter is a team of one. */
    Fighter: { team: 'u8', lives: 'u8' },
    /** What he keeps from round to round. `survivalTicks` counts while his team has someone standing. */
    Scorecard: { wins: 'u8', knockouts: 'u16', survivalTicks: 'u32' },
    /** How many bombs he may have out, how far they burn, and how many speed pick-ups he has taken. */
    Loadout: { bombs: 'u8', range: 'u8', speedSteps: 'u8' },
    /** Flames cannot hurt him until this has run down. */
    Invulnerable: { ticks: 'u16' },
    /** He has no lives left. Under party rules, `downedBy` has a bit for each seat whose flame it was. */
    Out: { downedBy: 'u8' },
  },
} as const;

/** `none` is what `Cursed.kind` reads for a fighter without the component. `dropsy` lays bombs unasked. */
export const Curse = defineEnum(['none', 'slow', 'reversed', 'dropsy', 'dud']);

/** The tag that each power's pick-up gives, in the order that the HUD shows them. */
export const Power = {
  kick: 'CanKick',
  throw: 'CanThrow',
  remote: 'CanDetonate',
  pierce: 'CanPierce',
  shield: 'Shielded',
  row: 'CanLayRow',
} as const;
export type PowerTag = (typeof Power)[keyof typeof Power];

const PARTY_SCHEMA = {
  playerComponents: {
    /** The direction that his seat last asked for. Ice and curses may give his Walker another. */
    Steering: { dx: 'i8', dy: 'i8' },
    /** His cell a tick ago. A ring teleports only those who have just stepped in. */
    Teleport: { lastCell: 'i32' },
    /** A Curse. It wears off, or passes to another fighter by touch. */
    Cursed: { kind: 'u8', ticks: 'u16' },
    /** He cannot pass a curse on until this has run down. */
    CurseCooldown: { ticks: 'u8' },
    /** Walking into a bomb sends it sliding. */
    CanKick: TAG,
    /** The special button throws the bomb under or ahead of him. */
    CanThrow: TAG,
    /** His bombs are Remote. */
    CanDetonate: TAG,
    /** His flames go on through crates. */
    CanPierce: TAG,
    /** The next flame breaks the shield, and does not knock him out. */
    Shielded: TAG,
    /** A second press, on top of his bomb, lays the rest in a row. */
    CanLayRow: TAG,
  },
  components: {
    /** A bomb with a long fuse, which its owner's special button sets off. */
    Remote: TAG,
    /** A bomb in flight. The count goes below 0 while it bounces on in search of a free cell. */
    Thrown: { cellsToFly: 'i8' },
  },
} as const;

const RIM_SCHEMA = {
  playerComponents: {
    /** He is out, and comes back on the rim when this has run down. */
    Boarding: { ticks: 'u16' },
    /**
     * He rides the rim. `along` is how far round it he is, and `way` is 1 while he goes clockwise. `reach` is how many
     * cells in he aims, and `aimTicks` the wait before a held key moves that again.
     */
    Rider: { along: 'i32', way: 'i8', reach: 'u8', aimTicks: 'u8', reloadTicks: 'u16', idleTicks: 'u16' },
  },
  components: {
    /** A rider's bomb, and the length of its last flight. */
    Lobbed: { cells: 'u8' },
  },
} as const;

/** What a runner will do on reaching the next centre of a cell. */
export const Pending = defineEnum(['nothing', 'move', 'stop']);

const CLASSIC_SCHEMA = {
  playerComponents: {
    /** XBlast's movement, in place of a Walker. A turn or a stop waits in `pending` and `pendingFacing`. */
    Runner: { facing: 'u8', moving: 'u8', pending: 'u8', pendingFacing: 'u8' },
    /** The pick-up that he took earlier in this tick, which counts from its end. */
    Bonus: { tile: 'u8' },
    /** He has been hit. He cannot move, and loses a life when this has run down. */
    Dying: { ticks: 'u16' },
  },
} as const;

export const ARENA_SCHEMA = combineSchemas(
  TILE_SCHEMA,
  POSITION_SCHEMA,
  PLAYER_SCHEMA,
  OBSTACLE_SCHEMA,
  MOVEMENT_SCHEMA,
  FUSE_SCHEMA,
  BLAST_SCHEMA,
  CRUMBLE_SCHEMA,
  LIFETIME_SCHEMA,
  SLIDE_SCHEMA,
  MATCH_SCHEMA,
  FIGHTER_SCHEMA,
  PARTY_SCHEMA,
  RIM_SCHEMA,
  CLASSIC_SCHEMA,
);
