import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bestScoresOf, mergeRecords, withAttempt } from '../../src/shell/storage/records.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';

const entry = (played, bestScore, ...times) => ({
  played,
  won: times.length,
  bestScore,
  bestTimes: times.map((ms) => ({ ms, day: '2030-01-01' })),
});

test('merged records keep the better of each figure and the five best times, once each', () => {
  const ours = { shared: entry(9, 10, 2, 4, 6), own: entry(1, 1) };
  const theirs = { shared: entry(4, 70, 1, 2, 3, 5), other: entry(2, 2) };
  const merged = mergeRecords(ours, theirs);
  assert.equal(merged, { ...ours, ...theirs, shared: { ...entry(9, 70, 1, 2, 3, 4, 5), won: 4 } });
  assert.equal(mergeRecords(merged, theirs), merged);
});

test("of two daily records the later day's is kept whole, whichever is imported", () => {
  const earlier = { daily: { ...entry(9, 90, 1), day: '2030-01-01' } };
  const later = { daily: { ...entry(1, 10), day: '2030-01-02' } };
  assert.equal([mergeRecords(earlier, later), mergeRecords(later, earlier)], [later, later]);
});

test('the five best scores keep the one that 0.1 stored, and a tie goes behind', () => {
  const contest = { mode: 'descent', rules: 'classic', difficulty: 'easy' };
  const key = 'descent/classic/easy';
  const old = { [key]: entry(3, 50) };
  let records = old;
  const places = [20, 50, 90, 20, 0, 30, 10].map((score) => {
    const attempt = withAttempt(records, contest, { isWon: false, score, ms: 1, day: '2030-01-02' });
    records = attempt.records;
    return attempt.places.score;
  });
  assert.equal(places, [1, 1, 0, 4, undefined, 3, undefined]);
  assert.equal(
    bestScoresOf(records[key]).map(({ score, day }) => `${score} ${day}`),
    ['90 2030-01-02', '50 ', '50 2030-01-02', '30 2030-01-02', '20 2030-01-02'],
  );
  for (const [ours, theirs] of [
    [records, records],
    [records, old],
    [old, records],
  ])
    assert.equal(mergeRecords(ours, theirs), records);
});

test("the results and the records show the five best with their dates, under the menu's names", async () => {
  const field = await openField({ difficulty: 'easy', seed: 'best' });
  const bestTimes = [
    { ms: 10, day: '2028-07-04' },
    ...[70, 80, 90, 99].map((s) => ({ ms: s * 1000, day: '2030-01-01' })),
  ];
  const records = { 'minefield/no-guess/easy': { played: 5, won: 5, bestScore: 0, bestTimes } };
  field.app.dispatch({ kind: 'loaded', stored: { records } });
  field.dig(4, 4);
  field.clear();
  field.playToEnd();
  assert.match(
    field.words(),
    /0\.01 \| \d\.\d\d \| 1:10\.00 \| 1:20\.00 \| 1:30\.00 \| 2028 \| New! \| 1 Jan \| 1 Jan \| 1 Jan/,
  );
  assert.match(field.words(), 'Minefield - No-guess - Beginner - seed best | Your best times');
  await field.choose('title', 'records');
  const shown = field
    .screen()
    .rows.flat()
    .flatMap(({ options, index }) => options?.[index].label ?? []);
  assert.equal(shown, ['Minefield', 'No-guess', 'Intermediate']);
  field.driver.send({ kind: 'picked', widget: 'difficulty', index: 0 });
  field.frames(1);
  assert.match(field.words(), /1\. \| 0\.01 \| 4 Jul 2028 .* 5\. \| 1:30\.00 \| 1 Jan \| Won 6 of 6/);
});

test('the journal leads to the records of its mode, and back', async () => {
  const player = await openApp();
  await player.choose('heist', 'journal', 'records');
  assert.is(player.app.model.recordsOf.mode, 'heist');
  await player.choose('back');
  assert.is(player.screen().name, 'journal');
});

test.run();
