import { toBase64 } from '../../core/encoding.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { writeReplay, writeSave } from '../../engine/files/write.ts';
import { t } from '../../text/messages.ts';
import { humansIn } from '../devices/seats.ts';
import type { Driver } from '../driver.ts';
import type { LocalSession } from '../game/local-session.ts';
import type { OpenGame } from '../game/state.ts';
import { asAbandoned, detailsOf, LEVEL_MOMENTS, titleOf } from './details.ts';
import { type Entry, fingerprintOf, type GameDetails, kindOf, type Replaced } from './entry.ts';
import { notesOf, storedNotes } from './notes.ts';
import type { SaveStore } from './save-store.ts';

const AUTOSAVE_MS = 5000;

/** A game that is being kept, from its start or its loading until the player leaves it. */
interface Run {
  readonly session: LocalSession;
  /** Kept in step with the model, which forgets it before the last save is made. */
  game: OpenGame;
  /** Names its autosave and its replay. No other run, in any tab, has the same. */
  id: string;
  /** The entry that it was resumed from, which its first save replaces. */
  readonly source: Replaced | undefined;
  /** How the game stood at the last write. */
  savedState: string;
  seenMoments: number;
  unsavedMs: number;
}

function stateOf({ game, clockMs }: LocalSession, { unranked }: OpenGame): string {
  return `${game.recording.ticks} ${clockMs} ${unranked}`;
}

/** Keeps the running game in the SaveStore: as a save while it lasts, and as a replay once it is over. */
export class Autosaver {
  private run: Run | undefined;
  private readonly driver: Pick<Driver, 'date' | 'randomSeed' | 'reloadNote'>;
  private readonly store: SaveStore;
  private readonly notify: (notice: string) => void;

  constructor(driver: Autosaver['driver'], store: SaveStore, notify: (notice: string) => void) {
    this.driver = driver;
    this.store = store;
    this.notify = notify;
  }

  get isFollowing(): boolean {
    return this.run !== undefined;
  }

  /** An id that is unique across tabs. */
  newId(): string {
    return `${this.driver.date().toString(36)}-${this.driver
      .randomSeed()
      .replace(/[^\w-]/g, '')
      .slice(-24)}`;
  }

  /** Call `leave` or `abandon` first, for the game before. A game of bots alone is not kept. */
  follow(session: LocalSession, game: OpenGame, source?: Replaced): void {
    if (humansIn(session.seats).length === 0) return;
    const id = this.newId();
    const [savedState, seenMoments] = [stateOf(session, game), session.game.moments.length];
    this.run = { session, game, id, source, savedState, seenMoments, unsavedMs: 0 };
    this.driver.reloadNote?.write(`${game.id} save/${id}`);
    // A game that is taken back is a save again at once.
    if (source && kindOf(source.key) === 'replay') {
      this.run.savedState = '';
      this.save();
    }
  }

  noteGame(game: OpenGame | undefined): void {
    if (this.run && this.run.game.id === game?.id) this.run.game = game;
  }

  /** Call in every frame of play. */
  watch(elapsedMs: number): void {
    const { run } = this;
    if (!run) return;
    const { moments } = run.session.game;
    run.unsavedMs += elapsedMs;
    while (run.seenMoments < moments.length)
      if (LEVEL_MOMENTS.includes(moments[run.seenMoments++].kind)) run.unsavedMs = Infinity;
    if (run.unsavedMs >= AUTOSAVE_MS) this.save();
  }

  /** The running game as a save. Undefined if there is none, and an InputError if it is too long for a file. */
  snapshot(): Entry | undefined {
    const { run } = this;
    if (!run || run.session.isOver) return undefined;
    const { session, game } = run;
    const bytes = writeSave(session.game, storedNotes(notesOf(session, game)));
    return this.entryOf(bytes, this.detailsOf(run, session.clockMs));
  }

  save(): void {
    const { run } = this;
    if (!run) return;
    run.unsavedMs = 0;
    const state = stateOf(run.session, run.game);
    if (run.session.game.recording.ticks === 0 || state === run.savedState) {
      // The last write may have failed.
      if (this.store.hasUnwritten) this.store.flush();
      return;
    }
    run.savedState = state;
    this.attempt(() => {
      const entry = this.snapshot();
      if (entry) this.store.put(`save/${run.id}`, { ...entry, replaces: run.source && [run.source] });
    });
  }

  /** For a game that has ended, with the time that its results show. Its replay takes the place of its save. */
  finish(ms: number): void {
    if (this.run) this.keepReplay(this.run, ms);
  }

  /** The game stays among the saves, unless it had hardly begun. */
  leave(): void {
    const { run } = this;
    if (run && !run.session.isOver && !run.session.hasProgress && !run.source)
      this.store.discard([{ key: `save/${run.id}` }]);
    else this.save();
    this.run = undefined;
  }

  /** For a game that the player has given up. Returns its replay, if it was worth one. */
  abandon(): Replaced | undefined {
    const { run } = this;
    this.run = undefined;
    if (!run || run.session.isOver) return undefined;
    if (run.session.hasProgress) return this.keepReplay(run, run.session.clockMs);
    this.store.discard([{ key: `save/${run.id}` }, ...(run.source ? [run.source] : [])]);
    return undefined;
  }

  private keepReplay(run: Run, ms: number): Replaced | undefined {
    return this.attempt(() => {
      const entry = this.entryOf(writeReplay(run.session.game), asAbandoned(this.detailsOf(run, ms)));
      const replaces = [{ key: `save/${run.id}` }, ...(run.source ? [run.source] : [])];
      const notes = run.session.isOver ? undefined : storedNotes(notesOf(run.session, run.game));
      const key = `replay/${run.id}`;
      this.store.put(key, { ...entry, notes, replaces });
      // An undo may bring the game back, and the replay would remove any later save under the same id.
      run.id = this.newId();
      return { key, fingerprint: fingerprintOf(entry.file) };
    });
  }

  private detailsOf({ session, game }: Run, ms: number): GameDetails {
    return detailsOf(session.game, { gameId: game.id, seats: session.seats, ms });
  }

  private entryOf(bytes: Uint8Array, details: GameDetails): Entry {
    return { name: '', title: titleOf(details), date: this.driver.date(), details, file: toBase64(bytes) };
  }

  private attempt<Result>(write: () => Result): Result | undefined {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(t('game-unsaved', { cause: messageOf(error) }));
      return undefined;
    }
  }
}
