// `--bots`: each is a built-in name, the path of a JavaScript module, or `exec:COMMAND`.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkBotName } from '../../app/headless/credits.ts';
import { choose, InputError, printable } from '../../core/input-error.ts';
import { causeOf } from '../../drivers/terminal/storage.ts';

export interface BotSpec {
  /** As it was typed. */
  readonly text: string;
  readonly kind: 'built-in' | 'module' | 'command';
  /** The built-in's name, the module's whole path, or the command. */
  readonly source: string;
}

const EXEC = /^exec:/i;
/** A comma ends a bot, unless it is quoted or escaped in a command. */
const ENTRY = /(?:^|,)(\s*exec:(?:"(?:\\.|[^"\\])*"|'[^']*'|\\,|[^,])*|[^,]*)/gis;

export function splitBots(typed: string): string[] {
  return [...typed.matchAll(ENTRY)].map(([, text]) => text.trim());
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch (error) {
    throw new InputError(`--bots: ${printable(path)}: ${causeOf(error)}`);
  }
}

export function readBot(text: string, builtIns: readonly string[]): BotSpec {
  checkBotName(text);
  if (EXEC.test(text)) {
    const source = text.replace(EXEC, '').trim();
    if (source === '')
      throw new InputError('--bots: exec: needs a command after it, as in "exec:python3 bot.py"');
    return { text, kind: 'command', source };
  }
  if (!/[./\\]/.test(text)) return { text, kind: 'built-in', source: choose('bot', text, builtIns) };
  if (!/\.[cm]?[jt]s$/i.test(text))
    throw new InputError(
      `--bots: ${printable(text)} is no JavaScript module. To run a program, write "exec:COMMAND"`,
    );
  if (!isFile(text)) throw new InputError(`--bots: ${printable(text)}: it is a folder`);
  return { text, kind: 'module', source: resolve(text) };
}
