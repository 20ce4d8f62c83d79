import { NO_INPUT } from '../../../engine/mode.ts';
import { DIRECTIONS, NO_CELL, neighbour } from '../../../grid/grid.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { AutoTravel, exitCell, explorePath, STOP_TEXTS } from '../bot/travel.ts';
import { stepInput, WAIT } from '../sim/input.ts';
import { previewStep } from '../sim/player/moves.ts';
import { endsWatched } from '../sim/sight/watched-cells.ts';
import { TILES } from '../sim/tiles.ts';
import { isPlayerSeen, playerCellOf } from '../sim/world.ts';
import { beginAim } from './aim.ts';
import { Tone } from './log.ts';
import { SOUNDS } from './sounds.ts';
import { type HeistViewContext, isOver } from './view-context.ts';

const TRAVEL_STEP_MS = 85;

/** Turns what the player wants into input words, whatever the device. */
export class Pilot {
  private readonly context: HeistViewContext;
  private readonly orders: number[] = [];
  private journey: AutoTravel | undefined;
  private nextStepAtMs = 0;
  /** The depth of which the player has been told that nothing is left to explore. */
  private exploredDepth = 0;

  constructor(context: HeistViewContext) {
    this.context = context;
  }

  get isTravelling(): boolean {
    return this.journey !== undefined;
  }

  nextInput(): number {
    const { context, journey } = this;
    if (this.orders.length > 0) return this.orders.shift() as number;
    if (!journey || context.timeMs < this.nextStepAtMs || isOver(context.world)) return NO_INPUT;
    const next = journey.next();
    this.nextStepAtMs = context.timeMs + TRAVEL_STEP_MS;
    if (typeof next === 'number') return next;
    this.halt();
    if (next === 'explored') this.exploredDepth = context.world.state.depth;
    if (next !== 'arrived' && next !== 'newFloor') context.log.say(STOP_TEXTS[next], Tone.wary);
    return NO_INPUT;
  }

  halt(): void {
    this.journey = undefined;
  }

  /** Drops whatever waits for an answer. */
  cancel(): void {
    this.halt();
    this.context.aim = this.context.warning = undefined;
  }

  wait(): void {
    this.order(WAIT);
  }

  /** A step into danger is held back once. Returns whether it is a plain walk, which a held key may repeat. */
  step(direction: number, isRepeat = false): boolean {
    const { context } = this;
    const { world } = context;
    const input = stepInput(direction);
    const move = previewStep(world, direction);
    if (isRepeat && move.action !== 'walk') return false;
    const danger = this.dangerOf(move);
    if (danger && (isRepeat || context.warning?.input !== input)) {
      this.cancel();
      context.warning = { input, cell: move.cell, text: `${danger} Step again to dare it.` };
      context.scene.play(SOUNDS.heldBack);
      return false;
    }
    this.order(input);
    return move.action === 'walk' && !danger;
  }

  /** To the hero's own cell is to wait, and to the next is one step. */
  goTo(cell: number): void {
    const { world, log } = this.context;
    const here = playerCellOf(world);
    const direction = DIRECTIONS.find((way) => neighbour(world, here, way) === cell);
    if (cell === here) this.wait();
    else if (direction !== undefined) this.step(direction);
    else if (!isExplored(world, cell)) log.say('You know no way there.', Tone.wary);
    else this.setOut(new AutoTravel(world, cell));
  }

  /** Once the floor is known, and the player has been told so, it makes for the stairs. */
  explore(): void {
    const { world } = this.context;
    const isDone = this.exploredDepth === world.state.depth && explorePath(world).length === 0;
    this.setOut(
      isDone && exitCell(world) !== NO_CELL ? new AutoTravel(world, exitCell(world)) : new AutoTravel(world),
    );
  }

  /** Chooses one of the HUD's buttons. Returns whether it has anything to aim at. */
  choose(button: number, isByPointer: boolean): boolean {
    const { context } = this;
    const aim = beginAim(context.world, button, isByPointer);
    this.cancel();
    if (typeof aim === 'string') context.log.say(aim, Tone.wary);
    else context.aim = aim;
    context.scene.play(context.aim ? SOUNDS.gadgetReady : SOUNDS.orderRefused);
    return context.aim !== undefined;
  }

  fire(target: number): void {
    const { aim } = this.context;
    if (aim?.targets.includes(target)) this.order(aim.inputFor(target));
    else this.cancel();
  }

  private dangerOf(move: ReturnType<typeof previewStep>): string | undefined {
    const { world } = this.context;
    if (move.action === 'refused' || move.cell === playerCellOf(world)) return undefined;
    if (TILES.kinds[world.cells.knownTile[move.cell]].harmful) return 'That is on fire.';
    // Once he is seen, a warning would only slow his flight.
    return !isPlayerSeen(world) && endsWatched(world, move) ? 'You would be seen there.' : undefined;
  }

  private setOut(journey: AutoTravel): void {
    this.cancel();
    this.journey = journey;
    this.nextStepAtMs = 0;
  }

  private order(input: number): void {
    this.cancel();
    this.orders.push(input);
  }
}
