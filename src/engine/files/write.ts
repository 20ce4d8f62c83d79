// Writes saves and replays. Only a recording's last chapter ever changes, so each write compresses just that and
// the present world, and copies the other parts from the write before.

import { toUtf8 } from '../../core/encoding.ts';
import { columnsOf } from '../columns/columns.ts';
import { encodeWorld } from '../columns/encoding.ts';
import { constraintsOf } from '../columns/validate.ts';
import type { Game } from '../game.ts';
import type { Chapter } from '../replay/chapter.ts';
import { type Credits, chaptersOf } from '../replay/replay.ts';
import { typeOut } from '../setup.ts';
import { type FileKind, joinParts, type Part, sealPart } from './container.ts';
import { type ColumnHeader, checkKeyframeCount, type Header } from './header.ts';
import { FILE_VERSION } from './migrations.ts';
import { PlayBudget, writePlay } from './play.ts';

/** The parts that can no longer change, by what they were made from: a game, a keyframe or a closed chapter. */
export const sealedParts = new WeakMap<object, Part>();

export function headerOf({ mode, setup, table, ruleChanges, level, world }: Game): Header {
  const constraints = constraintsOf(mode, world);
  const columns = columnsOf(world).map(({ name, values }): ColumnHeader => {
    const constraint = constraints.get(name);
    const column = { name, bytes: values.BYTES_PER_ELEMENT as 1 | 2 | 4, length: values.length };
    return constraint && 'names' in constraint
      ? { ...column, names: [...constraint.names], packing: constraint.packing }
      : { ...column, isEntity: constraint?.isEntity };
  });
  return {
    setup: typeOut(setup),
    revision: mode.revision,
    rules: { ...table },
    content: mode.withoutPack && mode.content?.content,
    ruleChanges,
    level: level && [...level],
    width: world.width,
    height: world.height,
    idRanges: { ...world.idRanges },
    columns,
  };
}

function sealOnce(source: object, seal: () => Part): Part {
  const part = sealedParts.get(source) ?? seal();
  sealedParts.set(source, part);
  return part;
}

function partsOf(chapter: Chapter, isOpen: boolean): Part[] {
  const sealPlay = (): Part => sealPart('P', writePlay(chapter));
  return [
    sealOnce(chapter.keyframe, () => sealPart('W', chapter.keyframe)),
    isOpen ? sealPlay() : sealOnce(chapter, sealPlay),
  ];
}

function writeFile(kind: FileKind, game: Game, lastParts: readonly Part[], credits?: Credits): Uint8Array {
  const sealHeader = (): Part => sealPart('H', toUtf8(JSON.stringify({ ...headerOf(game), ...credits })));
  const open = game.recording.chapters.at(-1);
  const chapters = chaptersOf(game);
  checkKeyframeCount(chapters.length + 1, game.world.words.byteLength);
  const budget = new PlayBudget();
  for (const chapter of chapters) budget.spend(chapter);
  return joinParts(kind, FILE_VERSION, [
    credits ? sealHeader() : sealOnce(game, sealHeader),
    ...chapters.flatMap((chapter) => partsOf(chapter, chapter === open)),
    sealPart('W', encodeWorld(game.world)),
    ...lastParts,
  ]);
}

/** The game as it stands, with its recording. `notes` is any JSON that the caller wants back. Past the limits of a file, it throws an InputError. */
export function writeSave(game: Game, notes: object = {}): Uint8Array {
  return writeFile('save', game, [sealPart('N', toUtf8(JSON.stringify(notes)))]);
}

export function writeReplay(game: Game, credits?: Credits): Uint8Array {
  return writeFile('replay', game, [], credits);
}
