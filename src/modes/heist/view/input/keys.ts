import { DX, DY, EAST, NO_CELL, NORTH, neighbour, SOUTH, WEST, xOf, yOf } from '../../../../grid/grid.ts';
import { REPEAT_GAP_MS } from '../../../../scene/text/text-screen.ts';
import type { Controls, Intent } from '../../../../scene/view.ts';
import { gadgetIn } from '../../sim/player/gadgets.ts';
import { gearOn } from '../../sim/player/gear.ts';
import { SLOTS } from '../../sim/player/inventory.ts';
import { allGuards, heartsOf, isInView, playerCellOf } from '../../sim/world.ts';
import { LogScroll } from '../hud/log-scroll.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';
import { beginAim, GEAR, LEAP, nextTarget } from './aim.ts';
import type { PlayerController } from './player-controller.ts';

const REPEAT_MS = { first: 260, later: 110 };
const STEPS: Partial<Record<Intent, number>> = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
/** A pad has no button for `swap`, so its `undo` leaps. */
const BUTTONS: Partial<Record<Intent, number>> = {
  slot1: 0,
  slot2: 1,
  slot3: 2,
  slot4: 3,
  swap: LEAP,
  undo: LEAP,
};

/** These close the log. Any other key that would play does nothing there. */
const CLOSES_LOG: readonly Intent[] = ['view', 'action', 'special'];

interface HeldKey {
  readonly direction: number;
  readonly interruptLevel: number;
  /** The log that it scrolls. The key must not walk on once that has closed. */
  readonly log: LogScroll | undefined;
  atMs: number;
}

/**
 * Input from the keyboard, a pad and the toolbar. The arrows walk, examine or aim, and the pointer never changes
 * which.
 */
export class KeyInput {
  private readonly context: HeistViewContext;
  private readonly controller: PlayerController;
  private held: HeldKey | undefined;
  private lastPress = { intent: '', atMs: 0 };

  constructor(context: HeistViewContext, controller: PlayerController) {
    this.context = context;
    this.controller = controller;
  }

  handleIntent(intent: Intent): void {
    const { context, controller } = this;
    if (this.isAutoRepeat(intent)) this.repeatStep();
    else if (context.story.text) {
      this.held = undefined;
      context.story.turnPage(context.timeMs);
    } else if (intent === 'zoomIn' || intent === 'zoomOut') context.camera.zoom(intent === 'zoomIn' ? 1 : -1);
    else if (context.isMapOpen) this.closeOverlay();
    // A pad has no button for the map, so the log's button goes on to it.
    else if (
      intent === 'hint' ||
      (intent === 'view' && context.openLog && context.scene.preferences.device === 'pad')
    ) {
      controller.cancel();
      this.held = context.openLog = undefined;
      context.isMapOpen = true;
    } else if (context.openLog) this.handleLogIntent(intent);
    else if (intent === 'view') {
      controller.stopTravel();
      context.openLog = new LogScroll();
    } else if (!context.isWatched && !isOver(context.world)) {
      context.isPointing = false;
      context.camera.release();
      controller.stopTravel();
      if (context.aim?.isByPointer && intent !== 'action') context.aim = undefined;
      this.handlePlayIntent(intent);
    }
  }

  /** Closes the story, the map or the log, or else ends aiming, examining and any warning or offer. Returns whether any of them showed. */
  closeOverlay(): boolean {
    const { context } = this;
    if (context.story.text) context.story.close();
    else if (context.isMapOpen) context.isMapOpen = false;
    else if (context.openLog) context.openLog = undefined;
    else if (context.aim || context.offer || context.warning || context.examined !== NO_CELL) {
      context.examined = NO_CELL;
      this.controller.cancel();
    } else return false;
    this.held = undefined;
    return true;
  }

  /** Call in every frame. A held key walks on until something happens. */
  repeat({ dx, dy }: Controls): void {
    const { held, context } = this;
    if (!held || context.timeMs < held.atMs) return;
    const isStillHeld = dx * DX[held.direction] + dy * DY[held.direction] > 0;
    if (isStillHeld) this.repeatStep();
    else this.held = undefined;
  }

  private repeatStep(): void {
    const { held, context } = this;
    if (!held) return;
    held.atMs = context.timeMs + REPEAT_MS.later;
    const isInterrupted = held.log !== context.openLog || this.interruptLevel() > held.interruptLevel;
    if (isInterrupted || !this.move(held.direction, true)) this.held = undefined;
  }

  /** A terminal reports a held key as a stream of presses, which must not confirm a warning. */
  private isAutoRepeat(intent: Intent): boolean {
    const { lastPress, context } = this;
    const gapMs = context.timeMs - lastPress.atMs;
    this.lastPress = { intent, atMs: context.timeMs };
    const isRepeat = intent in STEPS && intent === lastPress.intent && gapMs <= REPEAT_GAP_MS;
    return isRepeat && context.scene.textScreen?.hearsReleases === false;
  }

  /** Rises when a guard comes into view, a chase begins, a heart is lost or a floor is left. */
  private interruptLevel(): number {
    const { world } = this.context;
    const { timesSeen, depth } = world.state;
    const hearts = heartsOf(world);
    return (
      allGuards(world).filter((guard) => isInView(world, guard)).length + 100 * (timesSeen - hearts + depth)
    );
  }

  private handleLogIntent(intent: Intent): void {
    const direction = STEPS[intent];
    if (direction !== undefined) this.pressDirection(direction);
    else if (CLOSES_LOG.includes(intent)) this.context.openLog = undefined;
  }

  private pressDirection(direction: number): void {
    const { openLog, timeMs } = this.context;
    const held = {
      direction,
      interruptLevel: this.interruptLevel(),
      log: openLog,
      atMs: timeMs + REPEAT_MS.first,
    };
    this.held = this.move(direction, false) ? held : undefined;
  }

  private handlePlayIntent(intent: Intent): void {
    const { context, controller } = this;
    const [direction, button] = [STEPS[intent], BUTTONS[intent]];
    this.held = undefined;
    if (direction !== undefined) this.pressDirection(direction);
    else if (button !== undefined) {
      if (context.aim?.button === button) controller.fire(context.aim.target);
      else controller.choose(button, false);
    } else if (intent === 'action') this.confirm();
    else if (intent === 'power') this.chooseNext();
    else if (intent === 'odds') {
      context.examined = NO_CELL;
      controller.explore();
    } else if (intent === 'special') {
      const begins = !context.aim && context.examined === NO_CELL;
      context.examined = begins ? this.firstToExamine() : NO_CELL;
      controller.cancel();
    }
  }

  /** Returns whether a held key may repeat it. */
  private move(direction: number, isRepeat: boolean): boolean {
    const { context } = this;
    const { world, aim, examined, openLog } = context;
    if (openLog) openLog.scrollBy(DY[direction] + DX[direction] * openLog.pageRows);
    else if (aim && !aim.isByPointer) aim.target = nextTarget(world, aim, direction);
    else if (examined === NO_CELL) return this.controller.step(direction, isRepeat);
    else {
      const next = neighbour(world, examined, direction);
      const { floorWidth, floorHeight } = world.state;
      if (next !== NO_CELL && xOf(world, next) < floorWidth && yOf(world, next) < floorHeight)
        context.examined = next;
    }
    return true;
  }

  private confirm(): void {
    const { context, controller } = this;
    const { aim, examined } = context;
    context.examined = NO_CELL;
    if (aim) controller.fire(aim.target);
    else if (context.offer) controller.acceptOffer();
    else if (examined === NO_CELL) controller.wait();
    else if (examined !== playerCellOf(context.world)) controller.goTo(examined);
  }

  /** Cycles through the gadgets that have a target and the gear, and then back to none. Gear underfoot is first. */
  private chooseNext(): void {
    const { context, controller } = this;
    const { world, aim } = context;
    const order = gearOn(world, playerCellOf(world)) ? [GEAR, ...SLOTS] : [...SLOTS, GEAR];
    const slots = order.slice(aim ? order.indexOf(aim.button) + 1 : 0);
    const usable = slots.find((slot) => typeof beginAim(world, slot, false) === 'object');
    if (usable !== undefined) controller.choose(usable, false);
    else if (aim) controller.cancel();
    else controller.choose(SLOTS.find((slot) => gadgetIn(world, slot)) ?? 0, false);
  }

  /** The nearest guard in view, or else the player. */
  private firstToExamine(): number {
    const { world } = this.context;
    const here = playerCellOf(world);
    const away = (cell: number): number =>
      Math.hypot(xOf(world, cell) - xOf(world, here), yOf(world, cell) - yOf(world, here));
    const cells = allGuards(world)
      .filter((guard) => isInView(world, guard))
      .map((guard) => world.components.GridPosition.cell[guard]);
    return cells.sort((a, b) => away(a) - away(b))[0] ?? here;
  }
}
