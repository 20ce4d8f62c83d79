// The grid toolkit, published as `deepfuse/grid`: paths, sight and map generation over a flat array of bytes. It
// knows no game. A cell is an index, a terrain rule is a 256-entry table, and each algorithm is a class that
// allocates its memory once and is reused. Every name here is public API, which docs/grid.md describes.
export { EventQueue } from '../core/event-queue.ts';
export { createRandom, type Random } from '../core/random.ts';
export { BLOB_MASKS, blobShape, sideMask } from './blob-shapes.ts';
export { DistanceMap, UNREACHED } from './distance-map.ts';
export { type CaveOptions, type CaveRule, growCave, runAutomaton } from './generation/automaton.ts';
export { digMaze, type MazeOptions } from './generation/maze.ts';
export { type WalkOptions, walkCave } from './generation/random-walk.ts';
export { digRooms, type Room, type RoomOptions } from './generation/rooms.ts';
export { drawVault, parseVault, reflectVault, rotateVault, type Vault } from './generation/vault.ts';
export { cellAt, line, neighbours } from './geometry.ts';
export {
  type CellCosts,
  type CellTest,
  cellCosts,
  cellTest,
  createGrid,
  type Grid,
  NO_CELL,
  type Size,
  xOf,
  yOf,
} from './grid.ts';
export { AStar } from './paths/a-star.ts';
export { DijkstraMap } from './paths/dijkstra-map.ts';
export { JumpPointSearch } from './paths/jump-point-search.ts';
export type { MoveOptions, Path } from './paths/path.ts';
export { formatArea, type Legend, parseGrid } from './picture.ts';
export { pick, pickWeighted, randomFloat, randomInt, shuffle } from './random.ts';
export { keepLargestRegion, RegionMap } from './regions.ts';
export { CombinedVision, CostVision } from './sight/cost-vision.ts';
export { LightMap } from './sight/light-map.ts';
export { FieldOfView } from './sight/shadowcast.ts';
export type { SightShape, Vision } from './sight/vision.ts';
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
