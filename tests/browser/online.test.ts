import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { formatHash } from '../../src/core/hash.ts';
import { browserSuite } from '../support/browser-suite.ts';
import { startServer } from '../support/command.ts';
import { CORRIDOR, campaignOf, DESCENT } from '../support/online/descent.ts';
import { click, LIVE, onScreen, showing } from '../support/online/pages.ts';
import { serverHash } from '../support/online/sockets.ts';
import { folderOfFiles, manifest } from '../support/packs.ts';
import { builtSite, startHost } from '../support/static-host.ts';

let server;
let packedServer;
let staticHost;
async function serve() {
  staticHost = await startHost(builtSite());
  const pack = folderOfFiles({ 'pack.json': manifest({ name: 'corridor' }), ...campaignOf([CORRIDOR]) });
  [server, packedServer] = await Promise.all([
    startServer(['--origin', `${new URL(staticHost.url).origin},null`]),
    startServer(['--pack', pack]),
  ]);
  // Each test gives whole addresses.
  return { url: '', stop: () => Promise.all([server.stop(), packedServer.stop(), staticHost.stop()]) };
}
/** A name for loopback that the browser does not trust, as it would not an address on the local network. */
const browserTest = browserSuite({ serve, browserArgs: ['--host-resolver-rules=MAP lan.test 127.0.0.1'] });

async function fill(game, label, text) {
  await game.page.getByLabel(label).click({ force: true });
  await game.page.keyboard.type(text);
  await game.page.keyboard.press('Enter');
}

const untilFighter = (game, test) =>
  game.until((test) => {
    const world = deepfuseInternals.games.session?.match.confirmed.world;
    return world && new Function(`return ${test}`)()(world);
  }, String(test));

browserTest(
  'two pages join by a copied link, one reloads, and both finish with the hash of the server',
  async (open) => {
    const lan = server.url.replace('127.0.0.1', 'lan.test');
    const host = await open(`${lan}?mode=arena&room=duel&players=2&wins=1&board=meadow`, LIVE);
    await onScreen(host, 'room');
    await fill(host, 'Name', '<b>x</b>');
    await host.page.evaluate(() => {
      const { setData } = DataTransfer.prototype;
      DataTransfer.prototype.setData = function (type, text) {
        window.copiedText = text;
        setData.call(this, type, text);
      };
    });
    await click(host, 'Copy link');
    await showing(host, 'Link copied');
    const link = await host.page.evaluate(() => window.copiedText);
    assert.is(link, `${lan}?mode=arena&room=DUEL`);

    const friend = await open(link, LIVE);
    await showing(friend, 'P1: <b>x</b>');
    assert.is(await friend.page.locator('b').count(), 0);
    await friend.page.keyboard.press('Enter');
    await showing(host, 'P2: Guest 2: Ready');
    await click(host, 'Ready');
    await onScreen(friend, 'playing');

    await friend.page.reload();
    await friend.until(() => globalThis.deepfuseInternals?.games.session?.match.botSeats === 0);
    assert.equal(await friend.page.evaluate(() => deepfuseInternals.games.session.match.ownSeats), [1]);
    await untilFighter(host, (world) => world.state.phase === 1);
    await host.page.keyboard.down('KeyD');
    await untilFighter(friend, (world) => world.components.Position.x[1] > 2000);
    await host.page.keyboard.up('KeyD');
    await host.page.keyboard.press('Space');

    for (const game of [host, friend]) await onScreen(game, 'ended');
    const replay = Uint8Array.from(
      await host.page.evaluate(() => [...deepfuseInternals.model.online.replay]),
    );
    for (const game of [host, friend])
      assert.is(
        await game.page.evaluate(() => deepfuseInternals.model.ending.result.hash),
        formatHash(serverHash(replay)),
      );
  },
);

browserTest('two pages finish a floor of Descent with the hash of the server', async (open) => {
  const pages = [];
  for (const seat of [1, 2]) {
    pages.push(await open(`${packedServer.url}?mode=descent&room=deep`, LIVE));
    await showing(pages.at(-1), `Guest ${seat}: You`);
  }
  await showing(pages[0], 'Guest 2');
  for (const game of pages) await click(game, 'Ready');
  for (const game of pages) {
    await onScreen(game, 'playing');
    await game.page.keyboard.down('KeyD');
  }
  for (const game of pages) {
    await onScreen(game, 'ended');
    const { outcome, hash, replay } = await game.page.evaluate(() => {
      const { ending, online } = deepfuseInternals.model;
      return { ...ending.result, replay: [...online.replay] };
    });
    assert.equal([outcome, hash], ['won', formatHash(serverHash(Uint8Array.from(replay), DESCENT))]);
  }
});

browserTest('a static copy says that it has no server, and can be pointed at one', async (open) => {
  const game = await open(`${staticHost.url}?room=far`, LIVE);
  await showing(game, 'This copy of the game has no server.');
  await fill(game, 'Server', new URL(staticHost.url).host);
  await showing(game, 'No Deepfuse server answers at');
  await fill(game, 'Server', new URL(server.url).host);
  await showing(game, 'Make a room');
  await click(game, 'Create room');
  await onScreen(game, 'room');

  // An IME's draft is longer than a name may be, and a spectator's row appears while it is open.
  const devTools = await game.context.newCDPSession(game.page);
  const draft = 'kim min jun';
  await game.page.getByLabel('Name').click({ force: true });
  await devTools.send('Input.imeSetComposition', { text: draft, selectionStart: 11, selectionEnd: 11 });
  const { search } = new URL(game.page.url());
  const single = await open(pathToFileURL('dist/deepfuse.html').href + search, LIVE);
  await showing(single, 'P2: Guest 2: You');
  await click(single, 'Watch');
  await showing(game, 'Watching: Guest 2');
  assert.is(await game.page.getByLabel('Name').inputValue(), draft);
  await devTools.send('Input.insertText', { text: '김민준' });
  await showing(single, 'P1: 김민준');

  const stranger = await open(staticHost.url.replace('127.0.0.1', 'lan.test') + search, LIVE);
  await showing(stranger, 'It needs: --origin http://lan.test');
});

browserTest('a site can name its server in its page', async (open) => {
  const page = String(staticHost.files['index.html']);
  staticHost.files['index.html'] = page.replace(
    '<title>',
    `<meta name="deepfuse-server" content="${server.url}">$&`,
  );
  await showing(await open(`${staticHost.url}?room=named`, LIVE), 'Room NAMED');
});

test.run();
