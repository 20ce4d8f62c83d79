// Plays whole online matches through a rough proxy on loopback, and prints how often and how far players are corrected.
// Usage: npm run bench:rough -- [--matches N] [--at-once N] [--calm] [--mode descent]
// A match of Descent is its last and largest floor, with four miners.
import { parseArgs } from 'node:util';
import { DESCENT, EXPEDITION } from '../tests/support/online/descent.ts';
import { playRoughMatches } from '../tests/support/online/rough-matches.ts';
import { ROUGH } from '../tests/support/online/rough-proxy.ts';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: { matches: text('100'), 'at-once': text('20'), calm: { type: 'boolean' }, mode: text('arena') },
});
const [count, atOnce] = [values.matches, values['at-once']].map(Number);
if (![count, atOnce].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--matches and --at-once take whole numbers from 1');
  process.exit(2);
}

const MATCHES = {
  arena: {},
  descent: {
    definition: DESCENT,
    bot: 'prospector',
    settingsOf: () => ({ ...EXPEDITION, options: { depth: '9' } }),
  },
};
if (!Object.hasOwn(MATCHES, values.mode)) {
  console.error('--mode takes arena or descent');
  process.exit(2);
}

const conditions = values.calm ? { ...ROUGH, stallEveryMs: 0, cutEveryMs: 0 } : ROUGH;
const { agreed, pilots, proxy } = await playRoughMatches(count, {
  atOnce,
  conditions,
  ...MATCHES[values.mode],
});
const sum = (of) => pilots.reduce((total, pilot) => total + of(pilot), 0);
const minutes = sum(({ playedMs }) => playedMs) / 60_000;
console.log(`${agreed} of ${count} matches ended with every client agreeing with the server`);
console.log(
  `${proxy.stalls} stalls, ${proxy.cuts} cuts, ${sum(({ match }) => match.resyncs)} hashes that differed`,
);
const seconds = sum(({ match }) => match.world.state.tick / match.rules.ticksPerSecond);
const [down, up] = [proxy.bytes.down, proxy.bytes.up].map((bytes) => Math.round(bytes / seconds));
console.log(
  `Over ${Math.round(seconds)} s of clients' play, each took ${down} B/s and sent ${up} B/s, above TCP`,
);
for (const [whose, fighters, time] of [
  ['own', "a player's own fighter", minutes],
  ['others', 'each other fighter', (3 * seconds) / 60],
]) {
  const cells = pilots.flatMap(({ corrections }) => corrections[whose]).sort((a, b) => a - b);
  const at = (share) => (cells[Math.floor((cells.length - 1) * share)] ?? 0).toFixed(2);
  console.log(
    `${fighters}: ${(cells.length / time).toFixed(1)} corrections a minute; in cells, median ${at(0.5)}, 95% ${at(0.95)}, most ${at(1)}`,
  );
}
process.exit(agreed === count ? 0 : 1);
