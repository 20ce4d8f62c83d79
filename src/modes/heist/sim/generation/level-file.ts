// Reads, checks and prints the map of a level file.

import { type Fault, fault } from '../../../../core/fault.ts';
import { quote } from '../../../../core/input-error.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { cellsWhere, DIRECTIONS, edgeDistance, NO_CELL, neighbour, xOf, yOf } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { GUARDS, kindOfGuard } from '../guards/kinds.ts';
import { GADGETS } from '../player/gadgets.ts';
import { Item, TILES, Tile } from '../tiles.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';
import { createLevel, type Level, MOST_GUARDS } from './level.ts';

const PLAYER_SYMBOL = '@';
/** By the values of `Item` and of `Marker`. */
const ITEM_SYMBOLS = ['', 'f', 'k', ...GADGETS.map(({ symbol }) => symbol)];
const MARKER_SYMBOLS = ['', 'z', "'", 'p'];
const TILE_SYMBOLS = TILES.kinds.map(({ symbol }) => symbol);
const GUARD_SYMBOLS = GUARDS.map(({ symbol }) => symbol);
export const SYMBOLS = [
  ...TILE_SYMBOLS,
  PLAYER_SYMBOL,
  ...GUARD_SYMBOLS,
  ...ITEM_SYMBOLS,
  ...MARKER_SYMBOLS,
].filter(Boolean);

/** The tiles that the player can cross without a gadget. Stairs are not among them, and fire is, since it burns out. */
export const IS_WALKABLE = tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.isExit);

export function drawLevel(world: HeistWorld): string[] {
  const { tile, item } = world.cells;
  const symbols = Array.from(
    tile,
    (row, cell) =>
      ITEM_SYMBOLS[item[cell]] || MARKER_SYMBOLS[world.secretCells.marker[cell]] || TILE_SYMBOLS[row],
  );
  for (const guard of allGuards(world))
    symbols[world.components.GridPosition.cell[guard]] = kindOfGuard(world, guard).symbol;
  symbols[playerCellOf(world)] = PLAYER_SYMBOL;
  return Array.from({ length: world.state.floorHeight }, (_, y) =>
    symbols.slice(y * world.width, y * world.width + world.state.floorWidth).join(''),
  );
}

/** Whatever is not a tile stands on flagstones if there are any beside it, and otherwise on cave floor. */
export function readLevel(picture: LevelPicture): Level {
  const { rows } = picture;
  const level = createLevel(rows[0].length, rows.length);
  const { map } = level;
  for (let cell = 0; cell < map.cells.length; cell++) {
    const [x, y] = [xOf(map, cell), yOf(map, cell)];
    const symbol = rows[y][x];
    map.cells[cell] = TILE_SYMBOLS.indexOf(symbol);
    if (TILE_SYMBOLS.includes(symbol)) continue;
    const around = [rows[y - 1]?.[x], rows[y + 1]?.[x], rows[y][x - 1], rows[y][x + 1]];
    map.cells[cell] = around.includes(TILE_SYMBOLS[Tile.flagstones]) ? Tile.flagstones : Tile.floor;
    if (symbol === PLAYER_SYMBOL) {
      if (level.start !== NO_CELL) throw picture.error(fault('level-heist.second-player'), x, y);
      level.start = cell;
    } else if (GUARD_SYMBOLS.includes(symbol)) {
      if (level.guards.length === MOST_GUARDS)
        throw picture.error(fault('level-heist.many-guards', { most: MOST_GUARDS }), x, y);
      level.guards.push({ cell, kind: GUARD_SYMBOLS.indexOf(symbol) });
    } else if (ITEM_SYMBOLS.includes(symbol)) level.items[cell] = ITEM_SYMBOLS.indexOf(symbol);
    else if (MARKER_SYMBOLS.includes(symbol)) level.markers[cell] = MARKER_SYMBOLS.indexOf(symbol);
    else
      throw picture.error(
        fault('level-unknown-symbol', { symbol: quote(symbol), choices: SYMBOLS.join(' ') }),
        x,
        y,
      );
  }
  if (level.start === NO_CELL) throw picture.error(fault('level-heist.no-player'));
  return level;
}

/** Throws at the first thing that would keep a level from being finished without a gadget. */
export function checkLevel({ map, start, guards, items }: Level, picture: LevelPicture): void {
  const refuse = (cells: readonly number[], cause: Fault): void => {
    if (cells.length > 0) throw picture.error(cause, xOf(map, cells[0]), yOf(map, cells[0]));
  };
  const cellsOf = (tile: number): number[] => cellsWhere(map, (cell) => map.cells[cell] === tile);
  refuse(
    cellsWhere(map, (cell) => edgeDistance(map, cell) === 0 && map.cells[cell] !== Tile.bedrock),
    fault('level-open-edge', { symbol: TILE_SYMBOLS[Tile.bedrock] }),
  );
  const exits = [...cellsOf(Tile.stairsDown), ...cellsOf(Tile.stairsUp)];
  const cages = cellsOf(Tile.cage);
  const keys = [
    ...cellsWhere(map, (cell) => items[cell] === Item.key),
    ...guards.filter(({ kind }) => GUARDS[kind].holdsKey).map(({ cell }) => cell),
  ];
  if (exits.length === 0) throw picture.error(fault('level-heist.no-stairs'));
  refuse(cages.slice(1), fault('level-heist.second-cage'));
  if (keys.length === 0) refuse(cages, fault('level-heist.no-key'));

  const { steps } = distancesFrom(map, [start], IS_WALKABLE);
  const isCutOff = (cell: number): boolean =>
    DIRECTIONS.every((direction) => steps[neighbour(map, cell, direction)] === UNREACHED) && cell !== start;
  if (exits.every(isCutOff)) refuse(exits, fault('level-heist.stairs-cut-off'));
  refuse(cages.filter(isCutOff), fault('level-heist.cage-cut-off'));
  if (cages.length > 0 && keys.every(isCutOff)) refuse(keys, fault('level-heist.key-cut-off'));
}
