import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/input-error.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Pack } from '../../packs/pack-file.ts';
import { builtPath } from '../open-pack.ts';
import type { BotSpec } from './bot-list.ts';
import type { Fixture } from './schedule.ts';
import type { Finish } from './standings.ts';

/** A GamePlan as plain data, with the bots. */
export interface WorkerPlan {
  readonly setup: Setup;
  readonly level: readonly string[] | undefined;
  readonly pack: Pack | undefined;
  readonly turnMs: number;
  readonly bots: readonly BotSpec[];
  readonly keepsReplays: boolean;
}

export interface PlayedGame {
  readonly finishes: readonly Finish[];
  readonly replay: Uint8Array | undefined;
}

export type WorkerMessage = PlayedGame | { line: string } | { error: string; isBadInput: boolean };

interface Listener {
  log(line: string): void;
  played(fixture: Fixture, game: PlayedGame): void;
}

/** Plays every fixture, `jobs` at a time. */
export async function playFixtures(
  plan: WorkerPlan,
  fixtures: readonly Fixture[],
  jobs: number,
  listener: Listener,
): Promise<void> {
  const waiting = fixtures.values();

  async function work(): Promise<void> {
    const worker = new Worker(builtPath('cli-tournament-worker.js'), { workerData: plan });
    const messages = on(worker, 'message');
    for (const fixture of waiting) {
      worker.postMessage(fixture);
      for (;;) {
        const [message]: [WorkerMessage] = (await messages.next()).value;
        if ('error' in message) throw new (message.isBadInput ? InputError : Error)(message.error);
        if ('line' in message) listener.log(message.line);
        else {
          listener.played(fixture, message);
          break;
        }
      }
    }
    await worker.terminate();
  }

  await Promise.all(Array.from({ length: Math.min(jobs, fixtures.length) }, work));
}
