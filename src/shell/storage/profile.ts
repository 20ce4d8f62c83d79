import * as v from 'valibot';
import { dayOf } from '../../engine/daily.ts';
import type { DocumentFormat } from './documents.ts';

const KEPT = { boards: 200, dailyBoards: 20, countedGames: 2000 };

const names = v.optional(v.array(v.string()), []);
const PROFILE = v.object({
  /** The flags that are set: see `ProfileFlags`. Each starts with the name of its mode, as `minefield/flat`. */
  marks: names,
  /** The races that were begun lately, as `mode/rules/difficulty/seed`. */
  boards: names,
  /** Those whose mines may have been seen, as at a game's end, so that no save of one can set a record. */
  exposedBoards: names,
  /** The ids of the latest games that went into the records, so that a copy of one cannot go in again. */
  countedGames: names,
});

export type Profile = Readonly<v.InferOutput<typeof PROFILE>>;

export const EMPTY_PROFILE: Profile = v.parse(PROFILE, {});

export const PROFILE_FORMAT: DocumentFormat<Profile> = {
  name: 'profile',
  noun: 'progress',
  schema: PROFILE,
  migrations: [],
};

export function boardOf({
  mode,
  rules,
  difficulty,
  seed,
}: Readonly<Record<'mode' | 'rules' | 'difficulty' | 'seed', string>>): string {
  return [mode, rules, difficulty, seed].join('/');
}

/** Daily boards have a limit of their own, or many quick boards would give today's a second first try. */
function withinLimits({ marks, boards, exposedBoards, countedGames }: Profile): Profile {
  const isDaily = (board: string): boolean => dayOf(board.split('/')[3]) !== undefined;
  return {
    marks,
    boards: [
      ...boards.filter(isDaily).slice(-KEPT.dailyBoards),
      ...boards.filter((board) => !isDaily(board)).slice(-KEPT.boards),
    ],
    exposedBoards: exposedBoards.slice(-KEPT.boards),
    countedGames: countedGames.slice(-KEPT.countedGames),
  };
}

/** Applies what was added and removed here since `base` to what another tab has stored meanwhile. */
export function rebaseProfile(base: Profile, ours: Profile, stored: Profile): Profile {
  const rebase = (list: keyof Profile): string[] => {
    const [before, now] = [new Set(base[list]), new Set(ours[list])];
    const kept = stored[list].filter((name) => now.has(name) || !before.has(name));
    return [...new Set([...kept, ...ours[list].filter((name) => !before.has(name))])];
  };
  return withinLimits({
    marks: rebase('marks'),
    boards: rebase('boards'),
    exposedBoards: rebase('exposedBoards'),
    countedGames: rebase('countedGames'),
  });
}

/** All that either has. Where a list is too long, ours stay. */
export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  const oursLast = (list: keyof Profile): string[] => [
    ...theirs[list].filter((name) => !ours[list].includes(name)),
    ...ours[list],
  ];
  return withinLimits({
    marks: [...new Set([...ours.marks, ...theirs.marks])],
    boards: oursLast('boards'),
    exposedBoards: oursLast('exposedBoards'),
    countedGames: oursLast('countedGames'),
  });
}

/** Puts a name at the end of one of the lists. */
export function withListed(profile: Profile, list: keyof Profile, name: string): Profile {
  return withinLimits({ ...profile, [list]: [...profile[list].filter((other) => other !== name), name] });
}

export function withFlag(profile: Profile, name: string, isSet: boolean): Profile {
  return isSet
    ? withListed(profile, 'marks', name)
    : { ...profile, marks: profile.marks.filter((mark) => mark !== name) };
}
