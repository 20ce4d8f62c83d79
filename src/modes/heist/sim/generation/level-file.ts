// Reads, checks and prints the map of a level file.

import { type Fault, fault } from '../../../../core/fault.ts';
import { quote } from '../../../../core/input-error.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { DIRECTIONS, edgeDistance, NO_CELL, neighbour, xOf, yOf } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { conditionOf } from '../conditions.ts';
import { kindOfGuard } from '../guards/kinds.ts';
import { readyFixtureOn } from '../player/fixtures.ts';
import type { HeistTables } from '../tables.ts';
import { Item, TILES, Tile } from '../tiles.ts';
import { allGuards, type HeistWorld, playerCellOf, usualDepthOf } from '../world.ts';
import { createLevel, type Level, MOST_GUARDS } from './level.ts';

export const PLAYER_SYMBOL = '@';
/** By the values of `Item`, as far as the gadgets, and of `Marker`. */
export const ITEM_SYMBOLS = ['', 'f', 'k'];
export const MARKER_SYMBOLS = ['', 'z', "'", 'p'];
const TILE_SYMBOLS = TILES.kinds.map(({ symbol }) => symbol);
/** The symbols that no guard or gadget may have. */
export const FIXED_SYMBOLS = [...TILE_SYMBOLS, PLAYER_SYMBOL, ...ITEM_SYMBOLS, ...MARKER_SYMBOLS].filter(
  Boolean,
);

const symbolsOf = (table: readonly { readonly symbol: string }[]): string[] =>
  table.map(({ symbol }) => symbol);

/** The tiles that the player can cross without a gadget. Stairs are not among them, and fire is, since it burns out. */
export const IS_WALKABLE = tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.isExit);

export function drawLevel(world: HeistWorld): string[] {
  const { tile, item } = world.cells;
  const itemSymbols = [...ITEM_SYMBOLS, ...symbolsOf(world.tables.gadgets), ...symbolsOf(world.tables.gear)];
  const symbols = Array.from(
    tile,
    (row, cell) =>
      itemSymbols[item[cell]] ||
      MARKER_SYMBOLS[world.secretCells.marker[cell]] ||
      readyFixtureOn(world, cell)?.symbol ||
      TILE_SYMBOLS[row],
  );
  for (const guard of allGuards(world))
    symbols[world.components.GridPosition.cell[guard]] = kindOfGuard(world, guard).symbol;
  symbols[playerCellOf(world)] = PLAYER_SYMBOL;
  symbols[0] = conditionOf(world)?.symbol ?? symbols[0];
  const rows = Array.from({ length: world.state.floorHeight }, (_, y) =>
    symbols.slice(y * world.width, y * world.width + world.state.floorWidth).join(''),
  );
  return world.campaign ? [`depth: ${usualDepthOf(world)}`, ...rows] : rows;
}

/**
 * Whatever is not a tile stands on flagstones if there are any beside it, and otherwise on cave floor. A condition's
 * symbol may also stand for bedrock in the rim.
 */
export function readLevel(
  { guards, gadgets, gear, fixtures, conditions }: HeistTables,
  picture: LevelPicture,
): Level {
  const { rows } = picture;
  const lootSymbols = symbolsOf([...gadgets, ...gear]);
  const [guardSymbols, itemSymbols] = [symbolsOf(guards), [...ITEM_SYMBOLS, ...lootSymbols]];
  const [fixtureSymbols, conditionSymbols] = [symbolsOf(fixtures), symbolsOf(conditions)];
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
    } else if (guardSymbols.includes(symbol)) {
      if (level.guards.length === MOST_GUARDS)
        throw picture.error(fault('level-heist.many-guards', { most: MOST_GUARDS }), x, y);
      level.guards.push({ cell, kind: guardSymbols.indexOf(symbol) });
    } else if (fixtureSymbols.includes(symbol)) {
      map.cells[cell] = Tile.pedestal;
      level.fixtures[cell] = fixtureSymbols.indexOf(symbol) + 1;
    } else if (conditionSymbols.includes(symbol)) {
      if (level.condition > 0) throw picture.error(fault('level-heist.second-condition'), x, y);
      level.condition = conditionSymbols.indexOf(symbol) + 1;
      if (edgeDistance(map, cell) === 0) map.cells[cell] = Tile.bedrock;
    } else if (itemSymbols.includes(symbol)) level.items[cell] = itemSymbols.indexOf(symbol);
    else if (MARKER_SYMBOLS.includes(symbol)) level.markers[cell] = MARKER_SYMBOLS.indexOf(symbol);
    else
      throw picture.error(
        fault('level-unknown-symbol', {
          symbol: quote(symbol),
          choices: [
            ...FIXED_SYMBOLS,
            ...guardSymbols,
            ...lootSymbols,
            ...fixtureSymbols,
            ...conditionSymbols,
          ].join(' '),
        }),
        x,
        y,
      );
  }
  if (level.start === NO_CELL) throw picture.error(fault('level-heist.no-player'));
  return level;
}

interface LevelFault {
  readonly cause: Fault;
  readonly cell?: number;
}

/** The first thing that would keep a level from being finished without a gadget. */
export function findLevelFault(
  tables: HeistTables,
  { map, start, guards, items }: Level,
): LevelFault | undefined {
  const cellsOf = (values: Uint8Array, value: number): number[] => {
    const cells: number[] = [];
    for (let cell = values.indexOf(value); cell >= 0; cell = values.indexOf(value, cell + 1))
      cells.push(cell);
    return cells;
  };
  const gap = map.cells.findIndex((tile, cell) => tile !== Tile.bedrock && edgeDistance(map, cell) === 0);
  if (gap >= 0) return { cause: fault('level-open-edge', { symbol: TILE_SYMBOLS[Tile.bedrock] }), cell: gap };
  const exits = [...cellsOf(map.cells, Tile.stairsDown), ...cellsOf(map.cells, Tile.stairsUp)];
  const [cage, secondCage] = cellsOf(map.cells, Tile.cage);
  const keys = [
    ...cellsOf(items, Item.key),
    ...guards.filter(({ kind }) => tables.guards[kind].holdsKey).map(({ cell }) => cell),
  ];
  if (exits.length === 0) return { cause: fault('level-heist.no-stairs') };
  if (secondCage !== undefined) return { cause: fault('level-heist.second-cage'), cell: secondCage };
  if (cage !== undefined && keys.length === 0) return { cause: fault('level-heist.no-key'), cell: cage };

  const { steps } = distancesFrom(map, [start], IS_WALKABLE);
  const isCutOff = (cell: number): boolean =>
    DIRECTIONS.every((direction) => steps[neighbour(map, cell, direction)] === UNREACHED) && cell !== start;
  if (exits.every(isCutOff)) return { cause: fault('level-heist.stairs-cut-off'), cell: exits[0] };
  if (cage === undefined) return undefined;
  if (isCutOff(cage)) return { cause: fault('level-heist.cage-cut-off'), cell: cage };
  return keys.every(isCutOff) ? { cause: fault('level-heist.key-cut-off'), cell: keys[0] } : undefined;
}

export function checkLevel(tables: HeistTables, level: Level, picture: LevelPicture): void {
  const { cause, cell } = findLevelFault(tables, level) ?? {};
  if (!cause) return;
  throw cell === undefined
    ? picture.error(cause)
    : picture.error(cause, xOf(level.map, cell), yOf(level.map, cell));
}
