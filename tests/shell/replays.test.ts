import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { openApp } from '../support/headless-app.ts';

const CLASSIC = { mode: 'descent', rules: 'classic', difficulty: 'easy', seed: 'replay' };
const viewerOf = (player) => player.app.replays.session;
const positionOf = (player) => viewerOf(player).player.position;
const scrubTo = (player, index) => {
  player.driver.send({ kind: 'picked', widget: 'timeline', index });
  player.frames(1);
};

/** A bot's game of some length, with the hash of each tick, opened in the viewer. */
async function watched(link = CLASSIC, frames = 900) {
  const player = await openApp({ ...link, watch: '' });
  const hashes = new Map();
  for (let frame = 0; frame < frames && !player.game().isOver; frame++) {
    player.frames(1);
    hashes.set(player.game().recording.ticks, player.game().result().hash);
  }
  if (player.game().isOver) player.playToEnd();
  else player.press('Escape');
  player.click('replay');
  return { player, hashes };
}

for (const { mode } of MODE_DEFINITIONS) {
  test(`${mode.id}: the viewer shows the recorded world wherever it goes, in either direction`, async () => {
    const { player, hashes } = await watched({ mode: mode.id, seed: 'viewer' }, 600);
    const check = (what) =>
      assert.is(viewerOf(player).game.result().hash, hashes.get(positionOf(player)), what);
    player.frames(30);
    check('playing');
    player.click('play');
    for (const stop of [150, 40, 200, 100]) {
      scrubTo(player, stop);
      check(`at stop ${stop}`);
    }
    const middle = positionOf(player);
    player.click('step');
    player.click('step back');
    player.click('step back');
    assert.is(positionOf(player), middle - 1);
    player.click('reverse');
    player.frames(30);
    assert.ok(positionOf(player) < middle - 2);
    check('in reverse');
    player.press('Escape');
    assert.match(player.screen().name, /paused|ended/);
  });
}

test('speeds run from a quarter to sixteen times, and play stops at the end', async () => {
  const { player } = await watched();
  const ticksIn = (frames) => {
    const start = positionOf(player);
    player.frames(frames);
    return positionOf(player) - start;
  };
  for (let press = 0; press < 5; press++) player.click('slower');
  assert.is(ticksIn(40), 10);
  for (let press = 0; press < 9; press++) player.click('faster');
  assert.ok(Math.abs(ticksIn(10) - 160) <= 1);
  player.frames(100);
  assert.equal(
    [positionOf(player), player.app.model.playback.direction],
    [viewerOf(player).player.length, 0],
  );
  player.click('play');
  assert.ok(positionOf(player) <= 16, 'Play starts it again');
});

test('the timeline marks events, and a button jumps to just before the next', async () => {
  const player = await openApp({ mode: 'descent', seed: 'marks' });
  player.frames(240);
  player.press('Space');
  player.frames(200);
  player.press('Escape');
  player.click('replay');
  player.click('next event');
  assert.match(player.text(), /"marks":\[\{"index":1\d\d,"kind":"hurt"/);
  assert.ok(positionOf(player) > 240 && positionOf(player) < 365, `${positionOf(player)}`);
});

test('the controls go while it plays untouched, and come back at any press', async () => {
  const { player } = await watched();
  player.frames(200);
  assert.equal(player.screen().rows, []);
  player.press('Space');
  player.frames(200);
  assert.match(player.text(), '"Play"');
});

test('a screen reader is not told how the open game stands while a replay hides it', async () => {
  const { player } = await watched(CLASSIC, 30);
  assert.is(player.screen().status, '');
  player.press('Escape');
  assert.match(player.screen().status, 'gems left');
});

test('to take over goes on from that tick as practice, with the recording so far', async () => {
  const { player, hashes } = await watched();
  player.click('play');
  scrubTo(player, 60);
  const position = positionOf(player);
  player.click('take over');
  assert.match(player.words(), 'sets no records, and unlocks nothing');
  player.click('take over');
  assert.equal([player.screen().name, player.app.session.seats], ['paused', ['left']]);
  assert.equal(
    [player.game().result().hash, player.game().recording.ticks],
    [hashes.get(position), position],
  );
  player.click('resume');
  player.playToEnd();
  assert.equal(player.app.model.records, {});
});

test('a run with pauses, a cancelled prompt and a reload replays, from its file, to the same hash', async () => {
  const storage = new MemoryStorage();
  const first = await openApp(CLASSIC, storage);
  first.down('KeyD');
  first.frames(40);
  first.press('Escape');
  ['save', 'back', 'resume'].map(first.click);
  first.frames(20);
  first.driver.send({ kind: 'interrupted' });
  await first.settle();

  const second = await openApp({}, storage);
  second.click('continue');
  await second.settle();
  second.click('resume');
  second.down('KeyS');
  second.playToEnd();
  ['replay', 'export', 'replay file'].map(second.click);
  const [[name, bytes]] = second.driver.files;
  assert.is(name, 'descent-replay.dfreplay');

  const third = await openApp();
  third.driver.send({ kind: 'fileOpened', name, bytes: bytes.subarray(0, -9) });
  await third.settle();
  assert.ok(third.screen().name === 'title' && third.screen().notice.startsWith(name), third.screen().notice);
  third.driver.send({ kind: 'fileOpened', name: 'renamed', bytes });
  await third.settle();
  third.frames(200, 250);
  assert.equal(
    [viewerOf(third).game.result(), viewerOf(third).player.firstBadTick],
    [second.game().result(), undefined],
  );
  third.click('take over');
  third.click('take over');
  await third.settle();
  assert.match(third.screen().notice, 'The game is over here');
});

test.run();
