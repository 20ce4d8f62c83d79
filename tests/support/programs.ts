// Finds the programs that tests drive, and gives a display or a port to those that need one.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { test } from 'uvu';

/** The path that the user has chosen, or else the first of `names` on the PATH, or else a usual place. */
export function findProgram(names, chosen, usualPlaces = []) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ...usualPlaces]).find((path) => existsSync(path));
}

/**
 * Returns `test` for a browser that needs a display, even if it is headless. With none, it runs the test file
 * afresh under a virtual one, and does not return. If the browser is missing, `howToGetIt` is noted and the tests
 * are skipped, except under CI, where that is a failure.
 */
export function testWithDisplay(browserPath, howToGetIt) {
  const skip = (reason) => {
    if (process.env.CI === 'true') throw new Error(reason);
    console.log(`note: ${reason}`);
    return test.skip;
  };
  if (!browserPath) return skip(howToGetIt);
  if (process.platform !== 'linux' || process.env.DISPLAY) return test;
  if (!findProgram(['xvfb-run']))
    return skip('this browser needs a display; install xvfb-run (Debian: apt install xvfb xauth)');
  const command = ['--auto-servernum', process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync('xvfb-run', command, { stdio: 'inherit' }).status ?? 1);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
