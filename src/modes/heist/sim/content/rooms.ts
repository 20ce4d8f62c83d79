// Reads and checks a room's picture. A room that passes cannot cut a floor in two, wherever it is stamped.

import { quote } from '../../../../core/input-error.ts';
import { parseLevelFile } from '../../../../engine/files/level-file.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { reflectVault, rotateVault } from '../../../../grid/generation/vault.ts';
import {
  cellsWhere,
  createGrid,
  DIRECTIONS,
  edgeDistance,
  type Grid,
  xOf,
  yOf,
} from '../../../../grid/grid.ts';
import { adjacentCell } from '../geometry.ts';
import { NOOK, type Room } from '../tables.ts';
import { IS_GROUND, IS_PASSABLE, TILES, Tile } from '../tiles.ts';

const SIDE = { least: 3, most: 16 };
const WAYS_IN: readonly number[] = [Tile.door, Tile.hole];

/** The generator places the stairs and the hoard itself. */
const LEGEND = new Map([
  ...TILES.kinds.flatMap(({ symbol, isExit, harmful }, tile) =>
    isExit || harmful || tile === Tile.hoard ? [] : [[symbol, tile] as const],
  ),
  ['?', NOOK],
]);

function readCells({ rows, error }: LevelPicture): Grid {
  const [width, height] = [rows[0].length, rows.length];
  if (Math.min(width, height) < SIDE.least || Math.max(width, height) > SIDE.most)
    throw error(`the room is ${width}×${height}; each side must be ${SIDE.least} to ${SIDE.most} cells`);
  const room = createGrid(width, height);
  for (const [cell, symbol] of rows.join('').split('').entries()) {
    const value = LEGEND.get(symbol);
    if (value === undefined)
      throw error(
        `a room cannot hold ${quote(symbol)}; choose from ${[...LEGEND.keys()].join(' ')}`,
        xOf(room, cell),
        yOf(room, cell),
      );
    room.cells[cell] = value;
  }
  return room;
}

function checkRoom(room: Grid, { error }: LevelPicture): void {
  const { cells, width } = room;
  const refuse = ([cell]: readonly number[], cause: string): void => {
    if (cell !== undefined) throw error(cause, xOf(room, cell), yOf(room, cell));
  };
  const gaps = cellsWhere(room, (cell) => edgeDistance(room, cell) === 0 && cells[cell] !== Tile.masonry);
  const corners = [0, width - 1, cells.length - width, cells.length - 1];
  refuse(
    gaps.filter((cell) => corners.includes(cell)),
    'a corner must be masonry (#)',
  );
  refuse(
    gaps.filter((cell) => !WAYS_IN.includes(cells[cell])),
    'the edge must be masonry (#), a door (+) or a hole (o)',
  );
  if (gaps.length < 2)
    throw error('it needs two doors (+) or holes (o) in its edge, so that no chase ends in a trap');

  // A nook may be given a chest or the stairs, so no path may lead through one.
  const map = { ...room, cells: cells.map((value) => (value === NOOK ? Tile.chest : value)) };
  const { steps } = distancesFrom(map, gaps, IS_PASSABLE);
  const beside = (cell: number): number[] =>
    DIRECTIONS.map((direction) => adjacentCell(room, cell, direction));
  const isCutOff = (cell: number): boolean =>
    TILES.kinds[map.cells[cell]].notable
      ? beside(cell).every((near) => steps[near] === UNREACHED)
      : IS_PASSABLE[map.cells[cell]] === 1 && steps[cell] === UNREACHED;
  refuse(cellsWhere(room, isCutOff), 'this cannot be reached from a door, or only through a nook (?)');

  const cages = cellsWhere(room, (cell) => cells[cell] === Tile.cage);
  refuse(cages.slice(1), 'a room holds one cage at most');
  refuse(
    cages.flatMap(beside).filter((cell) => !IS_GROUND[map.cells[cell]] || steps[cell] === UNREACHED),
    'the jailer may stand on any side of the cage, so this must be open ground that can be reached',
  );
}

/** Throws an InputError that names the line and column. */
export function readRoom(path: string, text: string): Room {
  const { picture } = parseLevelFile(path, text, [{ id: 'heist', rules: { stealth: {} } }], 'heist');
  const map = readCells(picture);
  checkRoom(map, picture);
  const vault = { width: map.width, height: map.height, values: [...map.cells] };
  return {
    isJail: map.cells.includes(Tile.cage),
    variants: [vault, reflectVault(vault)].flatMap((side) =>
      [0, 1, 2, 3].map((turns) => rotateVault(side, turns)),
    ),
  };
}
