import type { AssetFiles } from '../../assets/asset-bundle.ts';
import { messageOf } from '../../core/input-error.ts';
import type { Edits } from '../../drivers/browser/change-store.ts';
import type { WorkshopHost } from './host.ts';
import { Toast } from './widgets/toast.ts';

/** One tab: `main` lies beside the game, and `dock` under it. */
export interface Pane {
  readonly title: string;
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  /** While it is showing: when it comes up, and when any file or the game has changed. */
  refresh(): void;
  animate?(nowMs: number): void;
  /** Returns whether it used the key. */
  handleKey?(event: KeyboardEvent): boolean;
  /** Goes to a file, and returns whether it is one of this pane's. */
  reveal?(path: string): boolean;
}

const STORAGE_FAULTS: Readonly<Record<string, string>> = {
  QuotaExceededError: "this browser's storage is full",
  VersionError: 'this browser holds the changes of a newer Deepfuse, which are left alone',
};

/** The two files of a sheet go together: either alone might not fit the other's next version. */
export function filesWith(path: string): string[] {
  const stem = /^(sprites\/.*)\.(png|json)$/.exec(path)?.[1];
  return stem ? [`${stem}.png`, `${stem}.json`] : [path];
}

/** What the panes share: the files, and a place to say things. */
export class Workspace {
  readonly host: WorkshopHost;
  readonly toast = new Toast();
  /** Why the last change could not be kept, or empty. */
  storageFault = '';
  /** Brings up the pane that a file belongs to. */
  reveal: (path: string) => void = () => {};

  constructor(host: WorkshopHost) {
    this.host = host;
  }

  get changes(): AssetFiles {
    return this.host.art.changes;
  }

  get files(): AssetFiles {
    return { ...this.host.art.bundle.files, ...this.changes };
  }

  file(path: string): string | undefined {
    return this.changes[path] ?? this.served(path);
  }

  served(path: string): string | undefined {
    return this.host.art.bundle.files[path];
  }

  /** Returns the edits that would take these back. A file that is as it was served is no longer a change. */
  edit(wanted: Edits): Edits {
    const contentOf = (path: string): string | undefined =>
      path in wanted ? (wanted[path] ?? this.served(path)) : this.file(path);
    const isServed = (path: string): boolean => contentOf(path) === this.served(path);
    const paths = Object.keys(wanted).flatMap(filesWith);
    const undo = Object.fromEntries(paths.map((path) => [path, this.changes[path]]));
    const edits = paths.map((path) => [path, filesWith(path).every(isServed) ? undefined : contentOf(path)]);
    this.host.art.edit(Object.fromEntries(edits)).catch((error) => this.noteFault(error));
    return undo;
  }

  /** For a change that is large, or easy to regret. */
  editAndSay(edits: Edits, text: string): void {
    const undo = this.edit(edits);
    this.toast.info(text, { Undo: () => this.edit(undo) });
  }

  reset(paths: readonly string[], what: string): void {
    const edits = Object.fromEntries(paths.flatMap(filesWith).map((path) => [path, undefined]));
    this.editAndSay(
      edits,
      `${paths.every((path) => this.served(path) === undefined) ? 'Removed' : 'Reset'} ${what}.`,
    );
  }

  /** Runs something that bad input may stop, and says why if it does. */
  async reportErrors(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.toast.warn(messageOf(error));
    }
  }

  private noteFault(error: unknown): void {
    const cause =
      STORAGE_FAULTS[(error as Error | null)?.name ?? ''] ??
      `this browser's storage is blocked (${messageOf(error)})`;
    const fault = `Your changes will not survive a reload: ${cause}. Export a pack to keep them.`;
    if (fault !== this.storageFault) this.toast.warn(fault);
    this.storageFault = fault;
  }
}
