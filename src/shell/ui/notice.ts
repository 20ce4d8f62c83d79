import { InputError } from '../../core/input-error.ts';
import type { Model, ModelPort, Update } from '../model.ts';

const NOTICE_MS = { least: 2000, perCharacter: 60 };

/** Shows a passing message, for as long as it takes to read. An empty one clears it. */
export function notify(model: Model, notice: string): Update {
  if (notice === '') return [{ ...model, notice }];
  const ms = NOTICE_MS.least + notice.length * NOTICE_MS.perCharacter;
  return [
    { ...model, notice },
    { kind: 'wait', name: 'notice', ms, reply: { kind: 'notify', notice: '' } },
  ];
}

/** Does something that the player's input may make impossible, and tells them why if it does. */
export function tryOrNotify(shell: ModelPort, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    shell.dispatch({ kind: 'notify', notice: error.message });
  }
}
