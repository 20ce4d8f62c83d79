import { DX, DY, EAST, NO_CELL, NORTH, neighbour, SOUTH, WEST, xOf, yOf } from '../../../grid/grid.ts';
import { REPEAT_GAP_MS } from '../../../scene/text/text-screen.ts';
import type { Controls, Intent } from '../../../scene/view.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { gadgetIn } from '../sim/player/gadgets.ts';
import { guardsOf, heartsOf, isInView, playerCellOf } from '../sim/world.ts';
import { beginAim, LEAP, nextTarget } from './aim.ts';
import type { Pilot } from './pilot.ts';
import { type HeistViewContext, isOver } from './view-context.ts';

const REPEAT_MS = { first: 260, later: 110 };
const STEPS: Partial<Record<Intent, number>> = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
/** A pad has no `swap`, and nothing to undo here. */
const BUTTONS: Partial<Record<Intent, number>> = {
  slot1: 0,
  slot2: 1,
  slot3: 2,
  slot4: 3,
  swap: LEAP,
  undo: LEAP,
};

/** The keyboard, a pad and the tools. The keys walk, examine or aim, and only keys change which. */
export class Keys {
  private readonly context: HeistViewContext;
  private readonly pilot: Pilot;
  private held: { readonly direction: number; readonly alarm: number; atMs: number } | undefined;
  private lastPress = { intent: '', atMs: 0 };

  constructor(context: HeistViewContext, pilot: Pilot) {
    this.context = context;
    this.pilot = pilot;
  }

  handleIntent(intent: Intent): void {
    const { context, pilot } = this;
    if (this.isStreamed(intent)) this.walkOn();
    else if (intent === 'zoomIn' || intent === 'zoomOut') context.lens.zoom(intent === 'zoomIn' ? 1 : -1);
    else if (intent === 'view' || intent === 'hint') context.showsLog = !context.showsLog;
    else if (!context.isWatched && !isOver(context.world)) {
      context.isPointing = context.showsLog = false;
      context.lens.release();
      pilot.halt();
      if (context.aim?.isByPointer && intent !== 'action') context.aim = undefined;
      this.play(intent);
    }
  }

  /** Call in every frame. A held key walks on until something happens. */
  repeat({ dx, dy }: Controls): void {
    const { held, context } = this;
    if (!held || context.timeMs < held.atMs) return;
    const isStillHeld = dx * DX[held.direction] + dy * DY[held.direction] > 0;
    if (isStillHeld) this.walkOn();
    else this.held = undefined;
  }

  private walkOn(): void {
    const { held, context } = this;
    if (!held) return;
    held.atMs = context.timeMs + REPEAT_MS.later;
    if (this.alarm() > held.alarm || !this.move(held.direction, true)) this.held = undefined;
  }

  /** With no releases, a held key comes as a stream of presses, which must not walk through a warning. */
  private isStreamed(intent: Intent): boolean {
    const { lastPress, context } = this;
    const gapMs = context.timeMs - lastPress.atMs;
    this.lastPress = { intent, atMs: context.timeMs };
    const isRepeat = intent in STEPS && intent === lastPress.intent && gapMs <= REPEAT_GAP_MS;
    return isRepeat && context.scene.textScreen?.hearsReleases === false;
  }

  /** Rises when a guard comes into view, a chase begins, a heart is lost or a floor is left. */
  private alarm(): number {
    const { world } = this.context;
    const { timesSeen, depth } = world.state;
    const hearts = heartsOf(world);
    return (
      guardsOf(world).filter((guard) => isInView(world, guard)).length + 100 * (timesSeen - hearts + depth)
    );
  }

  private play(intent: Intent): void {
    const { context, pilot } = this;
    const [direction, button] = [STEPS[intent], BUTTONS[intent]];
    this.held = undefined;
    if (direction !== undefined) {
      const held = { direction, alarm: this.alarm(), atMs: context.timeMs + REPEAT_MS.first };
      if (this.move(direction, false)) this.held = held;
    } else if (button !== undefined) {
      if (context.aim?.button === button) pilot.fire(context.aim.target);
      else pilot.choose(button, false);
    } else if (intent === 'action') this.confirm();
    else if (intent === 'power') this.chooseNext();
    else if (intent === 'odds') {
      context.examined = NO_CELL;
      pilot.explore();
    } else if (intent === 'special' || intent === 'back') {
      const begins = intent === 'special' && !context.aim && context.examined === NO_CELL;
      context.examined = begins ? this.firstToExamine() : NO_CELL;
      pilot.cancel();
    }
  }

  /** Returns whether a held key may repeat it. */
  private move(direction: number, isRepeat: boolean): boolean {
    const { context } = this;
    const { world, aim, examined } = context;
    if (aim && !aim.isByPointer) aim.target = nextTarget(world, aim, direction);
    else if (examined === NO_CELL) return this.pilot.step(direction, isRepeat);
    else {
      const next = neighbour(world, examined, direction);
      const { floorWidth, floorHeight } = world.state;
      if (next !== NO_CELL && xOf(world, next) < floorWidth && yOf(world, next) < floorHeight)
        context.examined = next;
    }
    return true;
  }

  private confirm(): void {
    const { context, pilot } = this;
    const { aim, examined } = context;
    context.examined = NO_CELL;
    if (aim) pilot.fire(aim.target);
    else if (examined === NO_CELL) pilot.wait();
    else if (examined !== playerCellOf(context.world)) pilot.goTo(examined);
  }

  /** Goes through the gadgets that have a use here, and then puts them away. */
  private chooseNext(): void {
    const { context, pilot } = this;
    const { world, aim } = context;
    const slots = Array.from({ length: SLOT_COUNT }, (_, slot) => slot).filter(
      (slot) => slot > (aim?.button ?? -1),
    );
    const usable = slots.find((slot) => typeof beginAim(world, slot, false) !== 'string');
    if (usable !== undefined) pilot.choose(usable, false);
    else if (aim) pilot.cancel();
    else pilot.choose(slots.find((slot) => gadgetIn(world, slot)) ?? 0, false);
  }

  /** The nearest guard in view, or else the hero. */
  private firstToExamine(): number {
    const { world } = this.context;
    const here = playerCellOf(world);
    const away = (cell: number): number =>
      Math.hypot(xOf(world, cell) - xOf(world, here), yOf(world, cell) - yOf(world, here));
    const cells = guardsOf(world)
      .filter((guard) => isInView(world, guard))
      .map((guard) => world.components.GridPosition.cell[guard]);
    return cells.sort((a, b) => away(a) - away(b))[0] ?? here;
  }
}
