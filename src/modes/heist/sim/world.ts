// The type of a Heist world, and the queries and look-ups that its systems, bots and view share.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineQuery } from '../../../ecs/query.ts';
import type { World } from '../../../ecs/world.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { Progress } from '../../../systems/run-state.ts';
import type { TileSet } from '../../../systems/tiles.ts';
import { type HEIST_SCHEMA, Mood } from './components.ts';
import { type HeistRules, hoardFloorAt } from './rules.ts';
import type { HeistCampaign, HeistTables } from './tables.ts';
import type { HeistTile } from './tiles.ts';

export type HeistWorld = World<typeof HEIST_SCHEMA> & {
  readonly rules: HeistRules;
  readonly tiles: TileSet<HeistTile>;
  readonly tables: HeistTables;
  /** The floors that this run plays, if they are a pack's. A single level is no part of them. */
  readonly campaign: HeistCampaign | undefined;
};
export type HeistComponents = HeistWorld['components'];

/** Whole guards. Their behaviour reads all of these, so the systems share this one query. */
export const allGuards = defineQuery(
  ({ Guard, GridPosition, Patrol, Destination, Initiative, LastKnown }: HeistComponents) => [
    Guard,
    GridPosition,
    Patrol,
    Destination,
    Initiative,
    LastKnown,
  ],
);
export const allFollowers = defineQuery(({ Follower, GridPosition }: HeistComponents) => [
  Follower,
  GridPosition,
]);
export const allBells = defineQuery(({ Bell, GridPosition, Lifetime }: HeistComponents) => [
  Bell,
  GridPosition,
  Lifetime,
]);

/** Heist has one player, with an id of its own, so code that only needs the player runs no query. */
export function playerOf(world: HeistWorld): number {
  return world.idRanges.player.first;
}

export function playerCellOf(world: HeistWorld): number {
  return world.components.GridPosition.cell[playerOf(world)];
}

export function heartsOf(world: HeistWorld): number {
  return world.components.Health.hearts[playerOf(world)];
}

export function leapCooldownOf(world: HeistWorld): number {
  return world.components.Leap.cooldownTurns[playerOf(world)];
}

/** 0 if the player is not cloaked. */
export function cloakTurnsOf(world: HeistWorld): number {
  return world.components.Cloaked.turns[playerOf(world)];
}

export function isPlayerSeen(world: HeistWorld): boolean {
  return world.components.Thief.isSeen[playerOf(world)] === 1;
}

/** The entity of one of the player's gadget slots, counted from 0. */
export function slotEntity(world: HeistWorld, slot: number): number {
  return world.components.Inventory.firstSlot[playerOf(world)] + slot;
}

/** NO_CELL until he is freed. */
export function minerCellOf(world: HeistWorld): number {
  const [miner] = allFollowers(world);
  return miner ? world.components.GridPosition.cell[miner] : NO_CELL;
}

/** The guard on a cell, or NO_ENTITY. */
export function guardAt(world: HeistWorld, cell: number): number {
  const guards = allGuards(world);
  const cells = world.components.GridPosition.cell;
  for (let index = 0; index < guards.length; index++) if (cells[guards[index]] === cell) return guards[index];
  return NO_ENTITY;
}

export function hasKey(world: HeistWorld, guard: number): boolean {
  return world.entities.has(guard, world.components.HasKey);
}

export function isInView(world: HeistWorld, guard: number): boolean {
  return isVisible(world, world.components.GridPosition.cell[guard]);
}

export function guardsInView(world: HeistWorld): number[] {
  return allGuards(world).filter((guard) => isInView(world, guard));
}

export function isHunted(world: HeistWorld): boolean {
  const { mood } = world.components.Guard;
  return allGuards(world).some((guard) => mood[guard] === Mood.hunting);
}

export function isAlarmOn({ state }: HeistWorld): boolean {
  return state.alarmTurns > 0;
}

export function isPlaying({ state }: HeistWorld): boolean {
  return state.progress === Progress.playing;
}

/** The floor of a usual run that a floor of this one is like. They differ only in a campaign. */
export function usualDepthOf(world: HeistWorld, depth = world.state.depth): number {
  return world.campaign?.floors[depth - 1].depth ?? depth;
}

/** The last floor of a usual run, which is on full alert and is left by the stairs up. */
export function isEscape(world: HeistWorld, depth = world.state.depth): boolean {
  return usualDepthOf(world, depth) > world.rules.floors && hoardFloorOf(world, depth) === 0;
}

/** Which of the optional floors below the cage this is, from 1, or else 0. */
export function hoardFloorOf(world: HeistWorld, depth = world.state.depth): number {
  return hoardFloorAt(world.rules, usualDepthOf(world, depth));
}
