// Files whose checksums are right and whose numbers are each within their limits.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { createRandom } from '../../src/core/random.ts';
import { joinParts, sealPart, splitParts } from '../../src/engine/files/container.ts';
import { FILE_VERSION } from '../../src/engine/files/migrations.ts';
import { writePlay } from '../../src/engine/files/play.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../src/engine/files/write.ts';
import { Chapter } from '../../src/engine/replay/chapter.ts';
import { Phase } from '../../src/modes/descent/sim/components.ts';
import { LEAVE } from '../../src/modes/descent/sim/input.ts';
import { forgeHeader, mash, oneOf } from '../support/forgery.ts';
import { EVERY_RULES, MODES, newGame, playOn } from '../support/games.ts';
import { soakCount } from '../support/soak.ts';

const reopened = (game) => readSave(writeSave(game), 'forged', MODES).game;
const withRules = (save, ruleChanges) =>
  readSave(
    forgeHeader(save, (header) => Object.assign(header, { ruleChanges })),
    'forged',
    MODES,
  ).game;

test('a run whose rules make no next floor is won where it stands, and can still be saved', () => {
  const game = reopened(newGame({ mode: 'descent' }, undefined, { 'height.1': 2 }));
  Object.assign(game.world.state, { depth: 8, phase: Phase.shop });
  game.step(Uint32Array.of(LEAVE));
  assert.equal([game.result().outcome, game.world.state.depth, game.events.items[0].kind], ['won', 8, 'won']);
  assert.equal(reopened(game).result(), game.result());
});

test('a floor below the last is no larger than the last', () => {
  const { world } = reopened(newGame({ mode: 'descent' }, undefined, { floors: 2, firstDepth: 99 }));
  assert.equal([world.state.floorWidth, world.state.floorHeight], [54, 38]);
});

const pathsIn = (table, prefix = '') =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'object'
      ? pathsIn(value, `${prefix}${key}.`)
      : typeof value === 'number'
        ? prefix + key
        : [],
  );

for (const typed of EVERY_RULES) {
  test(`${typed.mode} ${typed.rules}: a save with any two rules changed is refused, or steps`, () => {
    const random = createRandom('forged rules');
    const original = newGame(typed);
    const [save, paths] = [writeSave(original), pathsIn(original.table)];
    const change = () => [oneOf(random, paths), oneOf(random, [0, 1, 2, 3, 30, 99, 128, 255, 65_535])];
    for (let count = 0; count < soakCount(3, 300); count++) {
      const changes = Object.fromEntries([change(), change()]);
      let game;
      try {
        game = withRules(save, changes);
      } catch (error) {
        assert.instance(error, InputError, error.stack);
        continue;
      }
      const { state } = game.world;
      if (typed.mode === 'descent' && state.depth < state.lastDepth) {
        Object.assign(state, { depth: state.lastDepth - 1, phase: Phase.shop });
        game.step(Uint32Array.of(LEAVE));
      }
      assert.not.throws(() => mash(game, random, 200), JSON.stringify(changes));
    }
  });
}

test('a small replay cannot unfold into millions of moments or inputs', () => {
  const game = playOn(newGame({ mode: 'arena', players: '8' }), 1);
  const [header, world, , last] = splitParts(writeReplay(game), 'replay', FILE_VERSION).parts;
  function read(count, contents) {
    const chapter = Object.assign(new Chapter(0, new Uint8Array(), 8), { ticks: 2048 }, contents);
    const chapters = Array(count).fill([world, sealPart('P', writePlay(chapter))]);
    readReplay(joinParts('replay', FILE_VERSION, [header, ...chapters.flat(), last]), 'forged', MODES);
  }
  const moments = Array(40_000).fill({ tick: 0, kind: '', label: '' });
  assert.throws(() => read(2, { runs: [2048, ...Array(8).fill(0)], moments }), /more than 65536 moments/);
  assert.throws(() => read(460, { runs: Array(2048 * 9).fill(1) }), /more than 8388608 numbers/);
});

test.run();
