import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Events } from '../../../src/engine/events.ts';
import { resolveSetup, rulesFor } from '../../../src/engine/setup.ts';
import { createArenaBot } from '../../../src/modes/arena/bot/bots.ts';
import { landingCell } from '../../../src/modes/arena/sim/bombs.ts';
import { Phase } from '../../../src/modes/arena/sim/components.ts';
import { isSittingOut, knockOut } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { aimedReach, isRiding } from '../../../src/modes/arena/sim/rim.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { BOMB, SPECIAL } from '../../../src/systems/steering.ts';
import {
  A,
  advance,
  B,
  bombsOf,
  C,
  cellIn,
  DOWN,
  isAlive,
  LEFT,
  looksLike,
  placeOf,
  RIGHT,
  STOP,
  UP,
  worldFrom,
} from '../../support/arena.ts';
import { serverHash } from '../../support/online/sockets.ts';
import { VirtualRoom } from '../../support/online/virtual-room.ts';

/** Ticks to ride one cell, and for a lobbed bomb to cross one. */
const RIDE = 10;
const FLY = 16;

/** The drawn world, once A has been knocked out and has had time to reach the rim. */
function withRider(drawing, changes) {
  const world = worldFrom(drawing, changes);
  knockOut(world, A, 0, new Events());
  advance(world, PARTY.boardingTicks);
  return world;
}

function tap(world, key, ticks = RIDE) {
  advance(world, 1, key);
  advance(world, ticks - 1, STOP);
}

const YARD = `
  .A..
  ....
  ....
  B..C`;

test('the rim is on in a new party match, can be turned off, and is never classic', () => {
  const hasRim = (typed) => rulesFor(arena, resolveSetup([arena], { mode: 'arena', ...typed }, '')).hasRim;
  assert.equal([{}, { rim: 'OFF' }, { rules: 'classic' }].map(hasRim), [true, false, false]);
  assert.throws(() => hasRim({ rules: 'classic', rim: 'on' }), /rim/);
  const world = withRider(YARD, { hasRim: false });
  assert.equal([isRiding(world, A), advance(world, 1, BOMB), isSittingOut(world, 0)], [false, [], true]);
});

test('a knocked-out fighter comes back at the nearest free place of the rim, and is still out', () => {
  const world = worldFrom('.A..\n.B..\n....\nD..C');
  for (const fighter of [A, B]) knockOut(world, fighter, 0, new Events());
  assert.equal(advance(world, PARTY.boardingTicks - 1, BOMB), []);
  assert.equal(advance(world, 1), ['boarded', 'boarded']);
  assert.equal([placeOf(world, A), placeOf(world, B), isAlive(world, A)], [[1, -1], [-1, 1], false]);
});

test('a tap rides one cell, and nobody stops in a corner', () => {
  const world = withRider(YARD);
  tap(world, LEFT);
  assert.equal(placeOf(world, A), [0, -1]);
  tap(world, LEFT, 3 * RIDE);
  assert.equal(placeOf(world, A), [-1, 0]);
});

test('the four keys go all the way round, and the key into a corner leaves the aim alone at first', () => {
  const world = withRider(YARD);
  const legs = [
    [RIGHT, 13, [13, 0]],
    [DOWN, 12, [12, 11]],
    [LEFT, 14, [-1, 10]],
    [UP, 12, [0, -1]],
  ];
  for (const [key, cells, end] of legs) {
    advance(world, (cells + 1) * RIDE, key);
    assert.equal([placeOf(world, A), world.components.Rider.reach[A]], [end, 3]);
  }
});

test('steering across the rim moves the aim from one open cell to the next, up to six in', () => {
  const world = withRider('BA\n#.\n#+\n#.\n##\n#.\n#.\nC.');
  const reaches = [STOP, DOWN, DOWN, DOWN, UP, UP, UP, UP].map(
    (key) => tap(world, key) ?? aimedReach(world, A),
  );
  assert.equal(reaches, [2, 4, 6, 6, 4, 2, 1, 1]);
});

test('with no open cell in reach, nothing is lobbed and no reload is spent', () => {
  const world = withRider('BA#C');
  tap(world, RIGHT);
  assert.equal([advance(world, 1, BOMB), world.components.Rider.reloadTicks[A]], [[], 0]);
});

test('a lobbed bomb flies over crates, burns a slow fuse once down, and earns its knock-out', () => {
  const world = withRider('.A.\n.+.\n..B\nC..');
  assert.equal(advance(world, 3 * FLY, BOMB), ['lobbed', 'bounced']);
  looksLike(world, '...\n.+.\n.xB\nC..');
  assert.equal(advance(world, PARTY.lobFuseTicks - 1), []);
  advance(world, 4);
  assert.equal([isAlive(world, B), world.components.Scorecard.knockouts[A]], [false, 1]);
  advance(world, 4);
  assert.equal([world.state.phase, world.state.winner], [Phase.interval, 2]);
  advance(world, PARTY.intervalTicks);
  assert.equal([isRiding(world, A), isAlive(world, A), world.state.round], [false, true, 2]);
});

test('it bounces off a fighter, and the mark shows where it lands in every tick of the flight', () => {
  const world = withRider('.A\n..\n.B\n.+\nC.');
  advance(world, 1, SPECIAL);
  for (let tick = 1; tick < 5 * FLY; tick++) {
    assert.is(landingCell(world, bombsOf(world)[0]), cellIn(1, 4));
    advance(world, 1);
  }
  looksLike(world, '..\n..\n.B\n.+\nCx');
});

test('the next bomb is ready six seconds later', () => {
  const world = withRider(YARD);
  const ticks = Array.from({ length: 400 }, (_, tick) =>
    advance(world, 1, BOMB).includes('lobbed') ? tick : [],
  );
  assert.equal(ticks.flat(), [0, 361]);
});

test('a rider sits out only after doing nothing for a while, and a key brings him back', () => {
  const world = withRider(YARD);
  advance(world, PARTY.rimIdleTicks - 2, STOP);
  assert.not.ok(isSittingOut(world, 0));
  advance(world, 1);
  assert.ok(isSittingOut(world, 0));
  advance(world, 1, RIGHT);
  assert.not.ok(isSittingOut(world, 0));
});

/** Bots play the named seats, by name. Returns the kinds of the events. */
function play(world, ticks, ...names) {
  const bots = names.map((name, seat) => (name ? createArenaBot(world, name, seat, 'rim') : () => 0));
  return Array.from({ length: ticks }, () => advance(world, 1, ...bots.map((bot) => bot()))).flat();
}

const FIELD = ['.A...........', ...Array(8).fill('.............'), 'C.........B..'].join('\n');

test('a bot rides to a rival who stands still, and knocks him out', () => {
  for (const name of ['easy', 'normal', 'hard']) {
    const world = withRider(FIELD);
    play(world, 600, name);
    assert.is(world.components.Scorecard.knockouts[A], 1, name);
  }
});

test('a bot lobs nothing beside its team-mate', () => {
  const world = withRider('.A...\n.....\n..BC.', { teams: 2 });
  assert.equal([play(world, 600, 'hard').includes('lobbed'), isAlive(world, C)], [false, true]);
});

test('a bot spares two rivals who shelter together, since one bomb would end the round in a draw', () => {
  const lobs = ['..BC.....', '..B.....C'].map((row) =>
    play(withRider(`.A.......\n.........\n${row}`), 300, 'normal').includes('lobbed'),
  );
  assert.equal(lobs, [false, true]);
});

test('bots dodge lobbed bombs', () => {
  const world = withRider(FIELD);
  const lobs = play(world, 1800, 'hard', 'dodger', 'dodger').filter((kind) => kind === 'lobbed');
  assert.equal([lobs.length >= 3, isAlive(world, B), isAlive(world, C)], [true, true, true]);
});

test('online, a rider moves and lobs before the server has heard, and ends with its world', () => {
  const settings = { rules: 'party', difficulty: 'normal', options: { wins: '1', board: 'meadow' } };
  const table = new VirtualRoom({ settings, delayMs: 100 });
  let word = STOP | BOMB;
  const pilot = table.join('Ann', { steer: () => word });
  table.start(pilot);
  table.runUntil(() => pilot.match && !isAlive(pilot.match.world, A));
  word = STOP;
  table.runUntil(() => isRiding(pilot.match.world, A));
  const [shown, real] = [pilot.match.world, table.room.match.game.world].map(
    (world) => world.components.Rider,
  );
  table.run(500);
  const start = real.along[A];
  word = RIGHT | BOMB;
  table.run(40);
  assert.equal(
    [shown.along[A] > start, shown.reloadTicks[A] > 0, real.along[A], real.reloadTicks[A]],
    [true, true, start, 0],
  );
  table.run(400);
  assert.ok(real.along[A] > start && real.reloadTicks[A] > 0);
  word = STOP;
  table.runUntil(() => pilot.isDone);
  assert.equal([pilot.hash, pilot.match.resyncs], [serverHash(pilot.replay), 0]);
});

test.run();
