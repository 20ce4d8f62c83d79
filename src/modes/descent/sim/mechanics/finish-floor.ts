import { cellOf } from '../../../../systems/position.ts';
import { Phase } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { allMiners } from '../queries.ts';
import { enterLair } from '../run.ts';
import type { DescentWorld } from '../world.ts';
import { campaignFloorOf } from './depth.ts';
import { chooseHatch } from './hatch-signs.ts';
import { reviveMiner } from './party.ts';
import { payInterest } from './purse.ts';
import { addScore, winRun } from './score.ts';
import { openShop } from './shop.ts';
import { payForSleepers } from './sleepers.ts';

/** Scores the floor, and goes on to a lair or the shop, or wins the run. */
export function finishFloor(world: DescentWorld, finisher: number, events: DescentEvents): void {
  if (world.isPrediction) return;
  const { state, rules } = world;
  const { Ready } = world.components;
  const secondsSaved = Math.max(0, rules.parSeconds - Math.floor(state.floorTicks / rules.ticksPerSecond));
  addScore(world, 'timeScore', secondsSaved * rules.secondScore);
  payForSleepers(world, finisher, events);
  chooseHatch(world, finisher);
  if (state.guardianBelow > 0) {
    reviveAll(world, finisher);
    if (enterLair(world)) {
      events.emit('lairEntered', finisher, cellOf(world, finisher));
      return;
    }
  }
  state.floorsCleared++;
  if (state.depth >= state.lastDepth) {
    if (world.campaign?.ending) {
      state.phase = Phase.ending;
      events.emit('endingBegan', finisher, cellOf(world, finisher));
    } else winRun(world, finisher, events);
    return;
  }
  reviveAll(world, finisher);
  payInterest(world, finisher, events);
  openShop(world);
  // Where a campaign has no shop, it is empty and everyone has left it, so the next tick begins the next floor.
  if (campaignFloorOf(world)?.hasShop === false) {
    state.offers = 0;
    for (const miner of allMiners(world)) world.entities.add(miner, Ready);
  }
  events.emit('floorCleared', finisher, cellOf(world, finisher), secondsSaved * rules.secondScore);
}

/** Everyone goes on, with at least one heart. */
function reviveAll(world: DescentWorld, finisher: number): void {
  const { Health, Down, Stunned } = world.components;
  for (const miner of allMiners(world)) {
    if (world.entities.has(miner, Down)) reviveMiner(world, miner, finisher);
    world.entities.remove(miner, Stunned);
    Health.hearts[miner] ||= 1;
  }
}
