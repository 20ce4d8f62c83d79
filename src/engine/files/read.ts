import * as v from 'valibot';
import { fromUtf8 } from '../../core/encoding.ts';
import { InputError, printable, within } from '../../core/input-error.ts';
import { parseJson } from '../../core/json.ts';
import type { Game } from '../game.ts';
import type { Mode } from '../mode.ts';
import { type PackedState, packState, unpackState } from '../packed-state.ts';
import type { Chapter } from '../replay/chapter.ts';
import type { Replay } from '../replay/replay.ts';
import { validateWorld } from '../validate.ts';
import { type FileKind, type FoundPart, inflatePart, splitParts } from './container.ts';
import { checkKeyframeCount, type Header, headerOf, parseHeader, valuesIn } from './header.ts';
import { MIGRATIONS, type Migration, versionAfter } from './migrations.ts';
import { gameFor } from './origin.ts';
import { PlayBudget, readPlay } from './play.ts';
import { readStoredWorld, translateWorld } from './translate.ts';
import { sealedParts } from './write.ts';

/** The types of the parts, in their order. */
const ORDERS: Readonly<Record<FileKind, RegExp>> = { save: /^H(WP)*WN$/, replay: /^H(WP)*W$/ };

export interface Save {
  readonly game: Game;
  readonly notes: unknown;
}

interface Contents extends Save {
  readonly chapters: readonly Chapter[];
  readonly lastState: PackedState;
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
    this.isSameLayout =
      this.migrations.length === 0 && JSON.stringify(stored.columns) === JSON.stringify(today.columns);
  }

  read(part: FoundPart): PackedState {
    const { mode, world } = this.game;
    return within(part.place, () => {
      const state = inflatePart(part);
      if (this.isSameLayout) unpackState(world, state);
      else this.translate(state);
      validateWorld(mode, world);
      if (!this.isSameLayout) return packState(world);
      sealedParts.set(state, part);
      return state;
    });
  }

  private translate(state: PackedState): void {
    const columns = readStoredWorld(state, this.stored);
    for (const migration of this.migrations) migration.world?.(columns, this.stored);
    translateWorld(columns, this.stored, this.game.world, this.today);
  }
}

/** The game's world is left as the file's last. */
function readContents(
  kind: FileKind,
  bytes: Uint8Array,
  modes: readonly Mode[],
  migrations: readonly Migration[],
): Contents {
  const { version, parts } = splitParts(bytes, kind, versionAfter(migrations));
  if (!ORDERS[kind].test(parts.map((part) => part.type).join('')))
    throw new InputError(`its parts are not those of a ${kind}`);
  const due = migrations.slice(version - 1);
  const header = parseHeader(parts[0].place, textOf(parts[0]));
  for (const migration of due) migration.header?.(header);
  const game = within(parts[0].place, () => gameFor(header, modes, kind === 'save'));
  const worlds = within(parts[0].place, () => new WorldReader(game, header, due));
  checkKeyframeCount(parts.length >> 1, Math.max(valuesIn(header), game.world.words.byteLength));

  const isOlder = !worlds.isSameLayout || header.revision < game.mode.revision;
  const chapters: Chapter[] = [];
  const budget = new PlayBudget();
  let next = 1;
  for (; parts[next + 1]?.type === 'P'; next += 2) {
    const state = worlds.read(parts[next]);
    const play = parts[next + 1];
    const chapter = within(play.place, () =>
      readPlay(inflatePart(play), chapters.at(-1)?.end ?? 0, state, game.rules),
    );
    budget.spend(chapter);
    if (isOlder) chapter.checks = undefined;
    else sealedParts.set(chapter, play);
    chapters.push(chapter);
  }
  const lastState = worlds.read(parts[next]);
  const notes = parts[next + 1] && parseJson(parts[next + 1].place, textOf(parts[next + 1]), v.unknown());
  return { game, chapters, lastState, notes };
}

function readFile(
  kind: FileKind,
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  migrations: readonly Migration[],
): Contents {
  // A copy, since parts of it are kept for the next save, and the caller may reuse its own.
  return within(printable(fileName), () => readContents(kind, new Uint8Array(bytes), modes, migrations));
}

/** Resumes at the tick of the save. A bad file throws an InputError, and one of a later version a NewerFileError. */
export function readSave(
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  migrations = MIGRATIONS,
): Save {
  const { game, chapters, notes } = readFile('save', bytes, fileName, modes, migrations);
  game.recording.resume(chapters);
  return { game, notes };
}

/** Throws as `readSave` does. */
export function readReplay(
  bytes: Uint8Array,
  fileName: string,
  modes: readonly Mode[],
  migrations = MIGRATIONS,
): Replay {
  const { game, chapters, lastState } = readFile('replay', bytes, fileName, modes, migrations);
  const { mode, setup, level, ruleChanges, table } = game;
  return { mode, setup, level, ruleChanges, table, chapters, lastState };
}
