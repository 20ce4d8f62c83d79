import { NO_CELL } from '../../../grid/grid.ts';
import type { Intent, ViewRequest } from '../../../scene/view.ts';
import { order, Verb } from '../sim/input.ts';
import { isCovered, isOver } from '../sim/world.ts';
import { pick } from './projection.ts';
import type { MinefieldViewContext } from './view-context.ts';

// What the mouse, a finger and the keys have in common.

/** The usual limit of a double click. A press this soon after the end belongs to the game that ended. */
const AFTERMATH_MS = 500;

/** On a text screen the board is flat, and has one size. */
const LENS_INTENTS: readonly Intent[] = ['view', 'zoomIn', 'zoomOut'];
const WATCHERS_INTENTS: readonly Intent[] = [...LENS_INTENTS, 'odds', 'again', 'pause'];

/** While the bot plays, a watcher may only look. */
export function isAllowed({ isWatched, world, scene }: MinefieldViewContext, intent: Intent): boolean {
  if (scene.textScreen && LENS_INTENTS.includes(intent)) return false;
  return !isWatched || WATCHERS_INTENTS.includes(intent) || (intent === 'action' && isOver(world));
}

export function cellUnder({ world, lens }: MinefieldViewContext, viewX: number, viewY: number): number {
  const isBlock = (cell: number): boolean => world.cells.openedBy[cell] === 0;
  return pick(lens.set, world, isBlock, lens.boardX(viewX), lens.boardY(viewY));
}

export function give({ orders, isWatched }: MinefieldViewContext, verb: number, cell: number): void {
  if (cell !== NO_CELL && !isWatched) orders.push(order(verb, cell));
}

/** Digs or flags a block, and chords a number. */
export function work(context: MinefieldViewContext, cell: number, flags: boolean): void {
  if (cell === NO_CELL) return;
  if (isCovered(context.world, cell)) give(context, flags ? Verb.flag : Verb.dig, cell);
  else give(context, Verb.chord, cell);
}

/** What a press means once the game is over. */
export function requestAfterEnd({ world, timeMs, endedAtMs }: MinefieldViewContext): ViewRequest {
  return isOver(world) && timeMs - endedAtMs >= AFTERMATH_MS ? 'again' : undefined;
}
