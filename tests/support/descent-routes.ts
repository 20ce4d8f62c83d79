// Takes a run down a chosen hatch, without playing the floor.
import { LEAVE } from '../../src/modes/descent/sim/input.ts';
import { allMiners } from '../../src/modes/descent/sim/queries.ts';
import { OWN_TABLES } from '../../src/modes/descent/sim/tables/own.ts';
import { Tile } from '../../src/modes/descent/sim/tables/tiles.ts';
import { placeAt } from '../../src/systems/position.ts';
import { setTile } from '../../src/systems/tiles.ts';
import { advance, EXPEDITION } from './descent.ts';

export const { moods: MOODS, rewards: REWARDS, ranks: RANKS } = OWN_TABLES;

export const withMood = (name, rules = EXPEDITION) => ({
  ...rules,
  mood: 1 + MOODS.findIndex((mood) => mood.name === name),
});

/** `which` is `safe` or `risky`. On a floor with one hatch, that is taken. */
function enterHatch(world, which) {
  const cell = world.state[`${which}Hatch`] || world.cells.tile.indexOf(Tile.hatch);
  setTile(world, cell, Tile.openHatch);
  for (const miner of allMiners(world)) placeAt(world, miner, cell);
}

/** Through any lair too. */
export function clearFloor(world, which) {
  const hasLair = world.state.guardianBelow > 0;
  enterHatch(world, which);
  if (!hasLair) return;
  advance(world, 1);
  enterHatch(world, which);
}

export function goDown(world, which) {
  clearFloor(world, which);
  advance(world, 1);
  advance(world, 1, Array(world.rules.seats).fill(LEAVE));
}
