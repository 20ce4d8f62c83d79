import { InputError } from '../../core/input-error.ts';
import type { Inputs } from '../../engine/mode.ts';
import type { OnlineSupport } from '../../modes/online.ts';
import { type InputCommand, InputQueue } from '../input-queue.ts';
import { UPDATE_INTERVAL_MS } from '../limits.ts';
import type { Ack } from '../wire.ts';

/** A running client repeats its input. After this much silence its seats stop, and then it is away, and then gone. */
const SILENCE_MS = { stop: 1000, away: 2000, gone: 12_000 };
const FURTHEST_AHEAD_SECONDS = 1.5;
const MOST_WAITING = 256;

/** A cautious bot minds the seat of someone who is `away`. Once they are `gone`, a bot plays under its own name. */
export type Presence = 'present' | 'away' | 'gone';

/** One client's part in a match: its seats, and the commands that it has sent for them. */
export class Player {
  readonly seats: readonly number[];
  private readonly traits: OnlineSupport<never>;
  private readonly ticksPerSecond: number;
  private readonly queue: InputQueue;
  private received = 0;
  private silentMs = 0;

  constructor(seats: readonly number[], traits: OnlineSupport<never>, ticksPerSecond: number) {
    this.seats = seats;
    this.traits = traits;
    this.ticksPerSecond = ticksPerSecond;
    this.queue = new InputQueue(seats, traits.pressBits, ticksPerSecond);
  }

  get presence(): Presence {
    if (this.silentMs >= SILENCE_MS.gone) return 'gone';
    return this.silentMs >= SILENCE_MS.away ? 'away' : 'present';
  }

  /** A command names no seat, so a client can move only its own. */
  receive(command: InputCommand, nextTick: number): void {
    const { words, serial } = command;
    if (words.length !== this.seats.length)
      throw new InputError(`it has words for ${words.length} seats, and ${this.seats.length} are yours`);
    if (words.some((word) => (word & ~this.traits.inputBits) !== 0))
      throw new InputError('it has a word that is no input');
    const { waiting } = this.queue;
    if (waiting.length >= MOST_WAITING) waiting.shift();
    waiting.push({
      serial,
      words,
      tick: Math.min(command.tick, nextTick + FURTHEST_AHEAD_SECONDS * this.ticksPerSecond),
    });
    this.received ||= serial;
    this.silentMs = 0;
  }

  /** For a connection that has closed, or been replaced. */
  drop(presence: Exclude<Presence, 'present'>): void {
    this.queue.waiting.length = 0;
    this.queue.applied = this.received = 0;
    this.silentMs = Math.max(this.silentMs, SILENCE_MS[presence]);
  }

  fill(tick: number, inputs: Inputs): void {
    this.queue.apply(tick, inputs);
    if (this.silentMs >= SILENCE_MS.stop) for (const seat of this.seats) inputs[seat] = this.traits.stopWord;
  }

  /** Call once in each update that is played. */
  countSilence(): void {
    this.silentMs += UPDATE_INTERVAL_MS;
  }

  takeAck(): Ack {
    const ack = { applied: this.queue.applied, received: this.received };
    this.received = 0;
    return ack;
  }
}
