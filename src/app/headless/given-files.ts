// Reads the level and the pack that a game without a screen is given.

import { decodeText, toUtf8 } from '../../core/encoding.ts';
import { choose, InputError, printable, quote } from '../../core/input-error.ts';
import { ContentError } from '../../engine/content/faults.ts';
import { LARGEST_LEVEL_BYTES, type LevelFile, parseLevelFile } from '../../engine/files/level-file.ts';
import { isMbf } from '../../minesweeper/board-files.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { checkModes, withoutUnfinishedLevels } from '../../packs/check/check-modes.ts';
import { checkRules } from '../../packs/check/check-rules.ts';
import { Findings } from '../../packs/check/findings.ts';
import { entriesOfZip, type PackEntry, unpack } from '../../packs/pack-file.ts';
import { definitionWithPack } from '../../packs/pack-modes.ts';
import { MODE_DEFINITIONS } from '../modes.ts';
import type { GameFiles } from '../public/game.ts';

type Definitions = readonly ModeDefinition[];

const PACK_NAME = 'the pack';

/** A level file, or a board in a format of one mode's own. */
export function parseLevel(
  definitions: Definitions,
  path: string,
  bytes: Uint8Array,
  typedMode: string | undefined,
): LevelFile {
  const modes = definitions.map(({ mode }) => mode);
  const definition = MODE_DEFINITIONS.find(({ files }) =>
    files?.formats.some(({ ending }) => ending === 'mbf'),
  );
  if (!definition?.files || !isMbf(bytes, path))
    return parseLevelFile(path, decodeText(path, bytes), modes, typedMode);
  const { rules, level } = definition.files.read(path, bytes);
  const { id } = definition.mode;
  if (
    typedMode !== undefined &&
    choose(
      'mode',
      typedMode,
      modes.map((mode) => mode.id),
    ) !== id
  )
    throw new InputError(`${printable(path)}: a .mbf board is for ${id}, not ${quote(typedMode)}`);
  return { setup: { mode: id, rules }, picture: level };
}

function bytesOf(what: string, content: unknown): Uint8Array {
  if (typeof content === 'string') return toUtf8(content);
  if (content instanceof Uint8Array) return content;
  throw new InputError(`${printable(what)} must be given as text or as a Uint8Array`);
}

export function readGivenLevel(
  definitions: Definitions,
  level: unknown,
  typedMode: string | undefined,
): LevelFile {
  const bytes = bytesOf('the level', level);
  if (bytes.length > LARGEST_LEVEL_BYTES)
    throw new InputError(`the level is larger than the limit of ${LARGEST_LEVEL_BYTES / 1024} kB`);
  return parseLevel(definitions, 'the level', bytes, typedMode);
}

function entriesOf(pack: GameFiles['pack']): PackEntry[] {
  if (pack instanceof Uint8Array) return entriesOfZip(PACK_NAME, pack);
  if (typeof pack !== 'object' || pack === null)
    throw new InputError('the pack must be given as the bytes of a zip, or as its files by path');
  return Object.entries(pack).map(([name, content]) => {
    const bytes = bytesOf(name, content);
    return { name, size: bytes.length, isLink: false, read: () => bytes };
  });
}

/** Checking a pack generates floors, and a program is likely to start many games with the same one. */
let lastPack: { readonly text: string; readonly definitions: Definitions } | undefined;

/** Checks all that changes play. Art, sounds and words are only unpacked. Throws an InputError that lists every fault. */
export function definitionsOfPack(given: GameFiles['pack']): Definitions {
  const findings = new Findings();
  const pack = unpack(PACK_NAME, entriesOf(given), findings.damage);
  const text = JSON.stringify([pack, findings.damage.lines]);
  if (lastPack?.text === text) return lastPack.definitions;
  checkRules(pack, MODE_DEFINITIONS, findings);
  const played = pack.version === 1 ? withoutUnfinishedLevels(pack, MODE_DEFINITIONS, findings) : pack;
  checkModes(played, MODE_DEFINITIONS, findings);
  const faults = [...new Set([...findings.damage.lines, ...findings.faults.lines])];
  if (faults.length > 0) throw new ContentError(faults.map((line) => printable(`${PACK_NAME}: ${line}`)));
  lastPack = {
    text,
    definitions: MODE_DEFINITIONS.map((definition) => definitionWithPack(definition, played)),
  };
  return lastPack.definitions;
}
