import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { startServer } from '../support/command.ts';
import { playRoughMatches } from '../support/online/rough-matches.ts';
import { ROUGH, startRoughProxy } from '../support/online/rough-proxy.ts';
import { DUEL, playDuel, startDuel, until } from '../support/online/sockets.ts';
import { soakCount } from '../support/soak.ts';

/** Bots that soon blow themselves up, in worse weather, keep the sample short. */
const SAMPLE = {
  clients: 2,
  fuseAfterMs: 9000,
  settingsOf: () => DUEL,
  conditions: { ...ROUGH, stallEveryMs: 4000, cutEveryMs: 6000 },
};

test('through delay, jitter, stalls and cuts, every client ends with the world of the server', async () => {
  const count = soakCount(6, 100);
  const { agreed, pilots, proxy } = await playRoughMatches(count, soakCount(SAMPLE, {}));
  assert.is(agreed, count);
  assert.ok(proxy.stalls > 0 && proxy.cuts > 0 && pilots.some(({ drops }) => drops > 0));
  assert.ok(pilots.every(({ match }) => match.resyncs === 0));
});

test('a connection that goes silent is given up for a new one', async () => {
  const server = await startServer();
  const proxy = await startRoughProxy(server.url, 'silent', { ...ROUGH, stallEveryMs: 0, cutEveryMs: 0 });
  try {
    const pilots = await startDuel([proxy.url, proxy.url], 'silent');
    proxy.stallAll(60_000);
    await until(() => pilots.every(({ drops }) => drops === 1), 20_000);
    await playDuel(pilots);
    for (const pilot of pilots) pilot.visit.leave();
  } finally {
    proxy.stop();
    await server.stop();
  }
});

test.run();
