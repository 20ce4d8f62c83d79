import { toBase64 } from '../../core/encoding.ts';
import { messageOf } from '../../core/input-error.ts';
import { writeReplay, writeSave } from '../../engine/files/write.ts';
import { peopleIn } from '../devices/seats.ts';
import type { Driver } from '../driver.ts';
import type { Session } from '../game/local-session.ts';
import type { Playing } from '../model.ts';
import { notesOf, titleOf } from './notes.ts';
import type { Entry, Shelf } from './save-store.ts';

const AUTOSAVE_MS = 5000;
/** The moments that begin a level. */
const FRESH_STARTS = ['floor', 'round'];

/** A game that is being kept, from its start or its loading until the player leaves it. */
interface Run {
  readonly session: Session;
  /** Names its autosave and its replay. */
  id: string;
  /** The last trouble that the player was told of, so that he is not told every few seconds. */
  complaint: string;
}

/** Tells whether there is anything new to save. */
function stateOf({ game, clockMs }: Session, isPractice = false): string {
  return `${game.recording.ticks} ${clockMs} ${isPractice}`;
}

/** Keeps the running game on the shelf: as a save while it lasts, and as a replay once it is over. */
export class Autosaver {
  private run: Run | undefined;
  private saved = { state: '', moments: 0, sinceMs: 0 };
  /** Writes go one at a time, in order. */
  private queue: Promise<void> = Promise.resolve();
  private readonly driver: Driver;
  private readonly shelf: Shelf;
  private readonly notify: (notice: string) => void;

  constructor(driver: Driver, shelf: Shelf, notify: (notice: string) => void) {
    this.driver = driver;
    this.shelf = shelf;
    this.notify = notify;
  }

  /** Resolves once all that was asked for so far is written. */
  get settled(): Promise<void> {
    return this.queue;
  }

  /** Why the last write failed, or empty. */
  get trouble(): string {
    return this.run?.complaint ?? '';
  }

  newId(): string {
    return `${this.driver.date().toString(36)}-${this.driver.randomSeed()}`;
  }

  /** With no `id`, the game gets a new autosave. A game of bots alone gets none. */
  follow(session: Session | undefined, isPractice?: boolean, id?: string): void {
    const isKept = session !== undefined && peopleIn(session.seats).length > 0;
    this.run = isKept ? { session, id: id ?? this.newId(), complaint: '' } : undefined;
    this.saved = {
      state: session ? stateOf(session, isPractice) : '',
      moments: session?.game.moments.length ?? 0,
      sinceMs: 0,
    };
  }

  /** Call in every frame of play. */
  watch(elapsedMs: number, terms: Playing | undefined): void {
    const { saved, run } = this;
    if (!run) return;
    const { moments } = run.session.game;
    saved.sinceMs += elapsedMs;
    while (saved.moments < moments.length)
      if (FRESH_STARTS.includes(moments[saved.moments++].kind)) saved.sinceMs = Infinity;
    if (saved.sinceMs >= AUTOSAVE_MS) this.save(terms);
  }

  /** The running game as an entry, if there is one that is worth it. */
  snapshot(terms: Playing | undefined, name = ''): (Entry & { readonly key: string }) | undefined {
    const { run } = this;
    if (!run || !terms || run.session.game.isOver) return undefined;
    const file = toBase64(writeSave(run.session.game, notesOf(run.session, terms)));
    return { key: `save/${run.id}`, name, title: titleOf(run.session), date: this.driver.date(), file };
  }

  save(terms: Playing | undefined): void {
    const { run, saved } = this;
    saved.sinceMs = 0;
    if (!run || run.session.game.recording.ticks === 0) return;
    const state = stateOf(run.session, terms?.isPractice);
    if (state === saved.state) return;
    saved.state = state;
    const entry = this.snapshot(terms);
    if (!entry) return;
    this.write(run, 'Your game', async () => {
      if (await this.shelf.isTaken(`save/${run.id}`)) {
        run.id = this.newId();
        this.notify('This game has gone on in another tab. From here it has a save of its own.');
      }
      const { key: _, ...stored } = entry;
      await this.shelf.put(`save/${run.id}`, stored);
    });
  }

  /** For a game that has ended, or that the player has given up for another: its replay takes the place of its save. */
  retire(): void {
    const { run } = this;
    if (!run || run.session.game.recording.ticks === 0) return;
    const { session } = run;
    if (this.saved.state === `retired ${session.game.recording.ticks}`) return;
    this.saved.state = `retired ${session.game.recording.ticks}`;
    const entry = {
      name: '',
      title: titleOf(session),
      date: this.driver.date(),
      file: toBase64(writeReplay(session.game)),
    };
    this.write(run, 'The replay', async () => {
      if (await this.shelf.isTaken(`save/${run.id}`)) run.id = this.newId();
      else await this.shelf.remove(`save/${run.id}`);
      await this.putReplay(run.id, entry);
    });
  }

  /** For a game that was played elsewhere. */
  keepReplay(file: Uint8Array, title: string): void {
    const entry = { name: '', title, date: this.driver.date(), file: toBase64(file) };
    this.write({ complaint: '' }, 'The replay', () => this.putReplay(this.newId(), entry));
  }

  private async putReplay(id: string, entry: Entry): Promise<void> {
    await this.shelf.put(`replay/${id}`, entry);
    await this.shelf.dropOldReplays();
  }

  private write(run: Pick<Run, 'complaint'>, subject: string, job: () => Promise<void>): void {
    this.queue = this.queue.then(job).then(
      () => {
        run.complaint = '';
      },
      (error) => {
        const complaint = `${subject} could not be saved: ${messageOf(error)} You can play on, and export it from the menus.`;
        if (complaint !== run.complaint) this.notify(complaint);
        run.complaint = complaint;
        this.saved.state = '';
      },
    );
  }
}
