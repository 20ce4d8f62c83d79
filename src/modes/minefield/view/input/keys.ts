import { clamp } from '../../../../core/numbers.ts';
import { cellAt, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import type { Controls, Intent, ViewRequest } from '../../../../scene/view.ts';
import type { ConfirmedAction } from '../../../../text/messages.ts';
import { Phase } from '../../sim/components.ts';
import { encodeInput, Verb } from '../../sim/input.ts';
import { canUndo, isCovered, isOver } from '../../sim/world.ts';
import { SOUNDS } from '../sounds.ts';
import { type MinefieldViewContext, ProfileFlag } from '../view-context.ts';
import { cellUnder, clickCell, requestAfterEnd } from './actions.ts';

const REPEAT_MS = { first: 230, later: 60 };
const STEPS: Partial<Record<Intent, readonly [number, number]>> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** Input from the keyboard, a pad and the toolbar. The arrows move a cursor along the grid. */
export class KeyInput {
  private readonly context: MinefieldViewContext;
  private repeatsAtMs = Infinity;

  constructor(context: MinefieldViewContext) {
    this.context = context;
  }

  handleIntent(intent: Intent): ViewRequest {
    const { context } = this;
    const step = STEPS[intent];
    if (step) {
      this.moveCursor(...step);
      this.repeatsAtMs = context.timeMs + REPEAT_MS.first;
    } else if (intent === 'again') return 'again';
    else if (intent === 'action' && isOver(context.world)) return requestAfterEnd(context);
    else if (intent === 'action' || intent === 'special')
      this.act((intent === 'special') !== context.flagsFirst);
    else this.useTool(intent);
    return undefined;
  }

  assistFor(intent: Intent): ConfirmedAction | undefined {
    const { world, hints } = this.context;
    if (world.state.isAssisted || isOver(world)) return undefined;
    if (intent === 'odds' && !hints.shownOdds) return 'show-the-odds';
    if (intent === 'undo' && canUndo(world)) return 'undo';
    return (intent === 'hint' || intent === 'power') && world.state.phase === Phase.playing
      ? 'show-a-hint'
      : undefined;
  }

  /** Call in every frame. Pads have no repeat of their own. */
  repeat({ dx, dy }: Controls): void {
    if (dx === 0 && dy === 0) this.repeatsAtMs = Infinity;
    if (this.context.timeMs < this.repeatsAtMs) return;
    this.repeatsAtMs = this.context.timeMs + REPEAT_MS.later;
    this.moveCursor(dx, dy);
  }

  /** Returns false if the cursor was hidden, in which case this press only shows it. */
  private showCursor(): boolean {
    const { context } = this;
    const { world, scene } = context;
    if (context.cursor !== NO_CELL) return true;
    const { startCell } = world.state;
    context.cursor =
      startCell !== NO_CELL && isCovered(world, startCell)
        ? startCell
        : cellUnder(context, scene.width / 2, scene.height / 2);
    if (context.cursor === NO_CELL) context.cursor = cellAt(world, world.width >> 1, world.height >> 1);
    context.camera.bringIntoView(context.cursor);
    return false;
  }

  private moveCursor(dx: number, dy: number): void {
    const { context } = this;
    const { world } = context;
    if (!this.showCursor()) return;
    context.hasPanned = true;
    const x = clamp(xOf(world, context.cursor) + dx, 0, world.width - 1);
    context.cursor = cellAt(world, x, clamp(yOf(world, context.cursor) + dy, 0, world.height - 1));
    context.camera.bringIntoView(context.cursor);
  }

  private act(flags: boolean): void {
    const { context } = this;
    // A hidden cursor is only shown, except for the first dig, which is always safe.
    if (this.showCursor() || context.world.state.phase === Phase.ready)
      clickCell(context, context.cursor, flags);
  }

  private useTool(intent: Intent): void {
    const { context } = this;
    const { world, scene, camera, hints, profile, cursor } = context;
    switch (intent) {
      case 'power':
      case 'hint':
        if (world.state.phase === Phase.ready) context.askedTooSoon = true;
        if (world.state.phase !== Phase.playing) return;
        this.markAssisted();
        hints.askForHint(cursor === NO_CELL ? context.lastCell : cursor);
        return;
      case 'odds':
        if (!hints.shownOdds) this.markAssisted();
        hints.toggleOdds();
        return;
      case 'undo':
        if (canUndo(world)) context.inputs.push(encodeInput(Verb.undo));
        else scene.play(SOUNDS.chordRefused);
        return;
      case 'swap':
        context.flagsFirst = !context.flagsFirst;
        scene.play(context.flagsFirst ? SOUNDS.flag : SOUNDS.unflag);
        return;
      case 'view':
        if (camera.isCramped) profile.set(ProfileFlag.narrowIsometric, camera.set.isFlat);
        else profile.set(ProfileFlag.flat, !camera.set.isFlat);
        camera.switchView();
        if (cursor !== NO_CELL) camera.bringIntoView(cursor);
        scene.play(SOUNDS.switchView);
        return;
      case 'zoomIn':
      case 'zoomOut': {
        const [x, y] =
          cursor === NO_CELL
            ? [scene.width / 2, scene.height / 2]
            : [camera.viewX(cursor), camera.viewY(cursor)];
        camera.zoom(intent === 'zoomIn' ? 1 : -1, x, y);
      }
    }
  }

  private markAssisted(): void {
    const { world, inputs, scene } = this.context;
    if (!world.state.isAssisted && !isOver(world)) inputs.push(encodeInput(Verb.assist));
    scene.play(SOUNDS.hint);
  }
}
