import { InputError, quote } from '../../core/input-error.ts';
import { LONGEST_BOT_NAME } from '../../engine/files/header.ts';
import type { Credits } from '../../engine/replay/replay.ts';
import { LIMITS } from '../../net/limits.ts';
import { cleanName } from '../../text/names.ts';

export function checkBotName(name: string): void {
  if (name.length > LONGEST_BOT_NAME)
    throw new InputError(`the bot ${quote(name)} is longer than the limit of ${LONGEST_BOT_NAME} characters`);
}

/** `exec:python3 bots/ada.py --fast` is `ada`. */
export function shortBotName(name: string): string {
  const file = [...name.matchAll(/([^\s\\/"':.]+)\.[a-z]\w{0,3}(?=$|[\s"'])/gi)].at(0)?.[1];
  const program = /^exec:/i.test(name)
    ? /([^\s\\/"']*)["']?(?:\s|$)/.exec(name.slice('exec:'.length).trim())?.[1]
    : name;
  return cleanName(file ?? program ?? name, LIMITS.nameLength);
}

export function creditsOfBots(names: readonly string[]): Credits {
  for (const name of names) checkBotName(name);
  return { players: names.map(shortBotName), bots: names };
}
