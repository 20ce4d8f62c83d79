import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { EAST, edgeDistance, neighbour, xOf, yOf } from '../../../../grid/grid.ts';
import { bombAt } from '../../../../systems/burn-fuses.ts';
import { CELL, cellOf, centreOf, placeAt } from '../../../../systems/position.ts';
import { setTile } from '../../../../systems/tiles.ts';
import { BOARD_SIZE } from '../board.ts';
import { Tile } from '../tiles.ts';
import { type ArenaEvents, type ArenaWorld, seatOf, teamOf } from '../world.ts';
import { knockOut } from './harm.ts';

/** The time between the alarm and the first slab. */
const WARNING_TICKS = 120;

function spiral(): number[] {
  const order = [BOARD_SIZE.width + 1];
  const isAhead = (cell: number): boolean => edgeDistance(BOARD_SIZE, cell) > 0 && !order.includes(cell);
  for (let direction = EAST, turns = 0; turns < 2; ) {
    const next = neighbour(BOARD_SIZE, order[order.length - 1], direction);
    if (isAhead(next)) {
      order.push(next);
      turns = 0;
    } else {
      direction = (direction + 1) % 4;
      turns++;
    }
  }
  return order;
}

/** The inside of the board, clockwise from the north-west to the middle. It ends every round in time. */
export const SLAB_ORDER: readonly number[] = spiral();

/** The tick of the fight in which the slab at this place of SLAB_ORDER lands. */
export function slabTick({ rules }: ArenaWorld, index: number): number {
  return rules.roundTicks + WARNING_TICKS + index * rules.slabTicks;
}

export function closeWalls(world: ArenaWorld, events: ArenaEvents): void {
  const { state } = world;
  if (state.phaseTicks === world.rules.roundTicks) events.emit('hurried', NO_ENTITY, 0);
  if (state.slabs === SLAB_ORDER.length || state.phaseTicks < slabTick(world, state.slabs)) return;
  const cell = SLAB_ORDER[state.slabs++];
  if (world.cells.tile[cell] !== Tile.wall) landSlab(world, cell, events);
}

/**
 * A slab that would crush everyone left goes to a count instead: the team with most fighters standing wins, or else
 * the one that knocked most rivals out in this round. Returns false if there is no such team.
 */
function settleLastStand(world: ArenaWorld, cell: number, events: ArenaEvents): boolean {
  const { rules, components } = world;
  const standing = world.entities.inIdOrder(components.Walker);
  if (standing.some((fighter) => cellOf(world, fighter) !== cell)) return false;
  const teamOfFighter = (fighter: number): number => teamOf(rules, seatOf(fighter));
  const merit = (team: number): number => {
    const fighters = world.entities.inIdOrder(components.Fighter);
    const seatBits = fighters.reduce(
      (bits, fighter) => (teamOfFighter(fighter) === team ? bits | (1 << seatOf(fighter)) : bits),
      0,
    );
    const downed = fighters.filter(
      (fighter) => teamOfFighter(fighter) !== team && components.Fighter.downedBy[fighter] & seatBits,
    );
    return standing.filter((fighter) => teamOfFighter(fighter) === team).length * rules.seats + downed.length;
  };
  const [best, second] = [...new Set(standing.map(teamOfFighter))].sort((a, b) => merit(b) - merit(a));
  if (second === undefined || merit(best) === merit(second)) return false;
  for (const fighter of standing) if (teamOfFighter(fighter) !== best) knockOut(world, fighter, 0, events);
  return true;
}

function landSlab(world: ArenaWorld, cell: number, events: ArenaEvents): void {
  const { Position, Walker } = world.components;
  if (settleLastStand(world, cell, events)) return;
  const bomb = bombAt(world, cell);
  if (bomb !== NO_ENTITY) world.entities.despawn(bomb);
  world.cells.hasBomb[cell] = 0;
  setTile(world, cell, Tile.slab);
  events.emit('slabLanded', NO_ENTITY, cell);

  for (const fighter of world.entities.inIdOrder(Walker)) {
    const gapX = Math.abs(Position.x[fighter] - centreOf(xOf(world, cell)));
    const gapY = Math.abs(Position.y[fighter] - centreOf(yOf(world, cell)));
    if (cellOf(world, fighter) === cell) knockOut(world, fighter, 0, events);
    // One who is only grazed is knocked clear.
    else if (gapX < CELL && gapY < CELL) placeAt(world, fighter, cellOf(world, fighter));
  }
}
