// Four-way paths. The peer returns only the corners of a path, and we return every cell.
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { check, race } from '../measure.mjs';
import { caveSite, largeSites, pointsOf, walkedLength } from './maps.mjs';
import { IS_OPEN, toolkit } from './toolkit.mjs';

const { DistanceMap, JumpPointSearch } = toolkit;
const peer = 'l1-path-finder';

const setUpOurs = ({ grid }) => new JumpPointSearch(grid, IS_OPEN);
const setUpTheirs = ({ grid }) =>
  createPlanner(ndarray(grid.cells, [grid.width, grid.height], [1, grid.width]));

function compareSearches(site) {
  const finder = setUpOurs(site);
  const planner = setUpTheirs(site);
  const corners = [];
  const ours = ({ start, goal }) => finder.find(start, goal);
  const theirs = (query) => {
    corners.length = 0;
    return planner.search(query.startX, query.startY, query.goalX, query.goalY, corners);
  };
  const flood = new DistanceMap(site.grid);
  for (const query of site.queries) {
    const steps = flood.clear().addSource(query.goal).spread(site.grid, IS_OPEN).steps[query.start];
    check(
      walkedLength(site, query, pointsOf(site.grid, ours(query)), 'deepfuse') === steps,
      'our path is not the shortest',
    );
    check(theirs(query) === steps, `the path of ${peer} is not the shortest`);
  }
  const times = race([{ run: ours }, { run: theirs }], site.queries);
  return { peer, ours: times[0], theirs: times[1] };
}

export const fourWay = { name: 'jps-4way', run: () => [compareSearches(caveSite())] };

export const fourWay512 = {
  name: 'jps-4way-512',
  run: (say) =>
    largeSites(100, say).flatMap((site) => {
      const job = `jps-4way-512/${site.name}`;
      const searches = compareSearches(site);
      const [ours, theirs] = race([{ run: setUpOurs }, { run: setUpTheirs }], [site], 5);
      return [
        { job, ...searches },
        { job: `${job}/set-up`, peer, ours, theirs },
      ];
    }),
};
