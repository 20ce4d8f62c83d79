import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL, neighbour } from '../../../grid/grid.ts';
import { bombAt, burningBombs } from '../../../systems/burn-fuses.ts';
import { isVacant } from '../../../systems/move-striders.ts';
import { cellOf } from '../../../systems/position.ts';
import { spawnBomb } from '../../../systems/prefabs.ts';
import { isSlideBlocked, slideBomb, startSliding, stopSliding } from '../../../systems/sliding.ts';
import { Source } from './causes.ts';
import type { DescentEvents } from './events.ts';
import { blastRangeOf, fuseTicksOf, mostBombs } from './miner.ts';
import { effectsOf } from './relics.ts';
import { type DescentWorld, MINER } from './world.ts';

export function dropBomb(world: DescentWorld, events: DescentEvents): void {
  const { Miner } = world.components;
  const cell = cellOf(world, MINER);
  const spec = {
    fuseTicks: fuseTicksOf(world),
    range: blastRangeOf(world),
    owner: MINER,
    cause: Source.miner,
    pierces: Boolean(effectsOf(world).pierces),
  };
  const bomb = Miner.bombs[MINER] > 0 ? spawnBomb(world, cell, spec) : NO_ENTITY;
  if (bomb === NO_ENTITY) {
    events.emit('bombRefused', MINER, cell);
    return;
  }
  Miner.bombs[MINER]--;
  world.state.bombsLaid++;
  events.emit('bombLaid', bomb, cell, Source.miner);
}

export function gainBomb(world: DescentWorld, events: DescentEvents): void {
  const { bombs } = world.components.Miner;
  if (bombs[MINER] < mostBombs(world)) events.emit('bombGained', MINER, cellOf(world, MINER), ++bombs[MINER]);
}

/** The bomb that the plunger would set off: his oldest. NO_ENTITY if he has no plunger, or none is lit. */
function plungerBomb(world: DescentWorld): number {
  const { Fuse } = world.components;
  if (!effectsOf(world).remote) return NO_ENTITY;
  const bombs = burningBombs(world);
  let oldest = NO_ENTITY;
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (Fuse.cause[bomb] === Source.miner && (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]))
      oldest = bomb;
  }
  return oldest;
}

/** Returns whether there was a bomb to set off. */
export function plunge(world: DescentWorld, events: DescentEvents): boolean {
  const bomb = plungerBomb(world);
  if (bomb === NO_ENTITY) return false;
  world.components.Fuse.ticks[bomb] = 1;
  events.emit('plunged', MINER, cellOf(world, MINER));
  return true;
}

function canSlideInto(world: DescentWorld, cell: number): boolean {
  return (
    isVacant(world, cell) && world.tiles.safe[world.cells.tile[cell]] === 1 && cell !== cellOf(world, MINER)
  );
}

export function kickBombs(world: DescentWorld, events: DescentEvents): void {
  const { Walker, Slide } = world.components;
  const cell = Walker.pushing[MINER];
  if (cell !== NO_CELL && world.cells.hasBomb[cell] && effectsOf(world).kicks) {
    const direction = Walker.facing[MINER];
    const bomb = bombAt(world, cell);
    const isFree = !world.tiles.solid[world.cells.tile[cell]] && !world.entities.has(bomb, Slide);
    if (isFree && canSlideInto(world, neighbour(world, cell, direction))) {
      startSliding(world, bomb, direction, world.rules.kickSpeed);
      events.emit('bombKicked', bomb, cell, direction);
    }
  }
  const sliding = world.entities.inIdOrder(Slide);
  for (let index = 0; index < sliding.length; index++) slide(world, sliding[index]);
}

function slide(world: DescentWorld, bomb: number): void {
  const { Slide, Fuse } = world.components;
  if (isSlideBlocked(world, bomb, canSlideInto) || !world.entities.has(bomb, Fuse)) stopSliding(world, bomb);
  else slideBomb(world, bomb, Slide.speed[bomb]);
}
