import { InputError } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { decodeColumns, type EncodedWorld } from '../../engine/columns/encoding.ts';
import { validateWorld } from '../../engine/columns/validate.ts';
import { Events } from '../../engine/events.ts';
import type { Inputs, Mode, Rules } from '../../engine/mode.ts';
import { publicHash, reveal, stepRedacted } from '../secrets.ts';
import type { Batch, ConfirmedTick } from '../wire.ts';

/** The world as the server has confirmed it, and the ticks that have arrived but not yet been run. */
export class ConfirmedWorld {
  readonly world: AnyWorld;
  /** The events of the last tick. */
  readonly events = new Events();
  readonly inputs: Inputs;
  /** True once a hash has differed from the server's. The world then stands still until a snapshot comes. */
  isDesynced = false;
  private readonly mode: Mode;
  private waiting: (ConfirmedTick & { readonly hash?: number })[] = [];

  constructor(mode: Mode, rules: Rules) {
    this.mode = mode;
    this.world = mode.generate(rules, '');
    this.inputs = new Uint32Array(rules.seats);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  get newestTick(): number {
    return this.tick + this.waiting.length;
  }

  get isOver(): boolean {
    return !this.isDesynced && this.mode.outcome(this.world) !== 'playing';
  }

  restore(state: EncodedWorld, words: readonly number[]): void {
    decodeColumns(this.world, state);
    validateWorld(this.mode, this.world);
    this.setInputs(words);
    this.waiting = [];
    this.isDesynced = false;
  }

  receive({ ticks, hash }: Batch): void {
    if (this.isDesynced) return;
    this.waiting.push(...ticks.map((tick) => (tick === ticks.at(-1) ? { ...tick, hash } : tick)));
  }

  /** Returns false if no tick is waiting. */
  step(): boolean {
    const next = this.waiting.shift();
    if (!next) return false;
    this.setInputs(next.words);
    stepRedacted(this.mode, this.world, this.inputs, this.events);
    reveal(this.world, next.reveals);
    this.isDesynced = next.hash !== undefined && next.hash !== publicHash(this.world);
    if (this.isDesynced) this.waiting = [];
    return true;
  }

  private setInputs(words: readonly number[]): void {
    if (words.length !== this.inputs.length) throw new InputError('it has words for another number of seats');
    this.inputs.set(words);
  }
}
