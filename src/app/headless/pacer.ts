import type { BotApi } from '../../modes/bot-api.ts';
import { type AnyGame, apiOf, readAction } from './bot-apis.ts';

/** Spreads a seat's actions over the ticks that they take, and says when the next decision is due. */
export class Pacer {
  /** The word of a seat that has nothing to decide. */
  readonly stop: number;
  private readonly game: AnyGame;
  private readonly seat: number;
  private readonly api: BotApi;
  private action: Iterator<number, void> | undefined;
  private lastProgress: number | undefined;
  private idleDecisions = 0;

  constructor(game: AnyGame, seat: number) {
    this.game = game;
    this.seat = seat;
    this.api = apiOf(game);
    this.stop = readAction(game, 'stop');
  }

  get isAsked(): boolean {
    return this.api.pace?.isAsked(this.game.world, this.seat) ?? true;
  }

  /** Whether its decisions have got nowhere for so long that the game should be called off. */
  get isStalling(): boolean {
    return this.idleDecisions >= (this.api.stalling?.patience(this.game.world) ?? Infinity);
  }

  /** Call once a tick. Undefined means that a decision is due, and `begin` then gives the word. */
  next(): number | undefined {
    if (this.isAsked) return this.action?.next().value ?? undefined;
    this.action = undefined;
    return this.stop;
  }

  begin(input: number): number {
    const { world } = this.game;
    const progress = this.api.stalling?.progress(world);
    this.idleDecisions = progress === this.lastProgress ? this.idleDecisions + 1 : 0;
    this.lastProgress = progress;
    this.action = this.api.pace?.perform(world, this.seat, input);
    return this.action?.next().value ?? input;
  }
}
