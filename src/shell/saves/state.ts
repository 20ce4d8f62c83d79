import type { Backup } from './backup.ts';
import type { Listed } from './save-store.ts';

/** The part of the model for saves and replays. */
export interface Library {
  readonly entries: readonly Listed[];
  /** Which page of a list is showing, from 0. */
  readonly leaf: number;
  /** The key of the entry whose Delete has been pressed once. */
  readonly doomed: string;
  readonly slotName: string;
  /** Present while a replay is open. */
  readonly playback?: Playback;
}

export interface Playback {
  readonly title: string;
  readonly lengthMs: number;
  /** Only as fine as the screen shows it. */
  readonly atMs: number;
  readonly moments: readonly { readonly ms: number; readonly kind: string; readonly label: string }[];
  /** 1 forward, -1 backward, 0 paused. */
  readonly direction: number;
  /** They go while it plays untouched, since they cover a third of the picture. */
  readonly showsControls: boolean;
  /** An index of SPEEDS. */
  readonly speed: number;
}

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Each is a message that `update` passes on as a command, for the Keeper. */
export type LibraryCommand =
  | { readonly kind: 'listEntries' }
  /** Continues a save, or plays a replay. */
  | { readonly kind: 'openEntry' | 'exportEntry' | 'deleteEntry'; readonly key: string }
  | { readonly kind: 'openFile'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: 'saveSlot'; readonly name: string }
  | { readonly kind: 'exportEverything' }
  /** Of the game that is open. */
  | { readonly kind: 'watchReplay' }
  | { readonly kind: 'seekReplay'; readonly ms: number; readonly plays?: boolean }
  | { readonly kind: 'stepReplay'; readonly steps: number }
  | {
      readonly kind: 'takeOver' | 'exportReplay' | 'takeScreenshot' | 'startClip' | 'stopClip' | 'dropReplay';
    };

export type LibraryMessage =
  | LibraryCommand
  | { readonly kind: 'arrangeLibrary'; readonly change: Partial<Library> }
  | { readonly kind: 'replayOpened'; readonly playback: Playback }
  | { readonly kind: 'arrangePlayback'; readonly change: Partial<Playback> }
  | { readonly kind: 'backupRead'; readonly backup: Omit<Backup, 'entries'> };

/** Keeps the library's many kinds out of the shell's own unions. */
export interface ForLibrary<Inner> {
  readonly kind: 'library';
  readonly inner: Inner;
}

export function forLibrary<Inner extends LibraryMessage>(inner: Inner): ForLibrary<Inner> {
  return { kind: 'library', inner };
}
