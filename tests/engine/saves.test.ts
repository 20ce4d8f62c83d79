import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { columnsOf } from '../../src/engine/columns/columns.ts';
import { validateWorld } from '../../src/engine/columns/validate.ts';
import { kindOfFile } from '../../src/engine/files/container.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { sealedParts, writeReplay, writeSave } from '../../src/engine/files/write.ts';
import { pictureOf } from '../../src/engine/replay/replay.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { encodeInput, Verb } from '../../src/modes/minefield/sim/input.ts';
import { botsFor, EVERY_RULES, hashOf, MODES, newGame, playOn } from '../support/games.ts';
import { soakCount } from '../support/soak.ts';

const reloaded = (game) => readSave(writeSave(game), 'slot', MODES).game;

for (const typed of EVERY_RULES) {
  test(`${typed.mode} ${typed.rules}: a game that is saved and loaded along the way makes the very same replay`, () => {
    const game = newGame(typed);
    const next = botsFor(game);
    const ticksBetween = typed.mode === 'minefield' ? 9 : 600;
    let twin = reloaded(newGame(typed));
    while (!game.isOver && game.recording.ticks < 2000) {
      const inputs = next();
      game.step(inputs, 1234);
      twin.step(inputs, 1234);
      if (game.recording.ticks % ticksBetween > 0) continue;
      twin = reloaded(twin);
      assert.is(hashOf(twin), hashOf(game));
    }
    assert.equal(reloaded(twin).result(), game.result());
    assert.equal(twin.moments, game.moments);
    assert.ok(Buffer.from(writeReplay(twin)).equals(writeReplay(game)));
  });

  test(`${typed.mode} ${typed.rules}: no world of a real game is refused`, () => {
    const every = typed.mode === 'minefield' ? 1 : soakCount(37, 5);
    for (let seed = 0; seed < soakCount(1, 6); seed++) {
      const game = newGame({ ...typed, seed: `valid ${seed}` }, undefined, undefined, {
        isReplayable: false,
      });
      playOn(game, soakCount(1500, 20_000), () => {
        if (game.isOver || game.world.state.tick % every === 0)
          assert.not.throws(() => validateWorld(game.mode, game.world));
      });
    }
  });
}

test('a save made just as a level begins keeps its keyframe', () => {
  const game = playOn(reloaded(playOn(newGame({ mode: 'minefield' }), 1)), 3);
  assert.equal(
    game.recording.chapters.map(({ start }) => start),
    [0, 1],
  );
});

test('every column that a mode gives a meaning of its own, and every rule that it limits, exists', () => {
  const everyColumn = EVERY_RULES.flatMap((typed) => columnsOf(newGame(typed).world).map(({ name }) => name));
  for (const typed of EVERY_RULES) {
    const { mode, world, rules } = newGame(typed);
    assert.equal(
      Object.keys(mode.columnConstraints(world)).filter((name) => !everyColumn.includes(name)),
      [],
    );
    assert.equal(
      Object.keys(mode.ruleLimits).filter((name) => !(name in rules)),
      [],
    );
  }
});

test('a save keeps the notes, the options, the level and the changed rules', () => {
  const rows = ['#######', '#@.%$=#', '#######'];
  const typed = { mode: 'descent', kit: 'sapper', difficulty: 'hard', seed: 'süß \ud800 "🌱"' };
  const game = playOn(newGame(typed, pictureOf(rows), { minerSpeed: 30, 'gems.0': 2, isDark: false }), 20);
  const notes = { seats: ['keys', 'bot'], title: 'Élan' };
  const loaded = readSave(writeSave(game, notes), 'slot', MODES);
  assert.equal(loaded.notes, notes);
  for (const field of ['setup', 'level', 'ruleChanges', 'rules'])
    assert.equal(loaded.game[field], game[field], field);
  assert.equal([loaded.game.level, loaded.game.rules.minerSpeed], [rows, 30]);
  assert.is(loaded.game.mode, game.mode);
  assert.is(hashOf(loaded.game), hashOf(game));
});

test('a saved game goes on by the rules that it began with, after the mode is tuned', () => {
  const game = playOn(newGame({ mode: 'arena', rules: 'classic' }), 200);
  const tuned = { ...game.table, fuseTicks: 7, newRule: 5 };
  const later = { ...game.mode, rules: { classic: { normal: tuned } } };
  const loaded = readSave(writeSave(game), 'slot', [later]).game;
  assert.equal([loaded.rules.fuseTicks, loaded.rules.newRule], [100, 5]);
  const player = new ReplayPlayer(readReplay(writeReplay(playOn(loaded, 200)), 'film', [later]));
  while (!player.prepare());
  assert.equal([player.length, player.firstBadTick, player.isOlderRevision], [400, undefined, false]);
});

test('a lost board can be saved, loaded and undone', () => {
  const game = newGame({ mode: 'minefield', rules: 'classic' });
  game.step(Uint32Array.of(encodeInput(Verb.dig, 0)));
  game.step(Uint32Array.of(encodeInput(Verb.dig, game.world.secretCells.mine.indexOf(1))));
  const loaded = reloaded(game);
  assert.is(loaded.result().outcome, 'lost');
  loaded.step(Uint32Array.of(encodeInput(Verb.undo)));
  assert.equal(
    reloaded(loaded).moments.map(({ tick, kind }) => `${tick} ${kind}`),
    ['1 start', '2 mine', '3 undo'],
  );
  assert.not.ok(reloaded(loaded).isOver);
});

test('what is finished is compressed once, also after a load, and the bytes that were loaded may be reused', () => {
  const game = playOn(newGame({ mode: 'arena', rules: 'classic' }), 700);
  const bytes = writeSave(game);
  const [first, open] = game.recording.chapters;
  const sealed = sealedParts.get(first);
  writeSave(playOn(game, 1));
  assert.ok(sealed && sealedParts.get(first) === sealed && !sealedParts.has(open));

  const lent = bytes.slice();
  const loaded = readSave(lent, 'slot', MODES).game;
  lent.fill(0);
  assert.ok(sealedParts.has(loaded.recording.chapters[0]));
  assert.ok(Buffer.from(writeSave(loaded)).equals(bytes));
});

test('a game that is not replayable keeps no keyframes or checks, and its save still resumes', () => {
  const game = playOn(
    newGame({ mode: 'arena', rules: 'classic' }, undefined, undefined, { isReplayable: false }),
    700,
  );
  assert.equal(
    game.recording.chapters.map(({ keyframe, checks }) => [keyframe.length, checks]),
    [[0, undefined]],
  );
  const loaded = reloaded(game);
  assert.is(hashOf(loaded), hashOf(game));
  const player = new ReplayPlayer(readReplay(writeReplay(playOn(loaded, 50)), 'film', MODES));
  while (!player.prepare());
  assert.equal([player.length, player.firstBadTick], [50, undefined]);
});

test('a file is known by its signature', () => {
  const game = newGame({ mode: 'minefield' });
  const files = [writeSave(game), writeReplay(game), writeSave(game).subarray(1), new Uint8Array()];
  assert.equal(files.map(kindOfFile), ['save', 'replay', undefined, undefined]);
});

test.run();
