import { toUtf8 } from '../../core/encoding.ts';
import type { Game } from '../game.ts';
import { packState } from '../packed-state.ts';
import type { Chapter } from '../replay/chapter.ts';
import { chaptersOf } from '../replay/replay.ts';
import { type FileKind, joinParts, type Part, sealPart } from './container.ts';
import { checkKeyframeCount, headerOf } from './header.ts';
import { MIGRATIONS, versionAfter } from './migrations.ts';
import { PlayBudget, writePlay } from './play.ts';

/** The parts that can no longer change, by what they were made from: a game, a keyframe or a closed chapter. */
export const sealedParts = new WeakMap<object, Part>();

function sealOnce(source: object, seal: () => Part): Part {
  const part = sealedParts.get(source) ?? seal();
  sealedParts.set(source, part);
  return part;
}

function partsOf(chapter: Chapter, isOpen: boolean): Part[] {
  const sealPlay = (): Part => sealPart('P', writePlay(chapter));
  return [
    sealOnce(chapter.state, () => sealPart('W', chapter.state)),
    isOpen ? sealPlay() : sealOnce(chapter, sealPlay),
  ];
}

function writeFile(kind: FileKind, game: Game, lastParts: readonly Part[]): Uint8Array {
  const open = game.recording.chapters.at(-1);
  const chapters = chaptersOf(game);
  checkKeyframeCount(chapters.length + 1, game.world.words.byteLength);
  const budget = new PlayBudget();
  for (const chapter of chapters) budget.spend(chapter);
  return joinParts(kind, versionAfter(MIGRATIONS), [
    sealOnce(game, () => sealPart('H', toUtf8(JSON.stringify(headerOf(game))))),
    ...chapters.flatMap((chapter) => partsOf(chapter, chapter === open)),
    sealPart('W', packState(game.world)),
    ...lastParts,
  ]);
}

/** The game as it stands, with its recording. `notes` is any JSON that the caller wants back. Past the limits of a file, it throws an InputError. */
export function writeSave(game: Game, notes: object = {}): Uint8Array {
  return writeFile('save', game, [sealPart('N', toUtf8(JSON.stringify(notes)))]);
}

export function writeReplay(game: Game): Uint8Array {
  return writeFile('replay', game, []);
}
