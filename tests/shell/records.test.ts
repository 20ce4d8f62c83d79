import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mergeRecords } from '../../src/shell/storage/records.ts';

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

test.run();
