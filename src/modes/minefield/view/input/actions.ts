// The actions that the mouse, touch and the keys share.

import { NO_CELL } from '../../../../grid/grid.ts';
import type { Intent, ViewRequest } from '../../../../scene/view.ts';
import { Phase } from '../../sim/components.ts';
import { encodeInput, Verb } from '../../sim/input.ts';
import { isCovered, isOver } from '../../sim/world.ts';
import { arrowAt } from '../board/edge-arrows.ts';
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

/** The share of the view that a press on an arrow pans by. */
const ARROW_STEP = 1 / 3;

/** Pans, if there is an arrow at this point. */
export function pressArrow({ scene, camera }: MinefieldViewContext, viewX: number, viewY: number): void {
  const arrow = arrowAt(scene, camera, viewX, viewY);
  if (arrow) camera.pan(-arrow[0] * scene.width * ARROW_STEP, -arrow[1] * scene.height * ARROW_STEP);
}

export function cellUnder(
  { world, scene, camera }: MinefieldViewContext,
  viewX: number,
  viewY: number,
): number {
  if (arrowAt(scene, camera, viewX, viewY)) return NO_CELL;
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

/** A press starts another game after a win. After a loss it does not, since the board is there to be studied. */
export function requestAfterEnd({ world, timeMs, endedAtMs }: MinefieldViewContext): ViewRequest {
  return world.state.phase === Phase.won && timeMs - endedAtMs >= DOUBLE_CLICK_MS ? 'again' : undefined;
}
