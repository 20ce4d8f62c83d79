// A server sends no prose. It sends the key of a message, and each client shows that in its own language.
import * as v from 'valibot';
import { type ArgsOf, findMessage, type MessageKey, t } from '../text/messages.ts';
import { cleanName } from '../text/names.ts';

const PREFIX = 'online-server';
const LONGEST_ARG = 200;

/** Why a server refused something, or what it has to tell. */
export const REASON = v.object({
  key: v.pipe(v.string(), v.maxLength(64)),
  args: v.optional(v.record(v.string(), v.union([v.number(), v.pipe(v.string(), v.maxLength(LONGEST_ARG))]))),
});

export type Reason = v.InferOutput<typeof REASON>;

export function reason<Key extends Extract<MessageKey, `${typeof PREFIX}.${string}`>>(
  key: Key,
  ...args: ArgsOf<Key>
): Reason;
export function reason(key: string, args?: Reason['args']): Reason {
  return { key, args };
}

/** For a fault that the game's own client cannot make. The validator's words go along, for whoever wrote the client. */
export function badRequest({ message }: Error): Reason {
  return reason('online-server.bad-request', { cause: message.slice(0, LONGEST_ARG) });
}

/** A server can name only its own messages. */
export function showReason({ key, args = {} }: Reason): string {
  const cleaned = Object.entries(args).map(([name, arg]) => [
    name,
    typeof arg === 'string' ? cleanName(arg) : arg,
  ]);
  return (
    (key.startsWith(`${PREFIX}.`) && findMessage(key, Object.fromEntries(cleaned))) ||
    t('online-reason-unknown')
  );
}
