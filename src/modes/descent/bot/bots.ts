// Descent's bots. Each turns a world into one seat's input word, and never writes to the world.
//
// The expedition bot plays fair: it knows only what a player is shown, and only after a reaction time. In each tick,
// FloorBot passes what it sees down this line, and plans again when something has changed:
//
//   Perception      copies what is on the screen, and delays it
//   KnownMap        remembers the floor, and deduces where the mines are
//   DangerMap       works out where and when monsters and flames may be
//   RoutePlanner    searches outwards from the miner, by time and risk (Dijkstra's algorithm)
//   GoalPicker      scores the cells as the search reaches them, and keeps the best
//   FightGoals     tells it what is worth doing in a guardian's lair
//   RouteFollower   turns the route's next cell into a move: walk, dig or defuse
//   Controller      turns that move into input words
//
// In a party, Friends keeps it out of the others' seams, and lantern-bot.ts plays it while it is down.
//
// The classic rules hide nothing, so their bot, in classic/, reads the world directly.

import type { Bot } from '../../../engine/mode.ts';
import type { Bots } from '../../mode-definition.ts';
import { minerInSeat } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import { createClassicBot } from './classic/classic-bot.ts';
import { ExpeditionBot } from './expedition-bot.ts';
import { BOT_NAMES, SKILLS, STAND_IN } from './skills.ts';
import { createStandIn } from './stand-in.ts';

/** The classic rules have nothing to switch off, so every name plays them alike. */
export function createBot(world: DescentWorld, name = BOT_NAMES[0], seat = 0): Bot {
  const miner = minerInSeat(world, seat);
  if (!world.rules.isExpedition) return createClassicBot(world, miner);
  if (name === STAND_IN) return createStandIn(world, miner);
  const bot = new ExpeditionBot(world, miner, SKILLS[name]);
  return () => bot.input();
}

export const DESCENT_BOTS: Bots<DescentWorld> = { names: BOT_NAMES, create: createBot };
