import type { Setup } from '../../engine/setup.ts';
import type { MenuLocation } from '../ui/page.ts';

/** The part of the model for the open replay. */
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
  /** How many seats its view can follow, if it can, and which one it does. With none, it follows all. */
  readonly followable?: number;
  readonly followed?: number;
  readonly canBeRaced?: boolean;
  /** Where Back leads. */
  readonly openedFrom?: MenuLocation;
}

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** What the ReplayController is asked to do. */
export type ReplayCommand =
  /** Of the game that is open. */
  | { readonly kind: 'watchGame' }
  | { readonly kind: 'watchFile'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: 'seek'; readonly ms: number; readonly plays?: boolean }
  | { readonly kind: 'step'; readonly steps: number }
  | {
      readonly kind:
        | 'takeOver'
        | 'race'
        | 'exportFile'
        | 'takeScreenshot'
        | 'startClip'
        | 'stopClip'
        | 'closeReplay';
    };

export type ReplayMessage =
  | ReplayCommand
  | { readonly kind: 'askToTakeOver' | 'askToRace' }
  | {
      readonly kind: 'replayOpened';
      readonly playback: Playback;
      readonly setup: Setup;
      readonly isOfOpenGame: boolean;
    }
  | { readonly kind: 'changePlayback'; readonly change: Partial<Playback> };

/** Keeps these many kinds out of the shell's own unions. */
export interface ForReplay<Inner> {
  readonly kind: 'replay';
  readonly inner: Inner;
}

export function forReplay<Inner extends ReplayMessage>(inner: Inner): ForReplay<Inner> {
  return { kind: 'replay', inner };
}
