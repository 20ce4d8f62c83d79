import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../../src/drivers/browser/graphics/viewport.ts';
import { pixelX, pixelY } from '../../../src/modes/minefield/view/board/projection.ts';
import { FLAT, ISOMETRIC_SETS } from '../../../src/modes/minefield/view/board/tile-sets.ts';
import { Colour } from '../../../src/scene/palette.ts';
import { MouseButton } from '../../../src/scene/pointer.ts';
import { openField } from '../../support/minefield.ts';
import { pixelsOf } from '../../support/sprite-pixels.ts';

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
const PHONES = [
  [844, 390, 3],
  [390, 844, 3],
  [740, 340, 2],
  [360, 640, 2],
  [915, 412, 2.625],
];

function luminance(colour) {
  const [red, green, blue] = [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const inkOf = (digit) => digit.filter(([, , colour]) => colour !== Colour.white);

for (const set of [...ISOMETRIC_SETS, FLAT]) {
  const { animations } = set;
  const digits = [animations.digits, set.safeDigits].flatMap(pixelsOf);

  test(`${animations.digits.sheet}: a digit touches no ground, and stands 4.5:1 from its outline`, () => {
    assert.is(digits.length, 16);
    for (const [index, digit] of digits.entries()) {
      const covered = new Set(digit.map(([x, y]) => `${x},${y}`));
      for (const [x, y, colour] of inkOf(digit)) {
        assert.ok(
          AROUND.every(([dx, dy]) => covered.has(`${x + dx},${y + dy}`)),
          `digit ${index}`,
        );
        assert.ok((luminance(Colour.white) + 0.05) / (luminance(colour) + 0.05) >= 4.5, `digit ${index}`);
      }
    }
  });

  test(`${animations.digits.sheet}: no flag or mark reaches the digit of another cell`, () => {
    const ink = new Set(digits.flatMap(inkOf).map(([x, y]) => `${x},${y}`));
    for (const name of ['flag', 'wrong-flag', set.isFlat ? 'clue' : 'top']) {
      for (const [dx, dy] of AROUND) {
        const [left, top] = [pixelX(set, dx, dy), pixelY(set, dx, dy)];
        const hidden = pixelsOf(animations[name])
          .flat()
          .filter(([x, y]) => ink.has(`${left + x},${top + y}`));
        assert.equal(hidden, [], `${name} at ${dx},${dy}`);
      }
    }
  });
}

/** The field in a touch screen's window. */
async function openOnPhone(window, difficulty = 'hard') {
  const field = await openField({ difficulty, seed: 'phone' });
  const { width, height, zoom, pixelRatio } = fitViewport(...window);
  field.driver.send({ kind: 'device', event: { kind: 'pointed', isTouch: true } });
  const draw = () => field.app.frame(field.driver.nowMs, width, height, zoom, pixelRatio);
  const touch = (...points) => {
    for (const [x, y] of points) field.send({ x, y }, MouseButton.left, 1);
    field.send({ x: points.at(-1)[0], y: points.at(-1)[1] }, 0, 1);
    draw();
    draw();
  };
  draw();
  draw();
  return { ...field, scene: field.driver.shown.scene, width, height, touch };
}

test('on a phone, a cell of any board is as large as a square of 32 CSS pixels', async () => {
  for (const window of PHONES) {
    for (const difficulty of ['easy', 'normal', 'hard']) {
      const { scene, screen } = await openOnPhone(window, difficulty);
      const isFlat = screen().tools.some(({ label }) => label === 'Isometric view');
      const least = isFlat ? FLAT : ISOMETRIC_SETS.at(0);
      const area = (isFlat ? 4 : 2) * least.halfWidth * least.halfHeight * (scene.worldZoom / window[2]) ** 2;
      assert.ok(area >= 32 * 32, `${window} ${difficulty}: ${area}`);
      assert.ok(isFlat || difficulty === 'easy', `${window} ${difficulty}`);
    }
  }
});

test('a board that runs off the screen says to drag it, until it has been dragged', async () => {
  for (const window of PHONES) {
    const { status, touch, width, height } = await openOnPhone(window);
    touch([width / 2, height / 2]);
    assert.match(status(), /^Playing.*Drag to see the rest/);
    touch([width / 2, height / 2], [width / 2 + 30, height / 2]);
    assert.not.match(status(), 'Drag');
  }
  assert.not.match((await openOnPhone(PHONES[1], 'easy')).status(), 'Drag');
});

test('a tap on an arrow pans, and one on the HUD does not dig the cell under it', async () => {
  const { scene, touch, width, height, world } = await openOnPhone(PHONES[0]);
  const { cameraX } = scene;
  for (const x of [20, width / 2, width - 20]) touch([x, 12]);
  touch([5, height / 2]);
  assert.equal([world().state.clicks, scene.cameraX < cameraX - 50], [0, true]);
});

test.run();
