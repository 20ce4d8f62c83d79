import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createFlashCounter } from '../support/flash-counter.ts';

/** Two seconds of a 30×30 screen, whose field is 10×10. A box `wide`×10 changes between two colours. */
function blinking(hertz, colours, wide = 10) {
  const counter = createFlashCounter(30, 30);
  for (let frame = 0; frame < 120; frame++) {
    const rgba = new Uint8Array(4 * 900);
    const colour = colours[Math.floor((frame * hertz * colours.length) / 60) % colours.length];
    for (let y = 7; y < 17; y++) for (let x = 7; x < 7 + wide; x++) rgba.set(colour, 4 * (30 * y + x));
    counter.add(rgba);
  }
  const { general, red } = counter.result();
  return [general, red];
}
const greys = (...levels) => levels.map((level) => [level, level, level]);

test('a flash is two opposing changes of a tenth of white, over more than a quarter of a field', () => {
  assert.equal(blinking(3, greys(0, 255)), [3, 0]);
  assert.equal(blinking(5, greys(0, 90), 3), [5, 0]);
  assert.equal(blinking(5, greys(0, 88)), [0, 0]);
  assert.equal(blinking(5, greys(0, 255), 2), [0, 0]);
});

test('a change may take several frames, but does not count between two bright states', () => {
  assert.equal(blinking(5, greys(0, 50, 75, 95, 75, 50)), [5, 0]);
  assert.equal(blinking(5, greys(235, 255)), [0, 0]);
});

test('a saturated red flashes even against a grey as bright as itself', () => {
  assert.equal(blinking(5, [[255, 0, 0], ...greys(127)]), [0, 5]);
});

test.run();
