import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import type { DescentEvents } from '../events.ts';
import type { DescentWorld } from '../world.ts';
import { Source } from './causes.ts';
import { blastRangeOf, fuseTicksOf } from './miner.ts';
import { makeNoise } from './noise.ts';
import { effectsOf } from './relic-effects.ts';

/** Lays one of a miner's bombs at his feet. Returns false if he has none, or there is no room for it. */
export function layBomb(world: DescentWorld, miner: number, events: DescentEvents): boolean {
  const { Inventory } = world.components;
  const { pierces, baitReach } = effectsOf(world, miner);
  const cell = cellOf(world, miner);
  const spec = {
    fuseTicks: fuseTicksOf(world, miner),
    range: blastRangeOf(world, miner),
    owner: miner,
    cause: Source.miner,
    pierces: Boolean(pierces),
  };
  const bomb = Inventory.bombs[miner] > 0 ? spawnBomb(world, cell, spec) : NO_ENTITY;
  if (bomb === NO_ENTITY) return false;
  Inventory.bombs[miner]--;
  world.state.bombsLaid++;
  events.emit('bombLaid', bomb, cell, Source.miner);
  if (baitReach > 0) makeNoise(world, cell, baitReach, events, spec.fuseTicks);
  return true;
}
