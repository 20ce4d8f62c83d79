import jsQR from 'jsqr';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { reason } from '../../src/net/reasons.ts';
import { controlOf } from '../../src/shell/screen.ts';
import { STEER } from '../../src/systems/steering.ts';
import { GameControl } from '../../src/tools/inspector/game-control.ts';
import { openApp } from '../support/headless-app.ts';
import { ONE_ROUND } from '../support/online/pilot.ts';
import { VirtualRoom } from '../support/online/virtual-room.ts';
import { LINK, visitor } from '../support/online/visitor.ts';

const DUEL = { ...ONE_ROUND, options: { wins: '1', players: '2', board: 'meadow' } };

/** The shell's player and a rival who stands still, just after the countdown. */
async function inDuel() {
  const net = new VirtualRoom({ settings: DUEL });
  const player = await visitor(net);
  const rival = net.join('Rival', { steer: () => STEER });
  net.start(rival);
  await player.use('ready');
  net.run(2500);
  return { net, player, rival };
}

const xOf = (net, seat) => net.room.match.game.world.components.Position.x[seat + 1];

test('the start page leads to a room on its own settings, under the name that was typed and is kept', async () => {
  const net = new VirtualRoom();
  const player = await visitor(net, {});
  for (const widget of ['arena', 'wins', 'online']) await player.use(widget);
  player.type('player', 'Zoë');
  player.type('server', 'play.example');
  await player.use('create room');
  const settings = { rules: 'party', difficulty: 'normal', options: { wins: '4' } };
  assert.equal(
    [net.lastJoinOptions.destination, net.lastJoinOptions.server],
    [{ to: 'new', settings }, 'play.example'],
  );
  assert.match(player.text(), /Room TEST.*"holder":"Zoë","mark":"You"/);
  await player.use('copy link');
  const link = { mode: 'arena', room: 'TEST', server: 'play.example' };
  assert.equal([player.driver.sharedLink, player.shown], [link, [link]]);

  await player.use('leave');
  assert.equal([player.screen().name, player.shown.at(-1), net.room.isEmpty], ['online', {}, true]);
  await visitor(net, LINK, player.driver.storage);
  assert.equal(
    [net.lastJoinOptions.name, net.lastJoinOptions.server],
    ['Zoë', ''],
    "a link without a server means its site's own",
  );
});

test("the host's buttons change the settings for all, and a guest has none", async () => {
  const net = new VirtualRoom();
  const host = await visitor(net);
  const guest = net.join('Bob');
  for (const widget of ['teams', 'team count', 'done', 'switches', 'switch row', 'done', 'players', 'seat 5'])
    await host.use(widget);
  const pickups = 'bomb,range,speed,kick,throw,remote,pierce,shield,curse';
  assert.equal(
    [guest.room.settings.options, guest.room.seats],
    [{ players: '5', teams: 'AABB', wins: '1', pickups }, [0, 2, 0, 0, 1]],
  );
  await host.use('rules');
  assert.equal([guest.room.settings.rules, host.app.model.variant.rules], ['classic', 'classic']);
  await host.use('leave');
  await host.use('quick match');
  assert.not.match(host.text(), '"id":"rules"');
});

test("a host who looks at other rules gets the room's options back", async () => {
  const host = await visitor(new VirtualRoom());
  for (const [index, settings] of [
    [1, { rules: 'classic', difficulty: 'normal' }],
    [0, ONE_ROUND],
  ]) {
    host.app.dispatch(controlOf(host.screen(), 'rules').options[index].pick);
    await host.arrive();
    assert.equal(host.app.model.online.room.settings, settings);
  }
});

test('no press on a seat frees it unasked, and a guest can read the key but not change it', async () => {
  const net = new VirtualRoom();
  const [host, guest] = [await visitor(net), await visitor(net, LINK, undefined, 'guest')];
  const room = () => host.app.model.online.room;
  await host.use('seat 1');
  for (const widget of ['seat 1', 'seat 2', 'switches', 'switch kick']) await guest.use(widget);
  assert.equal([room().seats, room().settings.options.pickups], [[1, 2, 0, 0], undefined]);
  assert.match(guest.screen().notice, 'Only the host');
  await host.use('seat 2');
  assert.equal(room().seats, [1, 2, 0, 0]);
  await host.use('free the seat');
  assert.equal(room().seats, [1, 0, 0, 0]);
  await host.use('ready');
  assert.is(guest.screen().name, 'playing', 'a match begins behind any page of the room');
});

test('a bad link or code, and a platform with no network, say what is wrong', async () => {
  assert.match((await openApp({ room: 'a/b' })).screen().notice, /Bad link: .*letters, digits/);
  const player = await openApp(LINK);
  await player.settle();
  assert.match(player.text(), 'Online play needs the game in a browser.');
  player.driver.send({ kind: 'typed', widget: 'code', text: '??' });
  player.click('join');
  assert.match(player.text(), /letters, digits/);
});

test('two people at one keyboard each have a name, and move their own seat', async () => {
  const net = new VirtualRoom({ settings: DUEL });
  const player = await visitor(net);
  await player.use('add player');
  assert.match(player.text(), /"holder":"Guest 1".*"holder":"Guest 2"/);
  player.type('player', 'Guest');
  player.type('player 2', 'Zoë');
  await player.use('ready');
  net.run(2750);
  const before = [xOf(net, 0), xOf(net, 1)];
  player.down('ArrowLeft');
  net.run(400);
  assert.equal([xOf(net, 0), Math.sign(xOf(net, 1) - before[1])], [before[0], -1]);
  assert.equal(player.app.games.session.match.names, ['Guest', 'Zoë']);
});

test('the match goes on behind the menu, whose keys move nobody, and losing the focus opens none', async () => {
  const { net, player } = await inDuel();
  player.driver.send({ kind: 'interrupted' });
  net.run(10);
  assert.is(player.screen().name, 'playing');
  player.press('Escape');
  const [x, { tick }] = [xOf(net, 0), player.app.games.session.world.state];
  player.down('KeyD');
  net.run(3000);
  assert.match(player.text(), 'does not pause');
  assert.equal([xOf(net, 0), player.app.games.session.match.botSeats], [x, 0]);
  assert.ok(player.app.games.session.world.state.tick > tick + 170);
});

test('a match sounds once, ends with a name, keeps a replay, saves nothing else, and has a rematch', async () => {
  const { net, player, rival } = await inDuel();
  player.app.dispatch({ kind: 'changeSettings', change: { music: 0, speed: 50, isColourSafe: true } });
  player.driver.heard.length = 0;
  player.press('Space');
  net.runUntil(() => player.screen().name === 'ended');
  const heard = player.driver.heard.filter((name) => !/fuse|hiss/i.test(name));
  assert.ok(heard.length >= 4);
  assert.equal(heard, [...new Set(heard)]);
  assert.match(player.screen().status, 'Round 1: Rival wins. Place 1: Rival.');
  assert.is(player.app.model.ending.result.hash, rival.hash.toString(16).padStart(8, '0'));
  await player.settle();
  const stored = await player.driver.storage.keys();
  assert.equal([...new Set(stored.map((key) => key.split('/')[0]))], ['settings', 'replay', 'summary']);
  const [{ details }] = await player.app.saves.store.list();
  assert.equal([details.mode, details.place, details.score], ['arena', 'Online', undefined]);

  await player.use('replay');
  assert.is(player.screen().name, 'replay');
  assert.match(player.app.replays.session.view.status(), 'Guest 1 and Rival standing');
  await player.use('take over');
  assert.match(player.words(), 'You would leave room TEST');
  player.press('Escape', 'Escape');
  await player.use('rematch');
  assert.match(player.text(), 'Waiting for Rival.');
  net.start(rival);
  assert.equal([player.screen().name, player.app.games.session.match.serial], ['playing', 2]);
});

test('a reload shows the podium again until it is left, and a bot that won has no name from whoever left', async () => {
  const { net, player: first, rival } = await inDuel();
  rival.roomClient.end('');
  net.run(200);
  assert.is(first.screen().notice, 'Rival has left. A bot plays on.');
  first.press('Space');
  net.runUntil(() => first.screen().name === 'ended');
  await first.settle();
  const player = await visitor(net, LINK, first.driver.storage);
  net.runUntil(() => player.screen().name === 'ended', 5000);
  assert.match(player.screen().status, /Place 1: Cinder\..*Place 2: Guest 1/);
  assert.is(player.words(), 'Rival has left. | Lobby | Replay | Leave');
  await player.settle();
  assert.is((await player.app.saves.store.list()).length, 1);

  await player.use('replay');
  const { session } = player.app.replays;
  assert.match(session.view.status(), 'Guest 1 and Rival standing');
  session.seek(session.lengthMs);
  assert.match(session.view.status(), 'Place 1: Cinder.');
  player.press('Escape');
  await player.use('lobby');
  assert.is((await visitor(net)).screen().name, 'room');
});

test('a room that a link had to make says so, marks its host, and shows its link as a QR code', async () => {
  const net = new VirtualRoom({ isFromLink: true });
  const host = await visitor(net);
  assert.match(host.words(), 'There was no room TEST, so this one is new.');
  const guest = await visitor(net, LINK, undefined, 'guest');
  assert.not.match(guest.words(), 'no room');
  assert.match(guest.words(), 'Host: Guest 1');
  assert.match(guest.text(), /"holder":"Guest 1",[^}]*"isHost":true/);

  await guest.use('qr code');
  const { rows } = guest
    .screen()
    .rows.flat()
    .find(({ kind }) => kind === 'qrCode');
  const [scale, side] = [3, 3 * rows.length];
  const at = (pixels) => Math.floor(pixels / scale);
  const pixels = Uint8ClampedArray.from({ length: 4 * side * side }, (_, index) =>
    rows[at((index >> 2) / side)][at((index >> 2) % side)] === '#' ? 0 : 255,
  );
  assert.is(jsQR(pixels, side, side).data, 'http://192.168.1.20:8080/?mode=arena&room=TEST');
});

test('after a long time offline the code and the link are kept, and Rejoin gives the seat back', async () => {
  const { net, player } = await inDuel();
  net.links[0].cut();
  net.links[0].roomClient.end('The connection to the server was lost.');
  net.run(100);
  assert.equal([player.screen().focus, player.app.model.online.typedCode], ['rejoin', 'TEST']);
  assert.is(player.shown.at(-1).room, 'TEST');
  await player.use('rejoin');
  assert.equal([player.screen().name, player.app.games.session.match.ownSeats], ['playing', [0]]);

  net.room.close();
  net.run(100);
  await player.use('back');
  assert.equal([player.screen().name, player.shown.at(-1)], ['start', {}]);
});

test('a lost connection shows, a closed room says why, and a decided match plays out first', async () => {
  const lost = await inDuel();
  lost.net.lastListener.connectionChanged(false);
  lost.net.run(10);
  assert.match(lost.player.text(), 'Reconnecting');
  lost.net.room.close(reason('online-server.room-idle'));
  lost.net.run(100);
  assert.equal([lost.player.screen().name, lost.player.app.games.session], ['online', undefined]);
  assert.match(lost.player.text(), 'The room closed, since nobody was playing.');

  const { net, player } = await inDuel();
  net.room.drain(60);
  player.press('Space');
  net.runUntil(() => player.screen().name === 'ended');
  assert.match(player.text(), /shutting down.*Replay/);
});

test('someone who slept through the end of the next match is led back to the lobby', async () => {
  const { net, player, rival } = await inDuel();
  const [link] = net.links;
  link.cut();
  net.runUntil(() => rival.isDone);
  net.start(rival);
  net.runUntil(() => rival.match.serial === 2 && rival.isDone);
  net.connect(link.roomClient);
  net.run(300);
  assert.equal(
    [player.screen().name, player.screen().notice],
    ['room', 'The match ended while you were away.'],
  );
});

test('the lobby shows rules that changed while the podium was up', async () => {
  const net = new VirtualRoom({ settings: DUEL });
  const host = net.join('Host', { fuseAfterMs: 0 });
  const player = await visitor(net);
  net.start(host);
  await player.use('ready');
  net.runUntil(() => player.screen().name === 'ended');
  host.ask({ kind: 'settings', settings: { rules: 'classic', difficulty: 'easy' } });
  await player.use('lobby');
  assert.not.match(player.text(), 'Wins');
});

test('after a reload, a third person at the screen gets his seat back with the first press on his pad', async () => {
  const net = new VirtualRoom({ settings: { ...DUEL, options: { ...DUEL.options, players: '3' } } });
  const before = net.join('me', { steer: () => STEER });
  for (const seat of [1, 2]) before.ask({ kind: 'sit', seat, isExtra: true });
  net.start(before);
  const player = await visitor(net);
  net.run(2500);
  const x = xOf(net, 2);
  player.down('Pad0:left');
  net.run(400);
  assert.ok(xOf(net, 2) < x);
});

test('a dropped file is refused in a room, and a local game leaves it', async () => {
  const { net, player, rival } = await inDuel();
  player.driver.send({ kind: 'fileOpened', name: 'a.dfsave', bytes: new Uint8Array() });
  assert.match(player.app.model.notice, /Leave the room first/);
  player.app.dispatch({
    kind: 'game',
    inner: {
      kind: 'startGame',
      setup: { mode: 'descent', rules: 'classic', difficulty: 'easy' },
      seats: [],
    },
  });
  net.run(200);
  assert.equal(
    [rival.room.members.length, player.app.games.session.match, player.screen().name],
    [1, undefined, 'playing'],
  );
});

test('the inspector can neither stop an online match nor switch its systems off', async () => {
  const { net, player } = await inDuel();
  const control = new GameControl(player.app);
  const { session } = player.app.games;
  const { game, profile } = player.app.model;
  const from = session.world.state.tick;
  control.setFrozen(true);
  control.switchSystem('burnFuses', false);
  net.run(500);
  assert.is(control.inspect(), undefined);
  assert.ok(session.world.state.tick > from + 20);
  assert.is(player.app.games.session, session);
  assert.equal([player.app.model.game, player.app.model.profile], [game, profile]);
});

test.run();
