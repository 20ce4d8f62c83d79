import { NO_CELL, shifted } from '../../../../grid/grid.ts';
import { type AnimationRef, defineAnimation, defineAnimations } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type Scene } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { facedCell, facesSuspectDirt, isHeldBack } from '../../sim/mechanics/miner.ts';
import { MAY_HIDE_MINE, TILES } from '../../sim/tables/tiles.ts';
import type { DescentViewContext } from '../view-context.ts';
import { WALL_RISE } from './terrain.ts';

export const DIGITS = defineAnimation('items/numbers', 'digits');
const SAFE_DIGITS = defineAnimation('ui/safe-digits', 'cave');
const NUMBER_MARKS = defineAnimations('items/numbers', [
  'plate',
  'plate-short',
  'bubble',
  'faced',
  'faced-short',
  'suspect',
  'suspect-short',
]);
/** How far above the miner his number is drawn: in a bubble, or lower if that would hide the cell to the north. */
const LIFT = { bubble: 19, underDirt: 12, underNumber: 7 };
const OVER_PARTICLES = Depth.air + 1;

const digitsFor = ({ preferences }: Scene): AnimationRef => (preferences.isColourSafe ? SAFE_DIGITS : DIGITS);

function hasWallSouth({ world }: DescentViewContext, cell: number): boolean {
  return TILES.opaque[world.cells.tile[cell + world.width]] === 1;
}

/** An outlined digit, for where a plate on the floor would be covered. */
function drawBadge({ scene }: DescentViewContext, number: number, x: number, y: number, depth: number): void {
  for (let part = 0; part < 9; part++) {
    scene.sprites
      .add(digitsFor(scene), x + (part % 3) - 1, y + ((part / 3) | 0) - 1, depth)
      .frame(number - 1)
      .tint(Colour.ink)
      .glow(1);
  }
  scene.sprites
    .add(digitsFor(scene), x, y, depth)
    .frame(number - 1)
    .glow(1);
}

/** Draws a cell's mine count. If the cell `isShared` with an object, the number moves to its corner. */
export function drawNumber(
  context: DescentViewContext,
  cell: number,
  x: number,
  y: number,
  isShared: boolean,
): void {
  const { scene } = context;
  const { sprites } = scene;
  const number = context.world.cells.number[cell];
  if (isShared) {
    drawBadge(context, number, x + 4, y + 2, Depth.standing + y);
    return;
  }
  sprites
    .add(hasWallSouth(context, cell) ? NUMBER_MARKS['plate-short'] : NUMBER_MARKS.plate, x, y, Depth.ground)
    .glow(0.5);
  sprites
    .add(digitsFor(scene), x, y, Depth.marks)
    .frame(number - 1)
    .glow(0.92);
}

export function outlineDirt(
  context: DescentViewContext,
  cell: number,
  colour: number,
  isBold: boolean,
): void {
  const { world, scene, timeMs } = context;
  const [tall, short] = isBold
    ? [NUMBER_MARKS.faced, NUMBER_MARKS['faced-short']]
    : [NUMBER_MARKS.suspect, NUMBER_MARKS['suspect-short']];
  scene.sprites
    .add(
      hasWallSouth(context, cell) ? tall : short,
      pixelX(world, cell),
      pixelY(world, cell) - WALL_RISE,
      Depth.shadows,
      timeMs,
    )
    .tint(colour)
    .glow(1);
}

/** Marks the dirt that a number counts. */
export function markSuspects(context: DescentViewContext, numbered: number, except = NO_CELL): void {
  const { world } = context;
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, numbered, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (cell === NO_CELL || cell === except || world.cells.sight[cell] === Sight.unknown) continue;
    if (MAY_HIDE_MINE[world.cells.tile[cell]]) outlineDirt(context, cell, Colour.ice, false);
  }
}

/** Draws the number that the miner is standing on, and marks the dirt that it counts and the cell that he faces. */
export function drawNumberUnderfoot(context: DescentViewContext): void {
  const { world, scene, tweens } = context;
  const here = cellOf(world, context.miner);
  const number = world.cells.number[here];
  if (number === 0) return;
  const faced = facesSuspectDirt(world, context.miner) ? facedCell(world, context.miner) : NO_CELL;
  markSuspects(context, here, faced);
  if (faced !== NO_CELL)
    outlineDirt(context, faced, isHeldBack(world, context.miner) ? Colour.yellow : Colour.white, true);

  // A text screen already shows the number in his cell, beside him.
  if (scene.textScreen) return;
  const north = here - world.width;
  const x = tweens.x(context.miner);
  const y = tweens.y(context.miner);
  if (world.cells.number[north] > 0 || TILES.kinds[world.cells.tile[north]].digsInto) {
    const lift = world.cells.number[north] > 0 ? LIFT.underNumber : LIFT.underDirt;
    drawBadge(context, number, x, y - lift, OVER_PARTICLES);
    return;
  }
  scene.sprites.add(NUMBER_MARKS.bubble, x, y - LIFT.bubble, OVER_PARTICLES).glow(1);
  scene.sprites
    .add(digitsFor(scene), x, y - LIFT.bubble, OVER_PARTICLES)
    .frame(number - 1)
    .glow(1);
}
