import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { withContent } from '../../src/engine/content/with-content.ts';
import { readReplay } from '../../src/engine/files/read.ts';
import { Game } from '../../src/engine/game.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { Phase } from '../../src/modes/arena/sim/components.ts';
import { rankTeams } from '../../src/modes/arena/sim/ranking.ts';
import { LIMITS } from '../../src/net/limits.ts';
import { publicHash } from '../../src/net/secrets.ts';
import { readClientMessage, readServerMessage, writeInputCommand, writeJson } from '../../src/net/wire.ts';
import { Tweens } from '../../src/scene/tweens.ts';
import { CELL } from '../../src/systems/position.ts';
import { BOMB, STEER, steer } from '../../src/systems/steering.ts';
import { hello, ONE_ROUND, PACK } from '../support/online/pilot.ts';
import { VirtualRoom } from '../support/online/virtual-room.ts';
import { seeded, soakCount } from '../support/soak.ts';

const MEADOW = { ...ONE_ROUND, options: { wins: '1', board: 'meadow', players: '2' } };
const truthOf = (net) => net.room.match.game.world;
const xOf = (world, seat) => world.components.Position.x[seat + 1];
const messagesOf = ({ link }) => link.received.map(readServerMessage);

/** Two people who do only what a test sets as their `word`, just after the countdown. */
function duel(options) {
  const net = new VirtualRoom({ settings: MEADOW, delayMs: 80, ...options });
  const pilots = ['Ann', 'Bob'].map((name) => {
    const pilot = net.join(name, {
      steer() {
        const { word = STEER } = pilot;
        pilot.word = word & ~BOMB;
        return word;
      },
    });
    return pilot;
  });
  net.start(...pilots);
  net.run(3000);
  return [net, ...pilots];
}

const MATCH_SETTINGS = [
  { ...ONE_ROUND, options: { wins: '2', board: 'generated' } },
  { ...ONE_ROUND, options: { wins: '1', players: '8', teams: '2' } },
  { rules: 'classic', difficulty: 'easy' },
];
for (const [index, settings] of MATCH_SETTINGS.entries())
  test(`players and a late spectator end with the server's world and replay: ${JSON.stringify(settings)}`, () => {
    for (let run = 0; run < soakCount(1, 10); run++) {
      const net = new VirtualRoom({ settings, seed: `${index}${run}`, delayMs: 80 });
      const pilots = [net.join('Ann'), net.join('Bob')];
      pilots[0].ask({ kind: 'sit', seat: 3, isExtra: true });
      net.start(...pilots);
      net.run(10_000);
      pilots.push(net.join('Eye', { watches: true }));
      net.runUntil(() => pilots.every(({ isDone }) => isDone), 1_200_000);
      for (const { hash, match } of pilots)
        assert.equal([hash, match.resyncs], [publicHash(truthOf(net)), 0]);
      assert.equal(rankTeams(pilots[2].match.world), rankTeams(truthOf(net)));
      assert.equal(pilots[2].corrections, { own: [], others: [] }, 'a spectator sees only the truth');

      const player = new ReplayPlayer(readReplay(pilots[2].replay, 'the replay', [PACK.mode]));
      while (!player.game.isOver) player.step();
      assert.equal([player.firstBadTick, hashWorld(player.game.world)], [undefined, hashWorld(truthOf(net))]);
    }
  });

test('the server sends 20 batches a second, of three party ticks or one classic tick', () => {
  for (const [settings, ticks] of [
    [MEADOW, 3],
    [MATCH_SETTINGS[2], 1],
  ]) {
    const [net, ann] = duel({ settings });
    ann.link.received.length = 0;
    net.run(1000);
    assert.equal(
      messagesOf(ann).map(({ batch }) => batch.ticks.length),
      Array(20).fill(ticks),
    );
  }
});

test("one's own move shows in the next tick, long before the server hears of it, and is never corrected", () => {
  const [net, ann, bob] = duel();
  const start = xOf(ann.match.world, 0);
  ann.word = steer(1, 0);
  net.run(20);
  assert.ok(xOf(ann.match.world, 0) > start);
  assert.is(xOf(truthOf(net), 0), start);
  net.run(200);
  ann.word = STEER;
  net.run(1000);
  assert.is(xOf(truthOf(net), 0), xOf(ann.match.world, 0));
  assert.is(xOf(bob.match.world, 0), xOf(ann.match.world, 0));
  assert.equal(ann.corrections.own, []);
  assert.ok(bob.corrections.others.length > 0);
});

test('each event is shown once, though rollbacks run it many times, and also when it lands late', () => {
  const [net, ann, bob] = duel();
  ann.link.delayMs = 250;
  ann.word = STEER | BOMB;
  net.runUntil(() => ann.isDone && bob.isDone);
  for (const { events } of [ann, bob]) {
    const count = (kind) => events.filter((event) => event.kind === kind).length;
    assert.equal(['counted', 'bombLaid', 'detonated', 'downed', 'roundEnded'].map(count), [3, 1, 1, 1, 1]);
  }
});

test('a knock-out is shown only once the server has confirmed it', () => {
  const [net, ann] = duel();
  ann.word = STEER | BOMB;
  const isShown = (kind) => ann.events.some((event) => event.kind === kind);
  net.runUntil(() => isShown('detonated'));
  net.run(50);
  assert.equal([truthOf(net).components.Fighter.lives[1], isShown('downed')], [1, false]);
  net.runUntil(() => isShown('downed'), 500);
  assert.is(truthOf(net).components.Fighter.lives[1], 0);
});

test('a corrected fighter is drawn where he was, and glides to where he is', () => {
  const { world } = new Game(PACK.mode, { ...MEADOW, mode: 'arena', seed: '1' });
  const tweens = new Tweens(world);
  const before = tweens.x(1);
  tweens.glideOver(() => (world.components.Position.x[1] += CELL), 3);
  const moved = [0, 45, 400].map((ms) => {
    tweens.glideOn(ms);
    return Math.round(tweens.x(1) - before);
  });
  assert.equal(moved, [0, 8, 16]);
});

test('no byte that a client gets depends on what the crates hide, until one has burnt away', () => {
  const [one, other] = ['1', '2'].map((seed) => duel({ seed }));
  assert.not.equal(truthOf(one[0]).secretCells.hidden, truthOf(other[0]).secretCells.hidden);
  for (const [net, ann] of [one, other]) {
    ann.word = steer(1, 0);
    net.run(1000);
    ann.word = STEER | BOMB;
    net.run(2000);
    assert.ok(ann.match.world.secretCells.hidden.every((tile) => tile === 0));
  }
  assert.ok(one[1].link.received.length > 100);
  assert.equal(one[1].link.received, other[1].link.received);
});

test("a server's pack reaches a client that has none", () => {
  const content = { ...PACK.mode.content.content, pack: { name: 'moon', title: 'Moon' } };
  const definition = { ...PACK, mode: withContent(PACK.mode, content) };
  const net = new VirtualRoom({ settings: MEADOW, definition });
  const ann = net.join('Ann', { definition: PACK });
  net.start(ann);
  net.run(500);
  assert.equal([ann.match.confirmed.game.mode.content.content.pack, ann.match.resyncs], [content.pack, 0]);
});

test('a desync is found by its hash and repaired by a snapshot', () => {
  const [net, ann] = duel();
  ann.match.confirmed.world.components.Loadout.range[1] = 7;
  net.run(1000);
  assert.equal([ann.match.resyncs, ann.match.world.components.Loadout.range[1]], [1, 3]);
  ann.word = STEER | BOMB;
  net.runUntil(() => ann.isDone);
  assert.is(ann.hash, publicHash(truthOf(net)));
});

test('through a short absence the stand-in lays no bomb, but gets out of the way of one', () => {
  const [net, ann, bob] = duel();
  ann.word = steer(1, 0);
  net.run(400);
  ann.word = STEER | BOMB;
  net.run(300);
  ann.link.cut();
  net.run(9000);
  const count = (kind) => bob.events.filter((event) => event.kind === kind).length;
  assert.equal(['bombLaid', 'detonated', 'downed'].map(count), [1, 1, 0]);
  assert.equal([bob.match.botSeats, bob.match.names, bob.news], [0b01, ['Ann', 'Bob'], []]);
});

test('then a bot plays under its own name, and the seat is there to come back to until the match ends', () => {
  const [net, ann, bob] = duel({ settings: { ...MEADOW, options: { ...MEADOW.options, wins: '5' } } });
  ann.link.cut();
  net.run(LIMITS.returnMs + 500);
  assert.ok(bob.events.some(({ kind }) => kind === 'bombLaid'));
  assert.equal([bob.room.members.length, bob.match.names], [1, ['', 'Bob']]);
  const back = net.join('Ann');
  net.run(500);
  assert.equal([back.match.ownSeats, bob.match.botSeats, bob.match.names], [[0], 0, ['Ann', 'Bob']]);
  assert.equal(bob.room.names, ['Ann', 'Bob']);
  assert.equal(bob.news, [
    'Ann is away. A bot plays on.',
    'Ann has left. A bot plays on. You are the host now.',
    'Ann is back.',
  ]);
});

test('a new tab gets the seat of a closed or hidden one on its device, and never that of one in use', () => {
  const net = new VirtualRoom({ settings: MEADOW });
  const tab = (key, options) =>
    net.join('Ann', { key: key.padEnd(16, '-'), deviceKey: 'd'.repeat(16), steer: () => STEER, ...options });
  const [first, second] = [tab('first'), tab('second')];
  net.start(first, second);
  assert.equal([first.match.ownSeats, second.match.ownSeats, tab('third').match.ownSeats], [[0], [1], []]);
  second.link.cut();
  assert.equal(tab('eye', { watches: true }).match.ownSeats, []);
  assert.equal(tab('stranger', { deviceKey: 'e'.repeat(16) }).match.ownSeats, []);
  assert.equal(tab('reopened').match.ownSeats, [1]);
  net.framed.delete(first);
  net.run(2500);
  assert.equal(tab('in front').match.ownSeats, [0]);
  assert.match(first.reason, 'another tab');
});

test('one who was cut off as the match ended still gets its ending and its replay', () => {
  const [net, ann, bob] = duel();
  bob.word = STEER | BOMB;
  net.run(2000);
  ann.link.cut();
  net.runUntil(() => bob.isDone);
  net.connect(ann.roomClient);
  net.runUntil(() => ann.isDone, 1000);
  assert.equal([ann.hash, ann.replay], [bob.hash, bob.replay]);
});

test('a hidden or stalled client holds nobody up: it stops, a bot steps in, and it catches up', () => {
  for (const isHidden of [true, false]) {
    const [net, ann, bob] = duel({ settings: { ...MEADOW, options: { ...MEADOW.options, wins: '5' } } });
    function pause(isPaused) {
      if (isHidden) net.framed[isPaused ? 'delete' : 'add'](ann);
      else ann.link.isStalled = isPaused;
    }
    const { tick } = bob.match.world.state;
    pause(true);
    net.run(4000);
    assert.ok(Math.abs(bob.match.world.state.tick - tick - 240) <= 2);
    assert.is(bob.match.botSeats, 0b01);
    pause(false);
    if (isHidden) ann.frame(4000);
    net.run(4000);
    assert.is(bob.match.botSeats, 0);
    assert.ok(Math.abs(ann.match.world.state.tick - bob.match.world.state.tick) <= 6);
  }
});

test('a bomb pressed in a long stall is dropped, not laid somewhere else later', () => {
  const [net, ann, bob] = duel();
  ann.link.isStalled = true;
  ann.word = STEER | BOMB;
  net.run(1200);
  ann.link.isStalled = false;
  net.run(1000);
  assert.not.ok(bob.events.some(({ kind }) => kind === 'bombLaid'));
});

test('when every person is out, the bots finish at triple speed; and a rematch follows', () => {
  const [net, ann, bob] = duel({ settings: { ...ONE_ROUND, options: { ...ONE_ROUND.options, rim: 'off' } } });
  ann.word = bob.word = STEER | BOMB;
  net.runUntil(() => ann.match.isFastForward, 6000);
  net.run(1000);
  const { tick } = ann.match.world.state;
  net.run(1000);
  assert.ok(Math.abs(ann.match.world.state.tick - tick - 180) < 10);
  net.runUntil(() => ann.isDone && bob.isDone);
  net.start(ann, bob);
  assert.equal([ann.match.serial, bob.match.world.state.phase], [2, Phase.countdown]);
});

test('a busy server does not hurry', () => {
  const settings = { ...ONE_ROUND, options: { ...ONE_ROUND.options, rim: 'off' } };
  const [net, ann, bob] = duel({ settings, capacity: { mayStart: () => true, mayHurry: () => false } });
  ann.word = bob.word = STEER | BOMB;
  net.run(7000);
  const { Fighter } = ann.match.world.components;
  assert.equal(
    [Fighter.lives[1], Fighter.lives[2], ann.match.isOver, ann.match.isFastForward],
    [0, 0, false, false],
  );
});

test('a client cannot move a seat that is not its own', () => {
  const [net, ann, bob] = duel();
  const eye = net.join('Eye');
  const command = (words) => writeInputCommand(1, { serial: 900, tick: 0, words });
  const before = [0, 1].map((seat) => xOf(truthOf(net), seat));
  eye.link.send(command([steer(1, 0)]));
  net.run(300);
  assert.is(xOf(truthOf(net), 0), before[0]);
  ann.link.send(command([STEER, steer(-1, 0)]));
  net.run(300);
  assert.is(xOf(truthOf(net), 1), before[1]);
  bob.link.send(command([1 << 20]));
  net.run(300);
  assert.match(ann.reason, /words for 2 seats, and 1 are yours/);
  assert.match(bob.reason, /no input/);
});

test('a room that drains tells its players, finishes its match, and closes', () => {
  const [net, ann] = duel();
  net.room.drain(120);
  ann.word = STEER | BOMB;
  net.runUntil(() => ann.reason !== undefined && ann.isDone);
  assert.match(ann.notices[0], /shutting down.*120 s/);
  assert.ok(net.room.isClosed);
});

const damaged = (samples) =>
  fc.tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(255), fc.nat(3)).map(([sample, at, byte, cut]) => {
    const bytes = sample.slice(0, sample.length - (cut === 3 ? 1 : 0));
    bytes[at % bytes.length] = byte;
    return bytes;
  });

test('a damaged message is read, or refused with a cause, and never breaks the room', () => {
  const [net, ann] = duel({ settings: { ...MEADOW, options: { ...MEADOW.options, wins: '5' } } });
  const requests = [
    { kind: 'sit', seat: 1, isExtra: true },
    { kind: 'stand', seat: 7 },
    { kind: 'settings', settings: ONE_ROUND },
  ];
  const samples = [
    ...requests.map(writeJson),
    writeInputCommand(1, { serial: 1, tick: 200, words: [STEER] }),
  ];
  let refused = 0;
  fc.assert(
    fc.property(fc.oneof(damaged(samples), fc.uint8Array({ maxLength: 40 })), (bytes) => {
      const connection = { send() {}, close: () => refused++ };
      net.room.receive(connection, writeJson(hello('k'.repeat(16), '')));
      net.room.receive(connection, bytes);
      net.run(10);
    }),
    seeded(300),
  );
  assert.ok(refused > 200);
  assert.equal([ann.reason, ann.match.resyncs], [undefined, 0]);
  assert.throws(
    () => readClientMessage(Uint8Array.of(9)),
    (error) => error instanceof InputError,
  );
});

test('a damaged message from the server ends the connection or is repaired, and never throws', () => {
  const [, ann] = duel();
  const samples = [...new Map(ann.link.received.map((bytes) => [bytes[0], bytes])).values()];
  const snapshot = samples.find((bytes) => readServerMessage(bytes).kind === 'snapshot');
  let ended = 0;
  fc.assert(
    fc.property(damaged(samples), (bytes) => {
      const pilot = new VirtualRoom().join('Ann');
      for (const message of [snapshot, bytes]) pilot.roomClient.receive(message);
      for (let frame = 0; frame < 20; frame++) pilot.frame(16);
      if (/cannot be right/.test(pilot.reason)) ended++;
    }),
    seeded(150),
  );
  assert.ok(ended > 30);
});

test.run();
