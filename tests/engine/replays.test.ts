import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { columnsOf } from '../../src/engine/columns/columns.ts';
import { encodeWorld } from '../../src/engine/columns/encoding.ts';
import { readReplay } from '../../src/engine/files/read.ts';
import { writeReplay } from '../../src/engine/files/write.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { TickCheck } from '../../src/engine/replay/tick-check.ts';
import { LEAVE } from '../../src/modes/descent/sim/input.ts';
import { encodeInput, Verb } from '../../src/modes/minefield/sim/input.ts';
import { longRun, TWENTY_MINUTES } from '../../src/tools/bench/long-run.ts';
import { hashedGame, hashOf, MODES, newGame, playOn } from '../support/games.ts';
import { seeded, soakCount } from '../support/soak.ts';

const CAVE = hashedGame({ mode: 'descent', difficulty: 'easy' }, 2000);
const MATCH = hashedGame({ mode: 'arena', rules: 'classic' }, 1300);
const BOARD = hashedGame({ mode: 'minefield' }, 999);

const playerOf = (game) => new ReplayPlayer(readReplay(writeReplay(game), 'film', MODES));
const eventsOf = ({ events }) => events.items.slice(0, events.count).map((event) => ({ ...event }));
const startsOf = (game) => game.recording.chapters.map((chapter) => chapter.start);

function playedOut(player) {
  while (player.position < player.length) player.step();
  return player;
}

for (const { game, hashes } of [CAVE, MATCH, BOARD]) {
  test(`${game.mode.id}: any mix of steps, seeks and preparing shows the world as it was`, () => {
    const move = fc.oneof(
      fc.nat(hashes.length - 1).map((position) => (player) => player.seek(position)),
      fc.integer({ min: -130, max: 130 }).map((steps) => (player) => player.seek(player.position + steps)),
      fc.constant((player) => player.seek(player.position - 1)),
      fc.constant((player) => player.step()),
      fc.constant((player) => player.prepare()),
    );
    const property = fc.property(fc.array(move, { minLength: 30, maxLength: 30 }), (moves) => {
      const player = playerOf(game);
      const { world } = player.game;
      for (const makeMove of moves) {
        makeMove(player);
        assert.is(hashOf({ world }), hashes[player.position]);
      }
      assert.is(player.firstBadTick, undefined);
    });
    fc.assert(property, seeded(4));
    assert.equal(playedOut(playerOf(game)).game.result(), game.result());
  });
}

/** A player of the match, whose mode counts its steps and may tamper with the world after each. */
function watchedPlayer(afterStep = (_world) => {}) {
  const { mode } = MATCH.game;
  const counter = { steps: 0 };
  const step = (world, inputs, events) => {
    mode.step(world, inputs, events);
    counter.steps++;
    afterStep(world);
  };
  return { counter, player: new ReplayPlayer({ ...replayOf(MATCH.game), mode: { ...mode, step } }) };
}

test('playing backward costs about two steps a tick, and a prepared seek under 120', () => {
  const { player, counter } = watchedPlayer();
  player.seek(player.length);
  while (player.position > 0) {
    player.seek(player.position - 1);
    assert.is(hashOf(player.game), MATCH.hashes[player.position]);
  }
  assert.ok(counter.steps < 2 * player.length, `${counter.steps} steps`);

  const prepared = watchedPlayer();
  while (!prepared.player.prepare());
  assert.is(prepared.player.position, 0);
  prepared.counter.steps = 0;
  prepared.player.seek(1199);
  assert.is(prepared.counter.steps, 119);
});

test('a diverging replay names the first bad tick, even if the fault lasts only for that tick', () => {
  for (const tick of [1, 599, 600, 601, 1300]) {
    const { player } = watchedPlayer(({ state, cells }) => (cells.burntBy[0] = state.tick === tick ? 1 : 0));
    assert.is(playedOut(player).firstBadTick, tick);
  }
  const { player } = watchedPlayer((world) => world.state.tick === 77 && world.random[3]++);
  player.seek(300);
  while (!player.prepare());
  assert.is(player.firstBadTick, 77);
  assert.is(hashOf(playedOut(player).game), hashOf(MATCH.game), 'the next keyframe puts it right');
});

test('a replay whose seed or result was altered diverges', () => {
  const replay = replayOf(MATCH.game);
  assert.is(new ReplayPlayer({ ...replay, setup: { ...replay.setup, seed: 'other' } }).firstBadTick, 0);
  assert.is(
    playedOut(new ReplayPlayer({ ...replay, lastKeyframe: encodeWorld(newGame(replay.setup).world) }))
      .firstBadTick,
    1300,
  );
});

test('the check of a tick sees a change to any column', () => {
  const { world } = playerOf(CAVE.game).game;
  const check = new TickCheck(world);
  const before = check.take();
  const lastEntity = world.entities.masks[0].findLastIndex(Boolean);
  for (const { name, values, membership } of columnsOf(world)) {
    for (const index of [0, Math.min(membership ? lastEntity : Infinity, values.length - 1)]) {
      values[index] ^= 1;
      assert.is.not(check.take(), before, `${name}[${index}]`);
      values[index] ^= 1;
    }
  }
});

test('a step leaves its events, and a seek leaves none', () => {
  const player = playerOf(BOARD.game);
  const again = newGame(BOARD.game.setup);
  for (const inputs of BOARD.game.recording.play()) {
    again.step(inputs);
    player.step();
    assert.equal(eventsOf(player.game), eventsOf(again));
  }
  assert.is(eventsOf(player.game).at(-1).kind, 'won');
  player.seek(3);
  assert.equal(eventsOf(player.game), []);
  assert.equal(
    [-5, Number.NaN, 2.9, Infinity].map((position) => player.seek(position) ?? player.position),
    [0, 0, 2, player.length],
  );
});

test('there is a keyframe every 30 s and at each generated level, and the moments are marked', () => {
  assert.equal(startsOf(MATCH.game), [0, 600, 1200]);
  assert.equal(startsOf(BOARD.game), [0, 1]);

  const run = playerOf(CAVE.game);
  run.seek(100);
  const game = run.takeOver();
  game.world.cells.tile.fill(
    game.world.tiles.id.openHatch,
    game.world.components.Footing.lastCell[1] - 1,
    game.world.components.Footing.lastCell[1] + 2,
  );
  for (const input of [0, LEAVE, 0]) game.step(Uint32Array.of(input));
  assert.equal(game.moments.at(-1), { tick: 102, kind: 'floor', label: 'moment.floor depth=2' });
  assert.equal(startsOf(game), [0, 102]);

  const party = newGame({ mode: 'arena', players: '2' }, undefined, {
    countdownTicks: 1,
    fuseTicks: 5,
    intervalTicks: 5,
  });
  for (let tick = 0; tick < 30; tick++) party.step(Uint32Array.of(tick === 3 ? 32 : 0, 0));
  assert.equal(
    party.moments.map(({ kind, label }) => `${kind}: ${label}`),
    ['knockout: moment.knockout player=1', 'round: moment.round round=2'],
  );
  assert.equal(startsOf(party), [0, party.moments[1].tick]);
  assert.equal(playerOf(party).moments, party.moments);
});

test('time comes from the tick rate, or from the recorded waits', () => {
  const cave = playerOf(CAVE.game);
  assert.equal(
    [cave.msAt(90), cave.positionAt(1499), cave.positionAt(-1), cave.positionAt(1e9)],
    [1500, 89, 0, 2000],
  );
  for (let position = 0; position <= cave.length; position++)
    assert.is(cave.positionAt(cave.msAt(position)), position);

  const game = newGame({ mode: 'minefield', difficulty: 'easy' });
  for (const waitMs of [250, 0, 40_000, undefined, 1, 2])
    game.step(Uint32Array.of(encodeInput(Verb.flag, 0)), waitMs);
  const board = playerOf(game);
  assert.equal(
    [0, 1, 2, 3, 4, 6].map((position) => board.msAt(position)),
    [0, 250, 250, 40_250, 40_350, 40_353],
  );
  assert.equal(
    [0, 249, 250, 40_249, 1e9].map((ms) => board.positionAt(ms)),
    [0, 0, 2, 2, 6],
  );
  assert.equal(startsOf(game), [0, 3]);
});

test('taking over gives a game of its own, whose recording is cut there and replays', () => {
  const player = playerOf(MATCH.game);
  for (const position of [0, 333, 600, 1300]) {
    player.seek(position);
    const game = player.takeOver();
    assert.equal([hashOf(game), game.recording.ticks], [MATCH.hashes[position], position]);
    assert.equal(
      game.moments,
      MATCH.game.moments.filter(({ tick }) => tick <= position),
    );
    for (let tick = 0; tick < 50; tick++) game.step(Uint32Array.of(37, 0, 0, 0));
    const branch = playedOut(playerOf(game));
    assert.equal(
      [branch.length, branch.firstBadTick, hashOf(branch.game)],
      [position + 50, undefined, hashOf(game)],
    );
    assert.is(hashOf(player.game), MATCH.hashes[position]);
  }
  player.seek(0);
  assert.equal([playedOut(player).firstBadTick, player.length], [undefined, 1300]);
});

test('a replay of a running game stays as it was while the game goes on', () => {
  const game = playOn(newGame({ mode: 'arena', rules: 'classic' }), 50);
  const [replay, hash] = [replayOf(game), hashOf(game)];
  playOn(game, 50);
  const player = playedOut(new ReplayPlayer(replay));
  assert.equal([player.length, hashOf(player.game), player.firstBadTick], [50, hash, undefined]);
  assert.is(playedOut(playerOf(newGame({ mode: 'arena' }))).length, 0);
});

test('a replay of Descent takes under 15 kB a minute, with human-like input', () => {
  const ticks = soakCount(3600, TWENTY_MINUTES);
  const { length } = writeReplay(longRun(ticks));
  assert.ok(length < (300_000 * ticks) / TWENTY_MINUTES, `${length} bytes`);
});

test.run();
