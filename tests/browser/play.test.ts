import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount } from '../support/browser-suite.ts';
import { deepfuse } from '../support/command.ts';

const inBrowser = browserSuite();

inBrowser('by key presses: title, digging, a gem, a bomb, a pause, and an end screen', async (open) => {
  const game = await open();
  assert.equal([await game.screen(), await game.banner()], ['title', '']);
  assert.ok(colourCount(await game.canvas()) > 100, 'the title is drawn');

  // In this cave the miner starts on a row of floor, dirt, and a buried gem.
  await game.press('Enter', 'ArrowUp', 'Enter');
  await game.page.keyboard.type('dig170');
  await game.press('Enter', 'Enter');
  assert.is(await game.status(), '3 hearts, 3 bombs, 14 gems left');

  const start = await game.state();
  await game.hold('ArrowRight', 20);
  assert.is((await game.state()).x, start.x + 960, 'the dirt holds him up');
  await game.hold('KeyD', 50);
  assert.is(await game.status(), '3 hearts, 3 bombs, 13 gems left');

  await game.press('Space');
  assert.is(await game.status(), '3 hearts, 2 bombs, 13 gems left');
  await game.press('Escape');
  const paused = await game.state();
  await game.frames(300);
  assert.equal([await game.screen(), await game.state()], ['paused', paused]);

  // He stays on each of his bombs.
  await game.press('Enter');
  for (const status of ['2 hearts, 2 bombs', '1 heart, 1 bomb', '0 hearts, 0 bombs']) {
    await game.frames(125);
    assert.match(await game.status(), status);
    await game.frames(25);
    await game.press('Space');
  }
  await game.frames(90);
  assert.is(await game.screen(), 'ended');
  assert.match(await game.menuText(), /Game over\nCaught in your own blast\.\nScore: \d+\nGems: 1\n/);

  await game.press('Enter');
  assert.equal([await game.screen(), await game.status()], ['playing', '3 hearts, 3 bombs, 14 gems left']);
});

for (const rules of ['expedition', 'classic']) {
  inBrowser(`${rules}: a whole game ends with the same hash in Chromium as in Node`, async (open) => {
    const inNode = JSON.parse(
      deepfuse('sim', '--mode', 'descent', '--rules', rules, '--difficulty', 'easy', '--seed', 'twin é')
        .stdout,
    );
    const game = await open(`?mode=descent&rules=${rules}&difficulty=easy&seed=twin+%C3%A9&watch`);
    await game.frames(Math.ceil(inNode.ticks / 15) + 10, 250);
    const { x: _x, y: _y, ...inChromium } = await game.state();
    assert.equal(inChromium, inNode);
    assert.equal([inNode.outcome, await game.screen()], ['won', 'ended']);
    assert.match(await game.menuText(), 'Cave cleared');
  });
}

inBrowser('the menus work by mouse, and settings survive a reload', async (open) => {
  const game = await open();
  const click = async (role, name, position) => {
    const box = await game.page.getByRole(role, { name }).boundingBox();
    await game.page.mouse.click(box.x + (position ?? box.width / 2), box.y + box.height / 2);
    await game.frames(1);
  };
  await click('button', 'Settings');
  await click('slider', 'Music', 76 + 35);
  await game.page.reload();
  await game.started();
  await click('button', 'Settings');
  assert.is(await game.page.getByRole('slider', { name: 'Music' }).getAttribute('aria-valuenow'), '3');
  await click('button', 'Back');
  await click('button', 'Quit');
  assert.is(await game.screen(), 'farewell');
});

inBrowser("the pause screen's link starts the same cave, and a seed stays text", async (open) => {
  const game = await open(`?mode=descent&seed=${encodeURIComponent('<img src=x onerror=fail()>&watch')}`);
  const start = await game.state();
  await game.press('Escape');
  assert.is(await game.page.locator('img').count(), 0);
  const link = new URL(await game.page.getByRole('link', { name: 'Copy link' }).getAttribute('href'));
  assert.equal([...link.searchParams.keys()], ['mode', 'rules', 'difficulty', 'seed']);
  assert.equal(await (await open(link.search)).state(), start);
});

test.run();
