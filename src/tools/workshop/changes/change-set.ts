// Everything that a person has made in the workshop: changed files laid over the served ones, and backups.
//
// Every change goes through this class, which keeps one promise: work is never lost unasked. `edit` is for the small
// steps of drawing and typing. Anything that throws a version away (a drop, an import, a reset) uses `replace`, which
// backs that version up first. After each change, `sync` merges this tab's work with what is stored, so that tabs
// never write over each other.
import { type AssetFiles, STACK_PATH } from '../../../assets/asset-bundle.ts';
import { assetsIn, type Edits, pathsOf, pickAsset } from '../../../assets/asset-paths.ts';
import { type Backup, type Change, type Changes, contentsOf } from '../../../assets/changes.ts';
import type { ChangeStore, StoredWork } from '../../../drivers/browser/storage/change-store.ts';
import { haveSameContent, mergeChanges } from './merge.ts';
import { type Direction, UndoHistory } from './undo-history.ts';

export type NewBackup = Omit<Backup, 'timeMs'>;

/** What one action did, for `revert`. */
export interface Step {
  readonly before: Changes;
  readonly after: Changes;
  readonly hasBackups: boolean;
  /** The assets of `editTogether`. */
  readonly together?: readonly string[];
}

interface EditOptions {
  /** It is undone together with the edit before it. */
  readonly continues?: boolean;
  readonly backups?: readonly NewBackup[];
}

export interface ChangeListener {
  changed(isFromOtherTab: boolean): void;
  /** Two tabs changed the same thing, and the other tab's version was backed up. */
  conflicted(assets: readonly string[]): void;
  /** After each attempt to store the work, with the error if it failed. */
  stored(error?: unknown): void;
}

const NO_WORK: StoredWork = { changes: {}, backups: {} };
const OTHER_TAB = 'Changed in two tabs at once';

const without = <Value>(table: Readonly<Record<string, Value>>, keys: readonly string[]) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));

/** Adds each wanted backup under a new id, unless it is empty or there is one like it already. */
function withBackups(existing: StoredWork['backups'], wanted: readonly NewBackup[]): StoredWork['backups'] {
  const isNew = ({ changes }: NewBackup): boolean =>
    assetsIn(changes).some((asset) =>
      Object.values(existing).every((backup) => !haveSameContent(asset, backup.changes, changes)),
    );
  const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
  const added = wanted.filter(isNew).map((backup) => [newId(), { ...backup, timeMs: Date.now() }]);
  return { ...existing, ...Object.fromEntries(added) };
}

export class ChangeSet {
  private readonly store: Pick<ChangeStore, 'update'>;
  private readonly getServed: () => AssetFiles;
  private readonly listener: ChangeListener;
  private readonly history = new UndoHistory();
  private work = NO_WORK;
  /** What the store held when this tab last looked. */
  private stored = NO_WORK;
  private lastSync = Promise.resolve();
  private isSyncQueued = false;

  constructor(store: Pick<ChangeStore, 'update'>, getServed: () => AssetFiles, listener: ChangeListener) {
    this.store = store;
    this.getServed = getServed;
    this.listener = listener;
  }

  get changes(): Changes {
    return this.work.changes;
  }

  get backups(): StoredWork['backups'] {
    return this.work.backups;
  }

  get served(): AssetFiles {
    return this.getServed();
  }

  /** The served files, with the changes over them. */
  get files(): AssetFiles {
    return { ...this.served, ...contentsOf(this.changes) };
  }

  /** False while closing the tab would lose something. */
  get isStored(): boolean {
    return this.work === this.stored;
  }

  file(path: string): string | undefined {
    return this.changes[path]?.content ?? this.served[path];
  }

  edit(edits: Edits, options: EditOptions = {}): Step {
    return this.commit(this.withEdits(edits), options);
  }

  /** An edit that makes or renames files. Ctrl+Z stops at it, since to take back one of them alone would lose it. */
  editTogether(edits: Edits): Step {
    const [step, together] = [this.edit(edits), assetsIn(edits)];
    for (const asset of together) this.history.clear(asset);
    return { ...step, together };
  }

  /** An edit that throws versions away. Those that were a person's own work are backed up. */
  replace(edits: Edits, reason: string): Step {
    const changes = this.withEdits(edits);
    // Switching one effect on or off throws nothing away, but resetting the stack does.
    const isThrownAway = (asset: string): boolean =>
      !haveSameContent(asset, changes, this.changes) && (asset !== STACK_PATH || edits[asset] === undefined);
    const backups = assetsIn(edits)
      .filter(isThrownAway)
      .map((asset) => this.backupOf(asset, reason));
    return this.commit(changes, { backups });
  }

  /** A backup of an asset as it is now, or as it would be with `files`. */
  backupOf(asset: string, reason: string, files: AssetFiles = {}): NewBackup {
    return { reason, changes: pickAsset(this.withEdits(pickAsset(files, asset)), asset) };
  }

  /** Takes back one action, and leaves what was done since. Later work on the same asset is backed up. */
  revert({ before, after, together = [] }: Step): Step {
    const { changes, overruled } = mergeChanges([after, before, this.changes], this.served);
    const backups = overruled.map((asset) => this.backupOf(asset, 'Replaced by Undo'));
    const step = this.commit(changes, { backups });
    for (const asset of together) this.history.clear(asset);
    return step;
  }

  canStep(asset: string, direction: Direction): boolean {
    return this.history.canStep(asset, direction);
  }

  /** Undoes or redoes the last edit of one asset. */
  step(asset: string, direction: Direction): void {
    const version = this.history.step(asset, direction, pickAsset(this.changes, asset));
    if (version) this.setWork({ ...this.work, changes: this.withVersion(asset, version) });
  }

  /** Puts a backup's version to use, and backs up the one that it replaces. */
  restoreBackup({ changes: version }: Backup): void {
    const [asset] = assetsIn(version);
    this.commit(this.withVersion(asset, version), {
      backups: [this.backupOf(asset, 'Replaced by a backup')],
    });
  }

  /** The only way that a backup goes. Even one that was restored stays, since another tab may be counting on it. */
  deleteBackups(ids: readonly string[]): void {
    this.setWork({ ...this.work, backups: without(this.backups, ids) });
  }

  /** These were written to the project, and are served now. What was edited meanwhile stays, based on them. */
  markSaved(saved: Changes): void {
    let { changes } = this;
    for (const asset of assetsIn(saved)) {
      const rebased = Object.entries(pickAsset(changes, asset)).map(([path, { content }]) => [
        path,
        { content, base: this.served[path] },
      ]);
      const isEditedSince = !haveSameContent(asset, changes, saved);
      changes = { ...without(changes, pathsOf(asset)), ...(isEditedSince && Object.fromEntries(rebased)) };
      this.history.clear(asset);
    }
    this.setWork({ ...this.work, changes });
  }

  /** Stores this tab's work, and takes in that of other tabs. Calls that come during one sync share the next. */
  sync(): Promise<void> {
    if (this.isSyncQueued) return this.lastSync;
    this.isSyncQueued = true;
    this.lastSync = this.lastSync
      .then(() => this.syncNow())
      .then(
        () => this.listener.stored(),
        (error) => this.listener.stored(error ?? new Error('the write was aborted')),
      );
    return this.lastSync;
  }

  private async syncNow(): Promise<void> {
    this.isSyncQueued = false;
    const sent = this.work;
    const conflicts: string[] = [];
    this.stored = await this.store.update((theirs) => this.merge(this.stored, sent, theirs, conflicts));
    // More may have been edited while that was being written.
    const old = this.work;
    this.work = old === sent ? this.stored : this.merge(sent, old, this.stored, conflicts);
    const foreign = assetsIn(old.changes, this.changes).filter(
      (asset) => !haveSameContent(asset, old.changes, this.changes),
    );
    // Undoing past another tab's change would take that change back too.
    for (const asset of [...foreign, ...conflicts]) this.history.clear(asset);
    const idsOf = ({ backups }: StoredWork): string => Object.keys(backups).sort().join();
    if (foreign.length > 0 || idsOf(old) !== idsOf(this.work)) this.listener.changed(true);
    if (conflicts.length > 0) this.listener.conflicted([...new Set(conflicts)]);
  }

  private merge(base: StoredWork, ours: StoredWork, theirs: StoredWork, conflicts: string[]): StoredWork {
    const { changes, overruled } = mergeChanges([base.changes, ours.changes, theirs.changes], this.served);
    const deleted = Object.keys(base.backups).filter((id) => !(id in ours.backups && id in theirs.backups));
    const kept = without({ ...theirs.backups, ...ours.backups }, deleted);
    const losers = overruled.map((asset) => ({
      reason: OTHER_TAB,
      changes: pickAsset(theirs.changes, asset),
    }));
    conflicts.push(...overruled);
    return { changes, backups: withBackups(kept, losers) };
  }

  private withEdits(edits: Edits): Changes {
    const { served } = this;
    let { changes } = this;
    for (const asset of assetsIn(edits)) {
      const version: Record<string, Change> = {};
      for (const path of pathsOf(asset)) {
        const content = path in edits ? (edits[path] ?? served[path]) : this.file(path);
        const old = changes[path];
        const base = old && old.content !== served[path] ? old.base : served[path];
        if (content !== undefined) version[path] = { content, base };
      }
      changes = this.withVersion(asset, version, changes);
    }
    return changes;
  }

  /** An asset that is as it is served is no longer a change. */
  private withVersion(asset: string, version: Changes, changes = this.changes): Changes {
    const isServed = Object.entries(version).every(([path, { content }]) => content === this.served[path]);
    return { ...without(changes, pathsOf(asset)), ...(!isServed && version) };
  }

  private commit(after: Changes, { continues = false, backups = [] }: EditOptions): Step {
    const before = this.changes;
    for (const asset of assetsIn(before, after))
      if (!haveSameContent(asset, before, after))
        this.history.record(asset, pickAsset(before, asset), continues);
    this.setWork({ changes: after, backups: withBackups(this.backups, backups) });
    return { before, after, hasBackups: backups.some(({ changes }) => assetsIn(changes).length > 0) };
  }

  private setWork(work: StoredWork): void {
    this.work = work;
    this.listener.changed(false);
    void this.sync();
  }
}
