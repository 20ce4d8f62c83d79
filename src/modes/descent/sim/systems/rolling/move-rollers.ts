import { DX, DY, neighbour } from '../../../../../grid/grid.ts';
import { areTouching, CELL, cellOf, offCentre } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { tripMine } from '../../mechanics/mines.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import { pushMinersClear } from '../../mechanics/powers.ts';
import { fills, freeWayOn, isCrushable, isKeptForMiner, NO_WAY, rollsOver } from '../../mechanics/rolling.ts';
import { allMonsters, allRollers } from '../../queries.ts';
import { type Rolls, Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';
import { killMonster } from '../monsters/hurt-monsters.ts';

const CRUSH_REACH = (CELL * 3) / 4;

/** Moves what rolls. It crushes the monsters in its lane, fills a hole that it meets, and sets off a mine that it hits. */
export function moveRollers(world: DescentWorld, events: DescentEvents): void {
  const rollers = allRollers(world);
  for (let index = 0; index < rollers.length; index++) {
    const roller = rollers[index];
    const { rolls } = world.tiles.kinds[world.components.Roller.tile[roller]];
    if (rolls && advance(world, roller, rolls, events)) crushMonsters(world, roller, events);
    else world.entities.despawn(roller);
  }
}

/** Returns whether it is still rolling. */
function advance(world: DescentWorld, roller: number, rolls: Rolls, events: DescentEvents): boolean {
  const { Position, Roller } = world.components;
  const direction = Roller.direction[roller];
  const pastCentre =
    offCentre(Position.x[roller]) * DX[direction] + offCentre(Position.y[roller]) * DY[direction];
  // It lands on each centre, where it chooses its way.
  const distance = pastCentre < 0 ? Math.min(rolls.speed, -pastCentre) : rolls.speed;
  Position.x[roller] += DX[direction] * distance;
  Position.y[roller] += DY[direction] * distance;
  if (pastCentre + distance !== 0) return true;

  const cell = cellOf(world, roller);
  if (fills(world, rolls, cell)) {
    events.emit('rollerSank', roller, cell, world.cells.tile[cell]);
    setTile(world, cell, Tile.floor);
    return false;
  }
  const way = Roller.cellsLeft[roller] > 1 ? freeWayOn(world, rolls, cell, direction) : NO_WAY;
  if (way === NO_WAY || isHeldByMonster(world, neighbour(world, cell, way))) {
    comeToRest(world, roller, rolls, cell, events);
    return false;
  }
  Roller.cellsLeft[roller]--;
  Roller.direction[roller] = way;
  return true;
}

function isHeldByMonster(world: DescentWorld, cell: number): boolean {
  if (!world.cells.claimed[cell]) return false;
  const { Monster, Strider } = world.components;
  const monsters = allMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const kind = world.monsters[Monster.kind[monsters[index]]];
    if (Strider.goal[monsters[index]] === cell) return kind.gait === 'walks' && !isCrushable(kind);
  }
  return false;
}

function comeToRest(
  world: DescentWorld,
  roller: number,
  rolls: Rolls,
  cell: number,
  events: DescentEvents,
): void {
  const { Roller } = world.components;
  const { claimed, hasBomb } = world.cells;
  const tile = Roller.tile[roller];
  // Something has come into the cell while it was rolling in, so it breaks and does not bury that.
  const isTaken =
    claimed[cell] || hasBomb[cell] || isKeptForMiner(world, cell) || !rollsOver(world, rolls, cell);
  events.emit(isTaken ? 'rollerBroke' : 'rollEnded', roller, cell, tile);
  if (!isTaken) {
    setTile(world, cell, tile);
    pushMinersClear(world, roller, cell);
  }
  tripMine(world, neighbour(world, cell, Roller.direction[roller]), events);
  makeNoise(world, cell, world.rules.digNoise, events);
}

function crushMonsters(world: DescentWorld, roller: number, events: DescentEvents): void {
  const { kind } = world.components.Monster;
  const monsters = allMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (!areTouching(world, roller, monster, CRUSH_REACH) || !isCrushable(world.monsters[kind[monster]]))
      continue;
    events.emit('monsterCrushed', monster, cellOf(world, monster), kind[monster]);
    killMonster(world, monster, events);
  }
}
