import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { splitBots } from '../../src/cli/bots/bot-list.ts';
import { rate } from '../../src/cli/bots/ratings.ts';
import { rotateSeats, shareSeeds } from '../../src/cli/bots/schedule.ts';
import { standingsOf } from '../../src/cli/bots/standings.ts';
import { createRandom, nextBits } from '../../src/core/random.ts';

const duels = (first, second, wins, losses) =>
  Array.from({ length: wins + losses }, (_, game) => ({
    first,
    second,
    share: Number(game < wins),
    weight: 1,
  }));

test('three wins in four is 191 points, and its interval is that of a binomial', () => {
  // Each is 400 log10(3) / 2 from the mean, and 1.96 × 173.7 / √(4000 × 3/16) / 2 is 6.2.
  assert.equal(rate(2, duels(0, 1, 3000, 1000)), [
    { rating: 1595, uncertainty: 6 },
    { rating: 1405, uncertainty: 6 },
  ]);
});

test('a bot that wins every game has a finite rating, with a wide interval', () => {
  const [{ rating, uncertainty }] = rate(2, duels(0, 1, 20, 0));
  assert.ok(rating > 1750 && rating < 2000 && uncertainty > 150, `${rating} ± ${uncertainty}`);
});

test('the intervals of four-seat games hold the true rating about 95 times in 100', () => {
  const random = createRandom('coverage');
  const truth = [1700, 1550, 1500, 1450, 1300];
  const gumbel = () => -Math.log(-Math.log((nextBits(random) + 0.5) / 2 ** 30));
  let held = 0;
  for (let trial = 0; trial < 200; trial++) {
    const games = rotateSeats(5, 4, 30, `${trial}`).map(({ entrants }) => {
      const forms = entrants.map((entrant) => (truth[entrant] * Math.LN10) / 400 + gumbel());
      return entrants.map((entrant, team) => ({
        entrant,
        team,
        place: 1 + forms.filter((form) => form > forms[team]).length,
        score: 0,
      }));
    });
    for (const { bot, rating, uncertainty } of standingsOf(truth.map(String), games, true))
      held += Math.abs(rating - Number(bot)) <= uncertainty;
  }
  assert.ok(held > 930 && held < 990, `${held} of 1000`);
});

test('a fault is last and no win, and apart a win counts before a score', () => {
  const finish = (entrant, more) => ({
    entrant,
    team: entrant,
    place: 2,
    score: 0,
    hasWon: false,
    hasFault: false,
    ...more,
  });
  const brief = (standings) => standings.map(({ bot, wins, faults }) => [bot, wins, faults]);
  assert.equal(
    brief(
      standingsOf(['a', 'b'], [[finish(0, { place: 1, hasWon: true, hasFault: true }), finish(1)]], true),
    ),
    [
      ['b', 0, 0],
      ['a', 0, 1],
    ],
  );
  const apart = [finish(0, { score: 5 }), finish(1, { score: 9 }), finish(2, { score: 1, hasWon: true })];
  assert.equal(
    brief(standingsOf(['a', 'b', 'c'], [apart], false)).map(([bot]) => bot),
    ['c', 'b', 'a'],
  );
});

test('in whole rounds every bot has every seat equally often, and apart all have the same seeds', () => {
  for (const [bots, seats] of [
    [2, 2],
    [2, 4],
    [3, 4],
    [9, 4],
  ]) {
    const fixtures = rotateSeats(bots, seats, 3 * bots, 's');
    for (let seat = 0; seat < seats; seat++)
      for (let bot = 0; bot < bots; bot++)
        assert.is(fixtures.filter(({ entrants }) => entrants[seat] === bot).length, 3);
  }
  assert.equal(
    shareSeeds(2, 2, 2).map(({ number, entrants }) => `${number}:${entrants}`),
    ['1:0,0', '1:1,1', '2:0,0', '2:1,1'],
  );
});

test('a comma ends a bot, unless it is quoted in a command', () => {
  assert.equal(splitBots(`hard, exec:node -e "f(a,\\",b)" 'c,d',it's.mjs,bob's.mjs,`), [
    'hard',
    `exec:node -e "f(a,\\",b)" 'c,d'`,
    "it's.mjs",
    "bob's.mjs",
    '',
  ]);
});

test.run();
