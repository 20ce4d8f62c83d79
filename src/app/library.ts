// The `deepfuse` package: any mode without a screen. docs/library.md is its manual, and public/ holds its types.
import { choose } from '../core/input-error.ts';
import { readSave } from '../engine/files/read.ts';
import { optionNames, resolveSetup, SETUP_KEYS, type TypedSetup } from '../engine/setup.ts';
import { definitionOf } from '../modes/mode-definition.ts';
import { newGameOf } from '../modes/new-game.ts';
import { SpriteList as InternalSpriteList } from '../scene/sprite-list.ts';
import { spritesOf as readSprites } from '../scene/sprites-of.ts';
import { App } from '../shell/app.ts';
import type { Driver as ShellDriver } from '../shell/driver.ts';
import type { DriverMessage as ShellMessage } from '../shell/driver-messages.ts';
import { definitionsOfPack, readGivenLevel } from './headless/given-files.ts';
import { handleOf, publicGameOf } from './headless/public-game.ts';
import { MODE_DEFINITIONS } from './modes.ts';
import type { Driver, DriverMessage, Link } from './public/driver.ts';
import type { Sprite, SpriteList } from './public/frame.ts';
import type { Bot, Game, GameFiles, Settings, Strategy } from './public/game.ts';

export { InputError, NewerFileError } from '../core/input-error.ts';
export type { Driver, DriverListener, DriverMessage } from './public/driver.ts';
export type { Scene, Screen, Sprite } from './public/frame.ts';
export type { Bot, Game, GameResult, Observation, Settings, Strategy } from './public/game.ts';

const MODES = MODE_DEFINITIONS.map((definition) => definition.mode);
const SETTING_NAMES = [...SETUP_KEYS, ...optionNames(MODES)];
const DEFAULT_SEED = '1';

export function createGame(settings: Settings, files: GameFiles = {}): Game {
  const typed = Object.entries(settings ?? {})
    .map(([name, value]) => [choose('setting', name, SETTING_NAMES), value?.toString()])
    .filter(([, value]) => value !== undefined);
  const given: TypedSetup = Object.fromEntries(typed);
  for (const name of Object.keys(files)) choose('file', name, ['level', 'pack']);
  const definitions = files.pack === undefined ? MODE_DEFINITIONS : definitionsOfPack(files.pack);
  const level = files.level === undefined ? undefined : readGivenLevel(definitions, files.level, given.mode);
  const setup = resolveSetup(
    definitions.map(({ mode }) => mode),
    { ...level?.setup, ...given },
    DEFAULT_SEED,
  );
  return publicGameOf(newGameOf(definitionOf(definitions, setup.mode), setup, { level: level?.picture }));
}

/** One of the game's own by name, or one made from your function. By default it is the one that suits the difficulty. */
export function createBot(game: Game, seat = 0, bot?: string | Strategy): Bot {
  return handleOf(game).createBot(seat, bot);
}

export function saveGame(game: Game): Uint8Array {
  return handleOf(game).save();
}

/** The bytes of a replay of the game so far. `names` has one for each seat. */
export function saveReplay(game: Game, names?: readonly string[]): Uint8Array {
  return handleOf(game).saveReplay(names);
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
