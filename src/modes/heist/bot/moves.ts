import { DIRECTIONS } from '../../../grid/grid.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { kickInput, stepInput, WAIT } from '../sim/input.ts';
import { type Move, previewStep } from '../sim/player/moves.ts';
import { TILES } from '../sim/tiles.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { RouteMap } from './route-map.ts';
import { exitCell } from './travel.ts';

/** A move that the bot may make. A wait is a walk that goes nowhere. */
export interface Option extends Omit<Move, 'refusal'> {
  readonly input: number;
  /** It walks into its goal to use it. */
  readonly isUse: boolean;
  readonly isLeap: boolean;
}

/** The wait, and each step and kick that ends in view and out of harm. It takes no stairs but those that it wants. */
export function optionsOf(world: HeistWorld, routes: RouteMap): Option[] {
  const here = playerCellOf(world);
  const options: Option[] = [
    { input: WAIT, action: 'walk', cell: here, target: here, isUse: false, isLeap: false },
  ];
  for (const direction of DIRECTIONS) {
    for (const isKick of [false, true]) {
      const { action, cell, target } = previewStep(world, direction, isKick);
      const { harmful, isExit } = TILES.kinds[world.cells.knownTile[cell]];
      if (action === 'refused' || !isVisible(world, cell) || (action === 'kick' && !isKick)) continue;
      const isUse = cell === here;
      if (
        isUse
          ? !routes.isGoal(target) && action !== 'retrieve' && action !== 'steal'
          : harmful || (isExit && cell !== exitCell(world))
      )
        continue;
      const input = (isKick ? kickInput : stepInput)(direction);
      options.push({ input, action, cell, target, isUse, isLeap: action === 'kick' || action === 'vault' });
    }
  }
  return options;
}
