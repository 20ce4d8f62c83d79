// Files given to the running game: sound ones, damaged ones, and ones made to fill the memory.

import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow } from '../../src/core/random.ts';
import { readBackup, writeBackup } from '../../src/shell/saves/backup.ts';
import { FOREIGN_FILES, OWN_FILES } from '../support/foreign-files.ts';
import { oneOf } from '../support/forgery.ts';
import { playOn } from '../support/games.ts';
import { openApp } from '../support/headless-app.ts';
import { soakCount } from '../support/soak.ts';

const SAMPLES = 'tests/compat/0.1';
const sample = (name) => readFileSync(`${SAMPLES}/${name}`, 'utf8');

async function opened(name, content) {
  const player = await openApp();
  player.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(content) });
  await player.settle();
  return player;
}

test('a level file of any mode starts that level', async () => {
  for (const name of readdirSync(`${SAMPLES}/levels`)) {
    const text = sample(`levels/${name}`);
    const { setup, level } = (await opened(name, text)).game();
    assert.equal([setup.mode, level], [name.split('-')[0], text.split('\n\n')[1].trim().split('\n')]);
  }
});

test('a damaged file, or one that would fill the memory, is named with the cause', async () => {
  for (const [name, content, cause] of [
    ['a.txt', 'mode: descent\n###\n#?#\n###', 'a.txt:3:2: '],
    ['a.json', `{"deepfuseBackup":[${'{},'.repeat(50_000)}{}]}`, 'backup of up to 20000 documents'],
    ['a.json', '', 'a.json: the file is empty'],
    ['board', '\x03\x03\x00\x02\x01\x01', 'board: this is not text, so it was read as a .mbf board, but'],
  ])
    assert.match((await opened(name, content)).screen().notice, cause);
});

test('a file of the wrong kind is told so, with what the game opens', async () => {
  const refusal = 'this is not a save, a replay, a backup, a level or a board. The game opens ';
  for (const [name, bytes] of FOREIGN_FILES)
    assert.match((await opened(name, bytes)).screen().notice, `${name}: ${refusal}`);
  for (const name of ['mod.zip', 'miner.png', 'miner.json']) {
    const [bytes, hint] = OWN_FILES.get(name);
    const { notice } = (await opened(name, bytes)).screen();
    assert.ok(notice.startsWith(`${name}: ${refusal}`) && notice.includes(hint), notice);
  }
});

test('a good file opens whatever its name', async () => {
  const save = `games/${readdirSync(`${SAMPLES}/games`).find((name) => name.endsWith('.dfsave'))}`;
  for (const path of ['board.mbf', 'board.txt', 'levels/arena-party.txt', save]) {
    for (const name of ['a.png', 'a.json', 'a.dfreplay', 'a'])
      assert.ok((await opened(name, readFileSync(`${SAMPLES}/${path}`))).app.session, `${path} as ${name}`);
  }
});

test('a backup that a tool has indented, reordered and saved as UTF-16 is imported', async () => {
  const backup = writeBackup(readBackup('backup.json', sample('backup.json')));
  for (const way of [1, -1]) {
    const sorted = (_key, value) =>
      typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -way : way)))
        : value;
    const text = JSON.stringify(JSON.parse(backup), sorted, 2);
    const player = await opened('a.json', Buffer.from(`\ufeff${text}`, 'utf16le'));
    assert.match(player.screen().notice, 'Imported');
  }
});

test('a level with slips of the hand is refused by its name, or plays', async () => {
  const random = createRandom('slips');
  const verdicts = { refused: 0, played: 0 };
  for (const name of readdirSync(`${SAMPLES}/levels`)) {
    const text = sample(`levels/${name}`);
    for (let count = 0; count < soakCount(5, 300); count++) {
      const symbols = [...text];
      for (let slips = randomBelow(random, 6); slips >= 0; slips--) {
        const typed = chance(random, 70)
          ? oneOf(random, symbols)
          : String.fromCharCode(randomBelow(random, 128));
        symbols[randomBelow(random, symbols.length)] = typed;
      }
      const player = await opened('slip.txt', symbols.join(''));
      if (player.app.session) {
        playOn(player.game(), 20, () => player.frames(1));
        verdicts.played++;
      } else {
        assert.match(player.screen().notice, /^slip\.txt\b/, symbols.join(''));
        verdicts.refused++;
      }
    }
  }
  assert.ok(verdicts.refused > 2 && verdicts.played > 2, JSON.stringify(verdicts));
});

test.run();
