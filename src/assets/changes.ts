// The changes that a person has made in the workshop, as the page, its database and the project's server know them.
import type { AssetFiles } from './asset-bundle.ts';

/** A file that has been changed or added. */
export interface Change {
  readonly content: string;
  /** The served file as it was when the change began. Absent for a new file, and for a change made with 0.1. */
  readonly base?: string;
}

/** By path. */
export type Changes = Readonly<Record<string, Change>>;

/** A version of one asset that was replaced or removed. It stays until it is deleted by hand. */
export interface Backup {
  /** Why it was set aside, as in "Replaced by hero.png". */
  readonly reason: string;
  readonly timeMs: number;
  readonly changes: Changes;
}

export function contentsOf(changes: Changes): AssetFiles {
  return Object.fromEntries(Object.entries(changes).map(([path, { content }]) => [path, content]));
}
