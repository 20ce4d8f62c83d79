import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { neighbour } from '../../../../grid/grid.ts';
import { bombAt } from '../../../../systems/burn-fuses.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { CELL, cellOf } from '../../../../systems/position.ts';
import {
  isSlideBlocked,
  pastCentre,
  shiftBomb,
  slideBomb,
  startSliding,
  stopSliding,
} from '../../../../systems/sliding.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { type ArenaEvents, type ArenaWorld, Power } from '../world.ts';

/** A thrown bomb that has found nowhere to land after going twice round the board is lost. */
const MOST_BOUNCES = 30;

/** Open, and with no bomb, fighter or pick-up on it. */
export function isFreeForBomb(world: ArenaWorld, cell: number): boolean {
  if (isBlocked(world, cell) || kindAt(world, cell).pickup) return false;
  for (const fighter of world.entities.inIdOrder(world.components.Walker))
    if (cellOf(world, fighter) === cell) return false;
  return true;
}

function launch(world: ArenaWorld, bomb: number, direction: number, speed: number): void {
  stopSliding(world, bomb);
  if (speed > 0) startSliding(world, bomb, direction, speed);
}

export function throwBomb(world: ArenaWorld, bomb: number, direction: number, events: ArenaEvents): void {
  const { Aloft, Bomb } = world.components;
  launch(world, bomb, direction, world.rules.throwSpeed);
  Bomb.cellsToFly[bomb] = world.rules.throwCells;
  world.entities.add(bomb, Aloft);
  world.cells.hasBomb[cellOf(world, bomb)] = 0;
  events.emit('thrown', bomb, cellOf(world, bomb));
}

/** Runs after the fighters move: one with the boot kicks the bomb that stopped him. */
export function kickBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Kit, Slide } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const bomb = Kit.powers[fighter] & Power.kick ? bombAt(world, Walker.pushing[fighter]) : NO_ENTITY;
    if (bomb === NO_ENTITY || Slide.speed[bomb] === world.rules.kickSpeed) continue;
    const cell = cellOf(world, bomb);
    if (!isFreeForBomb(world, neighbour(world, cell, Walker.facing[fighter]))) continue;
    launch(world, bomb, Walker.facing[fighter], world.rules.kickSpeed);
    events.emit('kicked', bomb, cell);
  }
}

/** Moves the bombs that are kicked, thrown or on a belt. */
export function moveBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Fuse, Slide } = world.components;
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    if (world.entities.has(bomb, world.components.Aloft)) {
      fly(world, bomb, events);
      continue;
    }
    const { belt } = kindAt(world, cellOf(world, bomb));
    if (Slide.speed[bomb] === 0 && belt !== undefined) launch(world, bomb, belt, world.rules.beltSpeed);
    if (Slide.speed[bomb] > 0) slide(world, bomb, events);
  }
}

/** This tick's distance: its speed, but never past the centre of a cell, where its next move is decided. */
function distanceToGo(world: ArenaWorld, bomb: number): number {
  const past = pastCentre(world, bomb);
  return Math.min(world.components.Slide.speed[bomb], past < 0 ? -past : CELL - past);
}

function slide(world: ArenaWorld, bomb: number, events: ArenaEvents): void {
  const speed = world.components.Slide.speed[bomb];
  const isKicked = speed === world.rules.kickSpeed;
  if (!isSlideBlocked(world, bomb, isFreeForBomb)) {
    slideBomb(world, bomb, distanceToGo(world, bomb));
    // A belt carries it one cell, and the next cell decides what happens then.
    if (!isKicked && pastCentre(world, bomb) === 0) stopSliding(world, bomb);
  } else if (pastCentre(world, bomb) > speed) {
    // Cut off between two cells, it rolls back to the centre instead of jumping there.
    shiftBomb(world, bomb, -speed);
  } else {
    stopSliding(world, bomb);
    if (isKicked) events.emit('bombStopped', bomb, cellOf(world, bomb));
  }
}

function fly(world: ArenaWorld, bomb: number, events: ArenaEvents): void {
  const { Aloft, Bomb } = world.components;
  shiftBomb(world, bomb, distanceToGo(world, bomb));
  if (pastCentre(world, bomb) !== 0) return;
  Bomb.cellsToFly[bomb]--;
  if (Bomb.cellsToFly[bomb] > 0) return;
  const cell = cellOf(world, bomb);
  events.emit('bounced', bomb, cell);
  if (isFreeForBomb(world, cell)) {
    stopSliding(world, bomb);
    world.entities.remove(bomb, Aloft);
    world.cells.hasBomb[cell] = 1;
  } else if (Bomb.cellsToFly[bomb] < -MOST_BOUNCES) {
    world.entities.despawn(bomb);
  }
}
