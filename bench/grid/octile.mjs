// Eight-way paths, with diagonals of √2 that cut no corner.
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';
import { check, race } from '../measure.mjs';
import { caveSite, largeSites, openCells, pointsOf, walkedLength } from './maps.mjs';
import { IS_OPEN, toolkit } from './toolkit.mjs';

const { AStar, JumpPointSearch, xOf, yOf } = toolkit;
/** Published lengths are rounded. */
const TOLERANCE = 0.001;

function ours(Finder, { grid }) {
  const finder = new Finder(grid, IS_OPEN, { diagonals: true });
  return {
    name: 'deepfuse',
    run: ({ start, goal }) => finder.find(start, goal),
    points: (path) => pointsOf(grid, path),
  };
}

/** A search spoils its grid, so each needs a fresh one. Making it is not timed. */
function pathfinding(Finder, { rows }) {
  const grid = new PF.Grid(rows);
  // Jump point search is not optimal with its default heuristic.
  const finder = new Finder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return {
    name: 'pathfinding',
    prepare: () => grid.clone(),
    run: (query, fresh) => finder.findPath(query.startX, query.startY, query.goalX, query.goalY, fresh),
    points: (path) => path,
  };
}

function easystar({ rows }) {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  let found;
  const keep = (path) => {
    found = path;
  };
  return {
    name: 'easystarjs',
    isApproximate: true,
    run(query) {
      finder.findPath(query.startX, query.startY, query.goalX, query.goalY, keep);
      finder.calculate();
      return found;
    },
    points: (path) => path.map(({ x, y }) => [x, y]),
  };
}

function ngraphFinder(method, { grid, isOpen }) {
  const graph = createGraph();
  const cells = openCells(grid);
  for (const cell of cells) graph.addNode(cell, { x: xOf(grid, cell), y: yOf(grid, cell) });
  for (const cell of cells) {
    const { x, y } = graph.getNode(cell).data;
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      if (isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))
        graph.addLink(cell, cell + dy * grid.width + dx, { length: Math.hypot(dx, dy) });
    }
  }
  const finder = ngraph[method](graph, {
    distance: (_from, _to, link) => link.data.length,
    heuristic: (from, to) =>
      PF.Heuristic.octile(Math.abs(from.data.x - to.data.x), Math.abs(from.data.y - to.data.y)),
  });
  return {
    name: 'ngraph',
    note: method,
    run: ({ start, goal }) => finder.find(start, goal),
    points: (path) => path.map(({ data }) => [data.x, data.y]),
  };
}

/** Every path must be legal, and shortest unless the peer is known not to be. Returns how many were longer. */
function checkAnswers(site, { name, prepare, run, points, isApproximate }) {
  return site.queries.filter((query) => {
    const excess = walkedLength(site, query, points(run(query, prepare?.(query))), name) - query.length;
    check(
      excess > -TOLERANCE && (isApproximate || excess < TOLERANCE),
      `${name} is off by ${excess} on ${site.name}`,
    );
    return excess >= TOLERANCE;
  }).length;
}

function compare(site, contenders, rounds) {
  const longer = contenders.map((contender) => checkAnswers(site, contender));
  const times = race(contenders, site.queries, rounds);
  const rows = contenders.map(({ name, note }, index) => ({
    peer: name,
    ours: times[0],
    theirs: times[index],
    note:
      longer[index] > 0 ? `${longer[index]} of its ${site.queries.length} paths are not the shortest` : note,
  }));
  return rows.slice(1);
}

const compareJumps = (site, rounds) =>
  compare(site, [ours(JumpPointSearch, site), pathfinding(PF.JumpPointFinder, site)], rounds);

export const jpsCave = { name: 'jps-cave', run: () => compareJumps(caveSite()) };

export const jps512 = {
  name: 'jps-512',
  run(say) {
    const sites = largeSites(20, say);
    const rows = sites.flatMap((site) => compareJumps(site, 3));
    const mean = (side) => rows.reduce((sum, row) => sum + row[side], 0) / rows.length;
    const note = rows
      .map((row, index) => `${sites[index].name} ${Math.round(row.theirs / row.ours)}`)
      .join(', ');
    return [{ peer: 'pathfinding', ours: mean('ours'), theirs: mean('theirs'), note }];
  },
};

export const astar = {
  name: 'astar',
  run() {
    const site = caveSite();
    const peers = [
      pathfinding(PF.AStarFinder, site),
      easystar(site),
      ngraphFinder('aStar', site),
      ngraphFinder('nba', site),
    ];
    const [first, second, ...ngraphs] = compare(site, [ours(AStar, site), ...peers]);
    return [first, second, ngraphs.toSorted((a, b) => a.theirs - b.theirs)[0]];
  },
};
