// The process in which a JavaScript module plays one game. It reads and writes descriptor 3 without the event loop,
// so that `copy()` can return a game at once. outside-bot.ts is the other end.

import { spawnSync } from 'node:child_process';
import { readSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Game } from '../../app/public/game.ts';
import type { HostMessage } from './host-messages.ts';

const CHANNEL = 3;
const LONGEST_TEXT = 500;
const path = process.argv[2];
const chunk = Buffer.alloc(64 * 1024);
const decoder = new StringDecoder();
let isDeciding = false;

function send(message: HostMessage): void {
  writeSync(CHANNEL, `${JSON.stringify(message)}\n`);
}

/** Only one line is ever on its way. The channel closes when the game is over. */
function receive<Message>(): Message {
  let line = '';
  while (!line.endsWith('\n')) {
    const length = readSync(CHANNEL, chunk);
    if (length === 0) process.exit();
    line += decoder.write(chunk.subarray(0, length));
  }
  return JSON.parse(line);
}

const describe = (value: unknown): string =>
  inspect(value, { depth: 0, breakLength: Infinity }).slice(0, LONGEST_TEXT);

function fail(fault: string): never {
  send({ fault });
  process.exit();
}

/** Names the error, and the innermost place in the bot's own files. */
function failFor(verb: string, error: unknown): never {
  if (!(error instanceof Error)) fail(`${verb} ${describe(error)}`);
  const ownFolder = new URL('.', import.meta.url).href;
  const places = [...String(error.stack).matchAll(/([^\s(]+:\d+):\d+\)?$/gm)].map(([, place]) => place);
  const place = places.find((text) => !text.startsWith('node:') && !text.startsWith(`${ownFolder}cli`));
  fail(
    `${verb} ${`${error.name}: ${error.message}`.slice(0, LONGEST_TEXT)}${place ? ` (${basename(place)})` : ''}`,
  );
}

function copy(): Game {
  if (!isDeciding) throw new Error('copy() can only be called during a decision');
  send({ wantsCopy: true });
  const { gameOfMessage }: typeof import('./search-copy.ts') = createRequire(import.meta.url)(
    './cli-search-copy.js',
  );
  return gameOfMessage(receive());
}

async function loadStrategy(): Promise<(observation: unknown, copy: () => Game) => unknown> {
  const { default: strategy } = await import(pathToFileURL(path).href).catch((error) => {
    // Node tells the line of a syntax error only when it is left to report it.
    if (error instanceof SyntaxError) spawnSync(process.execPath, ['--check', path], { stdio: 'inherit' });
    failFor('could not be loaded:', error);
  });
  if (typeof strategy !== 'function') fail('has no function as its default export');
  return strategy;
}

process.on('uncaughtException', (error) => failFor('threw', error));
// Node would otherwise queue what a busy loop prints, without limit, and the flood would never be seen.
for (const stream of [process.stdout, process.stderr])
  (stream as unknown as { _handle: { setBlocking(blocks: boolean): void } })._handle.setBlocking(true);
// A promise that never settles is then a hang, and not an exit.
setInterval(() => {}, 2 ** 30);

const strategy = await loadStrategy();
for (;;) {
  const observation = receive();
  isDeciding = true;
  try {
    const action = await strategy(observation, copy);
    if (typeof action !== 'string')
      fail(`answered nonsense: it returned ${describe(action)}, and not the name of an action`);
    isDeciding = false;
    send({ action: action.slice(0, LONGEST_TEXT) });
  } catch (error) {
    failFor('threw', error);
  }
  // Lets its printing go out, and a rejection that nobody handled come to light.
  await setImmediate();
}
