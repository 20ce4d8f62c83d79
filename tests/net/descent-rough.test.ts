import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DESCENT, EXPEDITION, SHORT_RUN, TINY_RUN } from '../support/online/descent.ts';
import { playRoughMatches } from '../support/online/rough-matches.ts';
import { ROUGH } from '../support/online/rough-proxy.ts';
import { folderOfFiles, manifest } from '../support/packs.ts';
import { soakCount } from '../support/soak.ts';

/** Worse weather, since the sample's runs are so short. */
const STORM = { ...ROUGH, stallEveryMs: 4000, cutEveryMs: 6000 };

test('through delay, stalls and cuts, every client ends a run with the world of the server', async () => {
  const count = soakCount(2, 30);
  const { agreed, pilots } = await playRoughMatches(count, {
    definition: DESCENT,
    bot: 'prospector',
    clients: soakCount(2, 4),
    atOnce: 10,
    settingsOf: () => EXPEDITION,
    conditions: soakCount(STORM, ROUGH),
    serverArgs: [
      '--pack',
      folderOfFiles({ 'pack.json': manifest({ name: 'short' }), ...soakCount(TINY_RUN, SHORT_RUN) }),
    ],
  });
  assert.is(agreed, count);
  assert.ok(pilots.every(({ match }) => match.resyncs === 0));
  assert.ok(pilots.some(({ match }) => match.world.state.depth === 2));
});

test.run();
