import { decodeText, fromBase64 } from '../../core/encoding.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { kindOfFile } from '../../engine/files/container.ts';
import { readReplay, readSave } from '../../engine/files/read.ts';
import type { Game } from '../../engine/game.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { dayAt } from '../dates.ts';
import { type Driver, StorageRefusal } from '../driver.ts';
import type { Session, Surroundings } from '../game/local-session.ts';
import type { Message, Model } from '../model.ts';
import { Projector } from '../replay/replay-controller.ts';
import type { Viewer } from '../replay/replay-session.ts';
import { Autosaver } from './autosaver.ts';
import { readBackup, writeBackup } from './backup.ts';
import { ENDINGS, type Notes, readNotes } from './notes.ts';
import { type Entry, Shelf } from './save-store.ts';
import { forLibrary, type LibraryCommand, type LibraryMessage } from './state.ts';

/** What the Keeper needs of the app. */
export interface Host {
  readonly model: Model;
  readonly session: Session | undefined;
  readonly surroundings: Surroundings;
  dispatch(message: Message): void;
  /** Takes up a game that is already under way. With an `id`, that is its autosave. */
  resume(game: Game, notes: Notes, id?: string): void;
}

/** Carries out the commands for stored saves and replays, and their files. */
export class Keeper {
  readonly autosaver: Autosaver;
  readonly projector: Projector;
  private readonly shelf: Shelf;
  private readonly driver: Driver;
  private readonly host: Host;

  constructor(driver: Driver, host: Host) {
    this.driver = driver;
    this.host = host;
    this.projector = new Projector(driver, host);
    this.shelf = new Shelf(driver.storage);
    this.autosaver = new Autosaver(driver, this.shelf, (notice) => this.notify(notice));
  }

  get viewer(): Viewer | undefined {
    return this.projector.viewer;
  }

  run(command: LibraryCommand): void {
    this.carryOut(command).catch((error) => {
      if (!(error instanceof InputError || error instanceof StorageRefusal)) throw error;
      this.notify(
        error instanceof InputError ? error.message : `That could not be done: ${messageOf(error)}`,
      );
    });
  }

  private send(message: LibraryMessage): void {
    this.host.dispatch(forLibrary(message));
  }

  private notify(notice: string | undefined): void {
    if (notice) this.host.dispatch({ kind: 'notify', notice });
  }

  private get modes(): Game['mode'][] {
    return this.host.model.definitions.map(({ mode }) => mode);
  }

  private async carryOut(command: LibraryCommand): Promise<void> {
    switch (command.kind) {
      case 'listEntries':
        return this.list().catch(() => {});
      case 'openEntry':
        return this.openEntry(command.key);
      case 'exportEntry':
        return this.exportEntry(command.key);
      case 'deleteEntry':
        await this.shelf.remove(command.key);
        return this.list();
      case 'openFile':
        return this.openFile(command.name, command.bytes);
      case 'saveSlot':
        return this.saveSlot(command.name);
      case 'exportEverything':
        return this.exportEverything();
      default:
        return this.projector.carryOut(command);
    }
  }

  private async list(): Promise<void> {
    await this.autosaver.settled;
    this.send({ kind: 'arrangeLibrary', change: { entries: await this.shelf.list() } });
  }

  private async openEntry(key: string): Promise<void> {
    await this.autosaver.settled;
    const { data, problem } = await this.shelf.take(key);
    if (data)
      this.open(
        data.name || `The stored ${key.split('/')[0]}`,
        fromBase64(data.file),
        data.name ? undefined : key.split('/')[1],
      );
    this.notify(
      problem ?? (data ? undefined : 'That is no longer stored. It may have been finished in another tab.'),
    );
    if (!data) await this.list();
  }

  /** Only an autosave has an `id`. Any other save can be loaded again and again, which a race does not allow. */
  private open(name: string, bytes: Uint8Array, id?: string): void {
    if ((kindOfFile(bytes) ?? (/replay$/i.test(name) ? 'replay' : 'save')) === 'replay') {
      this.projector.watch(readReplay(bytes, name, this.modes), () => bytes);
      return;
    }
    const { game, notes: raw } = readSave(bytes, name, this.modes);
    const notes = readNotes(raw);
    const isRepeatedRace =
      id === undefined && definitionOf(this.host.model.definitions, game.setup.mode).isRace === true;
    this.host.resume(game, { ...notes, isPractice: notes.isPractice || isRepeatedRace }, id);
  }

  private async openFile(name: string, bytes: Uint8Array): Promise<void> {
    if (kindOfFile(bytes) || /\.df(save|replay)$/i.test(name)) return this.open(name, bytes);
    const { entries, ...backup } = readBackup(name, decodeText(name, bytes));
    this.send({ kind: 'backupRead', backup });
    await this.autosaver.settled;
    const stored = await Promise.all((await this.shelf.list()).map(({ key }) => this.shelf.peek(key)));
    const fresh = Object.entries(entries).filter(
      ([, entry]) => !stored.some(({ data }) => data?.file === entry.file && data.name === entry.name),
    );
    // Under new keys, so that nothing here is replaced.
    for (const [key, entry] of fresh)
      await this.shelf.put(`${key.split('/')[0]}/${this.autosaver.newId()}`, entry);
    await this.list();
    this.notify(`Imported settings, records, the profile, and ${fresh.length} new saves and replays.`);
  }

  private async exportEntry(key: string): Promise<void> {
    const { data, problem } = await this.shelf.peek(key);
    const [kind, id] = key.split('/') as [keyof typeof ENDINGS, string];
    if (data)
      this.driver.offerFile(
        `${data.name.replace(/[^\w-]/g, '_') || `${kind}-${id}`}.${ENDINGS[kind]}`,
        fromBase64(data.file),
      );
    this.notify(problem);
  }

  private async saveSlot(name: string): Promise<void> {
    const snapshot = this.autosaver.snapshot(this.host.model.game, name);
    if (!snapshot) throw new InputError('Only a game that someone is playing can be saved.');
    const { key: _, ...entry } = snapshot;
    const namesake = (await this.shelf.list()).find(
      (other) => other.name.toLowerCase() === name.toLowerCase(),
    );
    await this.shelf.put(namesake?.key ?? `save/${this.autosaver.newId()}`, entry);
    this.notify(`Saved as ${name}`);
  }

  /** It takes the running game and the settings from memory, so it works when the storage does not. */
  private async exportEverything(): Promise<void> {
    const { settings, records, profile, game } = this.host.model;
    const { key, ...running } = this.autosaver.snapshot(game) ?? { key: undefined };
    const entries: Record<string, Entry> = {};
    await this.autosaver.settled;
    for (const listed of await this.shelf.list().catch(() => [])) {
      const { data } = await this.shelf.peek(listed.key);
      if (data) entries[listed.key] = data;
    }
    if (key) entries[key] = running as Entry;
    this.driver.offerFile(
      `deepfuse-${dayAt(this.driver.date())}.json`,
      writeBackup({ settings, records, profile, entries }),
    );
  }
}
