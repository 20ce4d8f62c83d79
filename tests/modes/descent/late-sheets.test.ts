import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { descentDefinition } from '../../../src/modes/descent/definition.ts';
import { ANIMATIONS } from '../../../src/scene/animation-ref.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { openApp } from '../../support/headless-app.ts';
import { soakCount } from '../../support/soak.ts';

const { lateSheets } = descentDefinition.presentation;

test('each late sheet is one that Descent draws', () => {
  assert.equal(
    lateSheets.filter((sheet) => !ANIMATIONS.some((ref) => ref.sheet === sheet)),
    [],
  );
});

test('the first five seconds of a new game draw no late sheet', async () => {
  const drawn = new Set();
  for (const rules of ['expedition', 'classic'])
    for (let seed = 0; seed < soakCount(3, 100); seed++) {
      const player = await openApp({
        mode: 'descent',
        rules,
        difficulty: 'hard',
        seed: `${seed}`,
        watch: '',
      });
      for (let frame = 0; frame < 25; frame++) {
        player.frames(1, 200);
        const { sprites, overlay, tiles } = player.driver.shown.scene;
        drawn.add(tiles.style.materials.floor.sheet);
        for (const { look } of [sprites, overlay].flatMap(spritesOf)) drawn.add(look.sheet);
      }
    }
  assert.ok(drawn.has('actors/miner'));
  assert.equal(
    lateSheets.filter((sheet) => drawn.has(sheet)),
    [],
  );
});

test.run();
