// Reads saves and replays. The header's setup starts a game, and each stored world is loaded into that game's
// world and validated: as it is if the layout is today's, and otherwise through the migrations and by name.

import * as v from 'valibot';
import { fromUtf8 } from '../../core/encoding.ts';
import { InputError, within, withinFile } from '../../core/input-error.ts';
import { parseJson } from '../../core/json.ts';
import { decodeColumns, type EncodedWorld, encodeWorld } from '../columns/encoding.ts';
import { validateWorld } from '../columns/validate.ts';
import type { Game } from '../game.ts';
import type { Mode } from '../mode.ts';
import type { Chapter } from '../replay/chapter.ts';
import type { Credits, Replay } from '../replay/replay.ts';
import { type FileKind, type FoundPart, inflatePart, kindOfFile, splitParts } from './container.ts';
import { checkKeyframeCount, type Header, parseHeader, valuesIn } from './header.ts';
import { FILE_VERSION, type Migration, migrationsAfter } from './migrations.ts';
import { PlayBudget, readPlay } from './play.ts';
import { gameFor, modeFor } from './stored-setup.ts';
import { StoredWorld } from './stored-world.ts';
import { hasSameLayout, translateWorld } from './translate.ts';
import { headerOf, sealedParts } from './write.ts';

/** The types of the parts, in their order. */
const ORDERS: Readonly<Record<FileKind, RegExp>> = { save: /^H(WP)*WN$/, replay: /^H(WP)*W$/ };

export interface Save {
  readonly game: Game;
  readonly notes: unknown;
}

interface Contents extends Save {
  readonly credits: Credits;
  readonly chapters: readonly Chapter[];
  readonly lastKeyframe: EncodedWorld;
}

const textOf = (part: FoundPart): string => within(part.place, () => fromUtf8(inflatePart(part)));

/** Loads each world of a file into a game's, and validates it. */
class WorldReader {
  /** Whether the file's worlds are laid out as today's, so that their bytes can be taken as they are. */
  readonly isSameLayout: boolean;
  private readonly game: Game;
  private readonly stored: Header;
  private readonly today: Header;
  private readonly migrations: readonly Migration[];

  constructor(game: Game, stored: Header, migrations: readonly Migration[]) {
    const today = headerOf(game);
    if (stored.width !== today.width || stored.height !== today.height)
      throw new InputError(
        `its world is ${stored.width}×${stored.height}, but its rules make one of ${today.width}×${today.height}`,
      );
    this.game = game;
    this.stored = stored;
    this.today = today;
    this.migrations = migrations.filter((migration) => migration.world);
    this.isSameLayout = this.migrations.length === 0 && hasSameLayout(stored, today);
  }

  /** `past` is the chapters that lead to this world. */
  read(part: FoundPart, past: readonly Chapter[]): EncodedWorld {
    const { mode, world } = this.game;
    return within(part.place, () => {
      const encoded = inflatePart(part);
      if (this.isSameLayout) decodeColumns(world, encoded);
      else this.translate(encoded, past);
      validateWorld(mode, world);
      if (!this.isSameLayout) return encodeWorld(world);
      sealedParts.set(encoded, part);
      return encoded;
    });
  }

  private translate(encoded: EncodedWorld, past: readonly Chapter[]): void {
    const stored = new StoredWorld(encoded, this.stored, this.game.world);
    const moments = past.flatMap((chapter) => chapter.moments);
    for (const migration of this.migrations) migration.world?.(stored, this.game.rules, moments);
    translateWorld(stored, this.game.world, this.today);
  }
}

/** The game's world is left as the file's last. */
function readContents(
  kind: FileKind,
  bytes: Uint8Array,
  modes: readonly Mode[],
  newestVersion: number,
): Contents {
  const { version, parts } = splitParts(bytes, kind, newestVersion);
  if (!ORDERS[kind].test(parts.map((part) => part.type).join('')))
    throw new InputError(`its parts are not those of a ${kind}`);
  const header = parseHeader(String(parts[0].place), textOf(parts[0]));
  const mode = within(parts[0].place, () => modeFor(header, modes));
  const due = migrationsAfter(version, mode.migrations);
  for (const migration of due) migration.header?.(header);
  const game = within(parts[0].place, () => gameFor(header, mode, kind === 'save'));
  const worlds = within(parts[0].place, () => new WorldReader(game, header, due));
  checkKeyframeCount(parts.length >> 1, Math.max(valuesIn(header), game.world.words.byteLength));

  const isOlderRevision = header.revision < mode.revision;
  const chapters: Chapter[] = [];
  const budget = new PlayBudget();
  let next = 1;
  for (; parts[next + 1]?.type === 'P'; next += 2) {
    const encoded = worlds.read(parts[next], chapters);
    const play = parts[next + 1];
    const chapter = within(play.place, () =>
      readPlay(inflatePart(play), chapters.at(-1)?.end ?? 0, encoded, game.rules),
    );
    budget.spend(chapter);
    if (isOlderRevision) chapter.isOlderRevision = true;
    // A check sums the words of a buffer, so it holds only for the layout that it was taken in.
    if (isOlderRevision || !worlds.isSameLayout) chapter.checks = undefined;
    else sealedParts.set(chapter, play);
    chapters.push(chapter);
  }
  const lastKeyframe = worlds.read(parts[next], chapters);
  const notes =
    parts[next + 1] && parseJson(String(parts[next + 1].place), textOf(parts[next + 1]), v.unknown());
  const { players, absences, bots } = header;
  const credits = { ...(players && { players }), ...(absences && { absences }), ...(bots && { bots }) };
  return { game, chapters, lastKeyframe, notes, credits };
}

function readFile(
  kind: FileKind,
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  newestVersion: number,
): Contents {
  // A copy, since parts of it are kept for the next save, and the caller may reuse its own.
  return withinFile(fileName, () => readContents(kind, new Uint8Array(bytes), modes, newestVersion));
}

/** The mode that a save or a replay names. Undefined for a file that no mode could read. */
export function modeOfFile(bytes: Uint8Array): string | undefined {
  const kind = kindOfFile(bytes);
  try {
    const first = kind && splitParts(bytes, kind, FILE_VERSION).parts.at(0);
    return first && parseHeader(String(first.place), textOf(first)).setup.mode;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Resumes at the tick of the save. A bad file throws an InputError, and one of a later version a NewerFileError. */
export function readSave(
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  newestVersion = FILE_VERSION,
): Save {
  const { game, chapters, notes } = readFile('save', bytes, fileName, modes, newestVersion);
  game.recording.resume(chapters);
  return { game, notes };
}

/** Throws as `readSave` does. */
export function readReplay(
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  newestVersion = FILE_VERSION,
): Replay {
  const { game, chapters, lastKeyframe, credits } = readFile('replay', bytes, fileName, modes, newestVersion);
  const { mode, setup, level, ruleChanges, table } = game;
  return { mode, setup, level, ruleChanges, table, chapters, lastKeyframe, ...credits };
}
