import { InputError, messageOf } from '../../core/input-error.ts';
import type { DriverMessage } from '../driver-messages.ts';
import type { Model, ModelPort, Update } from '../model.ts';

const NOTICE_MS = { least: 2000, perCharacter: 60 };

/** Shows a passing message, for as long as it takes to read. An empty one clears it. */
export function notify(model: Model, notice: string, isNews = false): Update {
  if (notice === '') return [{ ...model, notice }];
  const ms = NOTICE_MS.least + notice.length * NOTICE_MS.perCharacter;
  return [
    { ...model, notice, isNews },
    { kind: 'wait', name: 'notice', ms, reply: { kind: 'notify', notice: '' } },
  ];
}

/** A notice that tells of nothing wrong. */
export function news(notice: string): DriverMessage & { readonly kind: 'notify' } {
  return { kind: 'notify', notice, isNews: true };
}

/** Does something that the player's input may make impossible, and tells them why if it does. Returns whether it worked. */
export function tryOrNotify(shell: ModelPort, attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    shell.dispatch({ kind: 'notify', notice: messageOf(error) });
    return false;
  }
}
