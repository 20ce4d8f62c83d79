import type { Inputs } from '../engine/mode.ts';

/** The input words of one client's seats, which apply from `tick` on. */
export interface InputCommand {
  /** Counts from 1. */
  readonly serial: number;
  readonly tick: number;
  readonly words: readonly number[];
}

/** A press that arrives later than this is dropped, since its bomb would land where the player never meant. */
const STALE_PRESS_SECONDS = 0.5;

/**
 * Turns one client's commands into an input word each tick. The server and the client's prediction both use it,
 * so they agree.
 */
export class InputQueue {
  /** The serial of the last command that took effect. */
  applied = 0;
  readonly waiting: InputCommand[] = [];
  private readonly seats: readonly number[];
  private readonly pressBits: number;
  private readonly staleTicks: number;

  constructor(seats: readonly number[], pressBits: number, ticksPerSecond: number) {
    this.seats = seats;
    this.pressBits = pressBits;
    this.staleTicks = STALE_PRESS_SECONDS * ticksPerSecond;
  }

  /** `inputs` holds what is still held from the tick before. A late command takes effect now. */
  apply(tick: number, inputs: Inputs): void {
    const { waiting, seats, pressBits } = this;
    while (waiting.length > 0 && waiting[0].tick <= tick) {
      // A word with a press gets a tick to itself. Merged with the next it could mean another ware, or another cell.
      if (seats.some((seat) => inputs[seat] & pressBits)) return;
      const [command] = waiting;
      const ignored = tick - command.tick > this.staleTicks ? pressBits : 0;
      waiting.shift();
      for (const [index, seat] of seats.entries()) inputs[seat] = command.words[index] & ~ignored;
      this.applied = command.serial;
    }
  }
}

/** Ends the presses of the last tick, and leaves what is held. */
export function releasePresses(inputs: Inputs, pressBits: number): void {
  for (let seat = 0; seat < inputs.length; seat++) inputs[seat] &= ~pressBits;
}
