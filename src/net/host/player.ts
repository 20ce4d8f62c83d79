import { InputError } from '../../core/input-error.ts';
import type { Inputs } from '../../engine/mode.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { BEAT_MS } from '../limits.ts';
import { type Order, OrderQueue } from '../orders.ts';
import type { Receipt } from '../wire.ts';

/** A client repeats its order while it runs. When that stops, its fighters stand, and then bots take over. */
const SILENCE_MS = { stop: 1000, bot: 2000 };
const FURTHEST_AHEAD_SECONDS = 1.5;
const MOST_WAITING = 256;

/** One client's part in a match: its seats, and the orders that it has sent for them. */
export class Player {
  readonly seats: readonly number[];
  private readonly traits: OnlineDefinition['online'];
  private readonly ticksPerSecond: number;
  private readonly queue: OrderQueue;
  private heard = 0;
  private silentMs = 0;

  constructor(seats: readonly number[], traits: OnlineDefinition['online'], ticksPerSecond: number) {
    this.seats = seats;
    this.traits = traits;
    this.ticksPerSecond = ticksPerSecond;
    this.queue = new OrderQueue(seats, traits.pressBits, ticksPerSecond);
  }

  get isAbsent(): boolean {
    return this.silentMs >= SILENCE_MS.bot;
  }

  /** An order names no seat, so a client can move only its own. */
  hear(order: Order, nextTick: number): void {
    const { words, serial } = order;
    if (words.length !== this.seats.length)
      throw new InputError(`it has words for ${words.length} seats, and ${this.seats.length} are yours`);
    if (words.some((word) => (word & ~this.traits.inputBits) !== 0))
      throw new InputError('it has a word that is no input');
    const { waiting } = this.queue;
    if (waiting.length >= MOST_WAITING) waiting.shift();
    waiting.push({
      serial,
      words,
      tick: Math.min(order.tick, nextTick + FURTHEST_AHEAD_SECONDS * this.ticksPerSecond),
    });
    this.heard ||= serial;
    this.silentMs = 0;
  }

  /** For a connection that has closed, or been replaced. */
  drop(): void {
    this.queue.waiting.length = 0;
    this.queue.applied = this.heard = 0;
    this.silentMs = SILENCE_MS.bot;
  }

  fill(tick: number, inputs: Inputs): void {
    this.queue.apply(tick, inputs);
    if (this.silentMs >= SILENCE_MS.stop) for (const seat of this.seats) inputs[seat] = this.traits.stopWord;
  }

  endBeat(): Receipt {
    const receipt = { applied: this.queue.applied, heard: this.heard };
    this.heard = 0;
    this.silentMs += BEAT_MS;
    return receipt;
  }
}
