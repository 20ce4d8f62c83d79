import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LoadControl } from '../../src/server/matches/load-control.ts';

const STEP_MS = 250;
const COUNTDOWN_MS = 2000;

/** A process on a virtual clock. A room's `cost` is its share of the core once its countdown is over. */
function simulate(limit = 0.75) {
  const control = new LoadControl(limit);
  const server = { control, rooms: [], peak: 0 };
  server.open = (count, kind, cost) =>
    server.rooms.push(...Array.from({ length: count }, () => ({ kind, cost, ageMs: undefined })));
  server.playing = () => server.rooms.filter(({ ageMs }) => ageMs !== undefined);
  server.run = (seconds) => {
    for (let ms = 0; ms < 1000 * seconds; ms += STEP_MS) {
      for (const room of server.rooms)
        if (room.ageMs === undefined && control.mayStart(room, room.kind)) room.ageMs = 0;
      const costOf = ({ ageMs, cost }) => (ageMs < COUNTDOWN_MS ? cost / 10 : cost);
      const demand = server.playing().reduce((total, room) => total + costOf(room), 0);
      for (const room of server.playing()) {
        for (let update = 0; update < Math.round(5 / Math.max(1, demand)); update++)
          control.noteUpdate(room, 50 * costOf(room));
        room.ageMs += STEP_MS;
      }
      server.peak = Math.max(server.peak, demand);
      control.sample(STEP_MS, STEP_MS * Math.min(1, demand));
    }
  };
  return server;
}

test('however many rooms get ready at once, and whatever they cost, the core is filled and not overfilled', () => {
  for (const cost of [0.004, 0.02, 0.1]) {
    const server = simulate();
    server.open(400, 'only', cost);
    server.run(60);
    assert.ok(server.peak > 0.65 && server.peak < 0.85, `${server.peak} at a cost of ${cost}`);
    assert.equal([server.control.isFull, server.control.pace], [true, 1]);
    assert.is(server.control.waiting, 400 - server.playing().length);
  }
});

test('cheap matches do not vouch for a dear kind', () => {
  const server = simulate();
  server.open(50, 'cheap', 0.004);
  server.run(30);
  assert.equal([server.playing().length, server.control.isFull], [50, false]);
  server.open(100, 'dear', 0.04);
  server.run(30);
  assert.ok(server.peak > 0.65 && server.peak < 0.85, String(server.peak));
});

test('a guess refuses no room, and delays a match by seconds at most', () => {
  const server = simulate();
  server.open(20, 'cheap', 0.004);
  server.run(1);
  assert.equal([server.control.waiting > 0, server.control.isFull], [true, false]);
  server.run(5);
  assert.is(server.control.waiting, 0);
});

test('rooms start in the order that they got ready, and one that gives up holds nobody back', () => {
  const server = simulate();
  server.open(12, 'dear', 0.08);
  server.run(20);
  const playing = server.playing();
  const [quitter, next] = server.rooms.slice(playing.length);
  server.control.endMatch(playing[0]);
  server.rooms = server.rooms.filter((room) => room !== quitter && room !== playing[0]).toReversed();
  server.run(20);
  assert.equal(
    server.playing().filter((room) => !playing.includes(room)),
    [next],
  );
});

test('with no limit every match starts, and the slow pace is reported', () => {
  const server = simulate(1);
  server.open(125, 'dear', 0.02);
  server.run(20);
  const { waiting, isFull, pace } = server.control;
  assert.equal([waiting, isFull, pace.toFixed(2)], [0, false, '0.40']);
});

test('no match hurries while the core is nearly full', () => {
  const control = new LoadControl(0.75);
  const mayHurryAt = (load) => control.sample(100, load) ?? control.mayHurry;
  assert.equal([80, 95].map(mayHurryAt), [true, false]);
});

test.run();
