import type { Bot } from '../../../engine/mode.ts';
import { minerInSeat } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import { createDigger } from './classic/digger.ts';
import { Prospector } from './prospector.ts';
import { SKILLS } from './skills.ts';

export const BOT_NAMES: readonly string[] = Object.keys(SKILLS);

/** The classic rules have nothing to switch off, so every name plays them alike. */
export function createBot(world: DescentWorld, name = BOT_NAMES[0], seat = 0): Bot {
  const miner = minerInSeat(world, seat);
  if (!world.rules.isExpedition) return createDigger(world, miner);
  const prospector = new Prospector(world, miner, SKILLS[name]);
  return () => prospector.input();
}
