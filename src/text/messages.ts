// Every word that a player reads is a message in text/LANG.ftl, and code asks for it by its key:
//
//   t('language-unknown', { typed: 'xx', choices: 'en, fr, pl' })
//
// Call `t` when the text is shown, never as a module loads: the language can change. Tables hold keys.
import { type Args, Catalogue } from './catalogue.ts';
import { ENGLISH_SOURCE } from './english-source.ts';
import type { MessageArgs } from './message-args.ts';

export type MessageKey = keyof MessageArgs;
/** The key of a message that takes no arguments. */
export type PlainKey = { [Key in MessageKey]: MessageArgs[Key] extends undefined ? Key : never }[MessageKey];
export type ArgsOf<Key extends MessageKey> = MessageArgs[Key] extends undefined
  ? []
  : [args: MessageArgs[Key]];

/** English is part of the program, since it stands in for any message that another language lacks. */
export const ENGLISH = /* @__PURE__ */ new Catalogue('en', ENGLISH_SOURCE);

let current = ENGLISH;

export function useCatalogue(catalogue: Catalogue): void {
  current = catalogue;
}

export function currentCatalogue(): Catalogue {
  return current;
}

/** Translates. The compiler checks the key and the arguments against text/en.ftl. */
export function t<Key extends MessageKey>(key: Key, ...args: ArgsOf<Key>): string;
export function t(key: string, args?: Args): string {
  return findMessage(key, args) ?? key;
}

/** For a key that comes from data, such as a replay or a row of a table, and so may be unknown. */
export function findMessage(key: string, args?: Args): string | undefined {
  return current.format(key, args) ?? ENGLISH.format(key, args);
}

/** A message's key, or the words themselves where no catalogue can hold them, as in a mode outside the project. */
export type KeyOrText = PlainKey | (string & {});

export function translate(keyOrText: KeyOrText): string {
  return findMessage(keyOrText) ?? keyOrText;
}

type NameIn<Key, Ending extends string> = Key extends `button-${infer Name}${Ending}` ? Name : never;
/** `copy-link` names the message `button-copy-link`. */
export type ButtonName = Exclude<NameIn<PlainKey, ''>, `${string}.${string}`>;
/** A button that has a `.question`, with which to ask before it acts. */
export type ConfirmedAction = NameIn<PlainKey, '.question'>;
