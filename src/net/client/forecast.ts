import { restoreSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { Events } from '../../engine/events.ts';
import type { Inputs, Rules } from '../../engine/mode.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { type Order, OrderQueue, releasePresses } from '../orders.ts';
import { stepBlind } from '../secrets.ts';
import type { Confirmed } from './confirmed.ts';

/** The world that is shown: the confirmed one, run on with one's own orders, while the others hold their course. */
export class Forecast {
  readonly world: AnyWorld;
  /** Those of the last tick. */
  readonly events = new Events();
  private readonly definition: OnlineDefinition;
  private readonly inputs: Inputs;
  private readonly queue: OrderQueue;
  /** Sent, and not yet applied by the server. */
  private unapplied: Order[] = [];

  constructor(definition: OnlineDefinition, rules: Rules, ownSeats: readonly number[]) {
    this.definition = definition;
    this.world = definition.mode.generate(rules, '');
    this.world.isForecast = true;
    this.inputs = new Uint32Array(rules.seats);
    this.queue = new OrderQueue(ownSeats, definition.online.pressBits, rules.ticksPerSecond);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  add(order: Order): void {
    this.unapplied.push(order);
    this.queue.waiting.push(order);
  }

  forgetUpTo(serial: number): void {
    this.unapplied = this.unapplied.filter((order) => order.serial > serial);
  }

  restartFrom({ world, inputs }: Confirmed): void {
    restoreSnapshot(this.world, world.words);
    this.inputs.set(inputs);
    this.queue.waiting.splice(0, Infinity, ...this.unapplied);
  }

  step(): void {
    releasePresses(this.inputs, this.definition.online.pressBits);
    this.queue.apply(this.tick + 1, this.inputs);
    stepBlind(this.definition.mode, this.world, this.inputs, this.events);
  }
}
