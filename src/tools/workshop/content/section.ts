import type { GameRunner } from '../game-runner.ts';
import type { SoundLibrary } from '../sounds/sound-library.ts';
import type { LanguageFiles } from '../text/language-files.ts';
import type { Workspace } from '../workspace.ts';

/** What the sections share. */
export interface SectionTools {
  readonly workspace: Workspace;
  readonly runner: GameRunner;
  readonly languages: LanguageFiles;
  readonly sounds: SoundLibrary;
}

/** A part of the Content tab: a table, a folder of maps, the text or the sounds. */
export interface Section {
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  /** The file that undo and redo apply to. */
  readonly asset: string;
  /** Called each time that it comes into view, before `refresh`. */
  open?(): void;
  refresh(): void;
  animate?(nowMs: number): void;
  /** Goes to a file, or to the place in it that a fault names, and returns whether it is one of this section's. */
  reveal(path: string, fault?: string): boolean;
}
