import { Quest } from './components.ts';
import { Tile } from './tiles.ts';
import { type HeistWorld, isEscape } from './world.ts';

export const POINTS = {
  floor: 100,
  ghost: 150,
  treasure: 200,
  rescue: 500,
  win: 1000,
  heart: 100,
  hoardFloor: 300,
  hoard: 3000,
} as const;

export function isMinerCaged(world: HeistWorld): boolean {
  return world.state.quest !== Quest.freed && world.cells.tile.includes(Tile.cage);
}

/** What the player must do next. */
export type Goal = 'descend' | 'steal' | 'rescue' | 'escape';

export function goalOf(world: HeistWorld): Goal {
  if (isEscape(world) || world.state.quest === Quest.freed) return 'escape';
  if (!isMinerCaged(world)) return 'descend';
  return world.state.quest === Quest.hasKey ? 'rescue' : 'steal';
}
