import { defineEnum } from '../../../core/enums.ts';
import type { EventSink } from '../../../engine/events.ts';
import type { FuseEvent } from '../../../systems/burn-fuses.ts';
import type { CrumbleEvent } from '../../../systems/crumble-tiles.ts';

/** Why an input took no turn. */
export const Refusal = defineEnum([
  'blocked',
  // The leap is on cooldown.
  'winded',
  'noLanding',
  // A barrel cannot be entered in a guard's sight.
  'watched',
  'needsKey',
  // The stairs up cannot be taken while the miner is caged.
  'needsMiner',
  'emptySlot',
  'badTarget',
  'nothingToTake',
  'noWall',
  'noFixture',
  // A trapdoor with no floor to fall to.
  'noFloorBelow',
  'cannotDig',
  // A guard has barred the stairs.
  'barred',
  // There is no gear here, and none that could be put down here.
  'nothingToWear',
]);

/**
 * In the order that they happened. The entity is the guard concerned, or NO_ENTITY. Events out of the player's
 * view are reported too, so a view must check `cells.sight` before it shows one.
 */
export type HeistEvent =
  | FuseEvent
  | CrumbleEvent
  /** No turn passed. Detail: a Refusal. */
  | 'refused'
  | 'waited'
  /** The player walked to the cell. Detail: the cell left. */
  | 'stepped'
  /** The player vaulted, kicked off a wall or sprang to the cell. Detail: the cell left. */
  | 'leapt'
  /** The player is now on the cell, and the guard on the detail. */
  | 'swapped'
  /** The player entered a barrel, a hole or the space under a table. Detail: the tile. */
  | 'hid'
  /** The cell is the target. Detail: a row of the gadgets. */
  | 'gadgetUsed'
  /** Detail: a row of the gadgets. */
  | 'gadgetTaken'
  /** The player stands on a gadget with every slot full: see `Verb.take`. Detail: a row of the gadgets. */
  | 'slotsFull'
  | 'ate'
  /** From the guard, or off the ground. */
  | 'keyTaken'
  | 'keyDropped'
  /** Detail: the points. */
  | 'chestOpened'
  | 'minerFreed'
  /** The guard saw the miner, and searches. Detail: his cell. */
  | 'minerSpotted'
  /** The cell is the mouth of his tunnel. */
  | 'minerDug'
  | 'hoardTaken'
  /** Detail: a row of the fixtures. */
  | 'fixtureUsed'
  /** The guards have traded posts. */
  | 'watchChanged'
  | 'doorOpened'
  | 'doorShut'
  /** A brazier or a fire went out. */
  | 'doused'
  | 'relit'
  | 'dug'
  | 'ignited'
  /** A blast's flame is on the cell. Detail: the cells from its bomb. */
  | 'flame'
  /** Detail: a row of the gadgets. */
  | 'bellRang'
  | 'cloakEnded'
  /** Detail: its reach. */
  | 'noise'
  /** Detail: the cell left. A quick guard may move twice in a turn. */
  | 'guardMoved'
  /** An unseen guard's steps, on the cell. */
  | 'footsteps'
  | 'woke'
  /** The guard began to search. Detail: the cell that it goes to. */
  | 'suspicious'
  /** The guard caught the player's scent. */
  | 'sniffed'
  /** The guard began to hunt. Detail: 1 if nobody else was hunting. */
  | 'spotted'
  /** The hunter lost the player, and searches. */
  | 'lostTrack'
  /** The guard went back to its routine. */
  | 'calmed'
  /** By a dart or a blast. */
  | 'knockedOut'
  /** Detail: the tile that the guard broke. */
  | 'smashed'
  /** The guard will play a trick in its next action, if it still sees the player. Detail: which of its tricks. */
  | 'woundUp'
  /** The guard's trick or blow put the player on the cell. Detail: the cell left. */
  | 'conjured'
  | 'hooked'
  | 'shoved'
  /** The guard's trick, blow or shout gave the player a status. */
  | 'daubed'
  | 'tagged'
  | 'stairsBarred'
  /** Detail: its place in STATUSES. */
  | 'statusEnded'
  /** The guard raised a barricade on the cell. */
  | 'barricaded'
  | 'barricadeFell'
  /** The guard began to hunt, since its twin sees the player. */
  | 'twinCalled'
  /** The guard took a gadget, or the player took it back. Detail: a row of the gadgets. */
  | 'robbed'
  | 'lootTaken'
  /** The guard stepped into a snare. `knockedOut` follows. */
  | 'snared'
  /** The guard turned its back on the player. */
  | 'turnedAway'
  /** A gadget put mushrooms or a barrel on the cell. */
  | 'planted'
  /** Detail: a row of the gear. */
  | 'gearWorn'
  | 'gearRemoved'
  | 'gearHealed'
  | 'alarmRaised'
  | 'alarmEnded'
  /** The player lost a heart, to the guard if there is one. Detail: a row of `damageSources`. */
  | 'hurt'
  /** Follows `hurt` when one heart is left. */
  | 'lastHeart'
  /** Detail: 1 if the player was never seen on it. */
  | 'floorLeft'
  /** The world now holds a new floor, and earlier events of the tick tell of the old one. Detail: the depth. */
  | 'floorBegan'
  | 'won'
  | 'lost';

export type HeistEvents = EventSink<HeistEvent>;
