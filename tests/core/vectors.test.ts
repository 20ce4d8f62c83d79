import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { integerSqrt, lengthOf, scaleToLength, turnTowards } from '../../src/core/vectors.ts';
import { seeded } from '../support/soak.ts';

const coordinate = fc.integer({ min: -(2 ** 25), max: 2 ** 25 });
const vector = fc.record({ x: coordinate, y: coordinate }).filter(({ x, y }) => x !== 0 || y !== 0);
const angleBetween = (a, b) => Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));

test('a square root is exact on both sides of a square', () => {
  const property = fc.property(fc.integer({ min: 1, max: 2 ** 26 }), (root) =>
    assert.equal([integerSqrt(root * root - 1), integerSqrt(root * root)], [root - 1, root]),
  );
  fc.assert(property, seeded(200));
  assert.equal([lengthOf({ x: -3, y: 4 }), lengthOf({ x: 1, y: 1 })], [5, 1]);
});

test('a scaled vector is whole, has the length and the direction, and mirrors exactly', () => {
  const property = fc.property(vector, fc.integer({ min: 100, max: 10_000 }), (from, length) => {
    const { x, y } = scaleToLength(from, length);
    assert.ok(Number.isInteger(x) && Number.isInteger(y));
    assert.ok(Math.abs(Math.hypot(x, y) - length) < 0.71);
    assert.ok(angleBetween(from, { x, y }) < 0.008);
    assert.equal(scaleToLength({ x: -from.x, y: -from.y }, length), { x: 0 - x, y: 0 - y });
  });
  fc.assert(property, seeded(200));
  assert.equal(scaleToLength({ x: 1, y: 1 }, 100), { x: 71, y: 71 });
  assert.equal(scaleToLength({ x: 0, y: 0 }, 100), { x: 0, y: 0 });
});

test('turning keeps the speed and the limit, and comes round to any target', () => {
  const property = fc.property(vector, vector, (start, target) => {
    let velocity = scaleToLength(start, 200);
    for (let tick = 0; tick < 36; tick++) {
      const turned = turnTowards(velocity, target, 200, 20);
      assert.ok(angleBetween(velocity, turned) < 0.115 && Math.abs(lengthOf(turned) - 200) <= 1);
      velocity = turned;
    }
    assert.equal(velocity, scaleToLength(target, 200));
  });
  fc.assert(property, seeded(100));
});

test('it turns from dead astern, sets off from rest, and holds its course on top of the target', () => {
  const [east, west, none] = [
    { x: 100, y: 0 },
    { x: -5, y: 0 },
    { x: 0, y: 0 },
  ];
  assert.equal(turnTowards(east, west, 100, 10), { x: 100, y: 10 });
  assert.equal(turnTowards(none, west, 100, 10), { x: -100, y: 0 });
  assert.equal(turnTowards(east, none, 100, 10), east);
});

test.run();
