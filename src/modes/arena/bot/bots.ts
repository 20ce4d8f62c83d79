import { createRandom } from '../../../core/random.ts';
import { type Bot, NO_INPUT } from '../../../engine/mode.ts';
import { Phase } from '../sim/components.ts';
import { fighterOf, isStanding } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { Baseline } from './baseline.ts';
import { Planner } from './planner.ts';
import { SKILLS } from './skills.ts';

/** The default first. */
export const BOT_NAMES = ['normal', 'easy', 'hard', 'baseline', 'dodger'];

export function createArenaBot(world: ArenaWorld, name: string, seat: number, seed: string): Bot {
  if (!BOT_NAMES.includes(name))
    throw new Error(`Arena has no bot called ${name}; it has ${BOT_NAMES.join(', ')}`);
  const me = fighterOf(world, seat);
  const random = createRandom(`${seed}/bot/${seat}`);
  const mind =
    name === 'baseline' ? new Baseline(world, me, random) : new Planner(world, me, SKILLS[name], random);
  return () => (world.state.phase === Phase.fight && isStanding(world, me) ? mind.decide() : NO_INPUT);
}
