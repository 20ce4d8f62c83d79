// A sealed vault's seam needs two numbers at once, and no guess. No number outside the vault counts its dirt, so it is
// dealt and proved on its own. It stands in the cave as solid bedrock until the rest of the floor is finished.

import { percentOf } from '../../../../core/numbers.ts';
import { type Random, shuffle } from '../../../../core/random.ts';
import type { Vault } from '../../../../grid/generation/vault.ts';
import { cellsWhere, createGrid, edgeDistance, type Grid } from '../../../../grid/grid.ts';
import { type DescentTiles, Tile } from '../tables/tiles.ts';
import { SEAM, type VaultRow } from '../tables/vaults.ts';
import type { Room } from './level.ts';
import { FloorSolver } from './proof.ts';
import { cellsUnder, chooseVault, cornersFor } from './vaults.ts';

const MOST_DEALS = 200;
/** It takes the most open of this many places, which leaves the deep dirt to the rich gems. */
const PLACES_COMPARED = 8;

const tileOf = (value: number | null): number => (value === SEAM ? Tile.dirt : (value as number));

/** The parts of the vault that are mined, or undefined if no deal was good. */
function dealSeam(tiles: DescentTiles, vault: Vault, percent: number, random: Random): number[] | undefined {
  const map = createGrid(vault.width + 2, vault.height + 2);
  const start = map.width + 1;
  const cells = cellsUnder(map, vault, start);
  map.cells.fill(Tile.bedrock);
  for (const [part, cell] of cells.entries()) map.cells[cell] = tileOf(vault.values[part]);
  const treasures = cellsWhere(map, (cell) => tiles.treasure[map.cells[cell]] === 1);
  const seam = cells.filter((_, part) => vault.values[part] === SEAM);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const mines = shuffle(random, seam).slice(0, percentOf(seam.length, percent));
    // A lamp or a lantern may show the numbers behind the seam, so one at a time must fail even with those.
    const bySingles = new FloorSolver(tiles, map, mines, start).readEveryNumber().solve().reached;
    if (treasures.some((cell) => bySingles[cell])) continue;
    const byPairs = new FloorSolver(tiles, map, mines, start).solveWithPairs().reached;
    if (treasures.every((cell) => byPairs[cell])) return mines.map((mine) => cells.indexOf(mine));
  }
  return undefined;
}

/** Makes room for one of the sealed vaults, clear of `kept`, and marks its inside there. */
export function placeSealedVault(
  tiles: DescentTiles,
  map: Grid,
  vaults: readonly VaultRow[],
  minePercent: number,
  random: Random,
  kept: Uint8Array,
): Room | 'noRoomForVault' | 'needsGuess' {
  const vault = chooseVault(vaults, 'sealed', random);
  if (!vault) return 'noRoomForVault';
  const places: number[][] = [];
  for (const corner of cornersFor(map, vault, random)) {
    const cells = cellsUnder(map, vault, corner);
    if (cells.every((cell) => !kept[cell]) && places.push(cells) === PLACES_COMPARED) break;
  }
  const dirtIn = (cells: number[]): number => cells.filter((cell) => map.cells[cell] === Tile.dirt).length;
  const [cells] = places.sort((a, b) => dirtIn(a) - dirtIn(b));
  if (!cells) return 'noRoomForVault';
  const mined = dealSeam(tiles, vault, minePercent, random);
  if (!mined) return 'needsGuess';
  const inside = [...cells.keys()].filter((part) => edgeDistance(vault, part) > 0);
  for (const cell of cells) map.cells[cell] = Tile.floor;
  for (const part of inside) {
    map.cells[cells[part]] = Tile.bedrock;
    kept[cells[part]] = 1;
  }
  return {
    tiles: new Map(inside.map((part) => [cells[part], tileOf(vault.values[part])])),
    mines: mined.map((part) => cells[part]),
  };
}
