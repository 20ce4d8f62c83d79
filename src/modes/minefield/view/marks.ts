import { clamp } from '../../../core/numbers.ts';
import { NO_CELL, shifted } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { isCovered, isOver } from '../sim/world.ts';
import { forEachInView, Layer, looksCovered, looksPressed, putOn } from './board.ts';
import type { MinefieldViewContext } from './view-context.ts';

// What is drawn on the board but is no part of it: the cursor, a hint and the probabilities.

const WASH = { neighbour: 0.25, cursor: 0.65 };
const CLUE_COLOUR = 0xe8358c;
/** From the least chance of a mine to the most. The figures say the same without colour. */
const HEAT = [Colour.ice, Colour.white, Colour.yellow, Colour.orange, Colour.red];

/** On the top of a block, or on the ground where there is none. */
function outline(context: MinefieldViewContext, look: AnimationRef, cell: number): SpriteList {
  if (!looksCovered(context, cell)) return putOn(context, look, cell, Layer.groundMarks);
  return putOn(context, look, cell, Layer.topMarks, looksPressed(context, cell) ? 0 : context.lens.set.rise);
}

export function drawCursor(context: MinefieldViewContext): void {
  const { world, cursor } = context;
  const { looks } = context.lens.set;
  if (cursor === NO_CELL) return;
  for (let index = 0; index < 9; index++) {
    const cell = shifted(world, cursor, (index % 3) - 1, ((index / 3) | 0) - 1);
    if (cell === NO_CELL || cell === cursor) continue;
    if (looksCovered(context, cell) && !looksPressed(context, cell))
      outline(context, looks.top, cell).tint(Colour.white, WASH.neighbour);
    outline(context, looks.neighbour, cell);
  }
  if (looksCovered(context, cursor) && !looksPressed(context, cursor))
    outline(context, looks.top, cursor).tint(Colour.yellow, WASH.cursor);
  outline(context, looks.cursor, cursor);
}

export function drawHint(context: MinefieldViewContext): void {
  const { world } = context;
  const { looks } = context.lens.set;
  const hint = context.adviser.hint?.answer;
  const { startCell } = world.state;
  if (startCell !== NO_CELL && isCovered(world, startCell) && !isOver(world)) {
    putOn(context, looks.safe, startCell, Layer.topMarks);
    // On a large board, the tick alone is lost among the green.
    putOn(context, looks.clue, startCell, Layer.things, context.lens.set.rise).tint(CLUE_COLOUR);
  }
  if (hint?.kind === 'none' && hint.safest !== NO_CELL)
    putOn(context, looks.clue, hint.safest, Layer.things, context.lens.set.rise).tint(CLUE_COLOUR);
  if (hint?.kind !== 'forced') return;
  // A chord that lost may have opened the very cell.
  const sink = looksCovered(context, hint.cell) ? 0 : -context.lens.set.rise;
  putOn(context, hint.isMine ? looks.danger : looks.safe, hint.cell, Layer.topMarks, sink);
  for (const clue of hint.clues) putOn(context, looks.clue, clue, Layer.topMarks).tint(CLUE_COLOUR);
}

/** 0 and 100 are kept for what is certain. */
function wholePercent(chance: number): number {
  return chance === 0 || chance === 1 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);
}

function touchesOpenCell({ world }: MinefieldViewContext, cell: number): boolean {
  for (let index = 0; index < 9; index++) {
    const other = shifted(world, cell, (index % 3) - 1, ((index / 3) | 0) - 1);
    if (other !== NO_CELL && !isCovered(world, other)) return true;
  }
  return false;
}

function drawChance(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  const odds = context.adviser.odds?.answer;
  if (odds?.kind !== 'counted' || !looksCovered(context, cell) || Number.isNaN(odds.probability[cell]))
    return;
  const { sprites } = context.scene;
  const { looks, rise, figureOffset } = context.lens.set;
  const percent = wholePercent(odds.probability[cell]);
  if (percent === 0 || percent === 100) {
    const isSettled = percent === 100 && context.world.cells.flag[cell];
    if (!isSettled) sprites.add(percent === 0 ? looks.safe : looks.danger, px, py, Layer.topMarks);
    return;
  }
  // Cells that touch no number all have the same chance, which the HUD gives once.
  if (!touchesOpenCell(context, cell)) return;
  const offset = percent < 10 ? 0 : figureOffset;
  sprites.add(looks.top, px, py - rise, Layer.topMarks).tint(HEAT[((percent * HEAT.length) / 100) | 0], 0.9);
  if (offset > 0) sprites.add(looks.percent, px - offset, py - rise, Layer.digits).frame((percent / 10) | 0);
  sprites.add(looks.percent, px + offset, py - rise, Layer.digits).frame(percent % 10);
}

export function drawOdds(context: MinefieldViewContext): void {
  if (context.adviser.shownOdds) forEachInView(context, drawChance);
}

/** The chance in the cells that touch no number, or undefined if there are none. */
export function chanceElsewhere(
  context: MinefieldViewContext,
  probability: Float64Array,
): number | undefined {
  return probability.find((chance, cell) => !Number.isNaN(chance) && !touchesOpenCell(context, cell));
}
