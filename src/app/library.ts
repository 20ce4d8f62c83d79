// The `deepfuse` package: any mode without a screen. docs/library.md is its manual, and public/ holds its types.
import { choose, InputError } from '../core/input-error.ts';
import { readSave } from '../engine/files/read.ts';
import { writeSave } from '../engine/files/write.ts';
import { Game as RunningGame } from '../engine/game.ts';
import { optionNames, resolveSetup, SETUP_KEYS } from '../engine/setup.ts';
import { botsOf, defaultBot, definitionOf } from '../modes/mode-definition.ts';
import { SpriteList as InternalSpriteList } from '../scene/sprite-list.ts';
import { spritesOf as readSprites } from '../scene/sprites-of.ts';
import { App } from '../shell/app.ts';
import type { Driver as ShellDriver } from '../shell/driver.ts';
import type { DriverMessage as ShellMessage } from '../shell/driver-messages.ts';
import { MODE_DEFINITIONS } from './modes.ts';
import type { Driver, DriverMessage, Link } from './public/driver.ts';
import type { Sprite, SpriteList } from './public/frame.ts';
import type { Bot, Game, Settings } from './public/game.ts';

export { InputError, NewerFileError } from '../core/input-error.ts';
export type { Driver, DriverListener, DriverMessage } from './public/driver.ts';
export type { Scene, Screen, Sprite } from './public/frame.ts';
export type { Bot, Game, GameResult, Settings } from './public/game.ts';

const MODES = MODE_DEFINITIONS.map((definition) => definition.mode);
const SETTING_NAMES = [...SETUP_KEYS, ...optionNames(MODES)];
const DEFAULT_SEED = '1';
const LARGEST_INPUT = 2 ** 32 - 1;

/** By the public object that the caller holds. */
const games = new WeakMap<Game, RunningGame>();

function running(game: Game): RunningGame {
  const found = games.get(game);
  if (found) return found;
  throw new TypeError('the game must come from createGame or loadGame');
}

/** Shows only what is promised, and lets in no input that would make a save unreadable. */
function publicGameOf(game: RunningGame): Game {
  const { seats, ticksPerSecond, timeoutTicks } = game.rules;
  const words = new Uint32Array(seats);
  const publicGame: Game = {
    setup: game.setup,
    rules: { ticksPerSecond, seats, timeoutTicks },
    events: game.events,
    get isOver() {
      return game.isOver;
    },
    step(inputs, waitMs) {
      if (inputs?.length !== seats) throw new InputError(`step takes a list of ${seats}, one input a seat`);
      for (let seat = 0; seat < seats; seat++) {
        words[seat] = inputs[seat];
        if (words[seat] !== inputs[seat])
          throw new InputError(`an input is a whole number from 0 to ${LARGEST_INPUT}, not ${inputs[seat]}`);
      }
      game.step(words, waitMs);
    },
    playOut(bots) {
      if (bots?.length !== seats) throw new InputError(`playOut takes a list of ${seats}, one bot a seat`);
      return game.playOut(bots);
    },
    result: () => game.result(),
  };
  games.set(publicGame, game);
  return publicGame;
}

export function createGame(settings: Settings): Game {
  const typed = Object.entries(settings ?? {}).map(([name, value]) => [
    choose('setting', name, SETTING_NAMES),
    value?.toString(),
  ]);
  const setup = resolveSetup(MODES, Object.fromEntries(typed), DEFAULT_SEED);
  return publicGameOf(new RunningGame(definitionOf(MODE_DEFINITIONS, setup.mode).mode, setup));
}

/** Without a name, it is the bot that suits the game's difficulty. */
export function createBot(game: Game, seat = 0, name?: string): Bot {
  const { world, setup, rules } = running(game);
  const definition = definitionOf(MODE_DEFINITIONS, setup.mode);
  if (!Number.isInteger(seat) || seat < 0 || seat >= rules.seats)
    throw new InputError(`the seat must be a whole number from 0 to ${rules.seats - 1}, not ${seat}`);
  const chosen =
    name === undefined
      ? defaultBot(definition, setup.difficulty)
      : choose('bot', name, botsOf(definition).names);
  return botsOf(definition).create(world, chosen, seat, setup.seed);
}

export function saveGame(game: Game): Uint8Array {
  return writeSave(running(game));
}

/** `fileName` is only for the messages of errors. */
export function loadGame(bytes: Uint8Array, fileName = 'the save'): Game {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('a save must be given as a Uint8Array');
  return publicGameOf(readSave(bytes, fileName, MODES).game);
}

/** In the order in which to draw them. */
export function spritesOf(list: SpriteList): Sprite[] {
  if (list instanceof InternalSpriteList) return readSprites(list);
  throw new TypeError("the list must be a scene's backdrop, sprites or overlay");
}

/** The compiler compares the parameters of methods loosely, so this checks each in the direction that it travels. */
type Checked<_Shown extends Parameters<Driver['show']>, _Sent extends ShellMessage> = ShellDriver;

/** Runs the whole game, menus and all, on a driver. docs/drivers.md shows how to write one. */
export async function startShell(driver: Driver, link: Link = {}): Promise<{ putAway(): Promise<void> }> {
  const checked: Checked<Parameters<ShellDriver['show']>, DriverMessage> = driver;
  const app = new App(checked, MODE_DEFINITIONS, link);
  await app.loaded;
  return { putAway: () => app.putAway() };
}
