// Sudden death: slabs fall in a spiral, and crush what they land on.

import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { EAST, edgeDistance, neighbour, xOf, yOf } from '../../../../../grid/grid.ts';
import { bombAt } from '../../../../../systems/bomb-cells.ts';
import { CELL, cellOf, centreOf, placeAt } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import { allFighters, knockOut, walkingFighters } from '../../fighters.ts';
import { BOARD_SIZE } from '../../generation/board.ts';
import { Tile } from '../../tiles.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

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

/** The inside of the board, clockwise from the north-west to the middle. So every round must end. */
export const SLAB_ORDER: readonly number[] = spiral();

/** The tick of the fight in which the slab at this place of SLAB_ORDER lands. */
export function slabTick({ rules }: ArenaWorld, index: number): number {
  return rules.roundTicks + WARNING_TICKS + index * rules.slabTicks;
}

/** Sounds the alarm when the round's time is up, and then drops a slab every `slabTicks`. */
export function closeWalls(world: ArenaWorld, events: ArenaEvents): void {
  const { state } = world;
  if (state.phaseTicks === world.rules.roundTicks) events.emit('hurried', NO_ENTITY, 0);
  if (state.slabs === SLAB_ORDER.length || state.phaseTicks < slabTick(world, state.slabs)) return;
  const cell = SLAB_ORDER[state.slabs++];
  if (world.cells.tile[cell] !== Tile.wall) landSlab(world, cell, events);
}

function landSlab(world: ArenaWorld, cell: number, events: ArenaEvents): void {
  const { Position } = world.components;
  if (breakTie(world, cell, events)) return;
  const bomb = bombAt(world, cell);
  if (bomb !== NO_ENTITY) world.entities.despawn(bomb);
  world.cells.hasBomb[cell] = 0;
  setTile(world, cell, Tile.slab);
  events.emit('slabLanded', NO_ENTITY, cell);

  for (const fighter of walkingFighters(world)) {
    const gapX = Math.abs(Position.x[fighter] - centreOf(xOf(world, cell)));
    const gapY = Math.abs(Position.y[fighter] - centreOf(yOf(world, cell)));
    if (cellOf(world, fighter) === cell) knockOut(world, fighter, 0, events);
    // One who is only grazed is pushed clear.
    else if (gapX < CELL && gapY < CELL) placeAt(world, fighter, cellOf(world, fighter));
  }
}

/**
 * A slab that would crush everyone left decides the round instead. The team with most fighters standing wins, or
 * else the one that knocked most rivals out in this round. Returns false if there is no such team.
 */
function breakTie(world: ArenaWorld, cell: number, events: ArenaEvents): boolean {
  const { Fighter } = world.components;
  const standing = walkingFighters(world);
  if (standing.some((fighter) => cellOf(world, fighter) !== cell)) return false;
  const teams = standing.map((fighter) => Fighter.team[fighter]);
  const headcount = (team: number): number => teams.filter((other) => other === team).length;
  const bestFirst = (a: number, b: number): number =>
    headcount(b) - headcount(a) || roundKnockouts(world, b) - roundKnockouts(world, a);
  const [best, second] = [...new Set(teams)].sort(bestFirst);
  if (second === undefined || bestFirst(best, second) === 0) return false;
  for (const fighter of standing) if (Fighter.team[fighter] !== best) knockOut(world, fighter, 0, events);
  return true;
}

/** How many rivals a team's flames have knocked out in this round. */
function roundKnockouts(world: ArenaWorld, team: number): number {
  const { Player, Fighter, Out } = world.components;
  const fighters = allFighters(world);
  let teamSeats = 0;
  for (const fighter of fighters) if (Fighter.team[fighter] === team) teamSeats |= 1 << Player.seat[fighter];
  return fighters.filter((fighter) => Fighter.team[fighter] !== team && Out.downedBy[fighter] & teamSeats)
    .length;
}
