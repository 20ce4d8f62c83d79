import { occupyCell } from '../../../../../systems/bomb-cells.ts';
import { CELL, cellOf } from '../../../../../systems/position.ts';
import {
  isSlideBlocked,
  pastCentre,
  shiftBomb,
  slideBomb,
  stopSliding,
} from '../../../../../systems/sliding.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { allBombs, isFreeForBomb, launchBomb, MOST_BOUNCES, thrownBombs } from '../../bombs.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Moves the bombs that are thrown, kicked or on a belt. One loop takes all three, since they compete for cells. */
export function moveBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Slide } = world.components;
  const thrown = thrownBombs(world);
  const bombs = allBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (thrown.length > 0 && thrown.includes(bomb)) {
      fly(world, bomb, events);
      continue;
    }
    const { belt } = kindAt(world, cellOf(world, bomb));
    if (Slide.speed[bomb] === 0 && belt !== undefined) launchBomb(world, bomb, belt, world.rules.beltSpeed);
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
    // Blocked between two cells, it rolls back to the centre instead of jumping there.
    shiftBomb(world, bomb, -speed);
  } else {
    stopSliding(world, bomb);
    if (isKicked) events.emit('bombStopped', bomb, cellOf(world, bomb));
  }
}

function fly(world: ArenaWorld, bomb: number, events: ArenaEvents): void {
  const { Aloft, Thrown } = world.components;
  shiftBomb(world, bomb, distanceToGo(world, bomb));
  if (pastCentre(world, bomb) !== 0) return;
  Thrown.cellsToFly[bomb]--;
  if (Thrown.cellsToFly[bomb] > 0) return;
  const cell = cellOf(world, bomb);
  events.emit('bounced', bomb, cell);
  if (isFreeForBomb(world, cell)) {
    stopSliding(world, bomb);
    world.entities.remove(bomb, Aloft);
    world.entities.remove(bomb, Thrown);
    occupyCell(world, bomb);
  } else if (Thrown.cellsToFly[bomb] < -MOST_BOUNCES) {
    world.entities.despawn(bomb);
  }
}
