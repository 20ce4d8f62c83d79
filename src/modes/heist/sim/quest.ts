import { Quest } from './components.ts';
import { Tile } from './tiles.ts';
import { type HeistWorld, isEscape } from './world.ts';

export const POINTS = { floor: 100, ghost: 150, treasure: 200, rescue: 500, win: 1000, heart: 100 } as const;

export function isMinerCaged(world: HeistWorld): boolean {
  return world.state.quest !== Quest.freed && world.cells.tile.includes(Tile.cage);
}

export function goalOf(world: HeistWorld): string {
  if (isEscape(world)) return 'Escape';
  if (world.state.quest === Quest.freed) return 'Find the stairs up';
  if (!isMinerCaged(world)) return 'Find the stairs';
  return world.state.quest === Quest.hasKey ? 'Free the miner' : 'Steal the key';
}
