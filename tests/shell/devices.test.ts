import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { tableOf } from '../../src/shell/devices/bindings.ts';
import { device } from '../../src/shell/devices/state.ts';
import { openApp } from '../support/headless-app.ts';
import { seeded } from '../support/soak.ts';

const DESCENT = { mode: 'descent', seed: 'shell' };
const ODD_PAD = device({ kind: 'plugged', pad: 'Pad0', padKind: { name: 'odd', isStandard: false } });
const bombsOf = (player) => player.game().world.components.Inventory.bombs[1];
const set = (player, change) => player.app.dispatch({ kind: 'changeSettings', change });

async function openControls(storage) {
  const player = await openApp({}, storage);
  for (const widget of ['settings', 'controls']) player.click(widget);
  return Object.assign(player, {
    show: (shown) => player.driver.send(device({ kind: 'noted', facts: { shown } })),
    showMode: (shownMode) => player.driver.send(device({ kind: 'noted', facts: { shownMode } })),
    bind(intent, ...codes) {
      player.click(intent);
      player.press(...codes);
    },
    table: (controller) => tableOf(player.app.model, controller),
  });
}

test('a rebound key is stored, plays, and shows in the prompts; the old key is dead', async () => {
  const storage = new MemoryStorage();
  const first = await openControls(storage);
  first.bind('action', 'KeyB');
  await first.settle();
  const player = await openApp(DESCENT, storage);
  player.press('Space');
  assert.is(bombsOf(player), 3);
  player.press('KeyB', 'Escape');
  assert.is(bombsOf(player), 2);
  assert.match(player.text(), '[["B"]],"label":"Bomb"');
});

test('a clash is shown and changes nothing, until a second press swaps the two; Reset undoes it', async () => {
  const player = await openControls();
  player.bind('action', 'Period');
  assert.match(player.text(), 'Clash: Dot is already Defuse on the Right keys.');
  assert.equal(player.app.model.settings.bindings, {});
  player.press('Period');
  assert.equal([player.table('left').action, player.table('right').special], [['Period'], ['Space']]);
  player.click('reset');
  assert.equal([player.screen().name, player.table('left').action], ['confirm', ['Period']]);
  player.click('reset');
  assert.equal([player.table('left').action, player.table('right').special], [['Space'], ['Period']]);
});

const controlNames = (player) =>
  Object.fromEntries(
    player
      .screen()
      .rows.flat()
      .flatMap(({ id, label, cap }) => (cap === undefined ? [] : [[id, label]])),
  );

test("each control is named by what it does in the open game's mode, or in the one chosen on the page", async () => {
  const fromTitle = await openControls();
  for (const [mode, ...expected] of [
    ['descent', 'Bomb', 'Defuse', 'Power', undefined],
    ['arena', 'Bomb', 'Throw, detonate', undefined, undefined],
    ['minefield', 'Dig, chord', 'Flag', 'Hint', undefined],
    ['heist', 'Wait', 'Examine', 'Gadget', 'Gadget 1'],
  ]) {
    const inGame = await openApp({ mode, seed: 'names' });
    inGame.press('KeyP');
    for (const widget of ['settings', 'controls']) inGame.click(widget);
    for (const player of [inGame, fromTitle]) {
      const { action, special, power, slot1 } = controlNames(player);
      // In a run, the power goes by the name of the kit's own.
      const named = player === inGame ? expected.map((name) => (name === 'Power' ? 'Slow' : name)) : expected;
      assert.equal([action, special, power, slot1], named, mode);
    }
    fromTitle.click('mode');
  }
});

test('the prompt for a key names the control, its uses in other modes, and a clash with one of theirs', async () => {
  const player = await openControls();
  player.click('special');
  assert.match(player.text(), /"Defuse".*Arena: Throw, detonate. Minefield: Flag. Heist: Examine./);
  player.press('Digit1');
  assert.match(player.text(), 'Clash: 1 is already Gadget 1 (Heist).');
});

test("an action's second key can become its first", async () => {
  const player = await openControls();
  player.bind('special', 'KeyF');
  assert.equal(player.table('left').special, ['KeyF', 'KeyE']);
});

test('Esc and waiting both cancel, and a pad cannot give away its last confirm button', async () => {
  const player = await openControls();
  player.bind('up', 'Escape');
  player.click('down');
  player.frames(33, 250);
  assert.equal([player.screen().name, player.screen().focus], ['controls', 'down']);
  player.show('Pad0');
  player.showMode('minefield');
  player.bind('hint', 'Pad0:south', 'Pad0:south');
  assert.match(player.text(), 'The menus need that');
  assert.equal(player.app.model.settings.bindings, {});
});

test('each pad has bindings of its own', async () => {
  const player = await openControls();
  player.show('Pad1');
  player.bind('action', 'Pad0:north', 'Pad1:button10');
  assert.equal([player.table('Pad0').action, player.table('Pad1').action], [['south'], ['button10']]);
});

test('no series of changes gives an input two uses, or locks a keyboard or a pad out', async () => {
  const intent = fc.constantFrom('up', 'down', 'action', 'special', 'hint', 'swap', 'pause');
  const key = fc.constantFrom(
    'KeyW',
    'KeyF',
    'KeyE',
    'Space',
    'Enter',
    'ArrowUp',
    'ArrowDown',
    'KeyZ',
    'Backspace',
  );
  const padButton = fc
    .constantFrom('south', 'east', 'up', 'axis1-', 'down', 'west', 'button11')
    .map((name) => `Pad0:${name}`);
  const change = fc.oneof(
    fc.tuple(fc.constantFrom('left', 'right'), intent, key),
    fc.tuple(fc.constant('Pad0'), intent, padButton),
  );
  const property = fc.asyncProperty(fc.array(change, { minLength: 15 }), async (changes) => {
    const player = await openControls();
    player.showMode('minefield');
    for (const [controller, action, code] of changes) {
      player.show(controller);
      player.bind(action, code);
      for (const next of [code, 'Escape']) if (player.app.model.devices.rebinding) player.press(next);
    }
    for (const sharers of [['left', 'right'], ['Pad0']]) {
      const inputs = sharers.flatMap((controller) => Object.values(player.table(controller)).flat());
      assert.is(new Set(inputs).size, inputs.length);
    }
    const onPad = (action) => `Pad0:${player.table('Pad0')[action][0]}`;
    player.press(onPad('back'), onPad('action'), onPad('up'), onPad('down'));
    assert.equal([player.screen().name, player.screen().focus], ['controls', 'controller']);
    player.show('left');
    player.press('Escape', 'Enter', 'ArrowUp', 'Enter');
    if (player.screen().name === 'confirm') player.press('ArrowLeft', 'Enter');
    assert.equal([player.table('left').up, player.table('right').action[0]], [['KeyW'], 'Enter']);
  });
  await fc.assert(property, seeded(25));
});

test('a skipped pad setup leaves the default bindings, and an unbound button offers it again', async () => {
  const player = await openApp();
  player.driver.send(ODD_PAD);
  player.press('Pad0:button0', 'Pad0:axis7-');
  player.frames(33, 250);
  assert.equal([player.screen().name, player.app.model.settings.bindings], ['title', {}]);
  player.press('Pad0:axis6+');
  assert.is(player.screen().focus, 'arena');
  player.press('Pad0:button15');
  assert.match(player.text(), 'Step 1 of 9');
});

test('a pad with two buttons ends its setup by waiting, and a trigger that springs back is no answer', async () => {
  const player = await openApp(DESCENT);
  player.driver.send(ODD_PAD);
  const inputs = ['button5', 'axis4-', 'axis4+', 'axis3-', 'axis3+', 'axis2+', 'axis2-', 'button0'];
  player.press(...inputs.map((input) => `Pad0:${input}`));
  player.frames(33, 250);
  const { up, action, back } = tableOf(player.app.model, 'Pad0');
  assert.equal(
    [player.screen().name, up, action, back],
    ['paused', ['axis4-', 'axis1-'], ['axis2+'], ['button0']],
  );
});

test("touch controls come from the card's hints, and go when a key is pressed", async () => {
  const labelsOf = (player) => player.screen().deviceConfig.touchPad?.buttons.map(({ label }) => label);
  for (const [link, labels] of [
    [DESCENT, ['Bomb', 'Defuse', 'Slow']],
    [{ ...DESCENT, rules: 'classic' }, []],
    [{ mode: 'arena' }, ['Bomb', 'Throw']],
    [{ mode: 'minefield' }, undefined],
  ]) {
    const player = await openApp(link);
    player.driver.send(device({ kind: 'pointed', isTouch: true }));
    player.frames(1);
    assert.equal(labelsOf(player), labels);
    player.press('Touch:pause');
    assert.is(player.screen().name, 'paused');
    assert.not.match(player.text(), /Click|Space|Esc/);
    player.press('Escape');
    assert.is(labelsOf(player), undefined);
  }
});

test('at half speed, a game runs half the ticks, and sets no records even once it is put back', async () => {
  const player = await openApp({ ...DESCENT, rules: 'classic' });
  set(player, { speed: 50 });
  player.frames(10, 100);
  assert.is(player.game().world.state.tick, 30);
  set(player, { speed: 100 });
  player.playToEnd();
  assert.match(player.text(), 'set no records');
  assert.equal(player.app.model.records, {});
});

test('Lessons brings the first lesson back, and keeps every other mark', async () => {
  const player = await openApp(DESCENT);
  player.app.dispatch({ kind: 'flagSet', name: 'minefield/flat', isSet: true });
  player.press('KeyV', 'Escape');
  player.click('restart');
  assert.not.match(player.text(), 'Push into the brown dirt');
  player.press('Escape');
  for (const widget of ['settings', 'lessons', 'back', 'restart']) player.click(widget);
  assert.match(player.text(), 'Push into the brown dirt');
  assert.ok(player.app.model.profile.marks.includes('minefield/flat'));
});

test('no setting of the picture changes a game', async () => {
  const hashes = [];
  for (const change of [{}, { isColourSafe: true, motion: 'reduced', flashes: 'reduced', zoom: 'large' }]) {
    const player = await openApp({ mode: 'arena', seed: 'calm', watch: '' });
    set(player, change);
    player.frames(100, 100);
    hashes.push(player.game().result());
  }
  assert.equal(hashes[1], hashes[0]);
});

test('settings from before there were devices load, with the defaults', async () => {
  const storage = new MemoryStorage();
  await storage.write('settings', '{"version":1,"data":{"music":3}}');
  const { settings } = (await openApp({}, storage)).app.model;
  assert.equal([settings.music, settings.speed, settings.motion, settings.bindings], [3, 100, 'system', {}]);
});

test.run();
