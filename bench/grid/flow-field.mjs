// From one source, the four-way search after which any cell can be asked for its next step.
import { Path } from 'rot-js';
import { check, race } from '../measure.mjs';
import { caveSite, openCells, spread } from './maps.mjs';
import { IS_OPEN, toolkit } from './toolkit.mjs';

const { DistanceMap, xOf, yOf } = toolkit;

export const flowField = {
  name: 'flow-field',
  run() {
    const { grid, isOpen } = caveSite();
    const cells = openCells(grid);
    const sources = spread(cells, 40);
    const map = new DistanceMap(grid);
    const ours = (source) => map.clear().addSource(source).spread(grid, IS_OPEN);
    const theirs = (source) => {
      const field = new Path.Dijkstra(xOf(grid, source), yOf(grid, source), isOpen, { topology: 4 });
      // It searches only as far as it must, so a cell that it cannot reach makes it cover the map.
      field.compute(-1, -1, () => {});
      return field;
    };
    for (const source of sources) {
      const field = theirs(source);
      ours(source);
      for (const cell of cells) {
        let length = 0;
        field.compute(xOf(grid, cell), yOf(grid, cell), () => length++);
        check(length === map.pathFrom(cell).length, `the ways from cell ${cell} differ in length`);
      }
    }
    const times = race([{ run: ours }, { run: theirs }], sources);
    return [{ peer: 'rot-js', ours: times[0], theirs: times[1] }];
  },
};
