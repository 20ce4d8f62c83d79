import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../../src/core/input-error.ts';
import { chance, createRandom, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { nextOfThree, seedJavaRandom } from '../../../src/modes/arena/sim/java-random.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { CLASSIC } from '../../../src/modes/arena/sim/rules.ts';
import { readScenario, trace } from '../../../src/modes/arena/sim/scenario.ts';
import { soakCount } from '../../support/soak.ts';
import { javaThirds, referenceTrace } from './reference.ts';

const TRACES = 'tests/modes/arena/traces';
const OFFICIAL = '../shared/arena/official-random-game';
const OURS = readdirSync(TRACES)
  .filter((file) => file.endsWith('.json'))
  .map((file) => `${TRACES}/${file.slice(0, -'.json'.length)}`);

const read = (scenario) => readScenario('game.json', JSON.stringify(scenario));

function assertSameStates(actual, expected, name) {
  const tick = expected.findIndex((line, index) => actual[index] !== line);
  if (tick >= 0) assert.is(actual[tick], expected[tick], `${name} differs in state ${tick}`);
  assert.is(actual.length, expected.length);
}

test('there are 24 traces of our own', () => assert.is(OURS.length, 24));

for (const path of [...OURS, OFFICIAL]) {
  const check = existsSync(`${path}.json`) ? test : test.skip;
  check(`the game and the reference both reproduce ${path.split('/').at(-1)}`, () => {
    const text = readFileSync(`${path}.json`, 'utf8');
    const expected = String(gunzipSync(readFileSync(`${path}.jsonl.gz`)))
      .trimEnd()
      .split('\n');
    assertSameStates([...trace(readScenario(path, text))], expected, 'the game');
    assertSameStates(referenceTrace(JSON.parse(text)), expected, 'the reference');
  });
}

/** Anything that the format allows, whether or not a game could start that way. */
function randomScenario(name) {
  const random = createRandom(name);
  const pick = (items) => items[randomBelow(random, items.length)];
  const symbols = pick(['.', '........#+br', '....++#', '..brbr+', '.+', '..#+br']);
  const isWalled = chance(random, 30);
  const symbolAt = (x, y) => (isWalled && (x % 14 === 0 || y % 12 === 0) ? '#' : pick(symbols));
  const spread = pick([1, 2, 4, 15]);
  const [left, top] = [randomBelow(random, 15), randomBelow(random, 13)];
  const players = Array.from({ length: 4 }, () => ({
    x: (left + randomBelow(random, spread)) % 15,
    y: (top + randomBelow(random, spread)) % 13,
    lives: pick([0, 1, 1, 3, 9, 255]),
    bombs: pick([0, 1, 2, 8, 9, 10, 255]),
    range: pick([1, 2, 3, 3, 5, 8, 9, 10, 16, 31, 32]),
  }));
  const ticks = randomBetween(random, 150, 500);
  const [orderPercent, bombPercent] = [pick([3, 10, 40, 100]), pick([1, 5, 30, 100])];
  const inputs = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (let seat = 0; seat < 4; seat++) {
      if (chance(random, orderPercent)) inputs.push([tick, seat, pick(['N', 'E', 'S', 'W', 'stop'])]);
      if (chance(random, bombPercent)) inputs.push([tick, seat, 'bomb']);
    }
  }
  return {
    board: Array.from({ length: 13 }, (_, y) =>
      Array.from({ length: 15 }, (_, x) => symbolAt(x, y)).join(''),
    ),
    players,
    seed: pick([2016, 0, -1, 2 ** 48, 2 ** 53 - 1, 1 - 2 ** 53, randomBetween(random, -1e6, 1e6)]),
    ticks,
    inputs,
  };
}

test('the game agrees with the reference on random scenarios', () => {
  for (let index = 0; index < soakCount(25, 2000); index++) {
    const scenario = randomScenario(`scenario ${index}`);
    assertSameStates([...trace(read(scenario))], referenceTrace(scenario), `scenario ${index}`);
  }
});

function draws(seed, count) {
  const random = new Uint32Array(4);
  seedJavaRandom(random, seed);
  return Array.from({ length: count }, () => nextOfThree(random));
}

test("the random numbers are Java's", () => {
  assert.equal(draws(2016n, 12), [2, 2, 2, 2, 2, 1, 1, 0, 0, 2, 2, 0]);
});

test('a draw that would be biased is made again', () => {
  const MULTIPLIER = 0x5deece66dn;
  // The multiplier's inverse, which steps the generator back from a state with its 31 high bits set.
  const before = BigInt.asUintN(48, (2n ** 48n - 1n - 11n) * 0xdfe05bcb1365n);
  assert.is(BigInt.asUintN(48, before * MULTIPLIER + 11n), 2n ** 48n - 1n);
  assert.equal(draws(before ^ MULTIPLIER, 20), Array.from({ length: 20 }, javaThirds(before ^ MULTIPLIER)));
});

const player = (x, lives) => ({ x, y: 1, lives, bombs: 1, range: 3 });
const PLAIN = {
  board: Array(13).fill('.'.repeat(15)),
  players: [player(1, 1), player(5, 1), player(9, 0), player(13, 0)],
  ticks: 200,
  inputs: [],
};

/** The first state in which the game is over, and its outcome then and at the end of the scenario. */
function ending(changes) {
  const scenario = read({ ...PLAIN, ...changes });
  const outcomes = Array.from(trace(scenario), () => arena.outcome(scenario.world));
  const tick = outcomes.findIndex((outcome) => outcome !== 'playing');
  return [tick, outcomes[tick], outcomes.at(-1)];
}

test('the last player with a life wins, once the other has finished dying', () => {
  assert.equal(ending({ inputs: [[0, 1, 'bomb']] }), [109, 'won', 'won']);
  assert.equal(ending({ inputs: [[0, 0, 'bomb']] }), [109, 'lost', 'lost']);
});

test('nobody wins if the last two die together, but a tick apart is a win that stands', () => {
  const bombsAt = (...ticks) => ({ inputs: ticks.map((tick, seat) => [tick, seat, 'bomb']) });
  assert.equal(ending(bombsAt(0, 0)), [109, 'draw', 'draw']);
  assert.equal(ending(bombsAt(1, 0)), [109, 'won', 'won']);
});

test('a game that starts with at most one player alive is over in state 0', () => {
  const withLives = (...lives) => ({ players: lives.map((count, seat) => player(seat, count)) });
  assert.equal(ending(withLives(1, 0, 0, 0)), [0, 'won', 'won']);
  assert.equal(ending(withLives(0, 0, 0, 0)), [0, 'draw', 'draw']);
});

test('time runs out in state 2401, and more lives win nothing then', () => {
  const players = [player(1, 3), ...PLAIN.players.slice(1)];
  assert.equal(ending({ players, ticks: 2410 }), [2401, 'draw', 'draw']);
});

test('the standard game starts as the recorded ones do', () => {
  const [first] = trace({ world: arena.generate(CLASSIC, '2016'), ticks: 0, words: new Uint32Array() });
  const [expected] = String(gunzipSync(readFileSync(`${TRACES}/game-random-1.jsonl.gz`))).split('\n');
  assert.is(first, expected);
});

test('a byte-order mark, CRLF, letter case and the order of inputs change nothing', () => {
  const inputs = [
    [0, 0, 'E'],
    [3, 0, 'bomb'],
    [20, 0, 'stop'],
  ];
  const clean = { ...PLAIN, board: PLAIN.board.with(1, '..b.r..........'), inputs };
  const typed = { ...clean, inputs: inputs.toReversed() };
  const text = JSON.stringify(typed, null, 2).replace(/"(bomb|stop|\.\.b.*)"/g, (word) => word.toUpperCase());
  const scenario = readScenario('game.json', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
  assert.equal([...trace(scenario)], [...trace(read(clean))]);
});

const withFirst = (changes) => ({ players: PLAIN.players.with(0, { ...PLAIN.players[0], ...changes }) });
for (const [fault, changes, message] of [
  ['a short board', { board: PLAIN.board.slice(1) }, /board: the board is 15×12; it must be 15×13/],
  ['a party tile', { board: PLAIN.board.with(2, '...=...........') }, /board, at 3,2: unknown symbol "="/],
  ['three players', { players: PLAIN.players.slice(1) }, /players: there must be four/],
  ['a player off the board', withFirst({ x: 15 }), /players\.0\.x: .*14/],
  ['no range', withFirst({ range: 0 }), /players\.0\.range: .*1/],
  ['too long a range', withFirst({ range: 33 }), /players\.0\.range: .*32/],
  ['no ticks', { ticks: undefined }, /ticks: /],
  ['too many ticks', { ticks: 1e9 }, /ticks: .*1000000/],
  ['a fractional seed', { seed: 0.5 }, /seed: .*integer/],
  ['a fifth seat', { inputs: [[0, 4, 'N']] }, /inputs\.0\.1: .*3/],
  ['an unknown action', { inputs: [[0, 0, 'jump']] }, /inputs\.0\.2: .*"stop".*"jump"/],
  [
    'two orders at once',
    {
      inputs: [
        [5, 2, 'N'],
        [5, 2, 'stop'],
      ],
    },
    /inputs\.1: player 2 has a second order in tick 5/,
  ],
]) {
  test(`a scenario with ${fault} is refused, with the file, the place and the cause`, () => {
    assert.throws(
      () => read({ ...PLAIN, ...changes }),
      (error) => {
        assert.match(error.message, new RegExp(`^game\\.json: ${message.source}`));
        return error instanceof InputError;
      },
    );
  });
}

test('a file that is not JSON is refused', () => {
  assert.throws(() => readScenario('game.json', '{"board": ['), /game\.json: not JSON/);
});

test.run();
