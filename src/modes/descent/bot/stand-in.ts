import type { Bot } from '../../../engine/mode.ts';
import { DX, DY, EAST, NORTH, neighbour, SOUTH, WEST } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { STEER, steer } from '../../../systems/steering.ts';
import { Phase } from '../sim/components.ts';
import { AIMED } from '../sim/input.ts';
import { Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { FloorBot } from './floor-bot.ts';
import type { Skills } from './skills.ts';

const SKILLS: Skills = { bombs: false, defuses: false, deduces: true, onlyFlees: true };

function stepAside(world: DescentWorld, cell: number): number {
  const way = [NORTH, EAST, SOUTH, WEST].find(
    (direction) => world.cells.tile[neighbour(world, cell, direction)] === Tile.floor,
  );
  return way === undefined ? STEER : steer(DX[way], DY[way]);
}

/** Minds the miner of an online player who has dropped for a moment. It flees over open ground, and does no more. */
export function createStandIn(world: DescentWorld, miner: number): Bot {
  const { Digging, Down } = world.components;
  let floorBot: FloorBot | undefined;
  return () => {
    if (world.state.phase !== Phase.floor || world.entities.has(miner, Down)) {
      floorBot = undefined;
      return STEER;
    }
    if (floorBot?.isLair !== world.state.isLair)
      floorBot = new FloorBot(world, miner, SKILLS, { deductions: 0, guesses: 0 });
    const input = floorBot.input();
    const here = cellOf(world, miner);
    // Nothing hurts him in an open hatch, and a shut one would start the count if it opened under him.
    if (world.cells.tile[here] === Tile.openHatch || Digging.ticks[miner] > 0) return STEER;
    return (
      AIMED | (world.cells.tile[here] === Tile.hatch && input === STEER ? stepAside(world, here) : input)
    );
  };
}
