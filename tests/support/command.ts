import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CLI = 'dist/cli.js';
/** The runner's own, which make a short process quicker. */
const V8_FLAGS = process.execArgv.filter((flag) => /^--(interrupt-budget|max-inlined)/.test(flag));

/** Runs the built command to its end. */
export function deepfuse(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...V8_FLAGS, CLI, ...args], {
    encoding: 'utf8',
    timeout: 120_000,
    maxBuffer: 64 * 1024 * 1024,
  });
  return { status, stdout, stderr };
}

/** Starts a script that serves, and waits for the address that it prints. Release 0.1 has no limit on load to lift. */
export function startServer(
  args = [],
  { script = [CLI, 'serve'], cwd = '.', stderr = 'inherit', hasLoadLimit = true } = {},
) {
  // What a test is let in to must not depend on how busy the machine is.
  const noLoadLimit =
    hasLoadLimit && script.includes('serve') && !args.includes('--max-load') ? ['--max-load', '100'] : [];
  const child = spawn(process.execPath, [...script, '--port', '0', ...noLoadLimit, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', stderr, 'ipc'],
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const stop = () => {
    // SIGTERM would wait for any match to finish.
    child.kill('SIGINT');
    return exited;
  };
  process.on('exit', stop);
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (line) => resolve({ url: String(line).trim(), stop, child, exited }));
    child.once('exit', (code) => reject(new Error(`The server exited with ${code}`)));
  });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deepfuse-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
