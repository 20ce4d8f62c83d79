// Heist's bots. `thief` plays fair, from what the player has seen: each turn it updates a DangerMap, picks a goal
// (goals.ts) or an escape (escape-planner.ts), and takes the move with the lowest sum of route cost and risk. `walker`
// cheats and ignores the guards, as a baseline. travel.ts is the player's own travel and auto-explore.

import type { Bot } from '../../../engine/mode.ts';
import type { HeistWorld } from '../sim/world.ts';
import { ThiefBot } from './thief.ts';
import { createWalker } from './walker.ts';

/** It starts each floor with an empty memory. */
function createThief(world: HeistWorld): Bot {
  let depth = world.state.depth;
  let thief = new ThiefBot(world);
  return () => {
    if (depth !== world.state.depth) thief = new ThiefBot(world);
    depth = world.state.depth;
    return thief.input();
  };
}

const BOTS: Readonly<Record<string, (world: HeistWorld) => Bot>> = {
  thief: createThief,
  walker: createWalker,
};
export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

export function createBot(world: HeistWorld, name = BOT_NAMES[0]): Bot {
  return BOTS[name](world);
}
