// Brings in the modes that a platform loads on demand. The browser starts with only each mode's info; the terminal
// and the library start with every definition, and never wait here.

import { InputError, messageOf } from '../../core/input-error.ts';
import type { LazyMode, ModeDefinition } from '../../modes/mode-definition.ts';
import { infoOf } from '../../modes/mode-info.ts';
import { t, translate } from '../../text/messages.ts';
import type { Message, ModelPort } from '../model.ts';
import { news } from '../ui/notice.ts';
import { answer } from '../ui/question.ts';
import { missingModes } from './needed-modes.ts';

/** A shorter wait passes without a notice. */
const QUIET_MS = 400;

/** One thing that the player has asked for, and that needs a mode. */
interface Wait {
  readonly title: string;
  elapsedMs: number;
  wasInterrupted: boolean;
}

export class ModeLoader {
  private readonly shell: ModelPort;
  private readonly lazyModes: readonly LazyMode[];
  /** By id. A load that fails is removed, so that it can be tried again. */
  private readonly loads = new Map<string, Promise<void>>();
  private readonly waits = new Set<Wait>();

  constructor(shell: ModelPort, modes: readonly (ModeDefinition | LazyMode)[]) {
    this.shell = shell;
    this.lazyModes = modes.filter((mode) => 'load' in mode);
  }

  /** While this is true the App drops presses, since they are meant for a page or a game that is not shown yet. */
  get isWaiting(): boolean {
    return this.waits.size > 0;
  }

  /** Adds modes to the model, with no word to the player. It rejects with an InputError if one does not arrive. */
  async load(ids: readonly string[] = this.shell.model.modes.map(({ id }) => id)): Promise<void> {
    await Promise.all(
      this.lazyModes.filter(({ info }) => ids.includes(info.id)).map((mode) => this.loadOnce(mode)),
    );
  }

  /**
   * Runs an action of the player's once its modes are loaded, unless the player cancels the wait. If a mode does not
   * arrive, it says why, and offers to send `retry`.
   */
  async runWith(ids: readonly string[], retry: Message, action: () => unknown): Promise<void> {
    const missing = missingModes(this.shell.model, ids);
    if (missing.length === 0) return void (await action());
    const title = missing.length === 1 ? translate(infoOf(this.shell.model.modes, missing[0]).title) : '';
    const wait: Wait = { title, elapsedMs: 0, wasInterrupted: false };
    this.waits.add(wait);
    try {
      await this.load(missing);
    } catch (error) {
      const isWanted = this.end(wait);
      if (!(error instanceof InputError)) throw error;
      if (isWanted) this.askToRetry(title, error, retry);
      return;
    }
    if (!this.end(wait)) return;
    await action();
    // A game that starts while the player is away must start paused.
    if (wait.wasInterrupted) this.shell.dispatch({ kind: 'interrupted' });
  }

  /** The downloads go on, but nothing follows from them. */
  cancel(): void {
    for (const wait of this.waits) this.end(wait);
  }

  noteInterruption(): void {
    for (const wait of this.waits) wait.wasInterrupted = true;
  }

  advance(elapsedMs: number): void {
    if (!this.isWaiting) return;
    for (const wait of this.waits) {
      wait.elapsedMs += elapsedMs;
      if (wait.elapsedMs >= QUIET_MS && this.shell.model.notice === '')
        this.shell.dispatch(news(noticeOf(wait)));
    }
  }

  private loadOnce({ info, load }: LazyMode): Promise<void> {
    const loading =
      this.loads.get(info.id) ??
      load().then(
        (definition) => this.shell.dispatch({ kind: 'modeLoaded', definition }),
        (error) => {
          this.loads.delete(info.id);
          throw error;
        },
      );
    this.loads.set(info.id, loading);
    return loading;
  }

  /** Returns false if the wait was cancelled before. */
  private end(wait: Wait): boolean {
    if (!this.waits.delete(wait)) return false;
    if (this.shell.model.notice === noticeOf(wait)) this.shell.dispatch({ kind: 'notify', notice: '' });
    return true;
  }

  private askToRetry(title: string, error: InputError, retry: Message): void {
    const question = {
      title: title ? t('loading-mode.failed', { mode: title }) : t('loading-modes.failed'),
      lines: [messageOf(error)],
      answers: [answer('try-again', retry)],
    };
    this.shell.dispatch({ kind: 'ask', question });
    this.shell.dispatch({ kind: 'changeMenus', change: { focus: 'try again' } });
  }
}

function noticeOf({ title }: Wait): string {
  return title ? t('loading-mode', { mode: title }) : t('loading-modes');
}
