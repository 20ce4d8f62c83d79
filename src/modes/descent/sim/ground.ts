// What the ground does to those that step on it, short of hurting them.
import { defineCache } from '../../../ecs/world.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { isVacant, placeStrider } from '../../../systems/move-striders.ts';
import { cellOf, placeAt } from '../../../systems/position.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import type { DescentEvents } from './events.ts';
import { makeNoise } from './noise.ts';
import { effectsOf } from './relics.ts';
import { IS_RING, Tile } from './tiles.ts';
import { type DescentWorld, MINER } from './world.ts';

/** The other ring of a pair, or NO_CELL. */
export function twinOf(tiles: Uint8Array, ring: number): number {
  const first = tiles.indexOf(tiles[ring]);
  return first === ring ? tiles.indexOf(tiles[ring], ring + 1) : first;
}

export function tread(world: DescentWorld, events: DescentEvents): void {
  const { Miner } = world.components;
  const { state } = world;
  if (state.dimTicks > 0 && --state.dimTicks === 0) events.emit('lampRestored', MINER, cellOf(world, MINER));
  const cell = cellOf(world, MINER);
  if (cell === Miner.lastCell[MINER]) return;
  Miner.lastCell[MINER] = cell;

  const tile = world.cells.tile[cell];
  const { harmful, isRing, isSlippery, stepNoise } = kindAt(world, cell);
  const { silent, wades } = effectsOf(world);
  if (!harmful && !isRing && !isSlippery) Miner.firmCell[MINER] = cell;
  if (stepNoise && !silent && !wades) makeNoise(world, cell, stepNoise, events);
  if (tile === Tile.looseTorch) {
    setTile(world, cell, Tile.floor);
    state.torches = Math.min(world.rules.mostTorches, state.torches + 1);
    state.dimTicks = Math.min(state.dimTicks, 1);
    events.emit('torchTaken', MINER, cell, state.torches);
  } else if (tile === Tile.snuffedTorch) {
    setTile(world, cell, Tile.torch);
    events.emit('torchLit', MINER, cell);
  } else if (isRing) {
    const twin = twinOf(world.cells.tile, cell);
    if (twin === NO_CELL) return;
    placeAt(world, MINER, twin);
    Miner.lastCell[MINER] = twin;
    events.emit('teleported', MINER, twin, cell);
  }
}

const hasRings = defineCache((world: DescentWorld) => world.cells.tile.some((tile) => IS_RING[tile]));

/** A walker that comes to rest on a ring jumps, if the twin is free. */
export function carryMonsters(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Strider } = world.components;
  if (!hasRings(world)) return;
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const cell = Strider.goal[eid];
    if (!IS_RING[world.cells.tile[cell]]) Monster.hasJumped[eid] = 0;
    else if (
      Strider.unitsLeft[eid] === 0 &&
      !world.entities.has(eid, world.components.Flying) &&
      !Monster.hasJumped[eid]
    ) {
      const twin = twinOf(world.cells.tile, cell);
      if (!isVacant(world, twin)) continue;
      world.cells.claimed[cell] = 0;
      placeStrider(world, eid, twin);
      Monster.hasJumped[eid] = 1;
      // A lunge ends here, since no warning was given at the far end.
      Monster.lungeCells[eid] = 0;
      events.emit('teleported', eid, twin, cell);
    }
  }
}
