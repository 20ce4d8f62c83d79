import type { Random } from '../../../../core/random.ts';
import type { Grid, Size } from '../../../../grid/grid.ts';
import { carveGrotto, carveLoam } from '../generation/carve.ts';
import { carveForge } from '../generation/forge.ts';
import type { TileName } from './tiles.ts';

export interface Biome {
  readonly name: 'loam' | 'grotto' | 'forge';
  /** Makes floor and dirt inside an edge of bedrock, with all of the floor connected. */
  carve(size: Size, random: Random): Grid;
  /** `size` is about half the width of each. */
  readonly pools: readonly { readonly tile: TileName; readonly count: number; readonly size: number }[];
  readonly ringPairs: number;
}

const FLOORS_A_BIOME = 3;

// biome-ignore format: a table reads best in rows
const BIOMES: readonly Biome[] = [
  { name: 'loam', carve: carveLoam, ringPairs: 0,
    pools: [{ tile: 'water', count: 2, size: 2 }, { tile: 'pit', count: 1, size: 1 }] },
  { name: 'grotto', carve: carveGrotto, ringPairs: 2,
    pools: [{ tile: 'ice', count: 4, size: 3 }, { tile: 'water', count: 2, size: 2 }, { tile: 'pit', count: 3, size: 1 }] },
  { name: 'forge', carve: carveForge, ringPairs: 0,
    pools: [{ tile: 'lava', count: 6, size: 2 }, { tile: 'pit', count: 2, size: 1 }] },
];

/** A row of BIOMES. */
export function biomeRowAt(depth: number): number {
  return Math.min(BIOMES.length - 1, Math.floor((depth - 1) / FLOORS_A_BIOME));
}

export function biomeAt(depth: number): Biome {
  return BIOMES[biomeRowAt(depth)];
}
