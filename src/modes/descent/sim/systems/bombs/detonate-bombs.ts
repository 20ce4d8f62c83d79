import { percentOf } from '../../../../../core/numbers.ts';
import { defineCache } from '../../../../../ecs/world.ts';
import { Events } from '../../../../../engine/events.ts';
import { burnFusesWithDelay, burningBombs, type FuseEvent } from '../../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { CHAINED, isMine } from '../../mechanics/causes.ts';
import { chainBonusPercent, linkTicks } from '../../mechanics/chains.ts';
import { gainBomb } from '../../mechanics/miner.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { earnGems } from '../../mechanics/purse.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { addScore } from '../../mechanics/score.ts';
import { stunMonsters } from '../../mechanics/stun.ts';
import { allMonsters, standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** Descent reports each blast itself, with its place in the chain, so the fuse system's events go here. */
const detonationsOf = defineCache((_world: DescentWorld) => new Events<FuseEvent>());

/** Burns the fuses down, and keeps count of the chain of blasts. */
export function detonateBombs(world: DescentWorld, events: DescentEvents): void {
  if (burningBombs(world).length > 0) {
    const detonations = detonationsOf(world);
    detonations.clear();
    burnFusesWithDelay(world, detonations, linkTicks(world), CHAINED);
    for (let index = 0; index < detonations.count; index++)
      beginBlast(world, detonations.items[index].entity, events);
  }
  countDownChain(world, events);
}

function beginBlast(world: DescentWorld, blast: number, events: DescentEvents): void {
  const { state, rules } = world;
  const { Blast } = world.components;
  const cause = Blast.cause[blast];
  const cell = cellOf(world, blast);
  // Blasts that overlap in time share one count, but only those that a flame set off add to it.
  const isLink = cause >= CHAINED;
  state.chainLength = Math.max(1, state.chainLength) + (isLink ? 1 : 0);
  state.chainTicks = rules.flameTicks + 2 * rules.chainTicks;
  state.longestChain = Math.max(state.longestChain, state.chainLength);
  events.emit(isMine(cause) ? 'mineBlew' : 'detonated', blast, cell, isLink ? state.chainLength : 1);
  if (isLink) rewardLink(world, cell, events);
  // A mine's own rubble would smother it.
  if (isMine(cause) && kindAt(world, cell).solid) setTile(world, cell, Tile.floor);
  const { mufflePercent, stunRadius } = effectsOf(world, Blast.owner[blast]);
  makeNoise(world, cell, percentOf(rules.blastNoise, 100 - mufflePercent), events);
  stunMonsters(world, allMonsters(world), cell, stunRadius, events);
}

function rewardLink(world: DescentWorld, cell: number, events: DescentEvents): void {
  const { chainLength } = world.state;
  addScore(
    world,
    'chainScore',
    percentOf(world.rules.chainScore * (chainLength - 1), 100 + chainBonusPercent(world)),
  );
  for (const miner of standingMiners(world)) {
    const { refundChain, chainGems } = effectsOf(world, miner);
    if (refundChain === chainLength) gainBomb(world, miner, events);
    earnGems(world, miner, cell, chainGems, events);
  }
}

function countDownChain(world: DescentWorld, events: DescentEvents): void {
  const { state } = world;
  if (state.chainTicks === 0 || --state.chainTicks > 0) return;
  const [miner] = standingMiners(world);
  if (state.chainLength > 1) events.emit('chainEnded', miner, cellOf(world, miner), state.chainLength);
  state.chainLength = 0;
}
