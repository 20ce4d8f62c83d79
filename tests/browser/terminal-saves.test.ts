import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';
import { clickAt } from '../support/emulator.ts';
import { hasPseudoTerminal, newFolder, play } from '../support/pseudo-terminal.ts';

const inBrowser = hasPseudoTerminal ? browserSuite() : test.skip;

inBrowser('a game exported from a terminal continues in a browser, and back again', async (open) => {
  const first = play(['minefield', '--seed', 'a']);
  await first.sees('░░');
  first.type(' ');
  await first.sees(/[1-3] /);
  first.type(`${clickAt(first.find('░░'), 2)}p`);
  await first.click('Save');
  await first.sees('keeps this moment');
  for (const label of ['[Save]', '[Save to a slot]', 'Quit to title', 'Saves']) await first.click(label);
  await first.sees('Slot 1');
  await first.click('[ ]');
  await first.click('[Export 1]');
  await first.sees('Written to');
  first.leave();
  const name = readdirSync(first.folder).find((file) => file.endsWith('.dfsave'));

  const game = await open();
  const press = async (label) => {
    await game.frames(2);
    await game.page.getByRole('button', { name: label, exact: true }).click({ force: true });
  };
  await press('Saves');
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), press('Import')]);
  await chooser.setFiles(`${first.folder}/${name}`);
  await game.until(() => deepfuseInternals.session !== undefined);
  assert.is(await game.page.evaluate(() => deepfuseInternals.session.game.world.state.flags), 1);
  await press('Resume');
  await game.press('KeyO');
  await game.press('Escape');
  for (const label of ['Save', 'Save', 'Quit to title', 'Saves']) await press(label);
  await game.until(() => deepfuseInternals.model.saves.entries.some(({ name }) => name === 'Slot 1'));
  await press(/^Select: .*"Slot 1"/);
  const [download] = await Promise.all([game.page.waitForEvent('download'), press('Export 1')]);
  const folder = newFolder();
  await download.saveAs(`${folder}/back.dfsave`);

  const second = play(['--open', 'back.dfsave'], { folder });
  await second.sees(/Mines 39 +Aided/);
  second.leave();
});

test.run();
