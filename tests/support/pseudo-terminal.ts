import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from './command.ts';
import { clickAt, openEmulator } from './emulator.ts';

const PATIENCE_MS = 60_000;

export const hasPseudoTerminal =
  process.platform !== 'win32' &&
  spawnSync('python3', ['-c', 'import termios, os; os.openpty()']).status === 0;

const root = scratchFolder();
export const newFolder = () => mkdtempSync(`${root}/game-`);

/** Runs a script, by default `deepfuse play`, on a real pseudo-terminal, with an emulator as its screen. */
export function play(
  args = [],
  { env = {}, folder = newFolder(), size = [80, 24], script = [resolve('dist/cli.js'), 'play'] } = {},
) {
  const relay = spawn(
    'python3',
    [resolve('tests/support/pty-relay.py'), ...size.map(String), process.execPath, ...script, ...args],
    {
      cwd: folder,
      env: {
        PATH: process.env.PATH,
        TERM: 'xterm-256color',
        COLORTERM: 'truecolor',
        DEEPFUSE_DATA: `${folder}/data`,
        ...env,
      },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const order = (facts) => relay.stdin.write(`${JSON.stringify(facts)}\n`);
  const screen = openEmulator(...size);
  const chunks = [];
  const ends = [];
  let drawn = Promise.resolve();
  relay.stdin.on('error', () => {});
  createInterface(relay.stdout).on('line', (line) => {
    const { output, end } = JSON.parse(line);
    if (output) chunks.push(Buffer.from(output, 'base64'));
    if (output) drawn = screen.write(chunks.at(-1));
    if (end) drawn.then(() => ends.push(end));
  });
  const player = {
    ...screen,
    folder,
    output: () => Buffer.concat(chunks).toString(),
    type: (keys) => order({ keys }),
    signal: (signal) => order({ signal }),
    leave: () => relay.stdin.end(),
    resize(columns, rows) {
      screen.terminal.resize(columns, rows);
      order({ size: [columns, rows] });
    },
    async until(isDone, what = String(isDone)) {
      for (const start = Date.now(); !isDone(); await sleep(10)) {
        if (Date.now() - start < PATIENCE_MS) continue;
        player.leave();
        throw new Error(`Waited in vain for ${what}, on:\n${screen.text()}`);
      }
    },
    sees: (text) =>
      player.until(() => (text.test ? text.test(screen.text()) : screen.text().includes(text)), text),
    async click(text) {
      await player.sees(text);
      player.type(clickAt(screen.find(text)));
    },
    /** Waits until the process exits or is stopped. */
    async end() {
      await player.until(() => ends.length > 0, 'the end');
      return ends.shift();
    },
  };
  return player;
}
