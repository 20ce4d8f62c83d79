import { setImmediate } from 'node:timers/promises';
import { choose } from '../core/input-error.ts';
import { AStar } from '../grid/paths/a-star.ts';
import { JumpPointSearch } from '../grid/paths/jump-point-search.ts';
import { defineCommand } from './command.ts';
import { IS_OPEN, LARGEST_FILE_MB, LONGEST_MAP_SIDE, readMap, readScenario } from './moving-ai.ts';

const FINDERS = { jps: JumpPointSearch, astar: AStar };

export const path = defineCommand({
  name: 'path',
  summary: 'Prints the shortest length for each query of a Moving AI scenario, or -1 for no path.',
  operands: {
    map: `a Moving AI map, or rows of # and . (up to ${LONGEST_MAP_SIDE} cells a side)`,
    scen: `its scenario file (up to ${LARGEST_FILE_MB} MB)`,
  },
  options: { algorithm: { value: 'A', help: 'jps (the default) or astar' } },
  async run(values, files) {
    const Finder = FINDERS[choose('algorithm', values.algorithm ?? 'jps', ['jps', 'astar'])];
    const map = readMap(files.map);
    const queries = readScenario(files.scen, map);
    const finder = new Finder(map, IS_OPEN, { diagonals: true });
    for (const { start, goal } of queries) {
      const length = finder.find(start, goal)?.cost ?? -1;
      process.stdout.write(`${Number(length.toFixed(8))}\n`);
      // Lets a closed pipe be noticed, so that `| head` ends the run.
      await setImmediate();
    }
  },
});
