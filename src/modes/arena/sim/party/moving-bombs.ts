import { wrap } from '../../../../core/numbers.ts';
import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { DX, DY, neighbour } from '../../../../grid/grid.ts';
import { bombAt } from '../../../../systems/fuse.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { CELL, cellOf, offCentre, placeAt } from '../../../../systems/position.ts';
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
  const { Bomb } = world.components;
  placeAt(world, bomb, cellOf(world, bomb));
  Bomb.direction[bomb] = direction;
  Bomb.speed[bomb] = speed;
}

export function throwBomb(world: ArenaWorld, bomb: number, direction: number, events: ArenaEvents): void {
  const { Fuse, Bomb } = world.components;
  launch(world, bomb, direction, world.rules.throwSpeed);
  Bomb.cellsToFly[bomb] = world.rules.throwCells;
  Fuse.aloft[bomb] = 1;
  world.cells.hasBomb[cellOf(world, bomb)] = 0;
  events.emit('thrown', bomb, cellOf(world, bomb));
}

/** Runs after the fighters move: one with the boot kicks the bomb that stopped him. */
export function kickBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Kit, Bomb } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const bomb = Kit.powers[fighter] & Power.kick ? bombAt(world, Walker.pushing[fighter]) : NO_ENTITY;
    if (bomb === NO_ENTITY || Bomb.speed[bomb] === world.rules.kickSpeed) continue;
    const cell = cellOf(world, bomb);
    if (!isFreeForBomb(world, neighbour(world, cell, Walker.facing[fighter]))) continue;
    launch(world, bomb, Walker.facing[fighter], world.rules.kickSpeed);
    events.emit('kicked', bomb, cell);
  }
}

/** Moves the bombs that are kicked, thrown or on a belt. */
export function moveBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Fuse, Bomb } = world.components;
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    if (Fuse.aloft[bomb]) {
      fly(world, bomb, events);
      continue;
    }
    const { belt } = kindAt(world, cellOf(world, bomb));
    if (Bomb.speed[bomb] === 0 && belt !== undefined) launch(world, bomb, belt, world.rules.beltSpeed);
    if (Bomb.speed[bomb] > 0) slide(world, bomb, events);
  }
}

function pastCentre({ components: { Position, Bomb } }: ArenaWorld, bomb: number): number {
  return (
    offCentre(Position.x[bomb]) * DX[Bomb.direction[bomb]] +
    offCentre(Position.y[bomb]) * DY[Bomb.direction[bomb]]
  );
}

function shift(world: ArenaWorld, bomb: number, distance: number): void {
  const { Position, Bomb } = world.components;
  Position.x[bomb] = wrap(Position.x[bomb] + DX[Bomb.direction[bomb]] * distance, world.width * CELL);
  Position.y[bomb] = wrap(Position.y[bomb] + DY[Bomb.direction[bomb]] * distance, world.height * CELL);
}

/** Never passes a centre without stopping on it. Returns whether it is on one now. */
function nudge(world: ArenaWorld, bomb: number): boolean {
  const past = pastCentre(world, bomb);
  shift(world, bomb, Math.min(world.components.Bomb.speed[bomb], past < 0 ? -past : CELL - past));
  return pastCentre(world, bomb) === 0;
}

function slide(world: ArenaWorld, bomb: number, events: ArenaEvents): void {
  const { Bomb } = world.components;
  const from = cellOf(world, bomb);
  const isKicked = Bomb.speed[bomb] === world.rules.kickSpeed;
  const past = pastCentre(world, bomb);
  if (past >= 0 && !isFreeForBomb(world, neighbour(world, from, Bomb.direction[bomb]))) {
    // Cut off between two cells, it rolls back to the centre instead of jumping there.
    if (past > Bomb.speed[bomb]) {
      shift(world, bomb, -Bomb.speed[bomb]);
      return;
    }
    launch(world, bomb, 0, 0);
    if (isKicked) events.emit('bombStopped', bomb, from);
    return;
  }
  // A belt carries it one cell, and the next cell decides what happens then.
  if (nudge(world, bomb) && !isKicked) Bomb.speed[bomb] = 0;
  world.cells.hasBomb[from] = 0;
  world.cells.hasBomb[cellOf(world, bomb)] = 1;
}

function fly(world: ArenaWorld, bomb: number, events: ArenaEvents): void {
  const { Fuse, Bomb } = world.components;
  if (!nudge(world, bomb)) return;
  Bomb.cellsToFly[bomb]--;
  if (Bomb.cellsToFly[bomb] > 0) return;
  const cell = cellOf(world, bomb);
  events.emit('bounced', bomb, cell);
  if (isFreeForBomb(world, cell)) {
    launch(world, bomb, 0, 0);
    Fuse.aloft[bomb] = 0;
    world.cells.hasBomb[cell] = 1;
  } else if (Bomb.cellsToFly[bomb] < -MOST_BOUNCES) {
    world.entities.despawn(bomb);
  }
}
