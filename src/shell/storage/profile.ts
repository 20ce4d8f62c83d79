import * as v from 'valibot';
import type { StoreFormat } from './documents.ts';

export const BOARDS_KEPT = 200;

const PROFILE = v.object({
  /** See `Marks`. Each starts with the name of its mode, as `minefield/flat`. */
  marks: v.optional(v.array(v.string()), []),
  /** The races that were begun lately, as `mode/rules/difficulty/seed`. */
  boards: v.optional(v.array(v.string()), []),
});

export type Profile = Readonly<v.InferOutput<typeof PROFILE>>;

export const PROFILE_FORMAT: StoreFormat<Profile> = {
  name: 'profile',
  noun: 'profile',
  schema: PROFILE,
  migrations: [],
};

export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  return {
    marks: [...new Set([...ours.marks, ...theirs.marks])],
    boards: [...new Set([...theirs.boards, ...ours.boards])].slice(-BOARDS_KEPT),
  };
}

export function withMark(profile: Profile, name: string, isSet: boolean): Profile {
  const others = profile.marks.filter((mark) => mark !== name);
  return { ...profile, marks: isSet ? [...others, name] : others };
}
