import { restoreSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { Events } from '../../engine/events.ts';
import type { Inputs, Rules } from '../../engine/mode.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { type InputCommand, InputQueue, releasePresses } from '../input-queue.ts';
import { stepRedacted } from '../secrets.ts';
import type { ConfirmedWorld } from './confirmed-world.ts';

/**
 * The world that is drawn: the confirmed one, stepped ahead with our own inputs, assuming that the others' do not
 * change.
 */
export class PredictedWorld {
  readonly world: AnyWorld;
  /** The events of the last tick. */
  readonly events = new Events();
  private readonly definition: OnlineDefinition;
  private readonly inputs: Inputs;
  private readonly queue: InputQueue;
  /** Sent, and not yet applied by the server. */
  private unapplied: InputCommand[] = [];

  constructor(definition: OnlineDefinition, rules: Rules, ownSeats: readonly number[]) {
    this.definition = definition;
    this.world = definition.mode.generate(rules, '');
    this.world.isPrediction = true;
    this.inputs = new Uint32Array(rules.seats);
    this.queue = new InputQueue(ownSeats, definition.online.pressBits, rules.ticksPerSecond);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  add(command: InputCommand): void {
    this.unapplied.push(command);
    this.queue.waiting.push(command);
  }

  forgetUpTo(serial: number): void {
    this.unapplied = this.unapplied.filter((command) => command.serial > serial);
  }

  restartFrom({ world, inputs }: ConfirmedWorld): void {
    restoreSnapshot(this.world, world.words);
    this.inputs.set(inputs);
    this.queue.waiting.splice(0, Infinity, ...this.unapplied);
  }

  step(): void {
    releasePresses(this.inputs, this.definition.online.pressBits);
    this.queue.apply(this.tick + 1, this.inputs);
    stepRedacted(this.definition.mode, this.world, this.inputs, this.events);
  }
}
