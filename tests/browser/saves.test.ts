import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount } from '../support/browser-suite.ts';

const inBrowser = browserSuite();
const press = async (game, name) => {
  await game.page.getByRole('button', { name, exact: true }).click({ force: true });
  await game.frames(1);
};
async function downloadBy(game, action) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

inBrowser('play, reload and continue reach the same hash as a game that was never left', async (open) => {
  const results = [];
  for (const reloads of [false, true]) {
    const game = await open('?mode=descent&seed=reload');
    await game.hold('KeyD', 40);
    await game.press('Space');
    await game.hold('KeyW', 30);
    await game.frames(1);
    if (reloads) {
      await game.page.goto(game.page.url().split('?')[0]);
      await game.started();
      await press(game, 'Continue Descent');
      await game.until(() => deepfuseInternals.session !== undefined);
    } else await game.press('Escape');
    await game.page.keyboard.press('Enter');
    await game.hold('KeyA', 150);
    results.push(await game.state());
  }
  assert.equal(results[1], results[0]);
  assert.ok(results[0].ticks > 200);
});

inBrowser(
  'a replay is scrubbed by mouse, exported as a file, a picture and a clip, and dropped back in',
  async (open) => {
    const game = await open('?mode=descent&rules=classic&difficulty=easy&seed=scrub&watch', {
      hasSound: true,
    });
    await game.frames(40, 250);
    const { hash, ticks } = await game.state();
    await game.press('Escape');
    await press(game, 'Replay');
    await press(game, 'Pause');
    const shown = () => game.page.evaluate(() => deepfuseInternals.replays.session.game.result());
    const box = await game.page.getByRole('slider', { name: 'Timeline' }).boundingBox();
    await game.page.mouse.move(box.x + 10, box.y + 5);
    await game.page.mouse.down();
    await game.page.mouse.move(box.x + box.width + 30, box.y - 40, { steps: 4 });
    assert.is((await shown()).hash, hash);
    await game.frames(1);
    await game.page.mouse.move(box.x + box.width / 2, box.y + 5);
    await game.page.mouse.up();
    assert.ok(Math.abs((await shown()).ticks - ticks / 2) < ticks / 50);

    await press(game, 'Export');
    const picture = await downloadBy(game, () => press(game, 'Screenshot'));
    assert.ok(colourCount(PNG.sync.read(picture.bytes)) > 100, picture.name);
    const file = await downloadBy(game, () => press(game, 'Replay file'));
    await press(game, 'Video clip');
    // The recorder takes frames as the browser shows them.
    for (let frame = 0; frame < 6; frame++) await game.frames(1).then(() => game.page.screenshot());
    assert.ok(
      await game.page.getByRole('alert').getByText('Recording a clip. Any press stops it.').isVisible(),
    );
    assert.match(await game.page.getByRole('timer').textContent(), /^0:\d\d of 1:00$/);
    const clip = await downloadBy(game, () => game.press('Space'));
    assert.is(await game.page.getByRole('timer').count(), 0);
    assert.equal([clip.name, clip.bytes.readUInt32BE(0)], ['descent-scrub.webm', 0x1a45dfa3]);

    const other = await open();
    const dataTransfer = await other.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [file.name, [...file.bytes]],
    );
    await other.page.dispatchEvent('canvas', 'drop', { dataTransfer });
    await other.until(() => deepfuseInternals.replays.session !== undefined);
    await other.frames(60, 250);
    assert.is(await other.page.evaluate(() => deepfuseInternals.replays.session.game.result().hash), hash);
  },
);

test.run();
