// Names what is wrong with an input by a message's key, so that a reader or a simulation holds no prose:
//
//   throw new InputError(fault('level-ragged', { cells: 7, width: 9 }));
//
// The error's `message` is English, as the commands and the library give it. `messageOf` is in the player's language.
import { FluentNumber } from '@fluent/bundle';
import type { Args } from '../text/catalogue.ts';
import type { MessageArgs } from '../text/message-args.ts';
import { ENGLISH, findMessage, type MessageKey } from '../text/messages.ts';

/** A string is shown as it is, in every language. */
export type Cause = Fault | string;

type FaultArgs = Readonly<Record<string, Cause | number>>;
type ArgsFor<Key extends MessageKey> = MessageArgs[Key] extends undefined
  ? []
  : [args: Record<keyof MessageArgs[Key], Cause | number>];

export class Fault {
  readonly key: MessageKey;
  private readonly args: FaultArgs;

  constructor(key: MessageKey, args: FaultArgs) {
    this.key = key;
    this.args = args;
  }

  /** In English. */
  toString(): string {
    return this.write((key, args) => ENGLISH.format(key, args));
  }

  /** In the player's language. */
  translate(): string {
    return this.write(findMessage);
  }

  private write(format: typeof findMessage): string {
    const written = (value: Cause | number): Args[string] => {
      if (value instanceof Fault) return value.write(format);
      // A line, a byte or a size is written as it would be typed: 1200, not 1,200.
      return typeof value === 'number' ? new FluentNumber(value, { useGrouping: false }) : value;
    };
    const args = Object.entries(this.args).map(([name, value]) => [name, written(value)]);
    return format(this.key, Object.fromEntries(args)) ?? this.key;
  }
}

/** The compiler checks the key and the arguments against text/en.ftl. An argument may be another fault. */
export function fault<Key extends MessageKey>(key: Key, ...args: ArgsFor<Key>): Fault;
export function fault(key: MessageKey, args: FaultArgs = {}): Fault {
  return new Fault(key, args);
}
