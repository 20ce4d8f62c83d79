// Sight of radius 10, against the faster of the peer's two shadowcasters. It covers a circle, and we a square.
import { FOV } from 'rot-js';
import { check, race } from '../measure.mjs';
import { caveSite, openCells, spread } from './maps.mjs';
import { IS_BLOCKED, toolkit } from './toolkit.mjs';

const { FieldOfView, xOf, yOf } = toolkit;
const RADIUS = 10;
/** The two treat the edges of shadows differently, so they cannot agree on every cell. */
const LEAST_AGREEMENT = 0.8;

export const fov = {
  name: 'fov',
  run() {
    const { grid, isOpen } = caveSite();
    const origins = spread(openCells(grid), 150).map((cell) => ({
      cell,
      x: xOf(grid, cell),
      y: yOf(grid, cell),
    }));
    const view = new FieldOfView(grid, IS_BLOCKED);
    const caster = new FOV.RecursiveShadowcasting(isOpen);
    const seen = new Uint8Array(grid.cells.length);
    const mark = (x, y) => {
      if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) seen[y * grid.width + x] = 1;
    };
    const ours = ({ cell }) => view.lookFrom(cell, RADIUS);
    const theirs = ({ x, y }) => caster.compute(x, y, RADIUS, mark);

    let both = 0;
    let either = 0;
    for (const origin of origins) {
      seen.fill(0);
      ours(origin);
      theirs(origin);
      for (const cell of seen.keys()) {
        if (Math.hypot(xOf(grid, cell) - origin.x, yOf(grid, cell) - origin.y) > RADIUS) continue;
        if (seen[cell] && view.sees(cell)) both++;
        if (seen[cell] || view.sees(cell)) either++;
      }
    }
    const note = `the two agree on ${Math.round((100 * both) / either)}% of the cells seen`;
    check(both / either >= LEAST_AGREEMENT, note);
    const times = race([{ run: ours }, { run: theirs }], origins);
    return [{ peer: 'rot-js', ours: times[0], theirs: times[1], note }];
  },
};
