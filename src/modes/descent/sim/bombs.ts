import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DX, DY, NO_CELL, neighbour } from '../../../grid/grid.ts';
import { bombAt, layBomb } from '../../../systems/fuse.ts';
import { cellOf, offCentre, placeAt } from '../../../systems/position.ts';
import { isVacant } from '../../../systems/stride.ts';
import { Source } from './causes.ts';
import type { DescentEvents } from './events.ts';
import { blastRangeOf, fuseTicksOf, mostBombs } from './miner.ts';
import { effectsOf } from './relics.ts';
import { type DescentWorld, MINER } from './world.ts';

export function dropBomb(world: DescentWorld, events: DescentEvents): void {
  const { Miner, Fuse } = world.components;
  const cell = cellOf(world, MINER);
  const bomb =
    Miner.bombs[MINER] > 0 ? layBomb(world, cell, fuseTicksOf(world), blastRangeOf(world)) : NO_ENTITY;
  if (bomb === NO_ENTITY) {
    events.emit('bombRefused', MINER, cell);
    return;
  }
  Fuse.pierces[bomb] = effectsOf(world).pierces ? 1 : 0;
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
  const bombs = world.entities.inIdOrder(Fuse);
  let oldest = NO_ENTITY;
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (Fuse.seat[bomb] === Source.miner && (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]))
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
      world.entities.add(bomb, Slide);
      Slide.direction[bomb] = direction;
      events.emit('bombKicked', bomb, cell, direction);
    }
  }
  const sliding = world.entities.inIdOrder(Slide);
  for (let index = 0; index < sliding.length; index++) slide(world, sliding[index]);
}

function slide(world: DescentWorld, bomb: number): void {
  const { Position, Slide, Fuse } = world.components;
  const direction = Slide.direction[bomb];
  const from = cellOf(world, bomb);
  const past = offCentre(Position.x[bomb]) * DX[direction] + offCentre(Position.y[bomb]) * DY[direction];
  const isStopped = past >= 0 && !canSlideInto(world, neighbour(world, from, direction));
  if (isStopped || !world.entities.has(bomb, Fuse)) {
    placeAt(world, bomb, from);
    world.entities.remove(bomb, Slide);
    return;
  }
  Position.x[bomb] += DX[direction] * world.rules.kickSpeed;
  Position.y[bomb] += DY[direction] * world.rules.kickSpeed;
  world.cells.hasBomb[from] = 0;
  world.cells.hasBomb[cellOf(world, bomb)] = 1;
}
