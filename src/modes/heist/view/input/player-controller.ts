import { NO_INPUT } from '../../../../engine/mode.ts';
import { DIRECTIONS, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { type PlainKey, t } from '../../../../text/messages.ts';
import { Encounters } from '../../bot/encounters.ts';
import { AutoTravel, exitCell, explorePath } from '../../bot/travel.ts';
import { isTeachingFloor } from '../../sim/generation/first-floor.ts';
import { choiceOf, stepInput, WAIT } from '../../sim/input.ts';
import { previewStep } from '../../sim/player/moves.ts';
import { Forecast } from '../../sim/sight/forecast.ts';
import { TILES } from '../../sim/tiles.ts';
import { isHunted, isPlayerSeen, playerCellOf } from '../../sim/world.ts';
import { subjectAt } from '../hud/describe.ts';
import { Tone } from '../hud/message-log.ts';
import { SOUNDS } from '../sounds.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';
import { beginAim } from './aim.ts';
import { offerFor } from './offers.ts';

const TRAVEL_STEP_MS = 85;

/** Turns commands from any device into input words. It also runs auto-travel, and asks before a risky step. */
export class PlayerController {
  private readonly context: HeistViewContext;
  private readonly inputs: number[] = [];
  private readonly encounters: Encounters;
  private travel: AutoTravel | undefined;
  private nextStepAtMs = 0;
  /** The floor on which the player was last told that nothing is left to explore. */
  private exploredDepth = 0;

  constructor(context: HeistViewContext) {
    this.context = context;
    this.encounters = new Encounters(context.world);
  }

  get isTravelling(): boolean {
    return this.travel !== undefined;
  }

  nextInput(): number {
    const { context, travel } = this;
    // Guards that are met on foot count too.
    if (!travel) this.encounters.update();
    if (this.inputs.length > 0) return this.inputs.shift() as number;
    if (!travel || context.timeMs < this.nextStepAtMs || isOver(context.world)) return NO_INPUT;
    const next = travel.next();
    this.nextStepAtMs = context.timeMs + TRAVEL_STEP_MS;
    if (typeof next === 'number') return this.makeOffer(choiceOf(next)) ? NO_INPUT : next;
    this.stopTravel();
    if (next === 'explored') this.exploredDepth = context.world.state.depth;
    if (next === 'find') {
      const { title } = subjectAt(context, travel.find);
      context.log.add(() => t('heist-notice', { thing: title }), Tone.wary);
    } else if (next !== 'arrived' && next !== 'newFloor') context.log.add(`heist-travel.${next}`, Tone.wary);
    return NO_INPUT;
  }

  stopTravel(): void {
    this.travel = undefined;
  }

  /** Stops travel, and drops any aim, warning or offer. */
  cancel(): void {
    this.stopTravel();
    this.context.aim = this.context.warning = this.context.offer = undefined;
  }

  wait(): void {
    this.queueWithCare(WAIT, playerCellOf(this.context.world));
  }

  /** Returns whether it was a plain walk with no danger, which a held key may repeat. */
  step(direction: number, isRepeat = false): boolean {
    const { action, cell } = previewStep(this.context.world, direction);
    if ((isRepeat && action !== 'walk') || this.makeOffer(direction)) return false;
    return this.queueWithCare(stepInput(direction), cell, isRepeat) && action === 'walk';
  }

  acceptOffer(): void {
    if (this.context.offer) this.queueInput(this.context.offer.input);
  }

  /** Waits on the player's own cell, steps to an adjacent one, and travels to any other. */
  goTo(cell: number): void {
    const { world, log } = this.context;
    const here = playerCellOf(world);
    const direction = DIRECTIONS.find((way) => neighbour(world, here, way) === cell);
    if (cell === this.context.offer?.cell) this.acceptOffer();
    else if (cell === here) this.wait();
    else if (direction !== undefined) this.step(direction);
    else if (!isExplored(world, cell)) log.add('heist-travel.noWay', Tone.wary);
    else this.startTravel(cell);
  }

  /** Auto-explores. Once the player has been told that the floor is explored, it travels to the stairs. */
  explore(): void {
    const { world } = this.context;
    // The teaching floor's stairs come last, and all that is left unexplored then lies back past its sentries.
    const isDone =
      isTeachingFloor(world) || (this.exploredDepth === world.state.depth && explorePath(world).length === 0);
    this.startTravel(isDone && !isHunted(world) && exitCell(world) !== NO_CELL ? exitCell(world) : undefined);
  }

  /** Chooses one of the HUD's buttons. Returns whether it has anything to aim at. */
  choose(button: number, isByPointer: boolean): boolean {
    const { context } = this;
    const aim = beginAim(context.world, button, isByPointer);
    this.cancel();
    if (typeof aim !== 'object') context.log.add(aim, Tone.wary);
    else context.aim = aim;
    if (context.aim && !isByPointer) context.examined = NO_CELL;
    context.scene.play(context.aim ? SOUNDS.gadgetReady : SOUNDS.orderRefused);
    return context.aim !== undefined;
  }

  fire(target: number): void {
    const { aim } = this.context;
    if (aim?.targets.includes(target)) this.queueInput(aim.inputFor(target));
    else this.cancel();
  }

  /** An input that ends in danger must be given twice, and not by a held key. Returns whether it was safe. */
  private queueWithCare(input: number, cell: number, isRepeat = false): boolean {
    const { context } = this;
    const danger = this.dangerOf(input, cell);
    if (danger && (isRepeat || context.warning?.input !== input)) {
      this.cancel();
      context.warning = { input, cell, message: danger };
      context.scene.play(SOUNDS.heldBack);
    } else this.queueInput(input);
    return !danger;
  }

  private dangerOf(input: number, cell: number): PlainKey | undefined {
    const { world } = this.context;
    const stays = cell === playerCellOf(world);
    if (!stays && TILES.kinds[world.cells.knownTile[cell]].harmful) return 'heist-warning.fire';
    // Once the player is seen, a warning would only slow the escape.
    if (isPlayerSeen(world)) return undefined;
    const forecast = new Forecast(world);
    if (forecast.isSeenAfter(input)) return stays ? 'heist-warning.watched-here' : 'heist-warning.watched';
    return forecast.isMinerSeenAfter(input) ? 'heist-warning.miner' : undefined;
  }

  /** Returns whether a step that way has a deed to offer, which is then shown. */
  private makeOffer(direction: number): boolean {
    const { context } = this;
    const offer = offerFor(context.world, direction);
    if (!offer) return false;
    this.cancel();
    context.offer = offer;
    context.scene.play(SOUNDS.gadgetReady);
    return true;
  }

  private startTravel(goal: number | undefined): void {
    this.cancel();
    this.travel = new AutoTravel(this.context.world, this.encounters, goal);
    this.nextStepAtMs = 0;
  }

  private queueInput(input: number): void {
    this.cancel();
    this.inputs.push(input);
  }
}
