import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { isFromLoopback } from '../../src/server/project-saver.ts';
import { serveSite } from '../../src/server/site-server.ts';
import { saveToProject } from '../../src/tools/workshop/pack/save-to-project.ts';
import { scratchFolder, startServer } from '../support/command.ts';
import { unixTest } from '../support/unix-test.ts';
import { answering, backedUp, FakeBrowser } from '../support/workshop-tabs.ts';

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
const post = (changes, headers = {}, { url } = site) =>
  send(
    `${url}save`,
    'POST',
    { origin: url.slice(0, -1), 'x-deepfuse-token': token, ...headers },
    JSON.stringify(changes),
  );
/** As changes that began when the disk held 'old'. */
const save = (files, ...rest) =>
  post(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, { content, base: 'old' }])),
    ...rest,
  );
const everything = () => [project, outside].map((folder) => readdirSync(folder, { recursive: true }).sort());

test.before(async () => {
  for (const folder of ['shaders', 'sprites']) mkdirSync(join(project, folder));
  writeFileSync(join(project, 'shaders/Blur.glsl'), 'old');
  writeFileSync(join(outside, 'secret.glsl'), 'secret');
  symlinkSync(outside, join(project, 'shaders/away'), 'junction');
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

test('a path outside shaders/ and sprites/, or through a linked folder, is refused, and nothing is written', async () => {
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
    'shaders/blur.glsl/a.glsl',
    'sprites/not-a-picture.png',
  ])
    assert.is((await save({ ...GOOD, [path]: 'x' })).status, 400, path);
  assert.is((await save({ 'shaders/a.glsl': 7 })).status, 400);
  assert.is((await save(GOOD, { 'content-length': 1e9 })).status, 413);
  assert.equal([everything(), readFileSync(join(outside, 'secret.glsl'), 'utf8')], [before, 'secret']);
});

unixTest('a file that is a link is refused, and nothing is written', async () => {
  symlinkSync(join(outside, 'secret.glsl'), join(project, 'shaders/link.glsl'));
  symlinkSync(join(outside, 'none.glsl'), join(project, 'shaders/dangling.glsl'));
  const before = everything();
  for (const path of ['shaders/link.glsl', 'shaders/dangling.glsl'])
    assert.is((await save({ ...GOOD, [path]: 'x' })).status, 400, path);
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

const [GROUND, SKY, STACK] = ['shaders/ground.glsl', 'shaders/sky.glsl', 'shaders/effects/stack.json'];
const onDisk = (path) => readFileSync(join(project, path), 'utf8');

/** Edits in the workshop, changes the disk behind its back, and reloads. Returns the new tab, and its Save. */
async function editOnBothSides(edits, diskEdits) {
  const write = (files) =>
    Object.entries(files).map(([path, text]) => writeFileSync(join(project, path), text));
  mkdirSync(join(project, 'shaders/effects'), { recursive: true });
  write({ [GROUND]: 'first', [SKY]: 'first', [STACK]: '["a"]' });
  const browser = new FakeBrowser(readAssetFiles(project));
  const before = await browser.openTab();
  before.edit(edits);
  await before.sync();
  write(diskEdits);
  browser.served = readAssetFiles(project);
  const tab = await browser.openTab();
  const server = {
    async write(changes) {
      const { status, text } = await post(changes);
      return status === 200 ? {} : JSON.parse(text);
    },
    serve: (files) => Object.assign(browser.served, files),
  };
  return { tab, saveWith: (ask) => saveToProject(tab, server, ask) };
}

test('a file that changed on disk since the edit began is not written unasked, even after a reload', async () => {
  const { tab, saveWith } = await editOnBothSides(
    { [GROUND]: 'mine', [SKY]: 'my sky' },
    { [GROUND]: 'theirs' },
  );
  tab.edit({ [GROUND]: 'mine, later' });
  assert.is(await saveWith(async () => undefined), undefined);
  assert.equal([GROUND, SKY].map(onDisk), ['theirs', 'first']);
  const ask = answering();
  assert.equal([await saveWith(ask), ask.choices.map(({ subject }) => subject)], [[SKY], [GROUND]]);
  assert.equal([onDisk(GROUND), onDisk(SKY), Object.keys(tab.changes)], ['theirs', 'my sky', [GROUND]]);
});

for (const [choice, written, kept] of [
  ['mine', 'mine', 'theirs'],
  ['project', 'theirs', 'mine'],
]) {
  test(`choosing "${choice}" in a conflict backs up the other version`, async () => {
    const { tab, saveWith } = await editOnBothSides({ [GROUND]: 'mine' }, { [GROUND]: 'theirs' });
    await saveWith(answering({ [GROUND]: choice }));
    assert.equal([onDisk(GROUND), tab.changes, backedUp(tab)], [written, {}, [kept]]);
  });
}

test('a new file does not replace one of its name, and nor does a change that was made with 0.1', async () => {
  const path = 'shaders/effects/my-effect.glsl';
  const { saveWith } = await editOnBothSides({ [path]: 'mine' }, { [path]: 'theirs' });
  assert.equal([await saveWith(answering()), onDisk(path)], [[], 'theirs']);
  assert.equal(await post({ [SKY]: { content: 'mine' } }), { status: 409, text: `{"${SKY}":"first"}` });
});

test('effects that were switched on in the workshop and on disk are all kept, with no question', async () => {
  const { tab, saveWith } = await editOnBothSides(
    { [STACK]: '["a", "mine"]' },
    { [STACK]: '["a", "theirs"]' },
  );
  await saveWith(assert.unreachable);
  assert.equal([onDisk(STACK), tab.changes], ['["a","theirs","mine"]\n', {}]);
});

test.run();
