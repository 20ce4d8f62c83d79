import { areTouching, CELL, cellOf, placeAt } from '../../../systems/position.ts';
import { isBurning } from '../../../systems/spread-blasts.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { Cause, flamesOf, Source } from './causes.ts';
import type { DescentEvents } from './events.ts';
import { mostHearts } from './miner.ts';
import { effectsOf } from './relics.ts';
import { Tile } from './tiles.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

/** Less than the sprites' overlap, so that a near miss is a miss; more than half, so no corner of a cell is safe. */
const TOUCH_REACH = (CELL * 5) / 8;

/** Costs a heart, even in the safe time after another hit. */
export function hurtMiner(world: DescentWorld, cause: number, events: DescentEvents): void {
  const { state } = world;
  const { Health } = world.components;
  if (Health.hearts[MINER] === 0) return;
  Health.safeTicks[MINER] = world.rules.safeTicks;
  const isHatProof = cause === Cause.dugMine || cause === Cause.mine || cause === Cause.roofFall;
  if (isHatProof && state.hatDents < effectsOf(world).hatHits) {
    state.hatDents++;
    events.emit('hatDented', MINER, cellOf(world, MINER), cause);
    return;
  }
  Health.hearts[MINER]--;
  state.heartsLost++;
  state.hurtBy = cause;
  state.multiplier = 1;
  events.emit('minerHurt', MINER, cellOf(world, MINER), cause);
}

/** Returns whether he had a heart to heal. */
export function healMiner(world: DescentWorld, events: DescentEvents): boolean {
  const { hearts } = world.components.Health;
  if (hearts[MINER] >= mostHearts(world)) return false;
  events.emit('healed', MINER, cellOf(world, MINER), ++hearts[MINER]);
  return true;
}

/** A monster's blow has reached him. */
export function strikeMiner(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { Monster, Health } = world.components;
  if (Health.safeTicks[MINER] > 0) return;
  if (world.monsters[Monster.kind[eid]].dimsLamp) dimLamp(world, eid, events);
  else hurtMiner(world, Cause.monster + Monster.kind[eid], events);
}

function dimLamp(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { state } = world;
  if (state.dimTicks > 0 || effectsOf(world).mothproof) return;
  state.dimTicks = world.rules.dimTicks;
  state.torches = Math.max(0, state.torches - 1);
  events.emit('lampDimmed', eid, cellOf(world, MINER));
}

export function harmMiner(world: DescentWorld, events: DescentEvents): void {
  const { Health, Miner } = world.components;
  const cell = cellOf(world, MINER);
  if (Health.safeTicks[MINER] > 0) Health.safeTicks[MINER]--;
  else {
    const cause = flameOn(world, cell) || trapOn(world, cell);
    if (cause === Cause.none) takeBites(world, events);
    else hurtMiner(world, cause, events);
  }
  if (!kindAt(world, cell).swallows) return;
  placeAt(world, MINER, Miner.firmCell[MINER]);
  Miner.lastCell[MINER] = Miner.firmCell[MINER];
  // He stays put until he is steered anew, or a held key would walk him straight back in.
  Miner.isShaken[MINER] = 1;
}

function flameOn(world: DescentWorld, cell: number): number {
  if (!isBurning(world, cell)) return Cause.none;
  const flames = world.cells.burntBy[cell];
  if (flames & flamesOf(Source.miner) && !effectsOf(world).bombproof) return Cause.ownBomb;
  if (flames & flamesOf(Source.monster)) return Cause.impBomb;
  if (flames & flamesOf(Source.dugMine)) return Cause.dugMine;
  return flames & flamesOf(Source.mine) ? Cause.mine : Cause.none;
}

function trapOn(world: DescentWorld, cell: number): number {
  const { harmful, isWadeable } = kindAt(world, cell);
  if (!harmful || (isWadeable && effectsOf(world).wades)) return Cause.none;
  const tile = world.cells.tile[cell];
  return tile === Tile.pit ? Cause.pit : tile === Tile.lava ? Cause.lava : Cause.spikes;
}

function takeBites(world: DescentWorld, events: DescentEvents): void {
  const monsters = world.entities.inIdOrder(world.components.Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    if (areTouching(world, MINER, eid, TOUCH_REACH) && bites(world, eid)) strikeMiner(world, eid, events);
  }
}

/** Only a lunge bites, and only in the lane that was marked: a diagonal one spares the cells that it brushes. */
function bites(world: DescentWorld, eid: number): boolean {
  const { Monster, Strider } = world.components;
  if (world.rules.monstersAlwaysHunt) return true;
  const behind = Strider.goal[eid] - cellOf(world, MINER);
  const isInLane = behind === 0 || behind === Monster.aimX[eid] + Monster.aimY[eid] * world.width;
  return Monster.mood[eid] === Mood.charging && isInLane;
}
