// The package's `deepfuse/grid` entry. Every name here is a promise to its users; docs/grid.md describes them.
export { EventQueue } from '../core/event-queue.ts';
export { createRandom, type Random } from '../core/random.ts';
export { AStar } from './a-star.ts';
export { type CaveOptions, type CaveRule, growCave, runAutomaton } from './automaton.ts';
export { BLOB_MASKS, blobShape, sideMask } from './blob-shapes.ts';
export { CombinedVision, CostVision } from './cost-vision.ts';
export { DijkstraMap } from './dijkstra-map.ts';
export { DistanceMap, UNREACHED } from './distance-map.ts';
export {
  type CellCosts,
  type CellTest,
  cellAt,
  cellCosts,
  cellTest,
  createGrid,
  type Grid,
  NO_CELL,
  type Size,
  xOf,
  yOf,
} from './grid.ts';
export { JumpPointSearch } from './jump-point-search.ts';
export { LightMap } from './light-map.ts';
export type { MoveOptions, Path } from './path.ts';
export { formatArea, type Legend, parseGrid } from './picture.ts';
export { type WalkOptions, walkCave } from './random-walk.ts';
export { keepLargestRegion, RegionMap } from './regions.ts';
export { FieldOfView } from './shadowcast.ts';
export {
  type Area,
  cloneArea,
  copyArea,
  fillArea,
  forEachCell,
  getCell,
  mapCells,
  type Slice,
  setCell,
  slice,
} from './slice.ts';
export { drawVault, parseVault, reflectVault, rotateVault, type Vault } from './vault.ts';
export type { Vision } from './vision.ts';
