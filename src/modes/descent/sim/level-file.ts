// Reads, checks and writes the map of a level file, in which each cell is one symbol.

import { type Fault, fault } from '../../../core/fault.ts';
import { quote } from '../../../core/input-error.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { LevelPicture } from '../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../grid/distance-map.ts';
import { cellsWhere, createGrid, edgeDistance, type Grid, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import type { Level, MonsterSpawn } from './generation/level.ts';
import { guardianKind, guardianOf } from './guardians/guardian.ts';
import { suitsWeakness } from './guardians/mounds.ts';
import { campaignFloorOf } from './mechanics/depth.ts';
import { moodOf } from './mechanics/modifiers.ts';
import { allMonsters, minerInSeat } from './queries.ts';
import type { DescentRules } from './rule-types.ts';
import type { Fight } from './tables/fights.ts';
import type { DescentTiles } from './tables/tiles.ts';
import { Tile, twinOf } from './tables/tiles.ts';
import type { DescentWorld, Tables } from './world.ts';

export const MINER_SYMBOL = '@';
/** Dirt with a mine in it. */
export const MINE_SYMBOL = '*';
/** A shut hatch that is the risky one of two. */
export const RISKY_HATCH_SYMBOL = '<';

/** It gives the mines away, so it is for files and never for a player's screen. */
export function drawLevel(world: DescentWorld): string[] {
  const { Monster } = world.components;
  const symbols = Array.from(world.cells.tile, (tile, cell) =>
    world.secretCells.mine[cell] ? MINE_SYMBOL : world.tiles.kinds[tile].symbol,
  );
  const { riskyHatch } = world.state;
  if (world.cells.tile[riskyHatch] === Tile.hatch) symbols[riskyHatch] = RISKY_HATCH_SYMBOL;
  for (const monster of allMonsters(world))
    symbols[cellOf(world, monster)] = world.monsters[Monster.kind[monster]].symbol;
  const guardian = guardianOf(world);
  if (guardian !== NO_ENTITY) symbols[cellOf(world, guardian)] = guardianKind(world, guardian).symbol;
  // A level has one start, which all miners share.
  symbols[cellOf(world, minerInSeat(world, 0))] = MINER_SYMBOL;
  return Array.from({ length: world.state.floorHeight }, (_, y) =>
    symbols.slice(y * world.width, y * world.width + world.state.floorWidth).join(''),
  );
}

/** Played alone, a campaign's floor must be told the depth that it is as hard as, and any floor its mood. */
export function drawLevelFile(world: DescentWorld): string[] {
  const floor = campaignFloorOf(world);
  const mood = moodOf(world);
  return [
    ...(floor ? [`depth: ${floor.depth}`] : []),
    ...(mood ? [`mood: ${mood.name}`] : []),
    ...drawLevel(world),
  ];
}

/** The miner and the monsters stand on floor. */
export function readLevel({ tiles, monsters: kinds }: Tables, picture: LevelPicture): Level {
  // Rubble and the block are left out: nothing would ever make them crumble.
  const tileOfSymbol = new Map(
    tiles.kinds.filter((kind) => !kind.isPassing).map((kind) => [kind.symbol, tiles.id[kind.name]]),
  );
  tileOfSymbol.set(RISKY_HATCH_SYMBOL, Tile.hatch);
  const map = createGrid(picture.rows[0].length, picture.rows.length);
  const monsters: MonsterSpawn[] = [];
  const mines: number[] = [];
  let start = NO_CELL;
  let riskyHatch: number | undefined;
  for (let cell = 0; cell < map.cells.length; cell++) {
    const [x, y] = [xOf(map, cell), yOf(map, cell)];
    const symbol = picture.rows[y][x];
    const kind = kinds.findIndex((monster) => monster.symbol === symbol);
    map.cells[cell] = tileOfSymbol.get(symbol) ?? (symbol === MINE_SYMBOL ? Tile.dirt : Tile.floor);
    if (kind >= 0) monsters.push({ cell, kind });
    else if (symbol === MINE_SYMBOL) mines.push(cell);
    else if (symbol === MINER_SYMBOL && start !== NO_CELL)
      throw picture.error(fault('level-descent.second-miner'), x, y);
    else if (symbol === MINER_SYMBOL) start = cell;
    else if (symbol === RISKY_HATCH_SYMBOL && riskyHatch !== undefined)
      throw picture.error(fault('level-descent.second-risky-hatch'), x, y);
    else if (symbol === RISKY_HATCH_SYMBOL) riskyHatch = cell;
    else if (!tileOfSymbol.has(symbol)) {
      const known = [
        ...tileOfSymbol.keys(),
        MINE_SYMBOL,
        MINER_SYMBOL,
        ...kinds.map((monster) => monster.symbol),
      ];
      throw picture.error(
        fault('level-unknown-symbol', { symbol: quote(symbol), choices: known.join(' ') }),
        x,
        y,
      );
    }
  }
  if (start === NO_CELL) throw picture.error(fault('level-descent.no-miner'));
  return { map, start, mines, monsters, riskyHatch };
}

/** Throws at the first thing that would make a drawn level impossible to win. */
export function checkLevel(
  { tiles, monsters: kinds }: Tables,
  { map, start, mines, monsters }: Level,
  rules: DescentRules,
  picture: LevelPicture,
): void {
  const refuse = (cells: readonly number[], cause: Fault): void => {
    if (cells.length > 0) throw picture.error(cause, xOf(map, cells[0]), yOf(map, cells[0]));
  };
  const gaps = cellsWhere(map, (cell) => edgeDistance(map, cell) === 0 && map.cells[cell] !== Tile.bedrock);
  refuse(gaps, fault('level-open-edge', { symbol: tiles.kinds[Tile.bedrock].symbol }));

  const gems = cellsWhere(map, (cell) => tiles.hasGem[map.cells[cell]] === 1);
  const hatches = cellsWhere(
    map,
    (cell) => map.cells[cell] === Tile.hatch || map.cells[cell] === Tile.openHatch,
  );
  const guardians = monsters.filter(({ kind }) => kinds[kind].fight);
  refuse(
    guardians.slice(rules.isExpedition ? 1 : 0).map(({ cell }) => cell),
    fault('level-descent.guardians'),
  );
  if (gems.length === 0 && guardians.length === 0) throw picture.error(fault('level-descent.no-gems'));
  if (rules.isExpedition && hatches.length === 0) throw picture.error(fault('level-descent.no-hatch'));
  if (!rules.isExpedition) refuse(mines, fault('level-descent.mines'));
  const pairs = [...tiles.kinds.keys()]
    .filter((tile) => tiles.ring[tile])
    .map((ring) => cellsWhere(map, (cell) => map.cells[cell] === ring));
  for (const pair of pairs) {
    if (pair.length === 1) refuse(pair, fault('level-descent.lone-ring'));
    refuse(pair.slice(2), fault('level-descent.third-ring'));
  }

  const steps = stepsFrom(tiles, map, start, pairs.flat());
  const isCutOff = (cell: number): boolean => steps[cell] === UNREACHED;
  refuse(gems.filter(isCutOff), fault('level-descent.gem-cut-off'));
  refuse(hatches.filter(isCutOff), fault('level-descent.hatch-cut-off'));
  for (const { cell, kind } of guardians) {
    const { weakness } = kinds[kind].fight as Fight;
    if (!suitsWeakness(weakness, tiles, map, cell, (mound) => !isCutOff(mound)))
      refuse([cell], fault(weakness === 'chain' ? 'level-descent.no-veins' : 'level-descent.no-mounds'));
  }
}

/** The steps to each cell, by walking, by digging, and through any ring that is reached. */
function stepsFrom(tiles: DescentTiles, map: Grid, start: number, rings: readonly number[]): Int32Array {
  for (const sources = [start]; ; ) {
    const { steps } = distancesFrom(map, sources, tiles.workable);
    const exit = rings.find(
      (ring) => steps[ring] === UNREACHED && steps[twinOf(map.cells, ring)] !== UNREACHED,
    );
    if (exit === undefined) return steps;
    sources.push(exit);
  }
}
