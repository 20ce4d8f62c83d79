import { quote } from '../../../core/input-error.ts';
import type { LevelPicture } from '../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../grid/distance-map.ts';
import { cellsWhere, createGrid, edgeDistance, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import type { Level } from './level.ts';
import { MONSTERS } from './monsters.ts';
import type { DescentRules } from './rules.ts';
import { HAS_GEM, IS_WORKABLE, TILES, Tile } from './tiles.ts';
import { type DescentWorld, MINER } from './world.ts';

export const MINER_SYMBOL = '@';

/** Rubble is left out: nothing would ever make it crumble. */
const TILE_OF_SYMBOL = new Map(
  TILES.kinds.filter((kind) => !kind.crumblesInto).map((kind) => [kind.symbol, Tile[kind.name]]),
);

export function drawLevel(world: DescentWorld): string[] {
  const { Monster } = world.components;
  const symbols = Array.from(world.cells.tile, (tile) => TILES.kinds[tile].symbol);
  for (const eid of world.entities.inIdOrder(Monster))
    symbols[cellOf(world, eid)] = MONSTERS[Monster.kind[eid]].symbol;
  symbols[cellOf(world, MINER)] = MINER_SYMBOL;
  return Array.from({ length: world.height }, (_, y) =>
    symbols.slice(y * world.width, (y + 1) * world.width).join(''),
  );
}

/** The miner and the monsters stand on floor. */
export function readLevel(picture: LevelPicture): Level {
  const map = createGrid(picture.rows[0].length, picture.rows.length);
  const monsters: { cell: number; kind: number }[] = [];
  let start = NO_CELL;
  for (let cell = 0; cell < map.cells.length; cell++) {
    const [x, y] = [xOf(map, cell), yOf(map, cell)];
    const symbol = picture.rows[y][x];
    const kind = MONSTERS.findIndex((monster) => monster.symbol === symbol);
    map.cells[cell] = TILE_OF_SYMBOL.get(symbol) ?? Tile.floor;
    if (kind >= 0) monsters.push({ cell, kind });
    else if (symbol === MINER_SYMBOL && start !== NO_CELL)
      throw picture.error('there is a second miner', x, y);
    else if (symbol === MINER_SYMBOL) start = cell;
    else if (!TILE_OF_SYMBOL.has(symbol)) {
      const known = [...TILE_OF_SYMBOL.keys(), MINER_SYMBOL, ...MONSTERS.map((monster) => monster.symbol)];
      throw picture.error(`unknown symbol ${quote(symbol)}; choose from ${known.join(' ')}`, x, y);
    }
  }
  if (start === NO_CELL) throw picture.error(`there is no miner (${MINER_SYMBOL})`);
  return { map, start, monsters };
}

/** Throws at the first thing that would make a drawn level impossible to win. */
export function checkLevel({ map, start }: Level, rules: DescentRules, picture: LevelPicture): void {
  const refuse = (cells: readonly number[], cause: string): void => {
    if (cells.length > 0) throw picture.error(cause, xOf(map, cells[0]), yOf(map, cells[0]));
  };
  const gaps = cellsWhere(map, (cell) => edgeDistance(map, cell) === 0 && map.cells[cell] !== Tile.bedrock);
  refuse(gaps, 'the edge of the map must be bedrock (#)');

  const gems = cellsWhere(map, (cell) => HAS_GEM[map.cells[cell]] === 1);
  const hatches = cellsWhere(
    map,
    (cell) => map.cells[cell] === Tile.hatch || map.cells[cell] === Tile.openHatch,
  );
  if (gems.length === 0) throw picture.error('there are no gems ($ or &)');
  if (rules.hasHatch && hatches.length === 0) throw picture.error('these rules need a hatch (=)');

  const { steps } = distancesFrom(map, [start], IS_WORKABLE);
  const isCutOff = (cell: number): boolean => steps[cell] === UNREACHED;
  refuse(gems.filter(isCutOff), 'the miner cannot reach this gem');
  refuse(hatches.filter(isCutOff), 'the miner cannot reach this hatch');
}
