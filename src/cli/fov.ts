import { InputError } from '../core/input-error.ts';
import { createGrid } from '../grid/grid.ts';
import { formatArea } from '../grid/picture.ts';
import { FieldOfView } from '../grid/sight/shadowcast.ts';
import { cellOption, defineCommand, wholeNumber } from './command.ts';
import { IS_BLOCKED, LONGEST_MAP_SIDE, readMap } from './moving-ai.ts';

const LONGEST_RADIUS = 1_000_000;

export const fov = defineCommand({
  name: 'fov',
  summary: 'Prints what can be seen from a cell, as rows of 1 and 0.',
  operands: { map: `a Moving AI map, or rows of # and . (up to ${LONGEST_MAP_SIDE} cells a side)` },
  options: {
    at: { value: 'x,y', help: 'where to look from; 0,0 is the top left (required)' },
    radius: { value: 'R', help: 'how many cells sight reaches each way (required)' },
  },
  run({ at, radius }, files) {
    if (at === undefined || radius === undefined)
      throw new InputError(`${at === undefined ? '--at' : '--radius'} is missing; see "deepfuse fov --help"`);
    const reach = wholeNumber('radius', radius, 0, LONGEST_RADIUS);
    const map = readMap(files.map);
    const view = new FieldOfView(map, IS_BLOCKED).lookFrom(cellOption('at', at, map, 'map'), reach);
    const seen = createGrid(map.width, map.height);
    for (const cell of view.cells.subarray(0, view.count)) seen.cells[cell] = 1;
    console.log(formatArea(seen, { 0: 0, 1: 1 }));
  },
});
