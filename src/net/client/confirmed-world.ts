import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { readSave } from '../../engine/files/read.ts';
import type { Game } from '../../engine/game.ts';
import type { Inputs } from '../../engine/mode.ts';
import type { Moment } from '../../engine/replay/chapter.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { PAST_MOMENTS } from '../messages.ts';
import { clientHash, reveal, stepRedacted } from '../secrets.ts';
import type { Batch, ConfirmedTick, Snapshot } from '../wire.ts';

/** The game as the server has confirmed it since a snapshot, and the ticks that have arrived but not yet been run. */
export class ConfirmedWorld {
  /** In a mode with no secrets it is the true game, and records itself from the snapshot on. */
  readonly game: Game;
  readonly world: AnyWorld;
  readonly inputs: Inputs;
  /** True once a hash has differed from the server's. The world then stands still until a snapshot comes. */
  isDesynced = false;
  private readonly hasSecrets: boolean;
  private readonly pastMoments: readonly Moment[];
  private waiting: (ConfirmedTick & { readonly hash?: number })[] = [];

  constructor({ mode, online }: OnlineDefinition, { header, file }: Snapshot) {
    const { game, notes } = readSave(file, 'the snapshot', [mode]);
    const moments = v.safeParse(PAST_MOMENTS, notes);
    if (!moments.success) throw new InputError('its notes are not moments');
    this.game = game;
    this.world = game.world;
    this.hasSecrets = online.hasSecrets;
    this.pastMoments = moments.output;
    this.inputs = new Uint32Array(game.rules.seats);
    this.setInputs(header.words);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  get newestTick(): number {
    return this.tick + this.waiting.length;
  }

  get isOver(): boolean {
    return !this.isDesynced && this.game.isOver;
  }

  /** Of the whole match. A mode with secrets has none. */
  get moments(): Moment[] {
    const { moments, recording } = this.game;
    const start = this.tick - recording.ticks;
    return [...this.pastMoments, ...moments.map((moment) => ({ ...moment, tick: start + moment.tick }))];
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
    if (this.hasSecrets) {
      stepRedacted(this.game, this.inputs);
      reveal(this.world, next.reveals);
    } else this.game.step(this.inputs);
    this.isDesynced = next.hash !== undefined && next.hash !== clientHash(this.world);
    if (this.isDesynced) this.waiting = [];
    return true;
  }

  private setInputs(words: readonly number[]): void {
    if (words.length !== this.inputs.length) throw new InputError('it has words for another number of seats');
    this.inputs.set(words);
  }
}
