import { fromBase64, toBase64 } from '../../core/encoding.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { readReplay } from '../../engine/files/read.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { definitionOf, type GhostClass } from '../../modes/mode-definition.ts';
import { t } from '../../text/messages.ts';
import type { LocalSession } from '../game/local-session.ts';
import type { ModelPort } from '../model.ts';
import { fingerprintOf } from '../saves/entry.ts';
import type { SaveStore } from '../saves/save-store.ts';

interface LoadedGhost {
  /** Of the replay's file. A race's save holds only this, and finds the replay again among the stored ones. */
  readonly fingerprint: string;
  readonly replay: Replay;
  readonly Ghost: GhostClass;
}

/** Reads the replays that are raced, and fetches the code that plays them. */
export class GhostLoader {
  /** Kept for a restart. */
  private last: LoadedGhost | undefined;
  private readonly shell: ModelPort;
  private readonly store: SaveStore;

  constructor(shell: ModelPort, store: SaveStore) {
    this.shell = shell;
    this.store = store;
  }

  /** Rejects with an InputError for a file that cannot be raced, or if the code does not arrive. */
  async load(bytes: Uint8Array): Promise<LoadedGhost> {
    const { definitions } = this.shell.model;
    const modes = definitions.map(({ mode }) => mode);
    const replay = readReplay(bytes, t('entry-stored.replay'), modes);
    const Ghost = await definitionOf(definitions, replay.setup.mode).loadGhost?.();
    if (!Ghost) throw new InputError(t('ghost-missing'));
    this.last = { fingerprint: fingerprintOf(toBase64(bytes)), replay, Ghost };
    return this.last;
  }

  /** Gives a race its ghost: at once, if that is the last one loaded. Without its replay, the game goes on alone. */
  async attach(session: LocalSession, fingerprint: string): Promise<void> {
    try {
      const { last } = this;
      const { replay, Ghost } = last?.fingerprint === fingerprint ? last : await this.loadStored(fingerprint);
      // A save from a file may name any replay.
      if (JSON.stringify(replay.setup) !== JSON.stringify(session.game.setup))
        throw new InputError(t('ghost-missing'));
      session.race(new Ghost(replay, session.game));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.shell.dispatch({ kind: 'notify', notice: messageOf(error) });
    }
  }

  private async loadStored(fingerprint: string): Promise<LoadedGhost> {
    const entry = (await this.store.list()).find((other) => other.fingerprint === fingerprint);
    const file = entry && (await this.store.read(entry.key)).data?.file;
    if (!file) throw new InputError(t('ghost-missing'));
    return this.load(fromBase64(file));
  }
}
