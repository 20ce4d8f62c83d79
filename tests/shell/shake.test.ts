import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Shake } from '../../src/scene/camera.ts';
import { Scene } from '../../src/scene/scene.ts';
import { openApp } from '../support/headless-app.ts';

/** Games in which something blows up, or someone is hit, early on. */
const LOUD_GAMES = [
  { mode: 'descent', seed: 'shake', key: 'Space' },
  { mode: 'arena', seed: 'shake', watch: '' },
  { mode: 'minefield', rules: 'classic', difficulty: 'hard', seed: 'shake', watch: '' },
  { mode: 'heist', difficulty: 'hard', depth: '7', seed: 'shake 3', watch: '' },
];

async function cameraPath({ key, ...link }, change) {
  const player = await openApp(link);
  player.app.dispatch({ kind: 'changeSettings', change });
  return Array.from({ length: 80 }, () => {
    if (key) player.press(key);
    player.frames(1, 111);
    return player.driver.shown.scene.cameraX;
  });
}

for (const game of LOUD_GAMES) {
  test(`${game.mode} shakes the picture, but not with shakes off or motion reduced`, async () => {
    const still = await cameraPath(game, { shakes: false });
    assert.not.equal(await cameraPath(game, {}), still);
    assert.equal(await cameraPath(game, { motion: 'reduced' }), still);
  });
}

test('however many blasts there are, the view jolts once a second, but a pick never holds up a blast', () => {
  const shake = new Shake();
  const offsets = Array.from({ length: 150 }, (_, frame) => {
    const scene = new Scene();
    shake.start(frame < 10 ? 0.6 : 4);
    shake.fade(1000 / 60);
    shake.moveCamera(scene);
    return Number(Math.hypot(scene.cameraX, scene.cameraY).toFixed(1));
  });
  assert.equal(
    offsets.filter((offset, frame) => offset !== offsets[frame - 1]),
    [0.6, 0, 4, 0, 4, 0, 4, 0],
  );
});

test.run();
