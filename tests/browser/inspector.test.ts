import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';
import { WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();

inBrowser(
  'F3 loads the inspector, which asks, freezes, picks, steps and switches a system off',
  async (open) => {
    const scripts = [];
    const game = await open('?mode=descent&seed=dig170', {
      viewport: { width: 820, height: 480 },
      async prepare(page) {
        page.on('request', (request) => scripts.push(request.url()));
        await page.addInitScript(() => (window.drawsNothing = true));
      },
    });
    const { page } = game;
    const panel = page.getByRole('complementary', { name: 'Inspector' });
    // Playwright's own click waits for frames, which this page gets only on request.
    async function click(role, name) {
      const target = panel.getByRole(role, { name, exact: true });
      await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await target.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await game.frames(1);
    }
    const unranked = () => page.evaluate(() => deepfuseInternals.model.game.unranked);
    const fuse = async () => Number(/Fuse\s+ticks\s+(\d+)/.exec(await panel.innerText())[1]);

    await game.frames(60);
    assert.not(scripts.some((url) => url.includes('inspector')));
    await game.press('F3');
    await game.until(() => runFrames(1, 0) ?? document.querySelector('.inspector'));
    await game.press('Space');
    const [canvas, box] = [await page.locator('#game').boundingBox(), await panel.boundingBox()];
    assert.ok(canvas.x + canvas.width <= box.x + 1, 'nothing of the game is under the panel');

    await click('button', 'State');
    assert.not.match(await panel.innerText(), 'gemsLeft');
    await click('button', 'Cancel');
    assert.is(await unranked(), undefined);
    await game.press('F8', 'F8');
    assert.is(await unranked(), 'inspected');

    const { x, y, ticks } = await game.state();
    const place = await page.evaluate(
      ([x, y]) => {
        const { cameraX, cameraY, zoom } = deepfuseInternals.scene;
        return [(x / 60 - cameraX) * zoom, (y / 60 - cameraY) * zoom];
      },
      [x, y],
    );
    await page.mouse.click(...place);
    await game.frames(10);
    assert.match(await panel.innerText(), /kit\s+prospector/);
    await page.mouse.click(...place);
    await game.frames(1);
    const lit = await fuse();
    await game.press('F9');
    assert.is(await fuse(), lit - 1);

    await click('button', 'Systems');
    await click('checkbox', 'Detonate bombs');
    await click('button', 'Picked');
    await game.press('F9', 'F9');
    assert.equal([await fuse(), (await game.state()).ticks], [lit - 1, ticks + 3]);
    await game.press('F3', 'F3');
    assert.equal(
      [await panel.count(), await game.screen(), (await game.state()).ticks],
      [0, 'paused', ticks + 1],
    );

    // The panel covers neither the workshop's toolbar nor its messages, and a trial's sandbox is still a trial.
    await game.press('F3', 'F4');
    const shop = await WorkshopPage.beside(game);
    await shop.click('Bot plays');
    await shop.click('Save mine and start');
    await game.frames(2);
    assert.is(await unranked(), 'workshop');
    await click('checkbox', 'Detonate bombs');
    assert.ok(await page.evaluate(() => deepfuseInternals.model.game.isSandbox));
    await game.press('F4');
    assert.is(await game.screen(), 'title');
  },
);

test.run();
