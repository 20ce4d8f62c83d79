// Arena's bots. Each reads the world as a player sees it, and returns one input word a tick.
//
// All but the baseline are a Planner, at some Skill. Whenever something changes, a planner:
//   1. predicts when each cell will burn (explosions.ts, danger-map.ts)
//   2. finds the safe cells that it can reach in time (pathfinder.ts), and picks the best (goals.ts)
//   3. simulates each thing that it could do with a bomb (bomb-actions.ts, tactics.ts, safety-check.ts)
//   4. turns the result into key presses (steering.ts)
//
// Under classic rules, `hard` also walks to where a bomb would close a trap (pincer.ts), and drops bombs into flames
// (flame-strike.ts).
//
// Once its fighter is knocked out, a RimBot (rim-bot.ts) takes over.

import { createRandom } from '../../../core/random.ts';
import { type Bot, NO_INPUT } from '../../../engine/mode.ts';
import { Phase } from '../sim/components.ts';
import { fighterOf, isOut, isStanding } from '../sim/fighters.ts';
import { isRiding } from '../sim/rim.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { Baseline } from './baseline.ts';
import { Planner } from './planner.ts';
import { RimBot } from './rim-bot.ts';
import { SKILLS, skillFor } from './skills.ts';

/** The default first. */
export const BOT_NAMES = ['normal', 'easy', 'hard', 'baseline', 'dodger'];

export function createArenaBot(world: ArenaWorld, name: string, seat: number, seed: string): Bot {
  if (!BOT_NAMES.includes(name))
    throw new Error(`Arena has no bot called ${name}; it has ${BOT_NAMES.join(', ')}`);
  const me = fighterOf(world, seat);
  const random = createRandom(`${seed}/bot/${seat}`);
  const brain =
    name === 'baseline'
      ? new Baseline(world, me, random)
      : new Planner(world, me, skillFor(name, world.rules), random);
  // The baseline and the dodger are yardsticks, so they only watch from the rim.
  const rimBot = SKILLS[name]?.laysBombs ? new RimBot(world, me, SKILLS[name], random) : undefined;
  return () => {
    if (world.state.phase !== Phase.fight) return NO_INPUT;
    if (isStanding(world, me)) return brain.decide();
    if (brain instanceof Planner && !isOut(world, me)) return brain.decideWhileDying();
    return rimBot && isRiding(world, me) ? rimBot.decide() : NO_INPUT;
  };
}
