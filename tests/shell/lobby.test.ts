import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Phase } from '../../src/modes/arena/sim/components.ts';
import { fighterOf } from '../../src/modes/arena/sim/fighters.ts';
import { drawMap } from '../../src/modes/arena/sim/generation/board.ts';
import { CELL, centreOf } from '../../src/systems/position.ts';
import { openApp } from '../support/headless-app.ts';

const COUNTDOWN = 121;
const placeOf = (player, seat) => {
  const { world } = player.game();
  const { x, y } = world.components.Position;
  return [x[fighterOf(world, seat)], y[fighterOf(world, seat)]];
};
const widgetsOf = (player, wanted) =>
  player
    .screen()
    .rows.flat()
    .filter(({ kind }) => kind === wanted);
const holders = (player) => widgetsOf(player, 'seat').map(({ holder }) => holder);

async function openLobby() {
  const player = await openApp();
  player.click('arena');
  return player;
}

test("two presses lead from Arena's card to a match against three bots", async () => {
  const player = await openLobby();
  player.press('Enter');
  assert.equal([player.screen().name, player.app.session.seats], ['playing', ['left', 'bot', 'bot', 'bot']]);
});

test('the lobby sets the players, teams, wins, board and pick-ups, and the link carries them', async () => {
  const player = await openLobby();
  for (const widget of ['players', 'players', 'wins', 'board']) player.click(widget);
  await player.choose('teams', 'team count', 'done', 'switches', 'switch curse', 'done', 'start');
  const { seats, lineup, winsNeeded, board, pickups } = player.game().rules;
  assert.equal([seats, lineup, winsNeeded, board], [6, 'AAABBB', 4, 'meadow']);
  assert.is(pickups, 'bomb,range,speed,kick,throw,remote,pierce,shield,row');
  player.press('Escape');
  player.click('copy link');
  assert.equal((await openApp(player.driver.sharedLink)).game().setup, player.game().setup);
});

test('a seat can be given to any controller, and goes back to a bot when its pad is unplugged', async () => {
  const player = await openLobby();
  player.click('seat 2');
  player.press('Pad3:south');
  await player.choose('seat 3', 'let a bot play', 'seat 4');
  assert.equal(holders(player), ['WASD', 'Arrows', 'Bot', 'Pad 1']);
  await player.choose('seat 3', 'pad 1', 'seat 1', 'arrows');
  assert.equal(holders(player), ['Arrows', 'WASD', 'Pad 1', 'Bot']);
  player.driver.send({ kind: 'unplugged', pad: 'Pad3' });
  player.frames(1);
  assert.equal(holders(player), ['Arrows', 'WASD', 'Bot', 'Bot']);
});

test('pressing your own seat, however often, keeps it yours', async () => {
  const player = await openLobby();
  player.click('seat 1');
  player.press('Enter', 'Enter', 'Enter');
  assert.equal(holders(player), ['You', 'Bot', 'Bot', 'Bot']);
});

test('two friends become a team, a seat changes team, and no team can be emptied', async () => {
  const player = await openLobby();
  const teams = () =>
    widgetsOf(player, 'seat')
      .map(({ team = '-' }) => team.at(-1))
      .join('');
  await player.choose('seat 2', 'teams', 'team count');
  assert.is(teams(), 'AABB');
  await player.choose('seat 3');
  assert.is(teams(), 'AAAB');
  await player.choose('seat 4');
  assert.equal([teams(), /empty/.test(player.screen().notice)], ['AAAB', true]);
  await player.choose('team count', 'seat 1', 'seat 1');
  assert.is(teams(), 'CABC');
  await player.choose('people against bots');
  player.press('Escape');
  assert.equal([player.screen().name, player.screen().focus, teams()], ['start', 'teams', 'AABB']);
  await player.choose('start');
  assert.equal([...player.game().world.components.Fighter.team.slice(1, 5)], [0, 0, 1, 1]);
});

test('the preview is the board and the starts that the game then has', async () => {
  for (const [rules, options] of [
    ['party', { players: '2' }],
    ['party', { players: '8', board: 'generated' }],
    ['party', { players: '5', board: 'carousel' }],
    ['classic', {}],
  ]) {
    const player = await openLobby();
    player.app.dispatch({ kind: 'chooseVariant', variant: { mode: 'arena', rules } });
    player.app.dispatch({
      kind: 'changeMenus',
      change: { options: { [`arena/${rules}`]: options }, typedSeed: 'look' },
    });
    player.frames(1);
    const [{ boards, starts, caption }] = widgetsOf(player, 'preview');
    await player.choose('start');
    const inside = drawMap(player.game().world.cells.tile)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
    assert.equal([boards.map(({ rows }) => rows), caption], [[inside], '']);
    assert.equal(
      starts.map(({ x, y }) => [centreOf(x + 1), centreOf(y + 1)]),
      player.app.session.seats.map((_, seat) => placeOf(player, seat)),
    );
  }
  const [shuffled] = widgetsOf(await openLobby(), 'preview');
  assert.equal([shuffled.boards.length, shuffled.caption], [10, 'Random']);
});

test('each controller moves only its own fighter', async () => {
  const player = await openLobby();
  player.click('seat 2');
  player.press('Pad0:south', 'Pad1:start');
  for (const widget of ['board', 'start']) player.click(widget);
  player.frames(COUNTDOWN);
  for (const [seat, code] of ['KeyS', 'ArrowDown', 'Pad0:up', 'Pad1:up'].entries()) {
    const before = [0, 1, 2, 3].map((each) => placeOf(player, each).join());
    player.press(code);
    assert.equal(
      before.map((place, each) => place !== placeOf(player, each).join()),
      before.map((_, each) => each === seat),
      code,
    );
  }
});

test('a pad that is unplugged mid-round hands its seat to the next new pad', async () => {
  const player = await openLobby();
  player.press('Pad0:left');
  for (const widget of ['board', 'start']) player.click(widget);
  player.frames(COUNTDOWN);
  player.driver.send({ kind: 'unplugged', pad: 'Pad0' });
  player.press('Pad1:start');
  const [, before] = placeOf(player, 1);
  player.press('Pad1:down');
  assert.ok(placeOf(player, 1)[1] > before);
});

test('a second pad joins the lobby by pressing a button, and the first keeps its seat', async () => {
  const player = await openApp();
  player.press('Pad0:right', 'Pad0:south', 'Pad1:south');
  assert.equal([player.screen().name, holders(player)], ['start', ['Pad 1', 'Pad 2', 'Bot', 'Bot']]);
});

test('with fewer seats, people move up; on a restart, a seat whose pad has gone goes to a bot', async () => {
  const player = await openLobby();
  player.click('seat 4');
  for (let press = 0; press < 6; press++) player.click('players');
  player.press('Pad0:south');
  assert.equal(holders(player), ['WASD', 'Arrows', 'Pad 1']);
  player.click('start');
  player.driver.send({ kind: 'unplugged', pad: 'Pad0' });
  player.click('restart');
  assert.equal(player.app.session.seats, ['left', 'right', 'bot']);
});

test('the bomb key cannot skip the podium, which leads back to the lobby', async () => {
  const player = await openApp({ mode: 'arena', players: '2', wins: '1' });
  while (!player.game().isOver) player.press('Space');
  for (let frame = 0; frame < 180; frame++) player.press('Space');
  assert.is(player.screen().name, 'ending');
  player.frames(60);
  player.click('lobby');
  assert.equal(holders(player), ['You', 'Bot']);
});

test('classic: holding a key moves, and releasing it stops at the next centre', async () => {
  const player = await openApp({ mode: 'arena', rules: 'classic' });
  player.down('ArrowRight');
  player.frames(20, 50);
  player.up('ArrowRight');
  player.frames(40, 50);
  assert.equal(placeOf(player, 0), [centreOf(3), centreOf(1)]);
});

test('classic: with two keys held, a fighter runs on until the turn is open', async () => {
  const player = await openApp({ mode: 'arena', rules: 'classic' });
  player.down('ArrowRight');
  player.frames(4, 50);
  player.down('ArrowDown');
  player.frames(40, 50);
  // Below the top row, the default board has only walls and crates.
  assert.equal(placeOf(player, 0), [centreOf(1) + (44 * CELL) / 16, centreOf(1)]);
});

test('classic: twenty ticks a second are drawn as even motion at 60 Hz', async () => {
  const player = await openApp({ mode: 'arena', rules: 'classic' });
  const tagX = () => player.driver.shown.scene.texts.items.find(({ text }) => text === 'P1').x;
  player.down('ArrowRight');
  player.frames(6);
  for (let frame = 0; frame < 20; frame++) {
    const before = tagX();
    player.frames(1);
    assert.ok(Math.abs(tagX() - before - 1 / 3) < 1e-6);
  }
});

test('once the only person is out and idle on the rim, the round runs fast; the match ends on the podium and counts as played', async () => {
  const player = await openApp({ mode: 'arena', seed: 'lobby' });
  const { state } = player.game().world;
  player.frames(COUNTDOWN);
  player.press('Space');
  player.frames(260);
  const ticksInTenFrames = () => {
    const before = state.tick;
    player.frames(10);
    return state.tick - before;
  };
  assert.is(ticksInTenFrames(), 10);
  player.frames(480);
  assert.equal([state.phase, ticksInTenFrames()], [Phase.fight, 30]);
  player.press('Space');
  player.frames(1);
  assert.is(ticksInTenFrames(), 10);

  player.playToEnd();
  const { scene } = player.driver.shown;
  assert.equal([player.screen().name, player.screen().layout], ['ended', 'footer']);
  assert.match(
    scene.texts.items
      .slice(0, scene.texts.count)
      .map(({ text }) => text)
      .join(),
    /(Cinder|Rivet|Olma) wins/,
  );
  assert.is(player.app.model.records['arena/party/normal'].played, 1);
});

test.run();
