import { decodeText, peekText } from '../../core/encoding.ts';
import { fault } from '../../core/fault.ts';
import { InputError, placed, printable } from '../../core/input-error.ts';
import { couldBe, readAs, type Wanted } from '../../engine/files/file-kinds.ts';
import { LARGEST_LEVEL_BYTES, parseLevelFile } from '../../engine/files/level-file.ts';
import { modeOfFile } from '../../engine/files/read.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { ONE_HUMAN } from '../devices/seats.ts';
import { largestOpenedBytes, tooLargeToOpen } from '../driver-messages.ts';
import { modesNamed } from '../loading/needed-modes.ts';
import type { Message, Model } from '../model.ts';
import { forSaves } from '../saves/state.ts';
import { difficultyOf } from '../storage/settings.ts';
import { forGame, type NewGame } from './state.ts';

const GAME_FILES: Wanted = {
  formats: ['save', 'replay', 'backup', 'level', 'board', 'mbf'],
  refusal: fault('file-foreign'),
};

/** The value of a level file's `mode` line. */
function modeOfLevel(bytes: Uint8Array): string | undefined {
  return bytes.length > LARGEST_LEVEL_BYTES
    ? undefined
    : /^[ \t]*mode[ \t]*:(.*)/im.exec(peekText(bytes))?.[1];
}

/** Whether it is a save, a replay or a backup, whole or damaged. */
function isForSaves(name: string, bytes: Uint8Array): boolean {
  return couldBe(['save', 'replay', 'backup'], name, bytes) && !couldBe(['board', 'mbf'], name, bytes);
}

/** The modes that `messageForFile`, and what follows from it, will need. */
export function modesOfFile(model: Model, name: string, bytes: Uint8Array): (string | undefined)[] {
  if (isForSaves(name, bytes)) return [modeOfFile(bytes)];
  const typed = modeOfLevel(bytes);
  if (typed !== undefined) return modesNamed(model, typed);
  return model.modes.filter(({ readsBoards }) => readsBoards).map(({ id }) => id);
}

/** Undefined for what is no level file, or is one of a mode that reads its own files. */
function gameOfLevel({ definitions }: Model, name: string, bytes: Uint8Array): NewGame | undefined {
  if (modeOfLevel(bytes) === undefined) return undefined;
  const modes = definitions.map(({ mode }) => mode);
  const { setup: typed, picture } = parseLevelFile(name, decodeText(name, bytes), modes);
  const setup = resolveSetup(modes, typed, '');
  if (definitionOf(definitions, setup.mode).files) return undefined;
  return { kind: 'startGame', setup: { ...setup, seed: typed.seed }, seats: ONE_HUMAN, level: picture };
}

function gameOfBoard({ definitions, settings }: Model, name: string, bytes: Uint8Array): NewGame {
  const definition = definitions.find(({ files }) => files);
  if (!definition?.files) throw new InputError(placed(printable(name), fault('file-foreign.no-reader')));
  const { rules, level } = definition.files.read(name, bytes);
  const setup = { mode: definition.mode.id, rules, difficulty: difficultyOf(settings, definition.mode.id) };
  return { kind: 'startGame', setup, seats: ONE_HUMAN, level };
}

/** What to do with a file that the player has chosen or dropped. A bad one throws an InputError. */
export function messageForFile(model: Model, name: string, bytes: Uint8Array): Message {
  return readAs(GAME_FILES, name, bytes, () => {
    if (bytes.length > largestOpenedBytes(name))
      throw new InputError(placed(printable(name), tooLargeToOpen(name)));
    if (isForSaves(name, bytes)) return forSaves({ kind: 'importFile', name, bytes });
    return forGame(gameOfLevel(model, name, bytes) ?? gameOfBoard(model, name, bytes));
  });
}
