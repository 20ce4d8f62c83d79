import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashedFiles, tableIn } from '../../src/assets/site-table.ts';
import { readPack } from '../../src/packs/pack-file.ts';
import { hashedFileOf } from '../../src/server/hashed-file.ts';
import { deepfuse, scratchFolder, startServer } from '../support/command.ts';
import { CORRIDOR, folderOfFiles, manifest, zipOfFiles } from '../support/packs.ts';
import { unixTest } from '../support/unix-test.ts';

const FILES = { 'pack.json': manifest({ name: 'isles', title: 'Isles' }), 'levels/descent.txt': CORRIDOR };

test('pack new makes a pack with no fault or warning, which the bot wins, and never replaces a file', () => {
  const folder = join(scratchFolder(), 'My Mod');
  assert.is(deepfuse('pack', 'new', folder).status, 0);
  const checked = deepfuse('pack', 'check', folder);
  assert.equal([checked.status, checked.stderr], [0, '']);
  assert.match(checked.stdout, /^My Mod: no faults/);
  const { $schema, name } = JSON.parse(readFileSync(join(folder, 'pack.json'), 'utf8'));
  assert.is(name, 'my-mod');
  assert.ok(JSON.parse(readFileSync(join(folder, $schema), 'utf8')).properties.title.description);

  assert.is(JSON.parse(deepfuse('sim', '--mode', 'descent', '--pack', folder).stdout).outcome, 'won');

  writeFileSync(join(folder, 'pack.json'), 'mine');
  const again = deepfuse('pack', 'new', folder);
  assert.equal([again.status, readFileSync(join(folder, 'pack.json'), 'utf8')], [2, 'mine']);
});

test('pack check exits 2 with a line for each fault', () => {
  const folder = folderOfFiles({ ...FILES, 'rules.json': '{', 'sounds/blast.wav': 'x', 'notes.md': '' });
  const { status, stdout, stderr } = deepfuse('pack', 'check', folder);
  assert.equal([status, stdout], [2, '']);
  assert.match(
    stderr,
    /warning: .*notes.md\ndeepfuse: mod: sounds\/blast.wav: .*\ndeepfuse: mod: rules.json: not JSON.*\n$/,
  );
});

unixTest('a link in a folder is refused, so that a build never publishes what it leads to', () => {
  const folder = folderOfFiles(FILES);
  symlinkSync(join(folderOfFiles({ 'secret.txt': 'x' }), 'secret.txt'), join(folder, 'levels/a.txt'));
  assert.match(deepfuse('pack', 'check', folder).stderr, '"levels/a.txt" is a link');
});

test('level and sim play a folder and its zip alike, and the replay needs no pack', () => {
  const scratch = folderOfFiles({ 'a.zip': zipOfFiles(FILES) });
  const wrapped = folderOfFiles({ 'Isles/Levels/Descent.TXT': CORRIDOR.replaceAll('\n', '\r\n') });
  assert.match(
    deepfuse('level', '--mode', 'descent', '--pack', wrapped).stdout,
    /rules: classic.*#@\.\.\$\.#/s,
  );
  const replay = join(scratch, 'a.dfr');
  const { stdout } = deepfuse(
    'sim',
    '--mode',
    'descent',
    '--pack',
    join(scratch, 'a.zip'),
    '--record',
    replay,
  );
  assert.is(JSON.parse(stdout).outcome, 'won');
  assert.is(deepfuse('sim', '--mode', 'descent', '--pack', wrapped).stdout, stdout);
  assert.is(deepfuse('replay', replay).stdout, stdout);
});

test('build writes a whole site, and replaces only what an earlier build wrote', () => {
  const out = folderOfFiles({ CNAME: 'mine', 'photo.0123456789.png': 'mine' });
  const pack = folderOfFiles(FILES);
  assert.is(deepfuse('build', '--pack', pack, '--out', out).status, 0);
  folderOfFiles({ 'pack.json': manifest({ name: 'isles', title: 'Atolls' }) }, pack);
  assert.is(deepfuse('build', '--pack', pack, '--out', out).status, 0);

  const read = (name) => readFileSync(join(out, name));
  const table = tableIn(String(read('index.html')));
  for (const [name, file] of Object.entries(table.files))
    assert.equal(hashedFileOf(name, read(file.url)), file);
  const others = ['CNAME', 'deepfuse.html', 'index.html', 'licences.txt', 'photo.0123456789.png', 'sw.js'];
  assert.equal(readdirSync(out).sort(), [...hashedFiles(table).map(({ url }) => url), ...others].sort());
  assert.is(readPack('a.zip', read(table.files['pack.zip'].url)).info.title, 'Atolls');
  assert.is(JSON.parse(read(table.files['app.webmanifest'].url)).name, 'Atolls');

  const site = folderOfFiles({ 'index.html': 'mine' });
  const refused = deepfuse('build', '--out', site);
  assert.equal([refused.status, readdirSync(site)], [2, ['index.html']]);
  assert.match(refused.stderr, 'index.html: it exists');
});

test('serve follows its pack as it is saved, and --assets says what it leaves out', async () => {
  const folder = folderOfFiles(FILES);
  mkdirSync(join(folder, 'shaders'));
  const server = await startServer(['--pack', folder, '--assets', folder], { stderr: 'pipe' });
  let said = '';
  server.child.stderr.on('data', (chunk) => (said += chunk));
  async function servedTitle() {
    const { url } = tableIn(await (await fetch(server.url)).text()).files['pack.zip'];
    return readPack(url, new Uint8Array(await (await fetch(server.url + url)).arrayBuffer())).info.title;
  }
  async function save(content, answer) {
    folderOfFiles({ 'pack.json': content }, folder);
    for (let tries = 0; !said.includes(answer) && tries < 1000; tries++) await setTimeout(20);
    return servedTitle();
  }
  try {
    assert.is(await save('{', 'not JSON'), 'Isles');
    assert.is(await save(manifest({ title: 'Atolls' }), 'has changed'), 'Atolls');
    assert.match(said, '--assets leaves out levels. To play them too, use --pack');
  } finally {
    await server.stop();
  }
});

test.run();
