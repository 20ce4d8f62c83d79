// The overlays on the board: the cursor, a hint and the probabilities.

import { clamp } from '../../../../core/numbers.ts';
import { NO_CELL, shifted } from '../../../../grid/grid.ts';
import type { ForcedMove } from '../../../../minesweeper/hint.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { Phase } from '../../sim/components.ts';
import { isCovered, isOver } from '../../sim/world.ts';
import type { MinefieldViewContext } from '../view-context.ts';
import { addSpriteOnCell, forEachInView, Layer, looksCovered, looksPressed } from './board.ts';

const WASH = { neighbour: 0.25, cursor: 0.65 };
const CLUE_COLOUR = 0xb014e6;
/** From the least chance of a mine to the most. The figures say the same without colour. */
const HEAT = [Colour.ice, Colour.white, Colour.yellow, Colour.orange, Colour.red];

/** On the top of a block, or on the ground where there is none. */
function outline(context: MinefieldViewContext, animation: AnimationRef, cell: number): SpriteList {
  if (!looksCovered(context, cell)) return addSpriteOnCell(context, animation, cell, Layer.groundMarks);
  return addSpriteOnCell(
    context,
    animation,
    cell,
    Layer.topMarks,
    looksPressed(context, cell) ? 0 : context.camera.set.rise,
  );
}

export function drawCursor(context: MinefieldViewContext): void {
  const { world, cursor } = context;
  const { animations } = context.camera.set;
  if (cursor === NO_CELL) return;
  for (let index = 0; index < 9; index++) {
    const cell = shifted(world, cursor, (index % 3) - 1, ((index / 3) | 0) - 1);
    if (cell === NO_CELL || cell === cursor) continue;
    if (looksCovered(context, cell) && !looksPressed(context, cell))
      outline(context, animations.top, cell).tint(Colour.white, WASH.neighbour);
    outline(context, animations.neighbour, cell);
  }
  if (looksCovered(context, cursor) && !looksPressed(context, cursor))
    outline(context, animations.top, cursor).tint(Colour.yellow, WASH.cursor);
  outline(context, animations.cursor, cursor);
}

/** A ring would cross the digits round it on an isometric board, so there the cell itself is coloured. */
function highlight(context: MinefieldViewContext, cell: number): void {
  const { animations, isFlat, rise } = context.camera.set;
  const lift = looksCovered(context, cell) ? rise : 0;
  addSpriteOnCell(context, isFlat ? animations.clue : animations.top, cell, Layer.topMarks, lift).tint(
    CLUE_COLOUR,
  );
}

function markMove(context: MinefieldViewContext, { cell, isMine }: ForcedMove): void {
  const { animations } = context.camera.set;
  addSpriteOnCell(context, isMine ? animations.danger : animations.safe, cell, Layer.things);
}

export function drawHint(context: MinefieldViewContext): void {
  const { world, hints } = context;
  const { animations, rise } = context.camera.set;
  const { startCell, phase } = world.state;
  if (startCell !== NO_CELL && isCovered(world, startCell) && !isOver(world)) {
    addSpriteOnCell(context, animations.safe, startCell, Layer.topMarks);
    // On a large board, the tick alone is lost among the green.
    if (phase === Phase.ready)
      addSpriteOnCell(context, animations.clue, startCell, Layer.things, rise).tint(CLUE_COLOUR);
  }
  const loss = hints.loss?.answer;
  const move = loss?.alternative ?? hints.hint?.answer;
  if (move?.kind === 'forced') markMove(context, move);
  else if (move?.kind === 'none' && move.safest !== NO_CELL && !loss) highlight(context, move.safest);
  // A terminal marks the mine that was hit by itself, in the column that this would take.
  if (loss && !context.scene.textScreen)
    addSpriteOnCell(context, animations.cursor, loss.mine, Layer.topMarks);
  if (hints.proof) for (const clue of hints.proof.clues) highlight(context, clue);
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
  const odds = context.hints.odds?.answer;
  if (odds?.kind !== 'counted' || !looksCovered(context, cell) || Number.isNaN(odds.probability[cell]))
    return;
  const { sprites } = context.scene;
  const { animations, rise, figureOffset } = context.camera.set;
  const percent = wholePercent(odds.probability[cell]);
  if (percent === 0 || percent === 100) {
    const isSettled = percent === 100 && context.world.cells.flag[cell];
    if (!isSettled) sprites.add(percent === 0 ? animations.safe : animations.danger, px, py, Layer.topMarks);
    return;
  }
  // Cells that touch no number all have the same chance, which the HUD gives once.
  if (!touchesOpenCell(context, cell)) return;
  const offset = percent < 10 ? 0 : figureOffset;
  sprites
    .add(animations.top, px, py - rise, Layer.topMarks)
    .tint(HEAT[((percent * HEAT.length) / 100) | 0], 0.9);
  if (offset > 0)
    sprites.add(animations.percent, px - offset, py - rise, Layer.digits).frame((percent / 10) | 0);
  sprites.add(animations.percent, px + offset, py - rise, Layer.digits).frame(percent % 10);
}

export function drawOdds(context: MinefieldViewContext): void {
  if (context.hints.shownOdds) forEachInView(context, drawChance);
}

/** The chance in the cells that touch no number, or undefined if there are none. */
export function chanceElsewhere(
  context: MinefieldViewContext,
  probability: Float64Array,
): number | undefined {
  return probability.find((chance, cell) => !Number.isNaN(chance) && !touchesOpenCell(context, cell));
}
