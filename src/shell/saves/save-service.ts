import { fromBase64 } from '../../core/encoding.ts';
import { InputError, messageOf, within } from '../../core/input-error.ts';
import { readReplay, readSave } from '../../engine/files/read.ts';
import type { Mode } from '../../engine/mode.ts';
import { startAgain } from '../../engine/replay/replay.ts';
import { ReplayPlayer } from '../../engine/replay/replay-player.ts';
import { t } from '../../text/messages.ts';
import { ONE_HUMAN } from '../devices/seats.ts';
import type { Driver } from '../driver.ts';
import type { ResumedGame } from '../game/game-host.ts';
import { GhostLoader } from '../ghosts/ghost-loader.ts';
import type { ModeLoader } from '../loading/mode-loader.ts';
import { missingModes } from '../loading/needed-modes.ts';
import type { ModelPort } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { type StorageQueue, StorageRefusal } from '../storage/storage.ts';
import { Autosaver } from './autosaver.ts';
import { asOnline, detailsOfFile, modeOfStoredFile } from './details.ts';
import {
  type Entry,
  type EntrySummary,
  fingerprintOf,
  type GameDetails,
  isAutosave,
  kindOf,
} from './entry.ts';
import { exportBackup, exportEntry } from './exporting.ts';
import { type ImportTarget, importBackup, importGameFile, kindOfGameFile } from './importing.ts';
import { slotNameOf } from './labels.ts';
import { readNotes } from './notes.ts';
import { SaveStore } from './save-store.ts';
import { forSaves, type SavesCommand, type SavesMessage } from './state.ts';

/** Carries out the commands for stored saves and replays. */
export class SaveService {
  readonly store: SaveStore;
  readonly autosaver: Autosaver;
  readonly ghosts: GhostLoader;
  private listing: Promise<void> | undefined;
  private hasAskedToPersist = false;
  private readonly driver: Pick<Driver, 'date' | 'randomSeed' | 'reloadNote' | 'offerFile' | 'storage'>;
  private readonly shell: ModelPort;
  private readonly queue: StorageQueue;
  private readonly modeLoader: ModeLoader;
  private readonly resume: (resumed: ResumedGame) => void;

  constructor(
    driver: SaveService['driver'],
    shell: ModelPort,
    queue: StorageQueue,
    modeLoader: ModeLoader,
    resume: SaveService['resume'],
  ) {
    this.driver = driver;
    this.shell = shell;
    this.queue = queue;
    this.modeLoader = modeLoader;
    this.resume = resume;
    this.store = new SaveStore(queue, {
      describe: (key, entry) => this.describe(key, entry),
      report: (trouble) => this.send({ kind: 'storageReported', trouble }),
    });
    this.autosaver = new Autosaver(driver, this.store, (notice) => this.notify(notice));
    this.ghosts = new GhostLoader(shell, this.store);
  }

  run(command: SavesCommand): Promise<void> {
    return this.carryOut(command).catch((error) => {
      if (!(error instanceof InputError || error instanceof StorageRefusal)) throw error;
      this.notify(
        error instanceof InputError ? messageOf(error) : t('entry-failed', { cause: messageOf(error) }),
      );
    });
  }

  /** Takes up the game that was open before the platform reloaded. Returns false if that is no longer under way. */
  async resumeAfterReload(): Promise<boolean> {
    const [gameId, key] = this.driver.reloadNote?.read()?.split(' ') ?? [];
    if (!gameId) return false;
    const saves = (await this.store.list()).filter(
      (entry) => isAutosave(entry) && entry.details?.gameId === gameId,
    );
    // Another tab may have gone on with the same game.
    const own = saves.find((entry) => entry.key === key) ?? saves.at(0);
    if (own) await this.run({ kind: 'openEntry', key: own.key });
    // A question here says that the game's mode did not arrive, and offers to try again.
    return this.shell.model.game !== undefined || this.shell.model.page === 'confirm';
  }

  private get modes(): Mode[] {
    return this.shell.model.definitions.map(({ mode }) => mode);
  }

  private send(message: SavesMessage): void {
    this.shell.dispatch(forSaves(message));
  }

  private notify(notice: string | undefined, isNews = false): void {
    if (notice) this.shell.dispatch({ kind: 'notify', notice, isNews });
  }

  private async carryOut(command: SavesCommand): Promise<void> {
    switch (command.kind) {
      case 'listEntries':
        return this.list();
      case 'openEntry':
        return this.openEntry(command.key);
      case 'resumeAbandoned':
        return this.resumeAbandoned(command.key);
      case 'raceEntry':
        return this.raceEntry(command);
      case 'raceFile':
        // The replay joins the list, where the race's save can find it again.
        if (await this.race(command.bytes))
          await importGameFile(this.importTarget, 'replay', '', command.bytes);
        return;
      case 'starEntry':
        return this.store.setStar(command.key, command.isStarred).finally(() => this.list());
      case 'deleteEntries':
        await this.store.remove(command.keys);
        await this.store.flush();
        return this.list();
      case 'exportEntries':
        if (command.keys.length === 1)
          return this.notify(await exportEntry(this.driver, this.store, command.keys[0]));
        return this.exportBackup(command.keys);
      case 'exportEverything':
        this.autosaver.save();
        return this.exportBackup((await this.store.list()).map(({ key }) => key));
      case 'importFile':
        return this.importFile(command.name, command.bytes).finally(() => this.list());
      case 'saveSlot':
        return this.saveSlot(command.name, command.replaced);
    }
  }

  /** Many requests, as when another tab imports a backup, make one list after the one under way. */
  private list(): Promise<void> {
    this.listing ??= this.queue
      .run(async () => {})
      .then(async () => {
        this.listing = undefined;
        const entries = await this.store.list();
        this.send({ kind: 'entriesListed', entries });
        if (entries.length > 0) this.askToPersist();
      });
    return this.listing;
  }

  /** Not before there is something to keep, since a browser may put the question to the player. */
  private askToPersist(): void {
    const { storage } = this.driver;
    if (this.hasAskedToPersist || !storage.persist) return;
    this.hasAskedToPersist = true;
    const report = (isKept: boolean): void =>
      this.send({ kind: 'changeSaves', change: { mayBeCleared: !isKept } });
    report(false);
    storage.persist().then(report, () => {});
  }

  /** For an entry from release 0.1, which has only a title. It is listed by that until its mode has been loaded. */
  private describe(key: string, { file, title }: Entry): GameDetails | undefined {
    const missing = this.missingModesOf(file);
    if (missing.length > 0) {
      this.describeLater(key, missing);
      return undefined;
    }
    const details = detailsOfFile(file, this.modes, fingerprintOf(file));
    return details && title.includes(', online, ') ? asOnline(details) : details;
  }

  /** The storage queue never waits for the network. If the mode does not arrive, the next list tries again. */
  private async describeLater(key: string, modes: readonly string[]): Promise<void> {
    const [{ status }] = await Promise.allSettled([this.modeLoader.load(modes)]);
    await this.queue.run(async () => this.store.forget(key));
    if (status === 'fulfilled') await this.run({ kind: 'listEntries' });
  }

  /**
   * If the entry's mode is not loaded, loads it, carries the command out afresh, and returns true. The entry is then read
   * again, since another tab may have gone on with it during the wait.
   */
  private async redoOnceLoaded({ file }: Entry, command: SavesCommand & SavesMessage): Promise<boolean> {
    const missing = this.missingModesOf(file);
    if (missing.length === 0) return false;
    await this.modeLoader.runWith(missing, forSaves(command), () => this.carryOut(command));
    return true;
  }

  private missingModesOf(file: string): string[] {
    const { model } = this.shell;
    return model.definitions.length < model.modes.length ? missingModes(model, [modeOfStoredFile(file)]) : [];
  }

  private async openEntry(key: string): Promise<void> {
    const { data, problem } = await this.store.read(key);
    if (!data) {
      this.notify(problem?.() ?? t('entry-gone'));
      return this.list();
    }
    const name = slotNameOf(data.name) || t(`entry-stored.${kindOf(key)}`);
    const bytes = within(name, () => fromBase64(data.file));
    if (await this.redoOnceLoaded(data, { kind: 'openEntry', key })) return;
    if (kindOf(key) === 'replay') this.shell.dispatch(forReplay({ kind: 'watchFile', name, bytes }));
    else this.openSave(name, bytes, data.name ? undefined : { key, fingerprint: fingerprintOf(data.file) });
    this.notify(problem?.());
  }

  private async resumeAbandoned(key: string): Promise<void> {
    const { data } = await this.store.read(key);
    if (!data?.notes) return this.openEntry(key);
    if (await this.redoOnceLoaded(data, { kind: 'resumeAbandoned', key })) return;
    const name = t('entry-stored.replay');
    const player = new ReplayPlayer(
      readReplay(
        within(name, () => fromBase64(data.file)),
        name,
        this.modes,
      ),
    );
    player.seek(player.length);
    const source = { key, fingerprint: fingerprintOf(data.file) };
    this.resume({ game: player.takeOver(), notes: readNotes(data.notes), source });
  }

  private async raceEntry(command: Extract<SavesCommand, { kind: 'raceEntry' }>): Promise<void> {
    const { data } = await this.store.read(command.key);
    if (!data) return this.openEntry(command.key);
    if (await this.redoOnceLoaded(data, command)) return;
    await this.race(
      within(t('entry-stored.replay'), () => fromBase64(data.file)),
      command.seats,
    );
  }

  /** Returns false if the player has moved on while the ghost was loading. */
  private async race(bytes: Uint8Array, seats = ONE_HUMAN): Promise<boolean> {
    const { page } = this.shell.model;
    const { replay, fingerprint: ghost } = await this.ghosts.load(bytes);
    if (this.shell.model.page !== page) return false;
    this.resume({
      game: startAgain(replay, true),
      notes: { seats, ghost, thinkingMs: 0, gainedFlags: [] },
      isNew: true,
    });
    return true;
  }

  /** Only an autosave is a `source`. Any other save stays as it is, and so could be played again and again. */
  private openSave(name: string, bytes: Uint8Array, source?: { key: string; fingerprint: string }): void {
    const { game, notes: stored } = readSave(bytes, name, this.modes);
    const notes = readNotes(stored);
    const gameId = source && (notes.gameId ?? source.fingerprint);
    const unranked = notes.unranked ?? (source ? undefined : 'slot');
    this.resume({ game, notes: { ...notes, gameId, unranked }, source });
  }

  private get importTarget(): ImportTarget {
    return {
      store: this.store,
      modes: this.modes,
      date: this.driver.date(),
      newId: () => this.autosaver.newId(),
      notify: (notice) => this.notify(notice, true),
    };
  }

  private async importFile(name: string, bytes: Uint8Array): Promise<void> {
    const target = this.importTarget;
    const kind = kindOfGameFile(name, bytes);
    if (!kind) return this.send({ kind: 'backupRead', ...(await importBackup(target, name, bytes)) });
    // It is opened first, so that a file that cannot be read never joins the list.
    if (kind === 'save') this.openSave(name, bytes);
    else this.shell.dispatch(forReplay({ kind: 'watchFile', name, bytes }));
    await importGameFile(target, kind, name, bytes);
  }

  private async saveSlot(name: string, replaced: EntrySummary | undefined): Promise<void> {
    const entry = this.autosaver.snapshot();
    if (!entry) throw new InputError(t('slot-nobody'));
    const replaces = replaced && [{ key: replaced.key, fingerprint: replaced.fingerprint }];
    await this.store.put(`save/${this.autosaver.newId()}`, { ...entry, name, replaces });
    if (!this.shell.model.saves.trouble) this.notify(t('slot-saved', { name: slotNameOf(name) }), true);
  }

  private async exportBackup(keys: readonly string[]): Promise<void> {
    const { report, isWhole } = await exportBackup(this.driver, this.store, this.shell.model, keys);
    this.notify(report, isWhole);
  }
}
