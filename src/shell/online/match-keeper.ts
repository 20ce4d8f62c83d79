import { toBase64 } from '../../core/encoding.ts';
import { writeSave } from '../../engine/files/write.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { Driver } from '../driver.ts';
import type { ModelPort } from '../model.ts';
import { asOnline, detailsOf, detailsOfFile, titleOf } from '../saves/details.ts';
import { fingerprintOf } from '../saves/entry.ts';
import { storedNotes } from '../saves/notes.ts';
import type { SaveStore } from '../saves/save-store.ts';
import { tryOrNotify } from '../ui/notice.ts';
import { localSeatsOf } from './people.ts';

const SAVE_EVERY_MS = 5000;

/**
 * Stores an online match: as a replay once it is over, and until then as a save that can go on locally, if the client
 * knows its whole world.
 */
export class MatchKeeper {
  private match: LiveMatch | undefined;
  private savedTick = 0;
  private unsavedMs = 0;
  private readonly driver: Pick<Driver, 'date'>;
  private readonly shell: ModelPort;
  private readonly store: SaveStore;

  constructor(driver: MatchKeeper['driver'], shell: ModelPort, store: SaveStore) {
    this.driver = driver;
    this.shell = shell;
    this.store = store;
  }

  follow(match: LiveMatch): void {
    this.match = match;
    this.savedTick = this.unsavedMs = 0;
    // The save needs bots when the server has gone, which is too late to fetch them.
    if (canGoOnLocally(match)) match.definition.bots?.isOnItsWay?.();
  }

  advance(elapsedMs: number): void {
    this.unsavedMs += elapsedMs;
    if (this.unsavedMs >= SAVE_EVERY_MS) this.save();
  }

  save(): void {
    const { match, shell } = this;
    this.unsavedMs = 0;
    if (!match || !canGoOnLocally(match)) return;
    const { game, tick, moments, isDesynced } = match.confirmed;
    if (isDesynced || game.isOver || tick === this.savedTick) return;
    tryOrNotify(shell, () => {
      const gameId = idOf(match);
      const seats = shell.model.game?.isOnline ? shell.model.game.seats : localSeatsOf(shell.model, match);
      const notes = storedNotes({ gameId, seats, unranked: 'online', thinkingMs: 0, gainedFlags: [] });
      const file = toBase64(writeSave(game, notes));
      const details = detailsOf(game, {
        gameId,
        seats,
        moments,
        ms: (tick * 1000) / game.rules.ticksPerSecond,
      });
      this.store.put(`save/${gameId}`, {
        name: '',
        title: titleOf(details),
        date: this.driver.date(),
        details,
        file,
      });
      this.savedTick = tick;
    });
  }

  /** For when the room has ended. Returns the key of the save, if it left one. */
  leave(): string | undefined {
    const { match } = this;
    if (match?.definition.online.hasSecrets === false) match.catchUp();
    this.save();
    this.match = undefined;
    return match && this.savedTick > 0 ? `save/${idOf(match)}` : undefined;
  }

  /** It takes the place of the save. Its key comes from its content, since a reload brings it again. */
  keepReplay(bytes: Uint8Array): void {
    const { match } = this;
    if (!match) return;
    const file = toBase64(bytes);
    const id = fingerprintOf(file);
    const found = detailsOfFile(file, [match.definition.mode], id);
    const details = found && !match.definition.online.isCooperative ? asOnline(found) : found;
    const title = details ? titleOf(details) : 'entry-online';
    const replaces = match.definition.online.hasSecrets ? undefined : [{ key: `save/${idOf(match)}` }];
    this.store.put(`replay/${id}`, { name: '', title, date: this.driver.date(), details, file, replaces });
    this.match = undefined;
  }
}

function canGoOnLocally({ definition, ownSeats }: LiveMatch): boolean {
  return !definition.online.hasSecrets && ownSeats.length > 0;
}

/** The same after a reload, so that a match has one save for each screen that plays it. */
export function idOf({ serial, setup, ownSeats }: LiveMatch): string {
  return fingerprintOf([serial, setup.seed, ...ownSeats].join());
}
