// Rooms with a mode that is nothing like Arena.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { readReplay } from '../../src/engine/files/read.ts';
import { writeReplay } from '../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { LIMITS } from '../../src/net/limits.ts';
import { STEER } from '../../src/systems/steering.ts';
import { Order, QUARRY } from '../support/online/quarry.ts';
import { VirtualRoom } from '../support/online/virtual-room.ts';
import { visitor } from '../support/online/visitor.ts';
import { soakCount } from '../support/soak.ts';

const LINK = { mode: 'quarry', room: 'test' };
const MODES = [...MODE_DEFINITIONS, QUARRY];
const quarry = (difficulty, options) =>
  new VirtualRoom({ definition: QUARRY, settings: { rules: 'shift', difficulty }, ...options });
const truthOf = (net) => net.room.match.game.world;

function party(net, names, options) {
  const pilots = names.map((name) => net.join(name, options));
  net.start(...pilots);
  return pilots;
}

test('the party grows as people come and shrinks as they go, down to what the host chose', () => {
  const net = quarry('normal');
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => net.join(name));
  ann.ask({ kind: 'sit', seat: 0, isExtra: true });
  ann.ask({ kind: 'rename', name: 'Amy', person: 1 });
  assert.equal(net.join('Late').room.names, ['Ann', 'Bob', 'Cy', 'Amy']);
  ann.ask({ kind: 'settings', settings: { ...ann.room.settings, difficulty: 'easy' } });
  bob.roomClient.end('');
  net.run(200);
  assert.equal([ann.room.names, ann.room.settings.options], [['Ann', 'Amy', 'Cy'], { players: '3' }]);
  ann.ask({ kind: 'settings', settings: { ...ann.room.settings, options: { players: '4' } } });
  cy.roomClient.end('');
  net.run(200);
  assert.equal(ann.room.names, ['Ann', 'Amy', '', '']);
});

test('four play a long run at its own pace, one drops for most of it, and all end with the true world', () => {
  const net = quarry(soakCount('normal', 'hard'));
  const [ann, bob, cy, dee] = party(net, ['Ann', 'Bob', 'Cy', 'Dee']);
  const { tick } = truthOf(net).state;
  net.run(10_000);
  assert.is(truthOf(net).state.tick - tick, 300);
  dee.link.cut();
  net.runUntil(() => truthOf(net).state.floor === ann.match.rules.floors, 1_500_000);
  const back = net.join('Dee');
  assert.equal(back.match.ownSeats, [3]);
  net.runUntil(() => [ann, bob, cy, back].every(({ isDone }) => isDone));
  for (const { match } of [ann, bob, cy, back]) {
    assert.equal([hashWorld(match.world), match.resyncs], [hashWorld(truthOf(net)), 0]);
    assert.equal(match.confirmed.moments, net.room.match.game.moments);
  }
  const bytes = ann.link.received.reduce((sum, { length }) => sum + length, 0);
  assert.ok(bytes / (net.nowMs / 1000) < 3000);
});

test('a run waits while nobody is there, and its room for as long as it has been played', () => {
  const net = quarry('normal');
  const [ann, bob] = party(net, ['Ann', 'Bob']);
  net.run(50_000);
  net.framed.delete(ann);
  bob.link.cut();
  net.run(3000);
  const { tick } = truthOf(net).state;
  net.run(5000);
  ann.link.cut();
  net.run(LIMITS.returnMs + 10_000);
  assert.equal([truthOf(net).state.tick, net.room.isEmpty], [tick, false]);
  net.run(20_000);
  assert.ok(net.room.isEmpty);
  assert.equal(net.join('Bob').match.ownSeats, [1]);
  net.run(1000);
  assert.ok(truthOf(net).state.tick > tick + 25);
});

test('two orders that arrive together are both carried out, and do not make a third', () => {
  const net = quarry('easy');
  const orders = [];
  const [ann] = party(net, ['Ann'], { steer: () => orders.shift() ?? STEER });
  net.runUntil(() => truthOf(net).state.isShopping);
  orders.push(Order.pick, Order.lamp);
  for (const isStalled of [true, false]) {
    ann.link.isStalled = isStalled;
    net.run(300);
  }
  const { picks, lamps, floor } = truthOf(net).state;
  assert.equal([picks, lamps, floor], [1, 1, 1]);
});

test("a code, or a link with the wrong mode, leads to the room's mode, which is loaded then", async () => {
  const net = quarry('normal');
  for (const mode of ['arena', 'heist', undefined]) {
    let loads = 0;
    const lazy = { info: QUARRY.info, load: async () => ++loads && QUARRY };
    const link = mode ? { mode, room: 'test' } : {};
    const player = await visitor(net, link, undefined, String(mode), [...MODE_DEFINITIONS, lazy]);
    if (!mode) {
      for (const widget of ['arena', 'online']) await player.use(widget);
      player.type('code', 'te st');
      await player.use('join');
    }
    await player.arrive();
    assert.equal([player.screen().name, loads, player.shown.at(-1)], ['room', 1, { ...LINK, room: 'TEST' }]);
  }
  const old = await visitor(net, { room: 'test' }, undefined, 'old');
  assert.match(old.screen().notice, 'a mode that this copy of the game does not have');
  assert.not.match(old.words(), 'Connecting');
});

test('people shop through the menu, and share one result, whose replay takes the place of the save', async () => {
  const net = quarry('easy');
  const player = await visitor(net, LINK, undefined, 'me', MODES);
  net.start(net.join('Bob', { steer: () => STEER }));
  await player.use('ready');
  net.runUntil(() => player.has('item 2'));
  await player.use('item 2');
  player.driver.send({ kind: 'interrupted' });
  await player.use('leave');
  const kinds = async () => (await player.app.saves.store.list()).map(({ kind }) => kind);
  assert.equal([truthOf(net).state.lamps, await kinds()], [1, ['save']]);
  net.runUntil(() => player.screen().name === 'ended');
  assert.match(player.words(), /^Shift over . 2 floors . Score . Played by Guest 1 and Bob . Play again/);
  assert.equal(await kinds(), ['replay']);
});

test('if the room ends early, each player keeps a save that goes on locally with its clock', async () => {
  const net = quarry('normal');
  const bob = net.join('Bob');
  const ann = net.join('me');
  net.start(bob, ann);
  net.run(5000);
  // This is a reload, so the save's recording begins in the middle of the run.
  const player = await visitor(net, LINK, undefined, 'me', MODES);
  const eye = await visitor(net, LINK, undefined, 'eye', MODES);
  net.run(2000);
  net.room.close();
  await player.arrive();
  assert.not.ok(eye.has('play on here'));
  await player.choose('play on here');
  const { session, model } = player.app;
  assert.equal([hashWorld(session.world), model.game.seats[0]], [hashWorld(truthOf(net)), 'bot']);
  assert.equal([session.clockMs, model.game.unranked], [net.room.match.playedMs, 'online']);
  assert.equal(player.shown.at(-1), {});
  player.click('resume');
  player.frames(60);
  assert.ok(session.world.state.tick > truthOf(net).state.tick + 25);

  const replay = new ReplayPlayer(readReplay(writeReplay(session.game), 'replay', [QUARRY.mode]));
  replay.seek(0);
  while (replay.position < replay.length) replay.step();
  assert.equal([replay.firstBadTick, hashWorld(replay.game.world)], [undefined, hashWorld(session.world)]);
});

test.run();
