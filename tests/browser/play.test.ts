import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount } from '../support/browser-suite.ts';
import { deepfuse } from '../support/command.ts';
import { descentKeys } from '../support/descent-keys.ts';

const inBrowser = browserSuite();

inBrowser('by key presses: title, a bomb, a pause, and an end screen that names the cause', async (open) => {
  const game = await open();
  assert.equal([await game.screen(), await game.banner()], ['title', '']);
  assert.ok(colourCount(await game.canvas()) > 100, 'the title is drawn');

  await game.press('Enter', 'ArrowUp', 'Enter');
  await game.page.keyboard.type('keys');
  await game.press('Enter', 'Enter');
  assert.match(await game.status(), /^Floor 1: 3 hearts, 3 bombs, \d+ gems left$/);

  await game.press('Space');
  assert.match(await game.status(), '3 hearts, 2 bombs');
  await game.press('Escape');
  const paused = await game.state();
  await game.frames(300);
  assert.equal([await game.screen(), await game.state()], ['paused', paused]);

  // He stays on each of his bombs.
  await game.press('Enter');
  await game.frames(125);
  assert.match(await game.status(), '2 hearts, 2 bombs');
  for (let wait = 0; wait < 40 && (await game.screen()) !== 'ended'; wait++) {
    if ((await game.screen()) === 'playing') await game.press('Space');
    await game.frames(150);
  }
  assert.match(
    await game.menuText(),
    /Game over\nCaught (in your own blast|by an? \w+)\.\nScore: \d+\nDepth: 1\n/,
  );

  await game.press('Enter');
  assert.match(await game.status(), 'Floor 1: 3 hearts, 3 bombs');
});

inBrowser('by key presses: a whole floor with its lessons, a purchase, and the way down', async (open) => {
  const game = await open('?mode=descent&difficulty=easy&seed=keys');
  assert.match(await game.menuText(), 'Push into the brown dirt');
  await game.copyBot(descentKeys, (app) => app.session.game.world.state.phase === 1);
  await game.finger({ held: [] });
  await game.frames(60);
  assert.match(await game.menuText(), 'Floor 1 cleared');
  const read = () =>
    game.page.evaluate(() => {
      const { purse, relics, defusals } = deepfuseInternals.session.game.world.state;
      return { purse, relics, defusals, marks: deepfuseInternals.model.profile.marks };
    });
  const before = await read();
  assert.ok(before.defusals > 0 && before.marks.includes('descent/learnt/defuse'));
  await game.press('Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Escape');
  const after = await read();
  assert.ok(after.relics !== 0 && after.purse < before.purse, JSON.stringify(after));
  assert.match(await game.status(), /^Floor 2/);
});

for (const [rules, options] of [
  ['expedition', { depth: '9' }],
  ['classic', {}],
]) {
  inBrowser(`${rules}: a whole game ends with the same hash in Chromium as in Node`, async (open) => {
    const setup = { mode: 'descent', rules, difficulty: 'easy', seed: 'twin é', ...options };
    const { seats: _seats, ...inNode } = JSON.parse(
      deepfuse('sim', ...Object.entries(setup).flatMap(([name, value]) => [`--${name}`, value])).stdout,
    );
    const game = await open(`?${new URLSearchParams(setup)}&watch`);
    await game.frames(Math.ceil(inNode.ticks / 15) + 50, 250);
    const { x: _x, y: _y, ...inChromium } = await game.state();
    assert.equal(inChromium, inNode);
    assert.is(await game.screen(), 'ended');
    assert.ok(inNode.ticks > 1000);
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
  await click('slider', 'Music', 76 + 49);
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
