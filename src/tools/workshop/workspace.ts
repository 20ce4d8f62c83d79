import { assetsIn, type Edits, pathsOf } from '../../assets/asset-paths.ts';
import { contentsOf } from '../../assets/changes.ts';
import { messageOf } from '../../core/input-error.ts';
import { ChangeStore } from '../../drivers/browser/storage/change-store.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { ChangeSet, type Step } from './changes/change-set.ts';
import { LivePack } from './changes/live-pack.ts';
import { haveSameContent } from './changes/merge.ts';
import type { WorkshopHost } from './host.ts';
import { ChoiceDialog } from './widgets/choice-dialog.ts';
import { type Actions, Toast } from './widgets/toast.ts';

/** One of the workshop's tabs. `main` lies beside the game, and `dock` under it. */
export interface Pane {
  readonly title: string;
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  /** Called when the pane is shown and, while it shows, when a file or the game changes. */
  refresh(): void;
  /** Called on every animation frame while it shows. */
  animate?(nowMs: number): void;
  /** Returns whether it used the key. */
  handleKey?(event: KeyboardEvent): boolean;
  /** Goes to a file, and in it to a `place`: an animation, or a fault's text. It returns whether it is one of this pane's. */
  reveal?(path: string, place?: string): boolean;
}

const STORAGE_ERRORS: Readonly<Record<string, string>> = {
  QuotaExceededError: "this browser's storage is full",
  VersionError: 'this browser holds the changes of a newer Deepfuse, which are left alone',
};
/** The game takes what is typed after this long a pause, since it may have floors to prove first. */
const TYPING_MS = 250;
const WHERE_BACKUPS_ARE = 'under Backups, in the Pack tab';

/** What the panes share. It joins the change set to the running game, the browser's storage and the messages. */
export class Workspace {
  readonly host: WorkshopHost;
  /** Every mode, as it is without the changes. */
  readonly ownDefinitions: readonly ModeDefinition[];
  readonly changeSet: ChangeSet;
  readonly livePack: LivePack;
  readonly toast = new Toast();
  readonly dialog = new ChoiceDialog();
  /** Why the last change could not be stored, or empty. */
  storageError = '';
  /** Shows the pane that a file belongs to. */
  reveal: (path: string, place?: string) => void = () => {};
  refreshPanes = (): void => {};
  private redrawTimer = 0;
  /** The control that was last typed in, and the files that it wrote. */
  private typed: { control?: string; edits: Edits } = { edits: {} };

  constructor(host: WorkshopHost, ownDefinitions: readonly ModeDefinition[]) {
    const store = new ChangeStore();
    this.host = host;
    this.ownDefinitions = ownDefinitions;
    this.livePack = new LivePack(host);
    this.changeSet = new ChangeSet(store, () => host.art.bundle.files, {
      changed: (isFromOtherTab) => {
        this.redrawAfter(0);
        // At once, or the next key or stroke would be made on the old version.
        if (isFromOtherTab) this.refreshPanes();
      },
      conflicted: (assets) =>
        this.toast.warn(`Another tab changed ${assets.join(', ')} too. Its version is ${WHERE_BACKUPS_ARE}.`),
      stored: (error) => this.showStorageError(error),
    });
    store.onOtherTabWrite(() => void this.changeSet.sync());
    // The browser asks before it closes a tab whose work is not stored yet, or cannot be.
    addEventListener('beforeunload', (event) => this.changeSet.isStored || event.preventDefault());
  }

  /** Shows the changes in the game. The panes are refreshed when the game has them. */
  async redraw(): Promise<void> {
    clearTimeout(this.redrawTimer);
    const { model } = this.host.app;
    await this.livePack.apply(contentsOf(this.changeSet.changes));
    // New art refreshes them by itself, but new modes come after it.
    if (this.host.app.model.definitions !== model.definitions) this.refreshPanes();
  }

  /** Whether new games are made from the changed content. */
  useContent(isUsed: boolean): Promise<void> {
    this.livePack.hasContent = isUsed;
    return this.reportErrors(() => this.redraw());
  }

  redrawAfter(delayMs: number): void {
    clearTimeout(this.redrawTimer);
    this.redrawTimer = setTimeout(() => void this.reportErrors(() => this.redraw()), delayMs);
  }

  /** An edit that a form makes. A run of them from one `control` is undone as one. */
  type(edits: Edits, control?: string): void {
    const { changeSet, typed } = this;
    const isUntouched = (path: string): boolean =>
      path in typed.edits && typed.edits[path] === changeSet.file(path);
    const continues =
      control !== undefined && control === typed.control && Object.keys(edits).every(isUntouched);
    changeSet.edit(edits, { continues });
    this.typed = { control, edits };
    this.redrawAfter(TYPING_MS);
    this.refreshPanes();
  }

  /** Says what an action did, with a button that undoes that action, or that it did nothing. */
  announce(step: Step, text: string, actions: Actions = {}): void {
    const { before, after, hasBackups } = step;
    if (!hasBackups && assetsIn(before, after).every((asset) => haveSameContent(asset, before, after))) {
      this.toast.info('Nothing changed: you had the same already.');
      return;
    }
    const backupNote = hasBackups ? ` The other version is ${WHERE_BACKUPS_ARE}.` : '';
    const undo = (): void => {
      if (this.changeSet.revert(step).hasBackups)
        this.toast.info(`Undone. What you had done to it since is ${WHERE_BACKUPS_ARE}.`);
    };
    this.toast.info(text + backupNote, { ...actions, Undo: undo });
  }

  /** Takes back the changes to some assets. `otherEdits` are part of the same step. */
  reset(assets: readonly string[], what: string, otherEdits: Edits = {}): void {
    const { changeSet } = this;
    const edits = Object.fromEntries(assets.flatMap(pathsOf).map((path) => [path, undefined]));
    const verb = assets.some((asset) => asset in changeSet.served) ? 'Reset' : 'Removed';
    this.announce(changeSet.replace({ ...edits, ...otherEdits }, verb), `${verb} ${what}.`);
  }

  /** Runs something that bad input may stop, and shows the error if it does. */
  async reportErrors(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.toast.warn(messageOf(error));
    }
  }

  private showStorageError(error: unknown): void {
    if (error === undefined) {
      this.storageError = '';
      return;
    }
    const cause =
      STORAGE_ERRORS[(error as Error).name] ?? `this browser's storage is blocked (${messageOf(error)})`;
    const text = `Your changes will not survive a reload: ${cause}. Export a pack to keep them.`;
    if (text !== this.storageError) this.toast.warn(text);
    this.storageError = text;
  }
}
