// Descent's rooms: kits, packs, absences, the shop, and what is kept of a run.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay } from '../../src/engine/files/read.ts';
import { Phase } from '../../src/modes/descent/sim/components.ts';
import { kitOf } from '../../src/modes/descent/sim/mechanics/miner.ts';
import { makeNoise } from '../../src/modes/descent/sim/mechanics/noise.ts';
import { allMiners } from '../../src/modes/descent/sim/queries.ts';
import { cellOf } from '../../src/systems/position.ts';
import { STEER } from '../../src/systems/steering.ts';
import { RIGHT } from '../support/descent.ts';
import { definitionsWith } from '../support/descent-packs.ts';
import { A, partyFrom } from '../support/descent-party.ts';
import {
  CORRIDOR,
  campaignOf,
  DESCENT,
  descentRoom,
  EXPEDITION,
  startRun,
  TINY_RUN,
} from '../support/online/descent.ts';
import { visitor } from '../support/online/visitor.ts';

const LINK = { mode: 'descent', room: 'test' };
const STILL = { steer: () => STEER };
const WALKS = { steer: ({ world }) => (world.state.phase === Phase.floor ? RIGHT : STEER) };
const truthOf = (net) => net.room.match.game.world;
const kitsIn = (world) => allMiners(world).map((miner) => kitOf(world, miner).name);

test('a kit stays with the person who chose it, and the host chooses only for the bots', () => {
  const net = descentRoom(undefined, {
    settings: { ...EXPEDITION, options: { kit: 'mason', players: '3' } },
  });
  const [ann, bob] = [net.join('Ann'), net.join('Bob')];
  bob.ask({ kind: 'choose', seat: 1, value: 'sapper' });
  bob.ask({ kind: 'choose', seat: 0, value: 'burglar' });
  bob.ask({ kind: 'sit', seat: 2, isExtra: false });
  const { settings } = ann.room;
  const options = { ...settings.options, kit2: 'trickster', kit3: 'burglar' };
  ann.ask({ kind: 'settings', settings: { ...settings, options } });
  net.start(ann, bob);
  assert.equal(kitsIn(bob.match.world), ['mason', 'trickster', 'sapper']);
});

test("a guest with no pack sees and chooses a kit that only the server's pack has", async () => {
  const net = descentRoom({ kits: [{ name: 'diver', like: 'prospector' }] });
  const ann = net.join('Ann');
  ann.ask({ kind: 'choose', seat: 0, value: 'diver' });
  const player = await visitor(net, LINK);
  assert.match(player.words(), /P1: diver/i);
  assert.not.ok(player.has('kit'));
  await player.use('kit2');
  net.start(ann);
  await player.use('ready');
  assert.equal(kitsIn(player.app.games.session.world), ['diver', 'diver']);
});

test('a stand-in keeps away from monsters, digs nothing, and keeps off the hatch', () => {
  const hall = ['###############', '#%%%%%%%%%%%%%#', ...Array(2).fill('#%...........%#')];
  const rows = [
    ...hall,
    '#%.>.A...c..$%#',
    '#%..>.>......%#',
    ...hall.toReversed(),
    '#B#############',
    hall[0],
  ];
  const [minded, unminded] = [true, false].map((isMinded) => {
    const world = partyFrom(rows.join('\n'));
    const bot = isMinded ? DESCENT.bots.create(world, DESCENT.online.cautiousBot, 0) : () => STEER;
    const kinds = [];
    const events = { emit: (kind) => kinds.push(kind) };
    makeNoise(world, cellOf(world, A), 12, events);
    for (let tick = 0; tick < 600; tick++) DESCENT.mode.step(world, Uint32Array.of(bot(), STEER), events);
    return kinds;
  });
  assert.ok(unminded.includes('minerHurt'));
  for (const kind of ['minerHurt', 'dug', 'hatchCountBegan']) assert.not.ok(minded.includes(kind), kind);
});

test('someone who drops in the shop comes back to it, with nothing spent', () => {
  const net = descentRoom(TINY_RUN);
  const { pilots, truth } = startRun(net, WALKS, WALKS);
  net.runUntil(() => truth.state.phase === Phase.shop);
  const { purse } = truth.state;
  pilots[1].link.cut();
  net.run(8000);
  const { match } = net.join('Bob', STILL);
  assert.equal([match.ownSeats, match.world.state.phase, match.world.state.purse], [[1], Phase.shop, purse]);
  assert.not.ok(truth.entities.has(2, truth.components.Ready));
});

test('the shop waits a minute for an idle player, with a warning, and not that long for one who is gone', () => {
  const [idle, gone] = [false, true].map((isGone) => {
    const net = descentRoom(TINY_RUN);
    const { pilots, truth } = startRun(net, {}, WALKS);
    net.runUntil(() => truth.entities.has(1, truth.components.Ready));
    const fromMs = net.nowMs;
    if (isGone) pilots[1].link.cut();
    net.runUntil(() => truth.state.depth === 2);
    return { seconds: Math.round((net.nowMs - fromMs) / 1000), notices: pilots[1].notices };
  });
  assert.equal(idle, { seconds: 60, notices: ['Someone is waiting. The game goes on in 15 s.'] });
  assert.ok(gone.seconds >= 10 && gone.seconds <= 15);
});

test('a run has one result, a record and a replay with names, and can be played again', async () => {
  const net = descentRoom(TINY_RUN);
  const player = await visitor(net, LINK, undefined, 'me', definitionsWith(TINY_RUN));
  const bob = net.join('Bob');
  net.start(bob);
  await player.use('ready');
  net.runUntil(() => player.has('leave') && player.screen().name === 'playing');
  await player.use('leave');
  net.runUntil(() => player.screen().name === 'ended');
  const { ending, online } = player.app.model;
  assert.equal([ending.result.outcome, ending.result.score], ['won', truthOf(net).state.score]);
  assert.match(player.words(), /Played by Guest 1 and Bob .*party of 2\b(?! with)/i);
  assert.equal([ending.noRecord, ending.isBest], ['', true]);
  assert.equal(readReplay(online.replay, 'it', [DESCENT.mode]).players, [1, 'Bob']);
  const [entry, ...others] = await player.app.saves.store.list();
  assert.equal([entry.kind, entry.details.result, others], ['replay', 'won', []]);

  net.start(bob);
  await player.use('play again');
  assert.equal([player.screen().name, player.app.games.session.match.serial], ['playing', 2]);
});

test('if the room ends in the shop, the save goes on locally with a bot for the friend', async () => {
  const net = descentRoom(TINY_RUN);
  const bob = net.join('Bob', WALKS);
  const player = await visitor(net, LINK);
  net.start(bob);
  await player.use('ready');
  net.runUntil(() => player.has('item 1'));
  net.room.close();
  await player.arrive();
  await player.choose('play on here', 'resume');
  const { world } = player.app.session;
  assert.equal([world.state.purse, player.app.model.game.seats[0]], [truthOf(net).state.purse, 'bot']);
  player.frames(90);
  await player.choose('leave');
  player.frames(300);
  assert.is(world.state.depth, 2);
});

test('a player fetches the bots as the match starts, while the server is there to send them', async () => {
  const net = descentRoom(TINY_RUN);
  let asked = 0;
  const [descent, ...others] = definitionsWith(TINY_RUN);
  const lazy = { ...descent, bots: { ...descent.bots, isOnItsWay: () => ++asked < 0 } };
  const player = await visitor(net, LINK, undefined, 'me', [lazy, ...others]);
  await player.use('ready');
  assert.is(asked, 1);
});

test('a guest is told what their own kit does', async () => {
  const net = descentRoom();
  net.join('Ann');
  const player = await visitor(net, LINK);
  player.driver.send({ kind: 'flagSet', name: 'descent/feat/first-hatch', isSet: true });
  assert.match(player.words(), 'slow every monster');
  await player.use('kit2');
  assert.match(player.words(), /P2: Mason.*block/);
});

test('the host chooses a short run and a rank, which a guest who has earned none is shown', async () => {
  const net = descentRoom();
  const host = await visitor(net, LINK);
  host.driver.send({ kind: 'flagSet', name: 'descent/won/rank-0', isSet: true });
  await host.use('length');
  await host.use('rank');
  const guest = await visitor(net, LINK, undefined, 'guest');
  assert.match(guest.words(), /Run: short.*Rank: 1/);
  await guest.use('ready');
  await host.use('ready');
  net.runUntil(() => guest.app.games.session);
  const { world } = guest.app.games.session;
  assert.equal([world.state.lastDepth, world.rules.rank, world.state.riskyHatch > 0], [3, 1, true]);
});

test('a feat is earned by what the server confirms, and never by a prediction', async () => {
  const net = descentRoom();
  const player = await visitor(net, LINK);
  await player.use('ready');
  const { world, view, match } = player.app.games.session;
  const hasFeat = () => JSON.stringify(player.app.model.profile).includes('steady-hands');
  world.state.defusals = 5;
  view.react({ kind: 'defused', entity: A, cell: cellOf(world, A), detail: 0 });
  net.run(1000);
  assert.not.ok(hasFeat());
  match.confirmed.world.state.defusals = truthOf(net).state.defusals = 5;
  net.run(1000);
  assert.ok(hasFeat());
});

test('two at one screen read a story, and shop, each for himself', async () => {
  const net = descentRoom(campaignOf([CORRIDOR, CORRIDOR], 'Once.'));
  const player = await visitor(net, LINK);
  for (const widget of ['add player', 'ready']) await player.use(widget);
  net.runUntil(() => player.has('leave') && player.screen().name === 'playing');
  await player.use('leave');
  const truth = truthOf(net);
  for (const key of ['KeyD', 'ArrowRight']) player.down(key);
  net.runUntil(() => truth.state.phase === Phase.shop, 20_000);
  for (const key of ['KeyD', 'ArrowRight']) player.up(key);
  net.run(1500);
  for (const key of ['ArrowUp', 'Enter']) {
    player.press(key);
    net.run(300);
  }
  assert.equal(
    allMiners(truth).map((miner) => truth.entities.has(miner, truth.components.Ready)),
    [false, true],
  );
});

test('with four busy miners on the largest floor, a client takes under 3 kB a second', () => {
  const net = descentRoom(undefined, { settings: { ...EXPEDITION, options: { depth: '9', players: '4' } } });
  const ann = net.join('Ann');
  for (const seat of [1, 2, 3]) ann.ask({ kind: 'sit', seat, isExtra: true });
  net.start(ann);
  net.run(15_000);
  const { received } = ann.link;
  // Colyseus adds 2 bytes to a message, and a WebSocket at most 4.
  assert.ok(received.reduce((sum, { length }) => sum + length + 6, 0) / 15 < 3000);
  assert.ok(truthOf(net).state.gemsTaken > 0);
});

test.run();
