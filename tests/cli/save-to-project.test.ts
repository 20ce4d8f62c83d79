import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isFromLoopback } from '../../src/server/project-saver.ts';
import { serveSite } from '../../src/server/site-server.ts';
import { scratchFolder, startServer } from '../support/command.ts';

const [project, outside] = [scratchFolder(), scratchFolder()];
const serve = () =>
  serveSite({ siteFolder: 'dist/site', assetFolder: project, takesSaves: true, host: '127.0.0.1', port: 0 });
const GOOD = { 'shaders/effects/mine.glsl': 'mine' };
let site;
let token;

/** Unlike fetch, this sends whatever headers it is given. */
const send = (url, method, headers, body) =>
  new Promise((resolve, reject) => {
    const answered = async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join('') });
    const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
    request(url, { method, headers: given, agent: false }, answered).on('error', reject).end(body);
  });
const tokenOf = async ({ url }, headers = {}) =>
  JSON.parse((await send(`${url}assets.json`, 'GET', headers)).text).saveToken;
const save = (files, headers = {}, { url } = site) =>
  send(
    `${url}save`,
    'POST',
    { origin: url.slice(0, -1), 'x-deepfuse-token': token, ...headers },
    JSON.stringify(files),
  );
const everything = () => [project, outside].map((folder) => readdirSync(folder, { recursive: true }).sort());

test.before(async () => {
  for (const folder of ['shaders', 'sprites']) mkdirSync(join(project, folder));
  writeFileSync(join(project, 'shaders/Blur.glsl'), 'old');
  writeFileSync(join(outside, 'secret.glsl'), 'secret');
  symlinkSync(outside, join(project, 'shaders/away'), 'junction');
  symlinkSync(join(outside, 'secret.glsl'), join(project, 'shaders/link.glsl'));
  symlinkSync(join(outside, 'none.glsl'), join(project, 'shaders/dangling.glsl'));
  site = await serve();
  token = await tokenOf(site);
});
test.after(() => site.close());

test('another origin, another host name or another token is refused', async () => {
  const before = everything();
  const { port } = new URL(site.url);
  const otherRun = await serve();
  const stale = await tokenOf(otherRun);
  otherRun.close();
  for (const headers of [
    { origin: undefined },
    { origin: 'null' },
    { origin: 'http://other.invalid' },
    { origin: 'http://127.0.0.1:1' },
    { origin: `http://other.invalid:${port}`, host: `other.invalid:${port}` },
    { origin: `http://localhost.invalid:${port}`, host: `localhost.invalid:${port}` },
    { 'x-deepfuse-token': undefined },
    { 'x-deepfuse-token': '' },
    { 'x-deepfuse-token': stale },
  ])
    assert.is((await save(GOOD, headers)).status, 403, JSON.stringify(headers));
  assert.is((await send(`${site.url}save`, 'OPTIONS', {})).status, 405);
  assert.equal(everything(), before);
});

test('the token is told only to a page on loopback', async () => {
  assert.match(token, /^[\da-f]{48}$/);
  assert.is(await tokenOf(site, { host: 'other.invalid' }), undefined);
  const from = (remoteAddress) =>
    isFromLoopback({ socket: { remoteAddress }, headers: { host: 'localhost:8080' } });
  assert.equal(['::1', '::ffff:127.0.0.1', '192.0.2.7', '::ffff:192.0.2.7', undefined].map(from), [
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('a path outside shaders/ and sprites/, or through a link, is refused, and nothing is written', async () => {
  const before = everything();
  for (const path of [
    'package.json',
    'src/a.glsl',
    'shaders/../a.glsl',
    'shaders/../package.json',
    'shaders/..\\a.glsl',
    `${outside}/a.glsl`,
    'shaders//a.glsl',
    'shaders/.git/a.json',
    'shaders/a.js',
    'shaders/a.glsl\0.glsl',
    'shaders/away/secret.glsl',
    'shaders/away/new/a.glsl',
    'shaders/link.glsl',
    'shaders/dangling.glsl',
    'shaders/blur.glsl/a.glsl',
    'sprites/not-a-picture.png',
  ])
    assert.is((await save({ ...GOOD, [path]: 'x' })).status, 400, path);
  assert.is((await save({ 'shaders/a.glsl': 7 })).status, 400);
  assert.is((await save(GOOD, { 'content-length': 1e9 })).status, 413);
  assert.equal([everything(), readFileSync(join(outside, 'secret.glsl'), 'utf8')], [before, 'secret']);
});

test('an installed copy takes no saves', async () => {
  const server = await startServer(['--assets', project]);
  assert.equal([await tokenOf(server), (await save(GOOD, {}, server)).status], [undefined, 405]);
  server.stop();
  assert.not(existsSync(join(project, 'shaders/effects')));
});

test("the server's own page writes its files, over the old ones whatever their letter case", async () => {
  const png = readFileSync('sprites/icon.png');
  const { status } = await save({
    ...GOOD,
    'shaders/blur.glsl': 'new',
    'sprites/ui/a.png': png.toString('base64'),
  });
  assert.is(status, 200);
  assert.equal(
    ['shaders/effects/mine.glsl', 'shaders/Blur.glsl'].map((path) =>
      readFileSync(join(project, path), 'utf8'),
    ),
    ['mine', 'new'],
  );
  assert.ok(png.equals(readFileSync(join(project, 'sprites/ui/a.png'))));
  assert.equal(readdirSync(join(project, 'sprites/ui')), ['a.png']);
});

test.run();
