// What the first release wrote must open in every later one. Files here are added, and never changed.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readStack } from '../../src/assets/effect-stack.ts';
import { parseSheet, sizeOfPng } from '../../src/assets/sheet.ts';
import { fromBase64 } from '../../src/core/encoding.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { FolderStorage } from '../../src/drivers/terminal/storage.ts';
import { formatLevelFile, parseLevelFile } from '../../src/engine/files/level-file.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { typeOut } from '../../src/engine/setup.ts';
import { readBoardFile, rowsOf } from '../../src/minesweeper/board-files.ts';
import { COVERED } from '../../src/minesweeper/position.ts';
import { readPosition } from '../../src/minesweeper/position-file.ts';
import { readScenario, trace } from '../../src/modes/arena/sim/scenario.ts';
import { readPack } from '../../src/packs/pack-file.ts';
import { readRulesFile } from '../../src/packs/rules-file.ts';
import { readNotes } from '../../src/shell/saves/notes.ts';
import { parseRun } from '../../src/tools/bench/report.ts';
import { scratchFolder } from '../support/command.ts';
import { MODES, newGame, playOn } from '../support/games.ts';
import { openApp } from '../support/headless-app.ts';
import { assertNoWarning, playInputs } from './trace/replays.ts';

const ROOT = 'tests/compat/0.1';
const RULES = [
  'descent-expedition',
  'descent-classic',
  'arena-party',
  'arena-classic',
  'minefield-no-guess',
  'heist-stealth',
];
const bytesOf = (name) => readFileSync(`${ROOT}/${name}`);
const textOf = (name) => bytesOf(name).toString();

/** Each game's JSON says how it stood when it was written. */
for (const name of [...RULES, 'minefield-classic', 'descent-workshop']) {
  const { moments, ...standing } = JSON.parse(textOf(`games/${name}.json`));
  // 0.1 had no rim, so its matches say that it is off.
  if (name === 'arena-party') standing.setup.rim = 'off';
  const standingOf = (game) => ({
    setup: typeOut(game.setup),
    ...(game.ruleChanges && { ruleChanges: game.ruleChanges }),
    ticks: game.result().ticks,
    score: game.result().score,
    map: game.mode.drawLevel(game.world),
  });

  test(`${name}: the save opens where it stood, and plays on`, () => {
    const { game, notes } = readSave(bytesOf(`games/${name}.dfsave`), name, MODES);
    assert.equal(standingOf(game), standing);
    assert.equal(
      game.moments.map(({ tick, label }) => `${tick} ${label}`),
      moments,
    );
    assert.equal([readNotes(notes).seats[0], readNotes(notes).unranked], ['left', undefined]);
    assert.is(playOn(game, 1).result().ticks, standing.ticks + 1);
  });

  test(`${name}: the replay plays to the same end`, () => {
    const replay = readReplay(bytesOf(`games/${name}.dfreplay`), name, MODES);
    // The player ends on the recorded world whatever the inputs did, so they are first played without it.
    assert.equal(standingOf(playInputs(replay)), standing);
    const player = new ReplayPlayer(replay);
    while (player.position < player.length) player.step();
    assertNoWarning(player);
    assert.equal(standingOf(player.game), standing);
  });
}

for (const name of RULES) {
  test(`${name}: the level file starts a game that prints the same file`, () => {
    const text = textOf(`levels/${name}.txt`);
    const { setup, picture } = parseLevelFile(name, text, MODES);
    const game = newGame(setup, picture);
    assert.equal([`${game.setup.mode}-${game.setup.rules}`, game.setup.seed], [name, 'kept for good']);
    assert.fixture(formatLevelFile(game.setup, game.mode.drawLevel(game.world)), text);
  });
}

test('both kinds of board, and a position', () => {
  for (const name of ['board.txt', 'board.mbf'])
    assert.equal(rowsOf(readBoardFile(bytesOf(name), name)), ['*....', '.....', '...*.', '....*']);
  const { width, cells } = readPosition(textOf('position.txt'), 'position.txt');
  assert.equal([width, ...cells], [3, 0, 1, COVERED, 0, 1, COVERED]);
});

test('a scenario', () => {
  const states = [...trace(readScenario('scenario', textOf('scenario.json')))].map((line) =>
    JSON.parse(line),
  );
  assert.equal([states.length, states[1].bombs, states[0].players[3][3]], [141, [[16, 0, 99, 3]], 3]);
});

test('a saved benchmark run', () => {
  const text = textOf('bench-run.json');
  assert.equal(parseRun('run', text), JSON.parse(text));
  assert.is(parseRun('run', text)[0].name, 'fuse');
});

test('a pack, and each file in it', () => {
  const { files, ignored } = readPack('pack.zip', bytesOf('pack.zip'));
  assert.equal([Object.keys(files).length, ignored], [6, []]);
  assert.equal(readRulesFile(files['rules.json']), { 'descent/expedition': { hearts: 9 } });
  assert.equal(readStack(files), ['my-effect']);
  assert.match(files['shaders/effects/my-effect.glsl'], 'vec');
  const { setup, picture } = parseLevelFile('arena.txt', files['levels/arena.txt'], MODES);
  assert.equal([setup.mode, picture.rows.length, picture.rows[0].length], ['arena', 13, 15]);
  const image = sizeOfPng('bomb.png', fromBase64(files['sprites/items/bomb.png']));
  const sheet = parseSheet('bomb.json', files['sprites/items/bomb.json'], image);
  assert.equal([sheet.spellings, sheet.warnings], [['lit', 'urgent'], []]);
});

/** One player's data: some settings, a won race with its replay, and a match saved in a slot. */
async function checkPlayer({ app }) {
  const { settings, records, profile } = app.model;
  const { music, zoom, isColourSafe, bindings } = settings;
  assert.equal(
    { music, zoom, isColourSafe, bindings },
    { music: 3, zoom: 'large', isColourSafe: true, bindings: { left: { action: ['KeyB'] } } },
  );
  assert.equal(records, JSON.parse(textOf('stored/records.json')).data);
  assert.is(records['minefield/no-guess/easy'].won, 1);
  assert.equal([profile.marks[0], profile.boards], ['minefield/flat', ['minefield/no-guess/easy/kept']]);

  const { store } = app.saves;
  const entries = await store.list();
  const slot = entries.find(({ name }) => name === 'Friday');
  const replay = entries.find(({ kind }) => kind === 'replay');
  const fileOf = async ({ key }) => fromBase64((await store.read(key)).data.file);
  assert.ok(entries.every(({ isReadable }) => isReadable));
  const { mode, rules, result, ms } = replay.details;
  assert.equal([mode, rules, result], ['minefield', 'no-guess', 'won']);
  assert.ok(Math.abs(ms - records['minefield/no-guess/easy'].bestTimes[0].ms) <= 1);
  assert.is(readSave(await fileOf(slot), 'slot', MODES).game.result().ticks, 300);
  assert.is(playInputs(readReplay(await fileOf(replay), 'replay', MODES)).result().outcome, 'won');
}

test("the terminal's folder", async () => {
  const folder = scratchFolder();
  cpSync(`${ROOT}/stored`, folder, { recursive: true });
  const player = await openApp({}, new FolderStorage(folder));
  assert.is(player.screen().notice, '');
  await checkPlayer(player);
});

test('the same documents under the names that a browser keeps them by', async () => {
  const storage = new MemoryStorage();
  for (const name of readdirSync(`${ROOT}/stored`))
    await storage.write(name.replace('.json', '').replace('+', '/'), textOf(`stored/${name}`));
  await checkPlayer(await openApp({}, storage));
});

test('the settings of someone who has played online', async () => {
  const storage = new MemoryStorage();
  await storage.write('settings', textOf('online-settings.json'));
  const { name, server } = (await openApp({}, storage)).app.model.settings;
  assert.equal([name, server], ['Zoë', 'play.example.org']);
});

test('a backup', async () => {
  const player = await openApp();
  player.driver.send({ kind: 'fileOpened', name: 'backup.json', bytes: bytesOf('backup.json') });
  await player.settle();
  await checkPlayer(player);
});

test.run();
