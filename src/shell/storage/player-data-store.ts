import { load, save, seal, unseal } from './documents.ts';
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentName,
  isDocumentName,
  NEW_PLAYER,
  type PlayerData,
} from './player-data.ts';
import { RecoveryCopies, recoveredKey } from './recovery.ts';
import type { StorageQueue } from './storage.ts';

/** The model's copy of the documents. */
export interface PlayerDataOwner {
  current(): PlayerData;
  adopt(change: Partial<PlayerData>): void;
  notify(notice: string): void;
}

/**
 * Keeps the settings, the records and the profile in step with the storage. Every read and write is a three-way
 * merge, so two tabs never undo each other, and a change that could not be written stays until it can be.
 */
export class PlayerDataStore {
  private readonly queue: StorageQueue;
  private readonly owner: PlayerDataOwner;
  private readonly recoveryCopies: RecoveryCopies;
  /** What the storage held when it was last read or written. The model differs from it by its unwritten changes. */
  private readonly base: { -readonly [Name in DocumentName]: PlayerData[Name] } = { ...NEW_PLAYER };
  private readonly unwritten = new Set<DocumentName>();

  constructor(queue: StorageQueue, owner: PlayerDataOwner) {
    this.queue = queue;
    this.owner = owner;
    this.recoveryCopies = new RecoveryCopies(queue.storage);
  }

  /** Reads every document, with whatever a tab left as it closed. Any problem is told after `loadLanguage`. */
  async open(loadLanguage: () => Promise<void>): Promise<void> {
    let problem: (() => string) | undefined;
    await this.queue.run(async () => {
      for (const name of DOCUMENT_NAMES) problem = (await this.pull(name)) ?? problem;
      for (const key of await this.queue.storage.keys().catch(() => [])) {
        const name = recoveredKey(key);
        if (isDocumentName(name)) await this.recover(name, key).catch(() => {});
      }
    });
    await loadLanguage();
    this.tell(problem?.());
  }

  /** Call when another tab has written the document. */
  reload(name: DocumentName): void {
    this.queue.run(async () => this.tell((await this.pull(name))?.()));
  }

  save(name: DocumentName): void {
    this.unwritten.add(name);
    this.queue.run(async () => {
      if (this.unwritten.has(name)) this.tell(await this.push(name));
    });
  }

  retry(): void {
    for (const name of this.unwritten) this.save(name);
  }

  keepRecoveryCopies(): void {
    for (const name of this.unwritten) this.keepRecoveryCopy(name);
  }

  private keepRecoveryCopy<Name extends DocumentName>(name: Name): void {
    const data = this.owner.current()[name];
    const { format } = DOCUMENTS[name];
    // With its base, so that only this tab's changes are merged later.
    this.recoveryCopies.keep(name, data, () => `${seal(format, data)}\n${seal(format, this.base[name])}`);
  }

  private tell(problem: string | undefined): void {
    if (problem) this.owner.notify(problem);
  }

  /** Merges what is stored into the model. Returns any problem. */
  private async pull<Name extends DocumentName>(name: Name): Promise<(() => string) | undefined> {
    const { format, rebase } = DOCUMENTS[name];
    const { data: stored, problem } = await load(this.queue.storage, format);
    if (!stored || JSON.stringify(stored) === JSON.stringify(this.base[name])) return problem;
    const merged = rebase(this.base[name], this.owner.current()[name], stored);
    this.base[name] = stored;
    this.owner.adopt({ [name]: merged });
    return problem;
  }

  private async push<Name extends DocumentName>(name: Name): Promise<string | undefined> {
    await this.pull(name);
    const data = this.owner.current()[name];
    const problem = await save(this.queue.storage, DOCUMENTS[name].format, data);
    if (problem) return problem;
    this.base[name] = data;
    if (this.owner.current()[name] !== data) return undefined;
    this.unwritten.delete(name);
    this.recoveryCopies.drop(name);
    return undefined;
  }

  private async recover<Name extends DocumentName>(name: Name, key: string): Promise<void> {
    const { format, recover } = DOCUMENTS[name];
    const lines = ((await this.queue.storage.read(key)) ?? '').split('\n');
    // A document of release 0.1 comes with no base.
    const [copy, base] = lines.map((line) => unseal(format, line));
    if (copy.kind !== 'good') return;
    const merged = recover(
      base?.kind === 'good' ? base.data : NEW_PLAYER[name],
      copy.data,
      this.owner.current()[name],
    );
    this.owner.adopt({ [name]: merged });
    this.unwritten.add(name);
    this.recoveryCopies.adopt(name, key, merged);
    await this.push(name);
  }
}
