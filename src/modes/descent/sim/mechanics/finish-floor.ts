import { cellOf } from '../../../../systems/position.ts';
import { Phase } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { allMiners } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { campaignFloorOf } from './depth.ts';
import { chooseHatch } from './hatch-signs.ts';
import { reviveMiner } from './party.ts';
import { payInterest } from './purse.ts';
import { addScore, winRun } from './score.ts';
import { openShop } from './shop.ts';
import { payForSleepers } from './sleepers.ts';

/** Scores the floor, and opens the shop or wins the run. */
export function finishFloor(world: DescentWorld, finisher: number, events: DescentEvents): void {
  if (world.isPrediction) return;
  const { state, rules } = world;
  const { Health, Down, Stunned, Ready } = world.components;
  const secondsSaved = Math.max(0, rules.parSeconds - Math.floor(state.floorTicks / rules.ticksPerSecond));
  addScore(world, 'timeScore', secondsSaved * rules.secondScore);
  payForSleepers(world, finisher, events);
  chooseHatch(world, finisher);
  state.floorsCleared++;
  if (state.depth >= state.lastDepth) {
    if (world.campaign?.ending) {
      state.phase = Phase.ending;
      events.emit('endingBegan', finisher, cellOf(world, finisher));
    } else winRun(world, finisher, events);
    return;
  }
  // Everyone goes on, with at least one heart.
  for (const miner of allMiners(world)) {
    if (world.entities.has(miner, Down)) reviveMiner(world, miner, finisher);
    world.entities.remove(miner, Stunned);
    Health.hearts[miner] ||= 1;
  }
  payInterest(world, finisher, events);
  openShop(world);
  // Where a campaign has no shop, it is empty and everyone has left it, so the next tick begins the next floor.
  if (campaignFloorOf(world)?.hasShop === false) {
    state.offers = 0;
    for (const miner of allMiners(world)) world.entities.add(miner, Ready);
  }
  events.emit('floorCleared', finisher, cellOf(world, finisher), secondsSaved * rules.secondScore);
}
