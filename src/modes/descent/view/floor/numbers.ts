// A number is always drawn inside its own cell, and over everything else. Where anything lies behind it, it becomes a
// tag with a ground of its own: white for the miner's cell, and dark for any other.

import { cellAt, NO_CELL, shifted } from '../../../../grid/grid.ts';
import { defineAnimation, defineAnimations } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { isInBlastArea } from '../../sim/mechanics/blast-area.ts';
import { facedCell, facesSuspectDirt, isHeldBack } from '../../sim/mechanics/miner.ts';
import { isMonsterShown } from '../../sim/mechanics/sight.ts';
import { isSmudged } from '../../sim/mechanics/stains.ts';
import { allMiners, allMonsters, thrownDecoys } from '../../sim/queries.ts';
import { MAY_HIDE_MINE } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { CLUES, TRICKS } from '../animations.ts';
import type { DescentViewContext } from '../view-context.ts';
import { variantAt, WALL_RISE } from './terrain.ts';

export const DIGITS = defineAnimation('items/numbers', 'digits');
const SAFE_DIGITS = defineAnimation('ui/safe-digits', 'cave');
const NUMBER_MARKS = defineAnimations('items/numbers', ['plate', 'plate-short', 'faced', 'faced-short']);
const INK_BLOTS = 3;
const OVER_PARTICLES = Depth.air + 1;
/** A tag goes low in its cell, or less so where the wall to the south rises into it. A `covered` one goes aside. */
const TAG_OFFSET = { down: 3, downByWall: 1, aside: 3 };
/** A body hides a digit when their middles are nearer than this, in pixels. */
const BODY_REACH = 9;
const BODIES = [allMiners, allMonsters, burningBombs, thrownDecoys];

function hasWallSouth({ world }: DescentViewContext, cell: number): boolean {
  return world.tiles.opaque[world.cells.tile[cell + world.width]] === 1;
}

/** A body between two cells may hide both of their numbers. */
function coverCellsUnder({ world, tweens, isCovered }: DescentViewContext, eid: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const reach = BODY_REACH - TILE_PIXELS / 2;
    const x = tweens.x(eid) + (corner & 1 ? reach : -reach);
    const y = tweens.y(eid) + (corner & 2 ? reach : -reach);
    const cell = cellAt(world, Math.floor(x / TILE_PIXELS), Math.floor(y / TILE_PIXELS));
    if (cell !== NO_CELL) isCovered[cell] = 1;
  }
}

/** Notes the cells that something stands on. An unseen monster is left out, or its tag would give it away. */
export function findCoveredCells(context: DescentViewContext): void {
  const { world, isCovered } = context;
  isCovered.fill(0);
  for (let kind = 0; kind < BODIES.length; kind++) {
    const bodies = BODIES[kind](world);
    for (let index = 0; index < bodies.length; index++) {
      if (BODIES[kind] !== allMonsters || isMonsterShown(world, bodies[index]))
        coverCellsUnder(context, bodies[index]);
    }
  }
}

function isUnderfoot({ world, followed }: DescentViewContext, cell: number): boolean {
  for (let index = 0; index < followed.length; index++)
    if (cellOf(world, followed[index]) === cell) return true;
  return false;
}

/** Draws a cell's mine count. `hasObject` says that its tile is drawn as a sprite, such as a gem. */
export function drawNumber(
  context: DescentViewContext,
  cell: number,
  x: number,
  y: number,
  hasObject: boolean,
): void {
  const { world, scene } = context;
  const { sprites } = scene;
  const frame = world.cells.number[cell] - 1;
  const isByWall = hasWallSouth(context, cell);
  const tagY = y + (isByWall ? TAG_OFFSET.downByWall : TAG_OFFSET.down);
  sprites.add(NUMBER_MARKS[isByWall ? 'plate-short' : 'plate'], x, y, Depth.ground).glow(0.5);
  if (isSmudged(world, cell)) {
    sprites.add(TRICKS.ink, x, y, Depth.marks).frame(variantAt(cell, INK_BLOTS)).glow(1);
    return;
  }
  if (isUnderfoot(context, cell)) sprites.add(CLUES.underfoot, x, tagY, OVER_PARTICLES);
  else if (hasObject || context.isCovered[cell] || isInBlastArea(world, cell))
    sprites.add(CLUES.covered, x + TAG_OFFSET.aside, tagY, OVER_PARTICLES);
  else sprites.add(scene.preferences.isColourSafe ? SAFE_DIGITS : DIGITS, x, y, OVER_PARTICLES);
  sprites.frame(frame).glow(1);
}

/** The middle of what shows of a dirt cell's top, in pixels. */
export function dirtTopY(context: DescentViewContext, cell: number): number {
  return pixelY(context.world, cell) - WALL_RISE - (hasWallSouth(context, cell) ? 0 : 2);
}

/** Marks dirt that a monster has turned, and may have mined. */
export function drawTurnedEarth(context: DescentViewContext, cell: number, x: number): void {
  context.scene.sprites.add(TRICKS.turned, x, dirtTopY(context, cell), Depth.shadows).glow(0.8);
}

export function outlineDirt(context: DescentViewContext, cell: number, colour: number): void {
  const { world, scene, timeMs } = context;
  scene.sprites
    .add(
      hasWallSouth(context, cell) ? NUMBER_MARKS.faced : NUMBER_MARKS['faced-short'],
      pixelX(world, cell),
      pixelY(world, cell) - WALL_RISE,
      Depth.shadows,
      timeMs,
    )
    .tint(colour)
    .glow(1);
}

/** Draws a line round a cell and its eight neighbours. */
export function frameNeighbours({ world, scene }: DescentViewContext, cell: number, colour: number): void {
  scene.sprites
    .add(CLUES.area, pixelX(world, cell), pixelY(world, cell) - 1, Depth.marks)
    .tint(colour)
    .glow(1);
}

/** The known dirt among a cell's eight neighbours. */
export function dirtAround(world: DescentWorld, centre: number): number[] {
  const found: number[] = [];
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, centre, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (
      cell !== NO_CELL &&
      world.cells.sight[cell] !== Sight.unknown &&
      MAY_HIDE_MINE[world.cells.tile[cell]]
    )
      found.push(cell);
  }
  return found;
}

/** Frames the cells that a number counts, and puts a question mark on each that may hide a mine. */
export function markCountedCells(context: DescentViewContext, numbered: number): void {
  const { world, scene } = context;
  if (world.cells.number[numbered] === 0) return;
  frameNeighbours(context, numbered, Colour.ice);
  for (const cell of dirtAround(world, numbered)) {
    scene.sprites.add(CLUES.unknown, pixelX(world, cell), dirtTopY(context, cell), Depth.shadows + 1).glow(1);
  }
}

/** Outlines the dirt that Defuse would act on. */
export function markFacedDirt(context: DescentViewContext, miner: number): void {
  const { world } = context;
  if (facesSuspectDirt(world, miner))
    outlineDirt(context, facedCell(world, miner), isHeldBack(world, miner) ? Colour.yellow : Colour.white);
}
