import { chance, type Random, randomBelow, shuffle } from '../../../../core/random.ts';
import {
  drawVault,
  parseVault,
  reflectVault,
  rotateVault,
  type Vault,
} from '../../../../grid/generation/vault.ts';
import { cellAt, cellsWhere, type Grid, xOf, yOf } from '../../../../grid/grid.ts';
import { TILES, Tile } from '../tables/tiles.ts';

/** In a vault's picture, `?` is where a monster sleeps. */
const SPAWN = 255;
const LEGEND = { ...Object.fromEntries(TILES.kinds.map((kind, tile) => [kind.symbol, tile])), '?': SPAWN };

/** Each has floor all round its edge, so that it cannot block a passage. */
// biome-ignore format: pictures
const VAULTS: readonly { readonly biomes: readonly string[]; readonly vault: Vault }[] = [
  { biomes: ['loam', 'grotto', 'forge'], picture: `
    .......
    .ooooo.
    .o$?$o.
    .o.y.o.
    .ooooo.
    .......` },
  { biomes: ['loam', 'forge'], picture: `
    .........
    .^^^^^^^.
    .^$...$^.
    .^..y..0.
    .^^^^^^^.
    .........` },
  { biomes: ['loam', 'grotto'], picture: `
    .........
    ..~~~~~..
    .~~~~~~~.
    .~~$y$~~.
    .~~.?.~~.
    .~~~~~~~.
    ..~~~~~..
    .........` },
  { biomes: ['loam', 'grotto', 'forge'], picture: `
    .........
    .##...##.
    .##.?.##.
    ...$y$...
    .##.?.##.
    .##...##.
    .........` },
  { biomes: ['grotto'], picture: `
    ..........
    .uuuuuuuu.
    .uuuuuuuu.
    ...?..$$u.
    .....y.$u.
    .uuuuuuuu.
    .uuuuuuuu.
    ..........` },
  { biomes: ['forge'], picture: `
    .........
    .lll.lll.
    .lll.lll.
    .ll$?$ll.
    .ll.y.ll.
    .lll.lll.
    .lll.lll.
    .........` },
].map(({ biomes, picture }) => ({ biomes, vault: parseVault(picture, LEGEND) }));

/** Lays one of the biome's vaults over some of the floor. Returns the cells where its monsters sleep. */
export function placeVault(map: Grid, biome: string, random: Random): number[] {
  const choices = VAULTS.filter(({ biomes }) => biomes.includes(biome));
  const turned = rotateVault(choices[randomBelow(random, choices.length)].vault, randomBelow(random, 4));
  const vault = chance(random, 50) ? reflectVault(turned) : turned;
  const { width, height } = vault;
  // Its top left corner is on the floor, so it is joined to the cave.
  const fits = (cell: number): boolean =>
    map.cells[cell] === Tile.floor &&
    xOf(map, cell) + width < map.width - 1 &&
    yOf(map, cell) + height < map.height - 1;
  const [corner] = shuffle(random, cellsWhere(map, fits));
  if (corner === undefined) return [];
  drawVault(map, vault, xOf(map, corner), yOf(map, corner));
  const spawns = vault.values.flatMap((value, part) =>
    value === SPAWN
      ? [cellAt(map, xOf(map, corner) + (part % width), yOf(map, corner) + Math.floor(part / width))]
      : [],
  );
  for (const cell of spawns) map.cells[cell] = Tile.floor;
  return spawns;
}
