// All that the menus and the commands know of Roost: its card, its simulation, its view and its bot.
import type { ModeDefinition } from '../../src/modes/mode-definition.ts';
import { ICE_HEADING } from '../../src/scene/text/text.ts';
import { areTouching, CELL } from '../../src/systems/position.ts';
import { steer } from '../../src/systems/steering.ts';
import { awakeBats, gems, miners, type RoostWorld, roost } from './sim.ts';
import { BAT, createView } from './view.ts';

/** Backs away from a bat that is close, and otherwise makes for the gem. */
function chooseInput(world: RoostWorld): number {
  const { x, y } = world.components.Position;
  const [miner] = miners(world);
  const bat = awakeBats(world).find((bat) => areTouching(world, miner, bat, CELL));
  const [from, to] = bat ? [bat, miner] : [miner, gems(world)[0]];
  const ticksToCover = (gap: number): number => Math.trunc(gap / world.rules.minerSpeed);
  return steer(ticksToCover(x[to] - x[from]), ticksToCover(y[to] - y[from]));
}

const card = { title: 'Roost', titleStyle: ICE_HEADING, blurb: 'Grab and dodge', picture: BAT['walk-down'] };
const briefing = ['Grab gems for a minute. Each one wakes a bat.'];
const rulesets = [{ rules: 'minute', briefing, hints: [{ intent: 'move', label: 'Run' }] }] as const;

export default {
  info: { id: roost.id, ...card, rulesets },
  mode: roost,
  createView,
  bots: { names: ['greedy'], create: (world) => () => chooseInput(world) },
} satisfies ModeDefinition<RoostWorld['rules'], RoostWorld>;
