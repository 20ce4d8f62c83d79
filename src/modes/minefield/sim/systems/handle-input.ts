// The moves of minesweeper: dig, flag, chord and undo.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { NO_CELL } from '../../../../grid/grid.ts';
import { neighboursOf } from '../../../../minesweeper/board.ts';
import { COVERED } from '../../../../minesweeper/position.ts';
import { Phase } from '../components.ts';
import type { MinefieldEvents } from '../events.ts';
import { deal } from '../generation/generate.ts';
import { targetOf, Verb, verbOf } from '../input.ts';
import { canUndo, isCovered, type MinefieldWorld } from '../world.ts';

/** Opens the cells as one move, and flood fills from each zero. Returns how many safe cells it opened. */
function openCells(world: MinefieldWorld, first: readonly number[], events: MinefieldEvents): number {
  const { state, cells } = world;
  const { mine } = world.secretCells;
  const move = ++state.moves;
  const safeBefore = state.safeLeft;
  const waiting = [...first];
  for (const cell of first) cells.openedBy[cell] = move;
  for (const cell of waiting) {
    if (mine[cell]) {
      state.phase = Phase.lost;
      events.emit('mineHit', NO_ENTITY, cell);
      continue;
    }
    const around = neighboursOf(world, cell);
    cells.shown[cell] = around.reduce((sum, other) => sum + mine[other], 0);
    state.safeLeft--;
    // A flag that the flood reaches was wrong, and is removed.
    state.flags -= cells.flag[cell];
    cells.flag[cell] = 0;
    if (cells.shown[cell] > 0) continue;
    for (const other of around) {
      if (cells.openedBy[other] !== 0) continue;
      cells.openedBy[other] = move;
      waiting.push(other);
    }
  }
  return safeBefore - state.safeLeft;
}

/** Lays the mines round the first click, and returns the cell to open, or NO_CELL if no board could be made. */
function layMines(world: MinefieldWorld, click: number): number {
  const { startCell } = world.state;
  // A fixed board cannot move a mine away from the first click, so its start cell is opened instead.
  if (startCell !== NO_CELL) return world.secretCells.mine[click] ? startCell : click;
  const board = deal(world.rules, click, world.random);
  if (board) world.secretCells.mine.set(board.mines);
  return board ? click : NO_CELL;
}

function dig(world: MinefieldWorld, click: number, events: MinefieldEvents): void {
  if (!isCovered(world, click) || world.cells.flag[click]) return;
  const cell = world.state.phase === Phase.ready ? layMines(world, click) : click;
  if (cell === NO_CELL) {
    events.emit('dealRefused', NO_ENTITY, click);
    return;
  }
  world.state.phase = Phase.playing;
  events.emit('dug', NO_ENTITY, cell, openCells(world, [cell], events));
}

function toggleFlag(world: MinefieldWorld, cell: number, events: MinefieldEvents): void {
  const { cells, state } = world;
  if (!isCovered(world, cell)) return;
  cells.flag[cell] ^= 1;
  state.flags += cells.flag[cell] ? 1 : -1;
  events.emit(cells.flag[cell] ? 'flagged' : 'unflagged', NO_ENTITY, cell);
}

function chord(world: MinefieldWorld, cell: number, events: MinefieldEvents): void {
  const covered = neighboursOf(world, cell).filter((other) => isCovered(world, other));
  const unflagged = covered.filter((other) => !world.cells.flag[other]);
  if (isCovered(world, cell) || unflagged.length === 0) return;
  if (covered.length - unflagged.length !== world.cells.shown[cell])
    events.emit('chordRefused', NO_ENTITY, cell);
  else events.emit('chorded', NO_ENTITY, cell, openCells(world, unflagged, events));
}

function undo(world: MinefieldWorld, events: MinefieldEvents): void {
  const { cells, state } = world;
  if (!canUndo(world)) return;
  for (let cell = 0; cell < cells.shown.length; cell++) {
    if (cells.openedBy[cell] !== state.moves) continue;
    if (!isCovered(world, cell)) state.safeLeft++;
    cells.openedBy[cell] = 0;
    cells.shown[cell] = COVERED;
  }
  state.moves--;
  state.phase = Phase.playing;
  state.isAssisted = 1;
  events.emit('undone', NO_ENTITY, NO_CELL);
}

const CLICKS = { [Verb.dig]: dig, [Verb.flag]: toggleFlag, [Verb.chord]: chord } as Partial<
  Record<number, typeof dig>
>;

export function handleInput(world: MinefieldWorld, events: MinefieldEvents, inputs: Inputs): void {
  const { state } = world;
  const verb = verbOf(inputs[0]);
  const cell = targetOf(inputs[0]);
  const click = CLICKS[verb];
  if (verb === Verb.undo) undo(world, events);
  else if (verb === Verb.assist) state.isAssisted = 1;
  if (!click || cell >= world.cells.shown.length) return;
  state.clicks++;
  click(world, cell, events);
}
