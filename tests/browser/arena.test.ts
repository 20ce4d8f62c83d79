import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount } from '../support/browser-suite.ts';
import { deepfuse } from '../support/command.ts';

const inBrowser = browserSuite();
const cellsOf = (game) =>
  game.page.evaluate(() => {
    const { x, y } = deepfuseInternals.session.game.world.components.Position;
    return [1, 2].map((eid) => `${Math.floor(x[eid] / 960)},${Math.floor(y[eid] / 960)}`);
  });

inBrowser(
  'two players on one keyboard go from the title, through a scoreboard, to the podium',
  async (open) => {
    const game = await open();
    const { keyboard } = game.page;
    await game.press('ArrowRight', 'Enter', ...Array(6).fill('ArrowUp'), 'ArrowLeft', 'ArrowLeft');
    assert.is(await game.focused(), 'Players: 2');
    await game.press('ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
    assert.is(await game.focused(), 'Board: meadow');
    await game.press(...Array(3).fill('ArrowUp'), 'ArrowRight', 'Enter');
    assert.is(await game.focused(), 'P2: Arrows');
    await game.press(...Array(7).fill('ArrowDown'), 'Enter');

    for (const round of [1, 2]) {
      await game.frames(125);
      assert.equal(
        [await game.status(), await cellsOf(game)],
        [`Round ${round}: Dugan and Cinder standing`, ['1,1', '13,11']],
      );
      // Both move at once, and both drop a bomb.
      for (const key of ['KeyD', 'ArrowLeft']) await keyboard.down(key);
      await game.frames(15);
      for (const key of ['KeyD', 'ArrowLeft']) await keyboard.up(key);
      assert.equal(await cellsOf(game), ['2,1', '12,11']);
      await game.press('Space', 'Enter');
      assert.is(
        await game.page.evaluate(
          () => deepfuseInternals.session.game.world.cells.hasBomb.filter(Boolean).length,
        ),
        2,
      );

      // Only the second runs round the corner.
      await game.hold('ArrowRight', 15);
      await game.hold('ArrowUp', 15);
      await game.frames(130);
      assert.match(await game.status(), `Round ${round}: Cinder wins`);
      await game.frames(232);
    }
    await game.frames(30);
    assert.equal([await game.screen(), (await game.state()).outcome], ['ended', 'lost']);
    assert.match(await game.status(), /Place 1: Cinder\. Rounds won: 2\..* Place 2: Dugan/);
    assert.ok(colourCount(await game.canvas()) > 100);
  },
);

for (const [rules, option] of [
  ['party', '&wins=1'],
  ['classic', ''],
]) {
  inBrowser(`${rules}: a game of bots ends with the same hash in Chromium as in Node`, async (open) => {
    const { seats: _seats, ...inNode } = JSON.parse(
      deepfuse('sim', '--mode', 'arena', '--rules', rules, '--seed', 'twin').stdout,
    );
    const game = await open(`?mode=arena&rules=${rules}&seed=twin&watch${option}`);
    await game.frames(Math.ceil(inNode.ticks / 5), 250);
    const { x: _x, y: _y, ...inChromium } = await game.state();
    assert.equal(inChromium, inNode);
  });
}

test.run();
