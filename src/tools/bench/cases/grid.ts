import { createRandom, randomBelow } from '../../../core/random.ts';
import { cellsWhere } from '../../../grid/grid.ts';
import {
  AStar,
  CombinedVision,
  CostVision,
  cellCosts,
  cellTest,
  copyArea,
  createGrid,
  DijkstraMap,
  DistanceMap,
  drawVault,
  EventQueue,
  FieldOfView,
  type Grid,
  growCave,
  JumpPointSearch,
  keepLargestRegion,
  LightMap,
  parseVault,
  RegionMap,
  rotateVault,
  slice,
  type Vision,
  walkCave,
} from '../../../grid/index.ts';
import { atSizes, type Case, type Trial } from '../case.ts';

const [FLOOR, WALL, FOLIAGE] = [0, 1, 2];
const IS_OPEN = cellTest((value) => value !== WALL);
const IS_WALL = cellTest((value) => value === WALL);
const EVEN_COSTS = cellCosts((value) => (value === WALL ? 0 : 1));
const FOLIAGE_COSTS = cellCosts((value) => (value === WALL ? 0 : value === FOLIAGE ? 3 : 1));
const SHAPES: Readonly<Record<number, [number, number]>> = {
  1000: [40, 25],
  10000: [125, 80],
  100000: [400, 250],
};
const RADII = [5, 10, 40];
/** Enough that the caches and the branch predictor cannot learn them by heart. */
const PLACES = 32;

interface Cave {
  readonly grid: Grid;
  /** Open cells, all connected. */
  readonly places: readonly number[];
}

function caveOf(size: number): Cave {
  const random = createRandom('bench');
  const grid = createGrid(...SHAPES[size]);
  growCave(grid, random);
  keepLargestRegion(grid, IS_OPEN, WALL);
  const open = cellsWhere(grid, (cell) => grid.cells[cell] === FLOOR);
  for (const cell of open) if (randomBelow(random, 5) === 0) grid.cells[cell] = FOLIAGE;
  return { grid, places: Array.from({ length: PLACES }, () => open[randomBelow(random, open.length)]) };
}

/** A run is one query. A batch goes through every place, so that all batches do the same work. */
function overPlaces({ places }: Cave, query: (place: number, other: number) => unknown): Trial {
  let next = 0;
  return { runsEach: PLACES, run: () => query(places[next++ % PLACES], places[next % PLACES]) };
}

function pathCases(name: string, create: (grid: Grid) => AStar | JumpPointSearch): Case[] {
  return atSizes('grid', name, 'cells', (size) => {
    const cave = caveOf(size);
    const search = create(cave.grid);
    return overPlaces(cave, (start, goal) => search.find(start, goal));
  });
}

function visionCases(name: string, create: (grid: Grid) => Vision): Case[] {
  const prepare = (radius: number): Trial => {
    const cave = caveOf(100_000);
    const vision = create(cave.grid);
    return overPlaces(cave, (origin) => vision.lookFrom(origin, radius));
  };
  return atSizes('grid', name, 'cells of radius', prepare, RADII);
}

/** For what works on the whole map at once. */
function mapCases(name: string, prepare: (cave: Cave) => () => unknown): Case[] {
  return atSizes('grid', name, 'cells', (size) => ({ run: prepare(caveOf(size)) }));
}

const VAULT = parseVault('##.##\n#...#\n..#..\n#...#\n#####', { '#': WALL, '.': FLOOR });

export const CASES: readonly Case[] = [
  ...pathCases('jps', (grid) => new JumpPointSearch(grid, IS_OPEN, { diagonals: true })),
  ...pathCases('jps-4way', (grid) => new JumpPointSearch(grid, IS_OPEN)),
  ...pathCases('astar', (grid) => new AStar(grid, EVEN_COSTS, { diagonals: true })),
  ...pathCases('astar-terrain', (grid) => new AStar(grid, FOLIAGE_COSTS, { diagonals: true })),
  ...mapCases('flow-field', ({ grid, places }) => {
    const map = new DistanceMap(grid);
    return () => map.clear().addSource(places[0]).spread(grid, IS_OPEN);
  }),
  ...mapCases('dijkstra-map', ({ grid, places }) => {
    const map = new DijkstraMap(grid, { diagonals: true });
    return () => map.clear().addSource(places[0]).addSource(places[1]).spread(grid, FOLIAGE_COSTS);
  }),
  ...mapCases('regions', ({ grid }) => {
    const regions = new RegionMap(grid);
    return () => regions.label(grid, IS_OPEN);
  }),
  ...visionCases('fov', (grid) => new FieldOfView(grid, IS_WALL)),
  ...visionCases('cost-vision', (grid) => new CostVision(grid, FOLIAGE_COSTS)),
  ...visionCases('combined-vision', (grid) => new CombinedVision(grid, FOLIAGE_COSTS)),
  ...mapCases('light-map', ({ grid, places }) => {
    const light = new LightMap(new FieldOfView(grid, IS_WALL));
    return () => places.reduce((map, place) => map.addLight(place, 7), light.clear());
  }),
  ...mapCases('cave', ({ grid }) => {
    const random = createRandom('cave');
    return () => growCave(grid, random);
  }),
  ...mapCases(
    'random-walk',
    ({ grid }) =>
      () =>
        walkCave(grid, createRandom('walk')),
  ),
  ...mapCases('vaults', ({ grid }) => () => {
    for (let y = 0; y < grid.height; y += VAULT.height) {
      for (let x = 0; x < grid.width; x += VAULT.width) drawVault(grid, rotateVault(VAULT, x + y), x, y);
    }
  }),
  ...mapCases('slice-copy', ({ grid }) => {
    const [from, to] = [0, 1].map((offset) => slice(grid, offset, offset, grid.width - 1, grid.height - 1));
    return () => copyArea(from, to);
  }),
  ...atSizes('grid', 'event-queue', 'events waiting', (size) => {
    const random = createRandom('events');
    const queue = new EventQueue<number>();
    for (let event = 0; event < size; event++) queue.push(event, randomBelow(random, size));
    return {
      run() {
        const due = queue.nextTime + randomBelow(random, size);
        queue.push(queue.pop() ?? 0, due);
      },
    };
  }),
];
