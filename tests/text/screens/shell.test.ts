import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { fitViewport } from '../../../src/drivers/browser/graphics/viewport.ts';
import { layOut } from '../../../src/drivers/browser/menu/layout.ts';
import { device } from '../../../src/shell/devices/state.ts';
import { forGame } from '../../../src/shell/game/state.ts';
import { settingsQuestion } from '../../../src/shell/saves/questions.ts';
import { forSaves } from '../../../src/shell/saves/state.ts';
import { isControl } from '../../../src/shell/screen.ts';
import { withAttempt } from '../../../src/shell/storage/records.ts';
import { createTextRenderer } from '../../support/fonts.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

async function open(setting, link) {
  const player = await openAudited(setting, link, { ownWords: /\b(seed1|WASD)\b/g });
  const controls = () => player.screen().rows.flat().filter(isControl);
  return Object.assign(player, {
    /** Audits each page on the way. */
    async visit(...ids) {
      for (const id of ids) {
        await player.choose(id);
        player.audit(`${player.screen().name} after ${id}`);
      }
    },
    pick(widget, index) {
      player.driver.send({ kind: 'picked', widget, index });
      player.audit(`${player.screen().name} with ${widget} ${index}`);
    },
    pickEach(widget, then = () => {}) {
      for (const index of controls()
        .find(({ id }) => id === widget)
        ?.options?.keys() ?? []) {
        player.pick(widget, index);
        then();
      }
    },
    focusEach() {
      for (const { id } of controls()) {
        player.driver.send({ kind: 'focused', widget: id });
        player.audit(`${player.screen().name} on ${id}`);
      }
    },
    async tell(message) {
      player.app.dispatch(message);
      await player.settle();
      player.audit();
    },
  });
}

for (const setting of AUDITS) {
  const name = `${setting.lang} at ${setting.window[0]}×${setting.window[1]}`;

  test(`the title holds a pack with the longest name, ${name}`, async () => {
    const player = await open(setting);
    const playing = {
      name: 'a',
      title: 'Zzzzzzz '.repeat(5).trim(),
      author: 'Z'.repeat(20),
      description: '',
    };
    for (const canSwitch of [true, false])
      await player.tell({ kind: 'packsChanged', packs: { playing, canSwitch } });
    assert.equal(player.faults(), []);
  });

  test(`the title, settings and controls hold ${name}`, async () => {
    const player = await open(setting);
    player.audit();
    await player.visit('quit', 'back to the title', 'saves', 'back', 'replays', 'back');
    await player.tell(device({ kind: 'noted', facts: { isFullScreen: false } }));
    await player.visit('settings');
    player.focusEach();
    await player.visit('display');
    player.focusEach();
    await player.visit('back', 'controls');
    player.pickEach('mode');
    player.pick('controller', 1);
    player.focusEach();
    await player.visit('action');
    for (const code of ['KeyW', 'ArrowUp', 'KeyP']) {
      player.press(code);
      player.audit(`rebinding to ${code}`);
    }
    await player.tell(device({ kind: 'stopRebinding' }));
    await player.visit('reset');
    assert.equal(player.faults(), []);
  });

  test(`the start pages and records hold ${name}`, async () => {
    const player = await open(setting);
    for (const { info } of MODE_DEFINITIONS) {
      await player.visit(info.id);
      player.pickEach('rules');
      player.pickEach('difficulty');
      await player.visit('back');
    }
    await player.visit('arena');
    player.pick('rules', 0);
    player.pickEach('board');
    await player.visit('seat 1', 'cancel', 'seat 2', 'switches', 'all off', 'done', 'teams');
    player.pickEach('players');
    player.pickEach('team count');
    await player.visit('done');
    player.pickEach('players');
    await player.visit('back', 'descent');
    player.pick('rules', 0);
    await player.visit('kit', 'journal', 'records');
    const attempt = { isWon: true, score: 123_456, ms: 754_320, day: '2029-09-28' };
    const { records } = withAttempt(player.app.model.records, player.app.model.recordsOf, attempt);
    await player.tell({ kind: 'changeMenus', change: { records } });
    player.pickEach('mode');
    assert.equal(player.faults(), []);
  });

  test(`the pause, results, saves and replays hold ${name}`, async () => {
    const player = await open(setting, { mode: 'descent', rules: 'classic', seed: 'seed1' });
    player.down('KeyD');
    player.frames(10, 100);
    player.up('KeyD');
    player.press('Escape');
    player.audit();
    await player.tell(forGame({ kind: 'progressMade' }));
    await player.visit('restart', 'cancel', 'save', 'save');
    await player.visit('save');
    await player.tell(forSaves({ kind: 'askToSaveSlot', name: 'Slot 1' }));
    await player.visit('keep both', 'resume');
    player.playToEnd();
    player.audit();
    await player.visit('replay', 'play', 'next event', 'export', 'back', 'take over', 'cancel', 'back');
    await player.visit('title', 'saves', 'select 1', 'select all', 'delete', 'cancel', 'back');
    await player.visit('replays', 'star 1', 'select 1', 'delete', 'cancel');
    for (const isFull of [false, true]) {
      await player.tell(
        forSaves({ kind: 'storageReported', trouble: { cause: `${Number(isFull)}.`, isFull, size: 1 } }),
      );
      await player.tell(forSaves({ kind: 'askAboutStorage' }));
      await player.visit('cancel');
    }
    await player.visit('back', 'quit');
    const { model } = player.app;
    const theirs = { ...model.settings, music: 1, zoom: 'large', isColourSafe: true };
    await player.tell({ kind: 'ask', question: settingsQuestion(model, theirs) });
    assert.equal(player.faults(), []);
  });
}

test("Arena's fullest lobby does not scroll on a phone that is held sideways", async () => {
  const window = [740, 340, 2];
  const player = await open({ lang: 'fr', window });
  await player.visit('arena', 'teams');
  player.pick('team count', 1);
  await player.visit('done');
  player.pick('players', 6);
  assert.ok(player.has('seat 8'));
  assert.is(layOut(player.screen(), createTextRenderer(), fitViewport(...window)).overflow, 0);
});

test.run();
