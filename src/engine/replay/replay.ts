import { fault } from '../../core/fault.ts';
import { InputError, placed } from '../../core/input-error.ts';
import { type EncodedWorld, encodeWorld } from '../columns/encoding.ts';
import { Game } from '../game.ts';
import type { LevelPicture } from '../mode.ts';
import type { Chapter } from './chapter.ts';

/** All that it takes to make a game's world again. */
export type Origin = Pick<Game, 'mode' | 'setup' | 'level' | 'ruleChanges' | 'table'>;

/** Who played an online match, or a game of `sim` or a tournament. All are by seat. */
export interface Credits {
  /** A name, a guest's number, or an empty text for a bot. */
  readonly players?: readonly (string | number)[];
  /** The ticks at which a bot took over from that person, and at which they came back, in turn. */
  readonly absences?: readonly (readonly number[])[];
  /** Each bot as the command named it. `players` then has short forms, for the screen. */
  readonly bots?: readonly string[];
}

/** A recorded game, which never changes. Its keyframes fit today's worlds, whatever wrote them. */
export interface Replay extends Origin, Credits {
  readonly chapters: readonly Chapter[];
  /** The world after the last step. */
  readonly lastKeyframe: EncodedWorld;
}

/** A level that a game has kept, in the form that a new game takes. */
export function pictureOf(rows: readonly string[]): LevelPicture {
  return {
    rows,
    error: (cause, x = 0, y) =>
      new InputError(placed(y === undefined ? fault('level-kept') : fault('level-kept.at', { x, y }), cause)),
  };
}

export function startAgain({ mode, setup, level, ruleChanges, table }: Origin, isReplayable: boolean): Game {
  return new Game(mode, setup, level && pictureOf(level), ruleChanges, { isReplayable, table });
}

/** The chapters that a file of this game holds. The last may still grow. */
export function chaptersOf({ recording }: Game): Chapter[] {
  return recording.isReplayable ? recording.chapters.filter((chapter) => chapter.ticks > 0) : [];
}

/** In a turn-based game: the time that its recorded turns took, added up. */
export function totalWaitMs(game: Game): number {
  return chaptersOf(game)
    .flatMap(({ waitsMs }) => waitsMs)
    .reduce((sum, ms) => sum + ms, 0);
}

/** The game so far. Playing on does not change it. */
export function replayOf(game: Game): Replay {
  const { mode, setup, level, ruleChanges, table } = game;
  const chapters = chaptersOf(game).map((chapter, index, all) =>
    index === all.length - 1 ? chapter.cut(chapter.ticks) : chapter,
  );
  return { mode, setup, level, ruleChanges, table, chapters, lastKeyframe: encodeWorld(game.world) };
}
