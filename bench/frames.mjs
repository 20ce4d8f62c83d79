// Measures frames with no GPU, on Chromium's software renderer at 1280×720: each screen's rate on Auto beside an empty
// canvas's, and what a frame costs at full quality, by turns with another built checkout if one is given.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchSwiftShader } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/command.ts';
import { measureCosts } from './frames/cost.mjs';
import { measureEmptyRate, measureRate, SPAN_SECONDS } from './frames/rate.mjs';
import { SCREENS } from './frames/screens.mjs';
import { formatTable } from './table.mjs';

const USAGE =
  'Usage: npm run bench:frames -- [--against PATH] [--filter TEXT,TEXT] [--only rate|cost] [--rounds N] [--low]';
const FRAMES_A_ROUND = 8;

function readOptions() {
  const text = { type: 'string' };
  const { values } = parseArgs({
    options: { against: text, filter: text, only: text, rounds: text, low: { type: 'boolean' } },
  });
  const { against, filter = '', only, rounds = '5', low } = values;
  const screens = SCREENS.filter(({ name }) => filter.split(',').some((part) => name.includes(part)));
  // npm runs a script in the project's root, and says where the command was typed.
  const otherCli = against && join(resolve(process.env.INIT_CWD ?? '.', against), 'dist/cli.js');
  if (screens.length === 0)
    throw new Error(`--filter matches none of: ${SCREENS.map(({ name }) => name).join(', ')}.`);
  if (![undefined, 'rate', 'cost'].includes(only)) throw new Error('--only must be rate or cost.');
  if (!/^[1-9]\d*$/.test(rounds)) throw new Error('--rounds must be a whole number above 0.');
  if (otherCli && !existsSync(otherCli)) throw new Error(`${otherCli} is missing. Run npm run build there.`);
  return { screens, otherCli, only, rounds: Number(rounds), isLow: low };
}

async function reportRates(browser, url, screens) {
  const empty = await measureEmptyRate(browser);
  const rows = [['empty canvas', empty.rate, '', empty.drawnRate, empty.width, '']];
  for (const { name, link } of screens) {
    const { rate, drawnRate, width, shrankAtSeconds } = await measureRate(browser, url + link);
    rows.push([
      name,
      rate,
      `${Math.round((100 * rate) / empty.rate)}%`,
      drawnRate,
      width,
      shrankAtSeconds ?? '',
    ]);
  }
  console.log(`\nFrames a second on Auto, from ${SPAN_SECONDS.from} to ${SPAN_SECONDS.to} s after the first`);
  console.log(formatTable(['screen', 'rate', 'of empty', 'drawn', 'canvas width', 'shrank at, s'], rows));
}

async function reportCosts(browser, urls, screens, { rounds, isLow }) {
  const rows = [];
  for (const screen of screens) {
    const [here, other] = await measureCosts(browser, urls, screen, {
      rounds,
      frames: FRAMES_A_ROUND,
      isLow,
    });
    rows.push([screen.name, here, ...(urls.length > 1 ? [other, here / other] : [])]);
  }
  console.log(
    `\nCPU milliseconds for a drawn frame at ${isLow ? 'Low' : 'High'}, the mean of ${rounds} rounds of ${FRAMES_A_ROUND}`,
  );
  console.log(formatTable(['screen', 'here', ...(urls.length > 1 ? ['other', 'ratio'] : [])], rows));
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const { screens, otherCli, only } = options;
const servers = [await startServer()];
if (otherCli) servers.push(await startServer([], { hasLoadLimit: false, script: [otherCli, 'serve'] }));
const urls = servers.map(({ url }) => url);
const browser = await launchSwiftShader();
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
if (only !== 'cost') await reportRates(browser, urls[0], screens);
if (only !== 'rate') await reportCosts(browser, urls, screens, options);
await browser.close();
for (const server of servers) server.stop();
