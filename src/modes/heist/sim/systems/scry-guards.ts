import { allGuards, type HeistWorld } from '../world.ts';

/** While a scrying lasts, the player knows where every guard is. */
export function scryGuards(world: HeistWorld): void {
  if (world.state.scryTurns === 0) return;
  world.state.scryTurns--;
  const { LastKnown, GridPosition } = world.components;
  for (const guard of allGuards(world)) LastKnown.cell[guard] = GridPosition.cell[guard];
}
