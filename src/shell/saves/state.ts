import type { Seats } from '../devices/seats.ts';
import type { PlayerData } from '../storage/player-data.ts';
import type { EntrySummary } from './entry.ts';
import type { StorageTrouble } from './save-store.ts';

/** The part of the model for the stored saves and replays. */
export interface SavesState {
  /** The latest first. */
  readonly entries: readonly EntrySummary[];
  /** What a list shows: `all`, `starred`, or the id of a mode. */
  readonly filter: string;
  /** Which page of a list is showing, from 0. */
  readonly pageIndex: number;
  /** The keys of the ticked entries. */
  readonly selected: readonly string[];
  readonly slotName: string;
  /** Present while something cannot be written. */
  readonly trouble?: StorageTrouble;
  /** Whether the player has yet to be asked what to do about the trouble. */
  readonly isQuestionDue: boolean;
  /** The platform has not promised to keep what is stored. */
  readonly mayBeCleared: boolean;
}

export const LIST_AT_TOP = { filter: 'all', pageIndex: 0, selected: [] } as const;
export const NO_SAVES: SavesState = {
  ...LIST_AT_TOP,
  entries: [],
  slotName: '',
  isQuestionDue: false,
  mayBeCleared: false,
};

/** What the SaveService is asked to do. */
export type SavesCommand =
  | { readonly kind: 'listEntries' | 'exportEverything' }
  /** Continues a save, or plays a replay. */
  | { readonly kind: 'openEntry'; readonly key: string }
  /** Goes on with a game that was given up, from the end of its replay. */
  | { readonly kind: 'resumeAbandoned'; readonly key: string }
  /** Starts the game of a replay again, with its ghost. With no seats, one person plays. */
  | { readonly kind: 'raceEntry'; readonly key: string; readonly seats?: Seats }
  | { readonly kind: 'raceFile'; readonly bytes: Uint8Array }
  | { readonly kind: 'starEntry'; readonly key: string; readonly isStarred: boolean }
  | { readonly kind: 'exportEntries' | 'deleteEntries'; readonly keys: readonly string[] }
  | { readonly kind: 'importFile'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: 'saveSlot'; readonly name: string; readonly replaced?: EntrySummary };

export type SavesMessage =
  | SavesCommand
  | { readonly kind: 'changeSaves'; readonly change: Partial<SavesState> }
  | { readonly kind: 'entriesListed'; readonly entries: readonly EntrySummary[] }
  | { readonly kind: 'storageReported'; readonly trouble: StorageTrouble | undefined }
  | { readonly kind: 'askToDelete' | 'askAboutStorage' }
  /** Opens the list of replays with these ticked. */
  | { readonly kind: 'reviewReplays'; readonly keys: readonly string[] }
  | { readonly kind: 'askToSaveSlot'; readonly name: string }
  | {
      readonly kind: 'backupRead';
      readonly data: PlayerData;
      readonly report: string;
      readonly isWhole: boolean;
    };

/** Keeps these many kinds out of the shell's own unions. */
export interface ForSaves<Inner> {
  readonly kind: 'saves';
  readonly inner: Inner;
}

export function forSaves<Inner extends SavesMessage>(inner: Inner): ForSaves<Inner> {
  return { kind: 'saves', inner };
}
