import { type Random, randomBelow, randomBetween, shuffle } from '../../../../core/random.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { growCave } from '../../../../grid/generation/automaton.ts';
import { walkCave } from '../../../../grid/generation/random-walk.ts';
import { drawVault, type Vault } from '../../../../grid/generation/vault.ts';
import { cellAt, cellCosts, DIRECTIONS, type Grid, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { AStar } from '../../../../grid/paths/a-star.ts';
import { fillArea, slice } from '../../../../grid/slice.ts';
import { adjacentCell } from '../geometry.ts';
import { NOOK, type Room } from '../tables.ts';
import { IS_PASSABLE, TILES, Tile } from '../tiles.ts';
import { drawOne } from './deal.ts';

const CAVE_RULES = [
  { passes: 2, nearAtLeast: 5, wideAtMost: 2 },
  { passes: 2, nearAtLeast: 5 },
];
const TRIES_A_ROOM = 25;
const CELLS_A_POND = 420;
const CELLS_A_THICKET = 130;
const CELLS_A_SCREE = 400;

/** Tunnels prefer open cave and never cross a room, which leaves a loop round each room. */
const DIG_COSTS = cellCosts((tile) => {
  if (tile === Tile.floor || tile === Tile.foliage || tile === Tile.rubble) return 1;
  return tile === Tile.rock ? 3 : tile === Tile.water ? 8 : 0;
});

interface PlacedRoom extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Terrain {
  readonly nooks: number[];
  /** The cave cell outside each door or hole. All are connected on foot. */
  readonly doorsteps: number[];
}

export function buildTerrain(
  map: Grid,
  random: Random,
  rooms: readonly Room[],
  roomCount: number,
  hasJail: boolean,
): Terrain {
  digCave(map, random);
  const area = map.cells.length;
  scatterPatches(map, random, Tile.water, area / CELLS_A_POND, 60);
  scatterPatches(map, random, Tile.foliage, area / CELLS_A_THICKET, 36);
  scatterPatches(map, random, Tile.rubble, area / CELLS_A_SCREE, 8);
  const terrain: Terrain = { nooks: [], doorsteps: [] };
  const placed: PlacedRoom[] = [];
  const plain = shuffle(
    random,
    rooms.filter(({ isJail }) => !isJail),
  );
  const jail =
    hasJail &&
    drawOne(
      random,
      rooms.filter(({ isJail }) => isJail),
    );
  for (const { variants } of jail ? [jail, ...plain] : plain) {
    if (placed.length < roomCount) placeRoom(map, random, variants, placed, terrain);
  }
  connectDoorsteps(map, terrain.doorsteps);
  fillPockets(map, terrain.doorsteps[0]);
  return terrain;
}

function digCave(map: Grid, random: Random): void {
  const inside = slice(map, 1, 1, map.width - 2, map.height - 2);
  fillArea(map, 2);
  if (randomBelow(random, 3) > 0) growCave(inside, random, { wallPercent: 42, rules: CAVE_RULES });
  else walkCave(inside, random, { floorPercent: 52, walkers: 4, straightPercent: 60 });
  const tiles = [Tile.floor, Tile.rock, Tile.bedrock];
  for (let cell = 0; cell < map.cells.length; cell++) map.cells[cell] = tiles[map.cells[cell]];
}

/** Grows patches of a tile, each by a random flood fill from a cell of floor. */
function scatterPatches(map: Grid, random: Random, tile: number, patches: number, growth: number): void {
  for (let made = 0, tries = 0; made < patches && tries < 8 * patches; tries++) {
    const patch = [randomBelow(random, map.cells.length)];
    if (map.cells[patch[0]] !== Tile.floor) continue;
    made++;
    map.cells[patch[0]] = tile;
    for (let left = growth * 2; left > 0; left--) {
      const cell = adjacentCell(map, patch[randomBelow(random, patch.length)], randomBelow(random, 4));
      if (map.cells[cell] !== Tile.floor) continue;
      map.cells[cell] = tile;
      patch.push(cell);
    }
  }
}

function placeRoom(
  map: Grid,
  random: Random,
  variants: readonly Vault[],
  placed: PlacedRoom[],
  terrain: Terrain,
): void {
  for (let tries = 0; tries < TRIES_A_ROOM; tries++) {
    const room = variants[randomBelow(random, variants.length)];
    const { width, height } = room;
    const x = randomBetween(random, 2, map.width - 2 - width);
    const y = randomBetween(random, 2, map.height - 2 - height);
    const isClear = (other: PlacedRoom): boolean =>
      x > other.x + other.width + 1 ||
      other.x > x + width + 1 ||
      y > other.y + other.height + 1 ||
      other.y > y + height + 1;
    if (!placed.every(isClear)) continue;
    placed.push({ x, y, width, height });
    drawVault(map, room, x, y);
    for (let index = 0; index < room.values.length; index++) {
      const value = room.values[index];
      if (value === Tile.masonry || value === Tile.flagstones) continue;
      const [column, row] = [xOf(room, index), yOf(room, index)];
      const cell = cellAt(map, x + column, y + row);
      if (value === NOOK) {
        terrain.nooks.push(cell);
        map.cells[cell] = Tile.flagstones;
      }
      const side = [row === 0, column === width - 1, row === height - 1, column === 0].indexOf(true);
      if (side >= 0) terrain.doorsteps.push(adjacentCell(map, cell, DIRECTIONS[side]));
    }
    return;
  }
}

/**
 * Digs a tunnel from each doorstep to the next. Rooms never touch each other or the edge, so there is always a path.
 */
function connectDoorsteps(map: Grid, doorsteps: readonly number[]): void {
  const finder = new AStar(map, DIG_COSTS);
  for (const [index, doorstep] of doorsteps.entries()) {
    const path = finder.find(doorstep, doorsteps[(index + 1) % doorsteps.length]);
    if (!path) continue;
    for (let step = 0; step < path.count; step++)
      if (DIG_COSTS[map.cells[path.cells[step]]] > 1) map.cells[path.cells[step]] = Tile.floor;
  }
}

/** Fills the open cells that cannot be reached with rock. */
function fillPockets(map: Grid, from: number): void {
  const { steps } = distancesFrom(map, [from], IS_PASSABLE);
  for (let cell = 0; cell < steps.length; cell++)
    if (steps[cell] === UNREACHED && !TILES.solid[map.cells[cell]]) map.cells[cell] = Tile.rock;
}
