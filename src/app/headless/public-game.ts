// The object that the library, or a tournament's `copy`, hands out for a game. It shows only what is promised, and
// lets in no input that would make a save unreadable.

import { choose, InputError } from '../../core/input-error.ts';
import { writeReplay, writeSave } from '../../engine/files/write.ts';
import type { Game as RecordedGame } from '../../engine/game.ts';
import { GameCopy } from '../../engine/game-copy.ts';
import { NO_INPUT } from '../../engine/mode.ts';
import { botsOf, defaultBot, definitionOf } from '../../modes/mode-definition.ts';
import { MODE_DEFINITIONS } from '../modes.ts';
import type { Bot, Game, Strategy } from '../public/game.ts';
import {
  type AnyGame,
  apiOf,
  describeValue,
  readAction,
  redealtCopy,
  seatResults,
  seedOfCopy,
} from './bot-apis.ts';
import { creditsOfBots } from './credits.ts';
import { Pacer } from './pacer.ts';

const LARGEST_INPUT = 2 ** 32 - 1;
/**
 * A tournament's copy comes from the command's code, and a bot may hand it to the library's. Each has its own queries
 * and caches, so the library's functions call on the code that made the game.
 */
const HANDLE = Symbol.for('deepfuse.game');

/** For the bots that were made from a Strategy. */
const pacersOfBots = new WeakMap<Bot, Pacer>();

class GameHandle {
  readonly game: AnyGame;
  private readonly words: Uint32Array;

  constructor(game: AnyGame) {
    this.game = game;
    this.words = new Uint32Array(game.rules.seats);
  }

  checkSeat(seat: number): number {
    const { seats } = this.game.rules;
    if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
    throw new InputError(`the seat must be a whole number from 0 to ${seats - 1}, not ${seat}`);
  }

  step(inputs: ArrayLike<number | string>, waitMs?: number): void {
    const { words } = this;
    if (inputs?.length !== words.length)
      throw new InputError(`step takes a list of ${words.length}, one input a seat`);
    for (let seat = 0; seat < words.length; seat++) words[seat] = this.wordOf(inputs[seat]);
    this.game.step(words, waitMs);
  }

  act(seat: number, action: string, others: readonly (Bot | undefined)[] = []): void {
    const { game, words } = this;
    const pacer = new Pacer(game, this.checkSeat(seat));
    const input = readAction(game, action);
    let word: number | undefined = pacer.next() ?? pacer.begin(input);
    while (word !== undefined && !game.isOver) {
      for (let other = 0; other < words.length; other++)
        words[other] = other === seat ? word : this.wordOf(others[other]?.() ?? NO_INPUT);
      game.step(words);
      word = pacer.isAsked ? pacer.next() : undefined;
    }
  }

  playOut(bots: readonly Bot[]): void {
    const { game, words } = this;
    if (bots?.length !== words.length)
      throw new InputError(`playOut takes a list of ${words.length}, one bot a seat`);
    const pacers = bots.flatMap((bot) => pacersOfBots.get(bot) ?? []);
    while (
      !game.isOver &&
      game.world.state.tick < game.rules.timeoutTicks &&
      !pacers.some((pacer) => pacer.isStalling)
    ) {
      for (let seat = 0; seat < words.length; seat++) words[seat] = this.wordOf(bots[seat]() ?? NO_INPUT);
      game.step(words);
    }
  }

  createBot(seat: number, choice: string | Strategy | undefined): Bot {
    const { game } = this;
    this.checkSeat(seat);
    if (typeof choice === 'function') return this.pace(seat, choice);
    const definition = definitionOf(MODE_DEFINITIONS, game.setup.mode);
    const name =
      choice === undefined
        ? defaultBot(definition, game.setup.difficulty)
        : choose('bot', choice, botsOf(definition).names);
    const bot = botsOf(definition).create(game.world, name, seat, game.setup.seed);
    // A copy shares its world with the others, and asking for it puts its own state there.
    return game instanceof GameCopy ? () => game.world && bot() : bot;
  }

  save(): Uint8Array {
    return writeSave(this.recorded());
  }

  saveReplay(names: readonly string[] | undefined): Uint8Array {
    const { seats } = this.game.rules;
    if (
      names !== undefined &&
      (!Array.isArray(names) || names.length !== seats || names.some((name) => typeof name !== 'string'))
    )
      throw new InputError(`saveReplay takes a list of ${seats}, one name a seat`);
    return writeReplay(this.recorded(), names && creditsOfBots(names));
  }

  private recorded(): RecordedGame {
    const recorded = this.game instanceof GameCopy ? this.game.recorded() : this.game;
    if (!recorded)
      throw new InputError('a copy whose secrets were dealt afresh has no past, so it cannot be saved');
    return recorded;
  }

  private wordOf(input: unknown): number {
    if (typeof input === 'string') return readAction(this.game, input);
    if (typeof input === 'number' && input >>> 0 === input) return input;
    throw new InputError(
      `an input is an action's name, or a whole number from 0 to ${LARGEST_INPUT}, not ${describeValue(input)}`,
    );
  }

  private pace(seat: number, strategy: Strategy): Bot {
    const { game } = this;
    const pacer = new Pacer(game, seat);
    let copies = 0;
    const copy = (): Game => publicGameOf(redealtCopy(game, seedOfCopy(game, seat, copies++)));
    const bot = (): number =>
      pacer.next() ?? pacer.begin(readAction(game, strategy(apiOf(game).observe(game.world, seat), copy)));
    pacersOfBots.set(bot, pacer);
    return bot;
  }
}

export function handleOf(game: Game): GameHandle {
  const handle = (game as { [HANDLE]?: GameHandle } | undefined)?.[HANDLE];
  if (handle) return handle;
  throw new TypeError('the game must come from createGame or loadGame');
}

export function publicGameOf(game: AnyGame): Game {
  const { seats, ticksPerSecond, timeoutTicks } = game.rules;
  const handle = new GameHandle(game);
  const publicGame: Game = {
    setup: game.setup,
    rules: { ticksPerSecond, seats, timeoutTicks },
    events: game.events,
    get isOver() {
      return game.isOver;
    },
    step: (inputs, waitMs) => handle.step(inputs, waitMs),
    playOut(bots) {
      handle.playOut(bots);
      return game.result();
    },
    result: () => game.result(),
    act: (seat, action, others) => handle.act(seat, action, others),
    observe: (seat = 0) => apiOf(game).observe(game.world, handle.checkSeat(seat)),
    places: () => seatResults(game).map(({ place, score }) => ({ place, score })),
    clone: () => publicGameOf(GameCopy.of(game)),
    redeal(seed) {
      if (typeof seed !== 'string') throw new InputError('redeal takes a seed, which is any text');
      return publicGameOf(redealtCopy(game, seed));
    },
  };
  return Object.defineProperty(publicGame, HANDLE, { value: handle });
}
