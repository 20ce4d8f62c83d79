import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { NO_CELL } from '../../../../../grid/grid.ts';
import { cellOf, placeAt } from '../../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { openReliquary } from '../../mechanics/relic-stock.ts';
import { addScore } from '../../mechanics/score.ts';
import { Tile, twinOf } from '../../tables/tiles.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const minersOnFoot = defineQuery(({ Footing, Lamp, Down }: DescentComponents) => [Footing, Lamp, Not(Down)]);

/** What a cell does to a miner who steps into it, short of hurting him: splashes, torches, reliquaries and rings. */
export function applyTerrain(world: DescentWorld, events: DescentEvents): void {
  const { Footing } = world.components;
  const miners = minersOnFoot(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const cell = cellOf(world, miner);
    if (cell === Footing.lastCell[miner]) continue;
    Footing.lastCell[miner] = cell;
    enterCell(world, miner, cell, events);
  }
}

function enterCell(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  const tile = world.cells.tile[cell];
  const { harmful, holdsRelic, isRing, isSlippery, stepNoise } = kindAt(world, cell);
  const { silent, wades, stepNoise: clatter } = effectsOf(world, miner);
  if (!harmful && !isRing && !isSlippery) world.components.Footing.safeCell[miner] = cell;
  const noise = Math.max(clatter, silent || wades ? 0 : stepNoise);
  if (noise > 0) makeNoise(world, cell, noise, events);
  if (isRing) teleportMiner(world, miner, cell, events);
  else if (holdsRelic) openReliquary(world, miner, cell, events);
  else if (kindAt(world, cell).money) takeMoney(world, miner, cell, events);
  else if (tile === Tile.looseTorch) takeTorch(world, miner, cell, events);
  else if (tile === Tile.snuffedTorch) {
    setTile(world, cell, Tile.torch);
    events.emit('torchLit', miner, cell);
  }
}

function takeMoney(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  const { state, rules } = world;
  const { money } = kindAt(world, cell);
  events.emit('moneyTaken', miner, cell, world.cells.tile[cell]);
  setTile(world, cell, Tile.floor);
  state.purse += money;
  addScore(world, 'gemScore', money * rules.gemScore * state.multiplier);
}

function takeTorch(world: DescentWorld, miner: number, cell: number, events: DescentEvents): void {
  const { Lamp } = world.components;
  setTile(world, cell, Tile.floor);
  Lamp.torches[miner] = Math.min(world.rules.mostTorches, Lamp.torches[miner] + 1);
  // A dimmed lamp is restored in the next tick.
  Lamp.dimTicks[miner] = Math.min(Lamp.dimTicks[miner], 1);
  events.emit('torchTaken', miner, cell, Lamp.torches[miner]);
}

function teleportMiner(world: DescentWorld, miner: number, ring: number, events: DescentEvents): void {
  const twin = twinOf(world.cells.tile, ring);
  if (twin === NO_CELL) return;
  placeAt(world, miner, twin);
  world.components.Footing.lastCell[miner] = twin;
  events.emit('teleported', miner, twin, ring);
}
