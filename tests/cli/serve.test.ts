import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { Server } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { WebSocket } from 'ws';
import { CHANGES_PATH, withUpdate } from '../../src/assets/asset-bundle.ts';
import { parseArguments } from '../../src/cli/command.ts';
import { serve } from '../../src/cli/serve.ts';
import { serveSite } from '../../src/server/site-server.ts';
import { deepfuse, scratchFolder, startServer } from '../support/command.ts';
import { builtSite, nameStarting } from '../support/static-host.ts';

const site = builtSite();
/** The entry script only imports the others, and is too short to compress. */
const SCRIPT = nameStarting(site, 'workshop-');
const mod = scratchFolder();
let server;

/** Unlike fetch, this sends the path just as it is written. */
const send = (path, options = {}) =>
  new Promise((resolve, reject) =>
    request(server.url, { path, ...options }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(),
  );

test.before(async () => {
  mkdirSync(join(mod, 'shaders'));
  writeFileSync(join(mod, 'shaders', 'Blur.GLSL'), 'mine');
  writeFileSync(join(mod, 'shaders', 'notes.txt'), 'private');
  server = await startServer(['--assets', mod]);
});
test.after(() => server.stop());

test('it listens on loopback, prints its address and serves the game', async () => {
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await fetch(`${server.url}?mode=descent`)).text(), '<title>Deepfuse</title>');
  assert.match((await fetch(server.url + SCRIPT)).headers.get('content-type'), 'javascript');
});

test('text is compressed for a client that takes it, and only hashed names may be cached', async () => {
  const get = (path, accepted) => fetch(server.url + path, { headers: { 'accept-encoding': accepted } });
  for (const [accepted, coding] of [
    ['GZIP;q=0.5', 'gzip'],
    ['gzip, br', 'br'],
    ['gzip;q=0', null],
    ['identity', null],
  ]) {
    const response = await get(SCRIPT, accepted);
    assert.is(response.headers.get('content-encoding'), coding, accepted);
    assert.match(response.headers.get('cache-control'), 'immutable');
    assert.ok((await response.text()) === String(site[SCRIPT]));
  }
  for (const path of ['', 'assets.json']) {
    const { headers } = await get(path, 'gzip');
    assert.equal([headers.get('content-encoding'), headers.get('cache-control')], ['gzip', 'no-cache']);
  }
});

test('a file has its length and an ETag, and is not sent again while that holds', async () => {
  const { headers } = await send(`/${SCRIPT}`);
  assert.is(Number(headers['content-length']), site[SCRIPT].length);
  assert.is(headers['cross-origin-opener-policy'], 'same-origin');
  const again = await send(`/${SCRIPT}`, { headers: { 'if-none-match': headers.etag } });
  assert.equal([again.status, again.body], [304, '']);
});

test('a range gets just those bytes, uncompressed, and one that makes no sense is refused', async () => {
  const ranged = (range) =>
    send(`/${SCRIPT}`, { headers: { range: `bytes=${range}`, 'accept-encoding': 'gzip' } });
  for (const [range, start, end] of [
    ['0-0', 0, 1],
    ['10-4999', 10, 5000],
    ['-20', -20],
  ]) {
    const { status, body } = await ranged(range);
    assert.equal([status, body], [206, String(site[SCRIPT].subarray(start, end))], range);
  }
  for (const range of ['5-2', '999999999-']) assert.is((await ranged(range)).status, 416, range);
});

test('an offer to upgrade to HTTP/2 gets the page, and a WebSocket with no seat is still refused', async () => {
  const offer = (upgrade) => send('/', { headers: { connection: 'Upgrade', upgrade } });
  const { status, body } = await offer('h2c');
  assert.is(status, 200);
  assert.match(body, '<title>Deepfuse</title>');
  assert.is((await offer('websocket')).status, 403);
});

test("the server's own pages hear of a saved file, and other sites may not listen", async () => {
  const connect = (origin) => new WebSocket(server.url + CHANGES_PATH, { origin });
  const [refusal] = await once(connect('http://other.invalid'), 'error');
  assert.match(refusal.message, '401');
  const page = connect(new URL(server.url).origin);
  await once(page, 'open');
  const fetchBundle = async () => (await fetch(`${server.url}assets.json`)).json();
  const first = await fetchBundle();
  let bundle = first;
  let update;
  for (const [name, content] of [
    ['new.glsl', 'new'],
    ['glow.glsl', 'replaced'],
    ['glow.glsl', undefined],
    ['new.glsl', undefined],
  ]) {
    const path = join(mod, 'shaders', name);
    if (content) writeFileSync(path, content);
    else rmSync(path);
    update = JSON.parse((await once(page, 'message'))[0]);
    assert.equal(
      update.changes.map(({ path }) => path),
      [`shaders/${name}`],
      'only that file is sent',
    );
    bundle = withUpdate(bundle, update);
    assert.equal(bundle, await fetchBundle());
  }
  assert.is(withUpdate(first, update), undefined, 'a page that has missed an update must fetch everything');
  page.close();
});

test('it serves nothing but the site', async () => {
  for (const path of [
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/..%2f..%2fpackage.json',
    '/..%5ccli.js',
    '/%00',
    '/%',
  ])
    assert.is((await send(path)).status, 404, path);
  assert.is((await send('/', { method: 'POST' })).status, 405);
});

test("--assets lays a folder's art over the game's own", async () => {
  const { files } = await (await fetch(`${server.url}assets.json`)).json();
  assert.is(files['shaders/blur.glsl'], 'mine');
  assert.match(files['shaders/ground.glsl'], 'void main');
  assert.not(JSON.stringify(files).includes('private'));
});

test('a port in use is reported plainly', () => {
  const { status, stderr } = deepfuse('serve', '--port', new URL(server.url).port);
  assert.is(status, 2);
  assert.match(stderr, 'the port is in use');
});

test('a bare --host means every interface, wherever it stands', async () => {
  for (const [args, values] of [
    [['--host'], { host: '0.0.0.0' }],
    [['--host', '--port', '1'], { host: '0.0.0.0', port: '1' }],
    [['--host', '::1'], { host: '::1' }],
    [['--port', '1'], { port: '1' }],
  ])
    assert.equal({ ...parseArguments(serve, args)[0] }, values);
  const open = await startServer(['--host'], { stderr: 'ignore' });
  try {
    assert.match(open.url, /^http:\/\/localhost:\d+\/$/);
    // Linux has a second loopback address, which a server on 127.0.0.1 alone does not answer.
    const address = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';
    assert.is((await fetch(open.url.replace('localhost', address))).status, 200);
  } finally {
    await open.stop();
  }
});

test('ports that are in use or reserved are passed over, unless one was asked for', async () => {
  const { listen } = Server.prototype;
  let lastTried;
  // As on Windows with a block of ports reserved. The port that is granted is really any free one.
  Server.prototype.listen = function (port, host) {
    lastTried = port;
    if (port > 8180) return listen.call(this, 0, host);
    const code = port === 8080 ? 'EADDRINUSE' : 'EACCES';
    process.nextTick(() => this.emit('error', Object.assign(new Error(code), { code })));
  };
  try {
    const options = { siteFolder: mod, host: '127.0.0.1' };
    (await serveSite(options)).close();
    assert.is(lastTried, 8181);
    const { message } = await serveSite({ ...options, port: 8100 }).catch((error) => error);
    assert.match(message, /port 8100 .*the system keeps that port for itself; choose another/);
  } finally {
    Server.prototype.listen = listen;
  }
});

test.run();
