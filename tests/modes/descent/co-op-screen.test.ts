import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PARTY_SHEETS } from '../../../src/modes/descent/view/party/seats.ts';
import { isNearPane } from '../../../src/scene/scene.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { pixelX, pixelY } from '../../../src/scene/tile-layer.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { A, B, C, D } from '../../support/descent-party.ts';
import { startParty } from '../../support/descent-party-app.ts';
import { sceneText } from '../../support/descent-view.ts';
import { openApp } from '../../support/headless-app.ts';
import { openTextApp } from '../../support/text-app.ts';

const HALVES = ['left', 'right'];

async function openParty(seats, how) {
  const player = await openApp();
  const party = startParty(player, seats, how);
  player.frames(2);
  const scene = () => player.driver.shown.scene;
  const shows = (pane, miner) => {
    const cell = cellOf(party.world, miner);
    return isNearPane(pane, pixelX(party.world, cell), pixelY(party.world, cell), 0);
  };
  const caps = () =>
    player
      .screen()
      .rows.flat()
      .flatMap(({ caps = [] }) => caps.flat())
      .join(' ');
  return Object.assign(player, party, { scene, shows, caps });
}

async function openShop(seats) {
  const player = await openParty(seats, { isGenerated: true });
  player.openHatchUnder(A, B);
  player.frames(12, 100);
  player.world.state.purse = 500;
  return player;
}

const relicCount = ({ world }, miner) =>
  Object.values(world.components.Relics).filter((owns) => owns[miner]).length;

test('the start page offers a seat and an earned kit for each miner, and no seat to one alone', async () => {
  const player = await openApp();
  player.driver.send({ kind: 'flagSet', name: 'descent/feat/first-hatch', isSet: true });
  await player.choose('descent');
  assert.equal(['seat 1', 'kit', 'kit2', 'daily'].filter(player.has), ['kit', 'daily']);
  await player.choose('players', 'seat 2', 'kit2');
  assert.equal(['seat 2', 'seat 3', 'kit3', 'daily'].filter(player.has), ['seat 2']);
  assert.is(
    player
      .screen()
      .rows.flat()
      .find(({ id }) => id === 'kit2').options.length,
    2,
  );
  await player.choose('start');
  assert.equal(player.app.session.seats, HALVES);
  assert.equal([...player.game().world.components.Miner.kit.slice(1, 3)], [0, 1]);
});

test("each half of the keyboard works its own miner's three buttons, and is shown them", async () => {
  const player = await openParty(HALVES);
  const { Inventory, Power } = player.world.components;
  assert.is(player.caps(), 'W A S D Space E Q ↑ ← ↓ → Enter Dot Comma');
  player.put(B, 9, 9);
  player.press('Enter', 'Comma', 'Period');
  player.frames(2);
  assert.equal([Inventory.bombs[A], Inventory.bombs[B]], [3, 2]);
  assert.equal([Power.rechargeTicks[A] > 0, Power.rechargeTicks[B] > 0], [false, true]);
  assert.match(sceneText(player), 'Stand on a number');
});

test('the view splits once and joins once, without a jump, and never loses a miner', async () => {
  const player = await openParty(HALVES);
  player.put(A, 20, 20);
  player.put(B, 21, 20);
  player.frames(60);
  const counts = [];
  let lastX;
  const walk = (key, frames) => {
    player.down(key);
    for (let frame = 0; frame < frames; frame++) {
      player.frames(1);
      const scene = player.scene();
      const panes = scene.panes.length > 0 ? scene.panes : [scene];
      const x = panes.at(-1).cameraX - panes.at(-1).left;
      assert.ok(Math.abs(x - (lastX ?? x)) < 4, `a jump of ${x - lastX}`);
      assert.ok(player.shows(panes[0], A) && player.shows(panes.at(-1), B));
      lastX = x;
      if (counts.at(-1) !== panes.length) counts.push(panes.length);
    }
    player.up(key);
  };
  walk('ArrowRight', 205);
  // To and fro over the place where it split.
  for (let turn = 0; turn < 6; turn++) walk(turn % 2 ? 'ArrowRight' : 'ArrowLeft', 30);
  assert.equal(counts, [1, 2]);
  walk('ArrowLeft', 150);
  assert.equal(counts, [1, 2, 1]);
});

test('three and four panes fill the view, and each shows its miner', async () => {
  for (const count of [3, 4]) {
    const player = await openParty([...HALVES, 'Pad0', 'Pad1'].slice(0, count));
    const miners = [A, B, C, D].slice(0, count);
    for (const miner of miners) player.put(miner, miner % 2 ? 50 : 8, miner > B ? 6 : 34);
    player.frames(15, 100);
    const { panes, width, height } = player.scene();
    assert.is(
      panes.reduce((area, pane) => area + pane.width * pane.height, 0),
      width * height,
    );
    assert.equal(
      panes.map((pane) => miners.filter((miner) => player.shows(pane, miner))),
      miners.map((miner) => [miner]),
    );
  }
});

test('a bot far away splits nothing, has an arrow, and its deeds end no lesson and bring no caption', async () => {
  const player = await openParty(['left', 'bot']);
  const badges = () =>
    spritesOf(player.scene().overlay).filter(({ look }) => look.animation === 'badge-2').length;
  assert.is(badges(), 1);
  player.put(B, 55, 35);
  player.frames(30);
  const lesson = player.words();
  for (const kind of ['dug', 'defused', 'minerHurt', 'bombRefused'])
    player.app.session.view.react({ kind, entity: B, cell: cellOf(player.world, B), detail: 0 });
  player.frames(12);
  assert.equal([player.scene().panes.length, badges(), player.words()], [0, 2, lesson]);
  assert.not.match(sceneText(player), /Defused/);
});

test('a lantern is told its own keys, and the status says who has fallen', async () => {
  const player = await openParty(HALVES);
  player.fell(B);
  player.frames(3);
  assert.match(player.words(), /You are a lantern.*Fly.*Bell.*Mark/);
  assert.is(player.caps(), '↑ ← ↓ → Enter Dot');
  assert.match(player.screen().status, 'P1: 3 hearts, 3 bombs. P2 is a lantern. 3 defusals');
});

test('two people shop with a cursor each, and a click buys for the first', async () => {
  const player = await openShop(HALVES);
  assert.not.match(sceneText(player), 'Yours');
  player.press('ArrowDown', 'Enter');
  assert.match(sceneText(player), 'Yours');
  assert.equal([relicCount(player, A), relicCount(player, B)], [0, 1]);
  const { texts } = player.scene();
  const { x, y } = texts.items[2];
  for (const buttons of [1, 0]) player.driver.send({ kind: 'pointer', id: 0, x, y, buttons, isTouch: false });
  player.frames(2);
  assert.equal([relicCount(player, A), relicCount(player, B)], [1, 1]);
  player.press('KeyW', 'Space');
  assert.match(player.screen().status, 'P1 is ready.');
  assert.is(player.world.state.depth, 1);
  player.press('ArrowUp', 'KeyX', 'ArrowUp', 'Enter');
  assert.is(player.world.state.depth, 2);
});

test('one person in a party shops in the dialog, whose keys buy only what it shows', async () => {
  const player = await openShop(['left', 'bot']);
  player.press('KeyD', 'Space');
  player.frames(2);
  assert.equal([relicCount(player, A), player.world.components.ShopCursor.item[A]], [1, 0]);
  assert.match(player.words(), 'Ready');
});

test("a party's records are kept by its size, and by whether bots took part", async () => {
  const player = await openApp();
  for (const seats of [HALVES, ['bot', 'left'], ['left']]) {
    const { world, fell } = startParty(player, seats, { isGenerated: true });
    world.state.score = 100;
    for (const miner of [A, B].slice(0, seats.length)) fell(miner);
    player.playToEnd();
    if (seats[0] === 'bot')
      assert.match(player.words(), /Mines defused by P1: 0 and P2: 0.*Party of 2, with bots/);
    player.click('title');
  }
  assert.equal(
    Object.keys(player.app.model.records),
    ['/2', '/2-bots', ''].map((party) => `descent/expedition/normal${party}`),
  );
});

test('a saved party gets its seats back, and asks about one whose pad is gone', async () => {
  const before = await openParty(['left', 'Pad0'], { isGenerated: true });
  before.frames(55, 100);
  before.press('Escape');
  await before.choose('quit to title');
  const player = await openApp({}, before.driver.storage);
  await player.choose('continue');
  assert.equal(player.app.session.seats, ['left', 'Pad0']);
  assert.match(player.words(), 'P2 has no pad');
  await player.choose('arrows', 'resume');
  player.press('Enter');
  player.frames(2);
  assert.is(player.game().world.components.Inventory.bombs[B], 2);
  assert.equal(player.app.model.game.seats, HALVES);
});

test('a replay follows everyone or any one miner, whose seat Take over then gives', async () => {
  const player = await openParty(HALVES);
  player.down('ArrowRight');
  player.frames(60, 100);
  player.press('Escape');
  await player.choose('replay');
  player.frames(58, 100);
  player.press('KeyX');
  assert.is(player.scene().panes.length, 2);
  await player.choose('play', 'follow', 'follow');
  assert.equal(
    [player.scene().panes.length, player.shows(player.scene(), A), player.shows(player.scene(), B)],
    [0, false, true],
  );
  await player.choose('take over', 'take over');
  assert.equal(player.app.session.seats, ['bot', 'left']);
});

test("a lone miner's game draws none of a party's art", async () => {
  const player = await openParty(['left']);
  const sheets = [player.scene().sprites, player.scene().overlay]
    .flatMap(spritesOf)
    .map(({ look }) => look.sheet);
  assert.equal(
    sheets.filter((sheet) => PARTY_SHEETS.includes(sheet)),
    [],
  );
});

test('a terminal shows a line and a glyph for each miner, the panes, a lantern and the shop', async () => {
  const player = await openTextApp();
  await player.app.loaded;
  const party = startParty(player, HALVES);
  party.put(A, 8, 20);
  party.put(B, 50, 20);
  player.wait(8000);
  assert.match(player.text(), /@ P1 ♥♥♥ {2}● 3.*\n & P2 ♥♥♥/);
  assert.match(player.text(), /· @ .*│.*· & /);
  party.fell(B);
  player.wait(200);
  assert.match(player.text(), /& P2 ° Lantern {2}3 more defusals.*&°/s);
  startParty(player, HALVES, { isGenerated: true }).openHatchUnder(A, B);
  player.wait(1200);
  player.type('w', 200);
  assert.match(player.text(), /\n {3}& \w.*\n {2}@ {2}Go down/s);
});

test.run();
