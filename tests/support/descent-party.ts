// Drawn worlds of several miners. A to D are the miners, by seat. The other symbols are those of descent.ts.
import { placeMiner } from '../../src/modes/descent/sim/prefabs.ts';
import { allMiners, minerInSeat } from '../../src/modes/descent/sim/queries.ts';
import { updateSight } from '../../src/modes/descent/sim/systems/miners/update-sight.ts';
import { Sight } from '../../src/systems/run-state.ts';
import { EXPEDITION, worldFrom } from './descent.ts';

export const LETTERS = 'ABCD';
export const [A, B, C, D] = [1, 2, 3, 4];

/** All of them have the first one's kit. */
export function partyFrom(drawing, rules = EXPEDITION) {
  const symbols = drawing.replaceAll('\n', '');
  const cells = [...LETTERS].map((letter) => symbols.indexOf(letter)).filter((cell) => cell >= 0);
  const world = worldFrom(drawing.replace('A', '@').replace(/[B-D]/g, '.'), {
    ...rules,
    seats: cells.length,
    friendKits: Array(3).fill(rules.kit),
  });
  for (const [seat, cell] of cells.entries()) placeMiner(world, minerInSeat(world, seat), cell);
  // The first view was from where the game had put them.
  if (rules.isDark) world.cells.sight.fill(Sight.unknown);
  updateSight(world);
  return world;
}

export const each = (world, read) => allMiners(world).map((miner) => read(world, miner));
export const isDown = (world, miner) => world.entities.has(miner, world.components.Down);
