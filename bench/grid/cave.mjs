// An 80×24 cave: noise, then four passes of the majority rule, which is the peer's default.
import { RNG, Map as RotMap } from 'rot-js';
import { check, race } from '../measure.mjs';
import { toolkit } from './toolkit.mjs';

const { createGrid, createRandom, forEachCell, growCave, runAutomaton } = toolkit;
const [WIDTH, HEIGHT, PASSES] = [80, 24, 4];
/** Our default. An even 50 would flatter us, as it takes only one random bit a cell. */
const WALL_PERCENT = 45;
const rules = [{ passes: PASSES, nearAtLeast: 5 }];

/** The peer counts cells off the map as dead and we count them as walls, so its live cells are our floor. */
function checkSameCave(cellular) {
  const grid = createGrid(WIDTH, HEIGHT);
  growCave(grid, createRandom('noise'), { wallPercent: WALL_PERCENT, rules: [] });
  forEachCell(grid, (wall, x, y) => cellular.set(x, y, 1 - wall));
  runAutomaton(grid, rules);
  for (let pass = 1; pass < PASSES; pass++) cellular.create();
  cellular.create((x, y, alive) =>
    check(alive === 1 - grid.cells[y * WIDTH + x], `the caves differ at ${x},${y}`),
  );
}

export const cave = {
  name: 'cave',
  run() {
    const cellular = new RotMap.Cellular(WIDTH, HEIGHT);
    checkSameCave(cellular);
    RNG.setSeed(1);
    const grid = createGrid(WIDTH, HEIGHT);
    const random = createRandom('cave');
    const ours = () => growCave(grid, random, { wallPercent: WALL_PERCENT, rules });
    const theirs = () => {
      cellular.randomize(1 - WALL_PERCENT / 100);
      for (let pass = 0; pass < PASSES; pass++) cellular.create();
    };
    const times = race([{ run: ours }, { run: theirs }], ['a new cave']);
    return [{ peer: 'rot-js', ours: times[0], theirs: times[1] }];
  },
};
