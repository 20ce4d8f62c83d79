// Ways to put a party, in the headless app or the terminal's, into each of its states.
import { placeMiner } from '../../src/modes/descent/sim/prefabs.ts';
import { Tile } from '../../src/modes/descent/sim/tables/tiles.ts';
import { cellOf } from '../../src/systems/position.ts';

const row = (middle) => `#${middle.padEnd(58, '.')}#`;
/** Far wider and taller than any view. A mine lies above the first miner. */
const HALL = [
  '#'.repeat(60),
  `###*${'#'.repeat(56)}`,
  row('=.@'),
  ...Array(36).fill(row('')),
  row('$'),
  '#'.repeat(60),
];

/** In the hall, unless `isGenerated`. */
export function startParty({ app, driver }, seats, { isGenerated = false, options } = {}) {
  const level = isGenerated ? undefined : { rows: HALL, error: (cause) => new Error(cause) };
  const players = String(seats.length);
  const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: '1' };
  const game = { kind: 'startGame', setup: { ...setup, options: { players, ...options } }, seats, level };
  driver.send({ kind: 'game', inner: game });
  const { world } = app.session;
  return {
    world,
    put: (miner, x, y) => placeMiner(world, miner, y * world.width + x),
    fell(miner) {
      world.components.Health.hearts[miner] = 0;
    },
    openHatchUnder(...miners) {
      world.state.gemsLeft = 0;
      for (const miner of miners) world.cells.tile[cellOf(world, miner)] = Tile.openHatch;
    },
  };
}
