import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { Game } from '../../src/engine/game.ts';
import { firstModel, update } from '../../src/shell/update.ts';
import { MINER } from '../support/descent.ts';
import { FRAME_MS, openApp } from '../support/headless-app.ts';
import { seeded } from '../support/soak.ts';

const DESCENT = { mode: 'descent', seed: 'shell' };
const CLASSIC = { ...DESCENT, rules: 'classic' };
const miner = (player) => {
  const { Position, Inventory } = player.game().world.components;
  return { x: Position.x[MINER], y: Position.y[MINER], bombs: Inventory.bombs[MINER] };
};

test('update is pure: it returns what to do as data', () => {
  const model = firstModel(MODE_DEFINITIONS, '2030-01-01');
  const [next, ...commands] = update(Object.freeze(model), { kind: 'changeSettings', change: { music: 2 } });
  assert.equal([model.settings.music, next.settings.music], [7, 2]);
  assert.equal(commands, [{ kind: 'save', name: 'settings' }]);
});

test('two presses start a game, and the second drops no bomb', async () => {
  const player = await openApp();
  player.press('Space', 'Space');
  player.frames(10);
  assert.equal([player.screen().name, miner(player).bombs], ['playing', 3]);
});

test('the start screen sets the difficulty and the seed', async () => {
  const player = await openApp();
  player.press('Enter', 'ArrowUp', 'Enter');
  player.driver.send({ kind: 'typed', widget: 'seed', text: 'my cave ' });
  player.press('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  assert.equal(player.game().setup, {
    mode: 'descent',
    rules: 'expedition',
    difficulty: 'hard',
    seed: 'my cave',
  });
});

test('a link starts its game at once, in any letter case, and the pause screen offers it', async () => {
  const player = await openApp({ mode: 'Descent', rules: 'CLASSIC', difficulty: 'easy', seed: 'A b' });
  assert.is(player.screen().name, 'playing');
  player.press('Escape');
  player.click('copy link');
  await player.settle();
  assert.equal(player.driver.sharedLink, {
    mode: 'descent',
    rules: 'classic',
    difficulty: 'easy',
    seed: 'A b',
  });
  assert.is(player.screen().notice, 'Link copied');
});

test('a bad link shows the title, and says what is wrong', async () => {
  const player = await openApp({ mode: 'descent', difficulty: 'brutal' });
  assert.is(player.screen().name, 'title');
  assert.is(player.screen().notice, 'Bad link: unknown difficulty "brutal"; choose from easy, normal, hard');
  player.frames(100, 100);
  assert.is(player.screen().notice, '');
});

test('a tap between two ticks is not lost, and the later of two opposite keys wins', async () => {
  const player = await openApp(DESCENT);
  const start = miner(player);
  player.press('KeyD');
  player.frames(5);
  assert.is(miner(player).x, start.x + 80);
  player.down('ArrowRight');
  player.down('ArrowLeft');
  player.frames(3);
  assert.is(miner(player).x, start.x - 160);
  player.up('ArrowLeft');
  player.frames(1);
  assert.is(miner(player).x, start.x - 80);
});

test('a held bomb key drops one bomb', async () => {
  const player = await openApp(DESCENT);
  player.down('Space');
  player.down('ArrowRight');
  for (let frame = 0; frame < 30; frame++) {
    player.down('Space', true);
    player.frames(1);
  }
  assert.is(miner(player).bombs, 2);
});

test('ten seconds at 30, 60, 144 and 360 Hz give the same ticks, within one, and equal hashes at equal ticks', async () => {
  const hashes = new Map();
  for (const hertz of [60, 30, 144, 360]) {
    const player = await openApp({ ...DESCENT, watch: '' });
    for (let frame = 0; frame < 10 * hertz; frame++) {
      player.frames(1, 1000 / hertz);
      const { ticks, hash } = player.game().result();
      if (hertz === 60) hashes.set(ticks, hash);
      else if (ticks > 0) assert.is(hash, hashes.get(ticks), `${hertz} Hz, tick ${ticks}`);
    }
    assert.ok(Math.abs(player.game().world.state.tick - 600) <= 1, `${hertz} Hz`);
  }
});

test('at a high refresh rate, the miner is drawn moving evenly between ticks', async () => {
  const player = await openApp(DESCENT);
  const lampX = () => player.driver.shown.scene.lights.items.find((light) => light.style.isBeam).x;
  player.down('ArrowRight');
  player.frames(2);
  for (let frame = 0; frame < 20; frame++) {
    const before = lampX();
    player.frames(1, 1000 / 144);
    assert.ok(Math.abs(lampX() - before - 80 / 144) < 1e-6);
  }
});

test('a stall is not caught up in a burst', async () => {
  const player = await openApp(DESCENT);
  player.frames(1, 60_000);
  assert.is(player.game().world.state.tick, 15);
});

test('a game with pauses, settings and stalls replays from its recording to the same hash', async () => {
  const player = await openApp(DESCENT);
  for (const code of ['ArrowUp', 'KeyA', 'Space', 'ArrowDown', 'KeyD']) {
    player.down(code);
    player.frames(25, FRAME_MS * 1.3);
    player.up(code);
    player.press('Escape');
    player.click('settings');
    player.press('ArrowLeft', 'Escape', 'Escape');
  }
  const replay = new Game(player.game().mode, player.game().setup);
  for (const inputs of player.game().recording.play()) replay.step(inputs);
  assert.equal(replay.result(), player.game().result());
  assert.ok(replay.world.state.tick > 150);
  assert.is(player.app.model.settings.music, 2);
});

test('a loss names its cause, counts in the records, and they are there next time', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(CLASSIC, storage);
  player.playToEnd();
  await player.settle();
  assert.match(player.text(), 'Caught by a slime.');
  assert.ok(player.driver.heard.includes('lose'));
  const later = await openApp({}, storage);
  assert.equal(later.app.model.records, {
    'descent/classic/normal': { played: 1, won: 0, bestScore: 0, bestScores: [], bestTimes: [] },
  });
});

test('keys mashed as a game ends press nothing', async () => {
  const player = await openApp(CLASSIC);
  while (!player.game().isOver) player.frames(1);
  player.press('Space', 'Escape', 'Enter');
  assert.is(player.screen().name, 'ending');
});

test("the bot's win shows the win screen and sets no record", async () => {
  const player = await openApp({ ...CLASSIC, difficulty: 'easy', watch: '' });
  player.playToEnd();
  assert.match(player.text(), 'Cave cleared');
  assert.equal(player.app.model.records, {});
});

test('looking at the records of another difficulty does not choose it', async () => {
  const player = await openApp();
  player.click('records');
  player.press('ArrowDown', 'ArrowDown', 'ArrowRight');
  assert.equal(
    [player.app.model.recordsOf.difficulty, player.app.model.settings.difficulty],
    ['hard', 'normal'],
  );
});

test('a second tab picks up what the first stores', async () => {
  const storage = new MemoryStorage();
  const [first, second] = [await openApp(CLASSIC, storage), await openApp(CLASSIC, storage)];
  for (const player of [first, second]) {
    player.playToEnd();
    await player.settle();
  }
  assert.is(first.app.model.records['descent/classic/normal'].played, 2);
});

test('quit leads from a game to the title, and from there stops the music and says farewell', async () => {
  const player = await openApp(DESCENT);
  player.press('KeyP');
  player.click('quit to title');
  assert.equal([player.screen().name, player.app.session], ['title', undefined]);
  assert.ok(player.driver.shown.mix.tune);
  player.click('quit');
  assert.equal([player.screen().name, player.driver.shown.mix.tune], ['farewell', undefined]);
});

test('prompts follow the device, and show the letters on the keys', async () => {
  const player = await openApp();
  player.driver.send({ kind: 'keyCaps', caps: { KeyW: 'Z', KeyA: 'Q' } });
  player.press('Enter');
  assert.match(player.text(), '["Z","Q","S","D"]');
  player.press('Pad0:down');
  assert.match(player.text(), 'D-pad');
});

test('no sequence of keys breaks the shell or leaves a menu without focus', async () => {
  const key = fc.constantFrom(
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Enter',
    'Enter',
    'Escape',
    'Pad1:start',
    'Pad0:south',
  );
  const property = fc.asyncProperty(fc.array(key, { minLength: 40 }), async (codes) => {
    const player = await openApp();
    for (const code of codes) {
      player.press(code);
      assert.is(player.screen().focus === '', ['playing', 'ending'].includes(player.screen().name));
    }
  });
  await fc.assert(property, seeded(30));
});

for (const { mode } of MODE_DEFINITIONS) {
  test(`${mode.id}: settings of sound and picture, changed in mid-game, never change the hash`, async () => {
    const link = { mode: mode.id, seed: 'taste', difficulty: 'hard', watch: '' };
    const [plain, fussy] = [await openApp(link), await openApp(link)];
    for (const change of [
      { music: 0, effects: 0 },
      { music: 10, effects: 10, shakes: false, rumbles: false },
      { zoom: 'large', quality: 'low', isColourSafe: true, motion: 'reduced', flashes: 'reduced' },
    ]) {
      const before = plain.game().result().hash;
      fussy.app.dispatch({ kind: 'changeSettings', change });
      for (const player of [plain, fussy]) player.frames(30, 100);
      assert.equal(fussy.game().result(), plain.game().result());
      assert.is.not(plain.game().result().hash, before);
    }
  });
}

test.run();
