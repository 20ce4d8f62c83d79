// The actions that the mouse, touch and the keys share.

import { NO_CELL } from '../../../../grid/grid.ts';
import type { Intent, ViewRequest } from '../../../../scene/view.ts';
import { encodeInput, Verb } from '../../sim/input.ts';
import { isCovered, isOver } from '../../sim/world.ts';
import { pick } from '../board/projection.ts';
import type { MinefieldViewContext } from '../view-context.ts';

/** The usual limit of a double click. A press this soon after the end belongs to the game that ended. */
const DOUBLE_CLICK_MS = 500;

/** On a text screen the board is flat, and has one size. */
const CAMERA_INTENTS: readonly Intent[] = ['view', 'zoomIn', 'zoomOut'];
const SPECTATOR_INTENTS: readonly Intent[] = [...CAMERA_INTENTS, 'odds', 'again', 'pause'];

/** While the bot plays, only the controls that change nothing in the game work. */
export function isAllowed({ isWatched, world, scene }: MinefieldViewContext, intent: Intent): boolean {
  if (scene.textScreen && CAMERA_INTENTS.includes(intent)) return false;
  return !isWatched || SPECTATOR_INTENTS.includes(intent) || (intent === 'action' && isOver(world));
}

export function cellUnder({ world, camera }: MinefieldViewContext, viewX: number, viewY: number): number {
  const isBlock = (cell: number): boolean => world.cells.openedBy[cell] === 0;
  return pick(camera.set, world, isBlock, camera.worldX(viewX), camera.worldY(viewY));
}

export function queueInput({ inputs, isWatched }: MinefieldViewContext, verb: number, cell: number): void {
  if (cell !== NO_CELL && !isWatched) inputs.push(encodeInput(verb, cell));
}

/** Digs or flags a block, and chords a number. */
export function clickCell(context: MinefieldViewContext, cell: number, flags: boolean): void {
  if (cell === NO_CELL) return;
  if (isCovered(context.world, cell)) queueInput(context, flags ? Verb.flag : Verb.dig, cell);
  else queueInput(context, Verb.chord, cell);
}

/** What a press means once the game is over. */
export function requestAfterEnd({ world, timeMs, endedAtMs }: MinefieldViewContext): ViewRequest {
  return isOver(world) && timeMs - endedAtMs >= DOUBLE_CLICK_MS ? 'again' : undefined;
}
