// Heist's bots. `thief` plays fair, from what the player has seen and the forecast that the player is shown. It picks a
// goal (goals.ts), routes to it (route-map.ts), guesses the guards' next few turns (guard-prediction.ts) and times its
// way between them (sneak-planner.ts). When it is hunted it flees (escape-planner.ts). `no-gadgets` is the same with
// empty hands. `walker` cheats and ignores the guards, as a baseline. travel.ts is the player's own travel and
// auto-explore.

import type { Bot } from '../../../engine/mode.ts';
import { Forecast } from '../sim/sight/forecast.ts';
import type { HeistWorld } from '../sim/world.ts';
import { ThiefBot } from './thief.ts';
import { createWalker } from './walker.ts';

/** It starts each floor with an empty memory. */
function createThief(world: HeistWorld, usesGadgets: boolean): Bot {
  let depth = world.state.depth;
  let thief = new ThiefBot(world, usesGadgets);
  return () => {
    if (depth !== world.state.depth) thief = new ThiefBot(world, usesGadgets);
    depth = world.state.depth;
    return thief.input(new Forecast(world));
  };
}

const BOTS: Readonly<Record<string, (world: HeistWorld) => Bot>> = {
  thief: (world) => createThief(world, true),
  'no-gadgets': (world) => createThief(world, false),
  walker: createWalker,
};
export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

export function createBot(world: HeistWorld, name = BOT_NAMES[0]): Bot {
  return BOTS[name](world);
}
