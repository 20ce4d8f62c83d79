import { END_TICK } from '../../../../../ecs/schedule.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { Phase } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { LEAVE, SHOP_ORDERS } from '../../input.ts';
import { winRun } from '../../mechanics/score.ts';
import { allMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Holds the game still while a campaign's story or ending is read. The floor begins, or the run is won, when every miner has asked to go on. */
export function runStory(
  world: DescentWorld,
  events: DescentEvents,
  inputs: Inputs,
): typeof END_TICK | undefined {
  const { phase } = world.state;
  if (phase !== Phase.story && phase !== Phase.ending) return undefined;
  const { Player, Ready } = world.components;
  const miners = allMiners(world);
  for (const miner of miners)
    if ((inputs[Player.seat[miner]] & SHOP_ORDERS) === LEAVE) world.entities.add(miner, Ready);
  if (world.isPrediction || !miners.every((miner) => world.entities.has(miner, Ready))) return END_TICK;
  for (const miner of miners) world.entities.remove(miner, Ready);
  world.state.phase = Phase.floor;
  if (phase === Phase.ending) winRun(world, miners[0], events);
  else events.emit('storyEnded', miners[0], cellOf(world, miners[0]));
  return END_TICK;
}
