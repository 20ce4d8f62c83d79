// Puts boulders and carts where they are worth using: in line with a sleeping monster, or else on a long lane.

import { shuffle } from '../../../../core/random.ts';
import { cellsWhere, DIRECTIONS, kingDistance, neighbour, opposite } from '../../../../grid/grid.ts';
import { isCrushable, laneOf, type RollingGround } from '../mechanics/rolling.ts';
import { amountIn, type Biome } from '../tables/biomes.ts';
import { type Rolls, Tile } from '../tables/tiles.ts';
import type { MonsterSpawn } from './level.ts';
import { isFree, type Site } from './placement.ts';

/** Nearer than this, the monster would wake before the push. Further, the lamp would not show it. */
const SHOT = { least: 4, most: 7 };
const LONG_LANE = 6;
const SPACING = 4;

function placeKind(
  site: Site,
  tile: number,
  rolls: Rolls,
  count: number,
  monsters: readonly MonsterSpawn[],
): void {
  const { map, tables, random } = site;
  const { tiles } = tables;
  const ground: RollingGround = { width: map.width, height: map.height, tiles, cells: { tile: map.cells } };
  const bed = tiles.id[rolls.over[0]];
  // A boulder is kept out of narrow passages. A cart stands wherever its rails go.
  const sidesOpen = (cell: number): number =>
    DIRECTIONS.filter((way) => tiles.safe[map.cells[neighbour(map, cell, way)]]).length;
  const suits = (cell: number): boolean =>
    map.cells[cell] === bed &&
    (bed !== Tile.floor || sidesOpen(cell) > 2) &&
    isFree(site, cell) &&
    monsters.every((monster) => kingDistance(map, cell, monster.cell) > 1);
  const shots = monsters
    .filter(({ kind }) => isCrushable(tables.monsters[kind]))
    .flatMap(({ cell }) =>
      DIRECTIONS.flatMap((way) => laneOf(ground, rolls, cell, way).slice(SHOT.least - 1, SHOT.most)),
    );
  const hasLane = (cell: number, isGood: (lane: number[]) => boolean): boolean =>
    DIRECTIONS.some(
      (way) =>
        tiles.safe[map.cells[neighbour(map, cell, opposite(way))]] &&
        isGood(laneOf(ground, rolls, cell, way)),
    );
  const placed: number[] = [];
  const placeOn = (cells: number[], isGood: (lane: number[]) => boolean): void => {
    for (const cell of shuffle(random, cells)) {
      if (placed.length === count) return;
      const isApart = placed.every((other) => kingDistance(map, cell, other) >= SPACING);
      if (!isApart || !suits(cell) || !hasLane(cell, isGood)) continue;
      map.cells[cell] = tile;
      placed.push(cell);
    }
  };
  placeOn(shots, (lane) => monsters.some(({ cell }) => lane.includes(cell)));
  placeOn(
    cellsWhere(map, (cell) => map.cells[cell] === bed),
    (lane) => lane.length >= LONG_LANE,
  );
}

/** A pick breaks any of them, so the proof of the floor still holds. */
export function placeRollers(site: Site, biome: Biome, monsters: readonly MonsterSpawn[]): void {
  const { tables } = site;
  for (const [tile, { rolls, scatter, off }] of tables.tiles.kinds.entries()) {
    const count = rolls && !off ? amountIn(tables.biomes, biome, scatter) : 0;
    if (rolls && count > 0) placeKind(site, tile, rolls, count, monsters);
  }
}
