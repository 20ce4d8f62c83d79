import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { padInputsOf } from '../../src/drivers/browser/input/pad-inputs.ts';
import { Stick } from '../../src/drivers/browser/input/touch-stick.ts';

/** Each change of direction as a thumb goes through some points, from 0,0. */
function pushes(...points) {
  const stick = new Stick(0, 0);
  const directions = points.map(([x, y]) => {
    stick.moveTo(x, y);
    return stick.direction ?? 'none';
  });
  return directions.filter((direction, index) => direction !== directions[index - 1]).join(' ');
}

test('a trembling thumb never lets go and pushes again, which would dig beside a number', () => {
  assert.is(pushes([8, 0], [5, 0], [8, 1], [5, -1], [9, 0]), 'right');
  assert.is(pushes([0, 0], [3, 3], [-6, 0], [0, 6]), 'none');
});

test('coming back to the middle lets go, and the middle trails a thumb that goes far', () => {
  assert.is(pushes([10, 0], [2, 0], [10, 0]), 'right none right');
  assert.is(pushes([100, 0], [86, 0], [76, 0]), 'right none left');
});

test('a push near the diagonal keeps its direction, and a turn never passes through none', () => {
  assert.is(pushes([12, 0], [10, 9], [9, 10], [10, 9]), 'right');
  assert.is(pushes([12, 0], [9, -9], [5, -11], [0, -12]), 'right up');
});

test('a hat on one axis gives the four sides, and triggers at rest give nothing', () => {
  const pad = (hat) => ({ mapping: '', buttons: [], axes: [0, 0, -1, 0, 0, 1, 0, 0, 0, hat] });
  const inputs = padInputsOf(pad(3.28));
  const down = (hat) =>
    inputs
      .filter(({ read }) => read(pad(hat), false))
      .map(({ name }) => name)
      .join();
  assert.equal([3.28, 1.28, 0, -1, -5 / 7, 1 / 7, 5 / 7, 1].map(down), [
    '',
    '',
    '',
    'hatUp',
    'hatUp,hatRight',
    'hatDown',
    'hatLeft',
    'hatUp,hatLeft',
  ]);
});

test.run();
