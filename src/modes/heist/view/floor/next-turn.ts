// Draws the forecast: what the guards in view will watch after their move, where they will step, and which of the
// player's own moves they would see.

import { DIRECTIONS, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { Mood } from '../../sim/components.ts';
import { FACING_X, FACING_Y, facingTowards } from '../../sim/geometry.ts';
import { kindOfGuard } from '../../sim/guards/kinds.ts';
import { isWindingUp } from '../../sim/guards/tricks.ts';
import type { GuardForecast } from '../../sim/sight/forecast.ts';
import { seesPlayer } from '../../sim/sight/spotting.ts';
import { playerCellOf } from '../../sim/world.ts';
import { FORECAST, GROUND, Layer, MOODS } from '../animations.ts';
import type { HeistViewContext } from '../view-context.ts';

/** How far from a guard's middle the mark of a turn is drawn, in pixels. */
const TURN_OFFSET = 12;
/** The mark on the player's own cell goes beside the head, since the sprite fills the cell. */
const OWN_MARK_OFFSET = 10;

/** Dots the cells that only the coming turn brings into view, and dashes the outline of all that it will watch. */
export function drawWatchedNext({ world, scene, turnCache }: HeistViewContext): void {
  const { watchedNow, watchedNext, guards } = turnCache.shown;
  const { sprites } = scene;
  const isIn = (marks: Uint8Array, cell: number): boolean =>
    cell !== NO_CELL && marks[cell] > 0 && isExplored(world, cell);
  for (let cell = 0; cell < watchedNext.length; cell++) {
    if (!isIn(watchedNext, cell)) continue;
    const { colour } = MOODS[watchedNext[cell] - 1];
    const [x, y] = [pixelX(world, cell), pixelY(world, cell)];
    if (!watchedNow[cell]) {
      // A pale tint would be lost on a pool of light.
      if (turnCache.lightOf[cell] !== NO_CELL)
        sprites.add(GROUND.solid, x, y, Layer.watch).tint(Colour.ink, 0.35);
      sprites.add(GROUND.solid, x, y, Layer.watch).tint(colour, 0.1);
      sprites.add(FORECAST.dots, x, y, Layer.watch).tint(colour, 0.85);
    }
    for (const direction of DIRECTIONS) {
      const beside = neighbour(world, cell, direction);
      const hasSolidEdge = isIn(watchedNow, cell) !== isIn(watchedNow, beside);
      const isGuard = guards.some((guard) => guard.cell === beside);
      if (!isIn(watchedNext, beside) && !hasSolidEdge && !isGuard)
        sprites.add(FORECAST.dashes, x, y, Layer.watch).turnTo(direction).tint(colour, 0.9);
    }
  }
}

/**
 * What a guard will be seen to do. The forecast leaves the player out, so it knows nothing of tricks and blows. A guard
 * that sees all round has no facing to speak of.
 */
export function nextActionOf(
  { world }: HeistViewContext,
  { guard, steps, facing }: GuardForecast,
): 'tricks' | 'strikes' | 'steps' | 'turns' | 'stays' {
  if (isWindingUp(world, guard)) return 'tricks';
  const isHunting = world.components.Guard.mood[guard] === Mood.hunting;
  if (isHunting && steps[0] === playerCellOf(world) && seesPlayer(world, guard)) return 'strikes';
  if (steps.length > 0) return 'steps';
  return facing === world.components.Guard.facing[guard] || kindOfGuard(world, guard).seesAllRound
    ? 'stays'
    : 'turns';
}

function drawGuardMove(context: HeistViewContext, forecast: GuardForecast): void {
  const { world, scene } = context;
  const { steps, cell, facing, mood } = forecast;
  const { colour } = MOODS[Math.max(mood, Mood.patrolling)];
  const addArrow = (arrows: typeof FORECAST.step, at: number, towards: number, offset = 0): void => {
    const [x, y] = [
      pixelX(world, at) + offset * FACING_X[towards],
      pixelY(world, at) + offset * FACING_Y[towards],
    ];
    scene.sprites
      .add(arrows[towards & 1], x, y, Depth.flames, scene.timeMs)
      .turnTo(((towards + 1) >> 1) & 3)
      .tint(colour);
  };
  const action = nextActionOf(context, forecast);
  if (action === 'turns') addArrow(FORECAST.turn, cell, facing, scene.textScreen ? 0 : TURN_OFFSET);
  if (action !== 'steps') return;
  for (const [index, step] of steps.entries()) {
    // An arrow would hide the player, whose cell is marked as seen anyway.
    if (!isExplored(world, step) || step === playerCellOf(world)) continue;
    addArrow(
      FORECAST.step,
      step,
      index + 1 < steps.length ? facingTowards(world, step, steps[index + 1]) : facing,
    );
  }
}

export function drawNextMoves(context: HeistViewContext): void {
  const { world, scene, turnCache } = context;
  for (const forecast of turnCache.forecast.guards) drawGuardMove(context, forecast);
  for (const cell of turnCache.seenMoves) {
    if (!isExplored(world, cell)) continue;
    const offset = cell === playerCellOf(world) && !scene.textScreen ? OWN_MARK_OFFSET : 0;
    scene.sprites.add(FORECAST.seen, pixelX(world, cell) + offset, pixelY(world, cell) - offset, Depth.air);
  }
}
