import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { AdaptiveQuality } from '../../src/drivers/browser/graphics/quality.ts';
import { leastLegibleZoom } from '../../src/drivers/browser/graphics/viewport.ts';

const SMOOTH = 1000 / 60;
const stepsOf = ({ isWindowSized, hasBloom }) => (isWindowSized ? 0 : hasBloom ? 1 : 2);

/** Returns each change as [seconds, steps]. `frameMsOf` gets the steps and the frame's number. */
function play(quality, seconds, frameMsOf, hasDrawn = true) {
  const changes = [];
  for (let frame = 0, nowMs = 0; nowMs < 1000 * seconds; frame++) {
    const steps = stepsOf(quality);
    const frameMs = frameMsOf(steps, frame);
    nowMs += frameMs;
    quality.recordFrame(frameMs, hasDrawn);
    if (stepsOf(quality) !== steps) changes.push([nowMs / 1000, stepsOf(quality)]);
  }
  return changes;
}

function memoryOf(learnt) {
  return { read: () => learnt, write: (value) => (learnt = value) };
}

test('a slow device is down both steps within two seconds', () => {
  for (const frameMsOf of [() => 50, (_, frame) => (frame % 3 ? 2 * SMOOTH : SMOOTH)]) {
    const changes = play(new AdaptiveQuality(), 60, frameMsOf);
    assert.equal(
      changes.map(([seconds, steps]) => [seconds < 2, steps]),
      [
        [true, 1],
        [true, 2],
      ],
    );
  }
});

test('a very slow device takes both steps at once', () => {
  assert.equal(
    play(new AdaptiveQuality(), 60, () => 250),
    [[1.5, 2]],
  );
});

test('on a software renderer, one slow sample takes both steps, but only while nothing has been learnt', () => {
  const changesOn = (name, frameMs, learnt) => {
    const quality = new AdaptiveQuality(memoryOf(learnt));
    quality.setRendererName(name);
    return play(quality, 1, () => frameMs);
  };
  const software = 'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)';
  assert.equal(changesOn(software, 50), [[0.3, 2]]);
  assert.equal(changesOn(software, SMOOTH), []);
  assert.equal(changesOn(software, 50, { steps: 0, failures: 0 }), [[0.6, 1]]);
  assert.equal(changesOn('Apple M1', 50), [[0.6, 1]]);
});

test('a screen of 30 Hz or more, hitches, and a hidden tab lower nothing', () => {
  for (const hertz of [30, 40, 50, 60, 144])
    assert.equal(
      play(new AdaptiveQuality(), 30, () => 1000 / hertz),
      [],
    );
  assert.equal(
    play(new AdaptiveQuality(), 30, (_, frame) => (frame % 5 ? SMOOTH : 500)),
    [],
  );
  assert.equal(
    play(new AdaptiveQuality(), 600, (_, frame) => (frame % 90 ? SMOOTH : 60_000)),
    [],
  );
});

test('frames that are slow while art loads, or while nothing is drawn, lower nothing', () => {
  const quality = new AdaptiveQuality();
  for (let load = 0; load < 10; load++) {
    assert.equal(
      play(quality, 0.4, () => 100),
      [],
    );
    quality.discardSample();
  }
  assert.equal(
    play(quality, 5, () => 100, false),
    [],
  );
});

test('it steps back up once the device is quick, but not on the strength of a still screen', () => {
  const quality = new AdaptiveQuality();
  play(quality, 3, () => 60);
  assert.equal(
    play(quality, 100, () => SMOOTH, false),
    [],
  );
  assert.equal(
    play(quality, 100, () => SMOOTH).map(([seconds, steps]) => [Math.round(seconds), steps]),
    [
      [10, 1],
      [20, 0],
    ],
  );
});

test('a screen that drops to 30 Hz, as to save the battery, gets its quality back', () => {
  const quality = new AdaptiveQuality();
  play(quality, 5, () => SMOOTH);
  play(quality, 30, () => 2 * SMOOTH);
  assert.is(stepsOf(quality), 0);
});

test('a step up that fails is tried ever more seldom, on later visits too', () => {
  const memory = memoryOf(undefined);
  const device = (steps) => (steps === 0 ? 50 : SMOOTH);
  const tries = play(new AdaptiveQuality(memory), 600, device).filter(([, steps]) => steps === 0);
  assert.equal(
    tries.map(([seconds]) => Math.round(seconds / 10)),
    [1, 5, 21],
  );
  const later = new AdaptiveQuality(memory);
  assert.is(stepsOf(later), 1);
  assert.equal(play(later, 300, device), []);
});

test('a chosen quality is kept, and teaches Auto nothing', () => {
  const quality = new AdaptiveQuality();
  quality.configure('high', true);
  assert.equal(
    play(quality, 5, () => 100),
    [],
  );
  quality.configure('auto', true);
  assert.is(stepsOf(quality), 0);
});

test('a damaged memory is ignored', () => {
  for (const learnt of [null, 'low', { steps: 7, failures: 0 }, { steps: 1, failures: -1 }])
    assert.is(stepsOf(new AdaptiveQuality(memoryOf(learnt))), 0);
});

test('a shrunken canvas keeps a pixel for each pixel of art, and two for fine text', () => {
  assert.equal(
    [undefined, 1, 2, 3, 6].map((worldZoom) => leastLegibleZoom(3, worldZoom, false)),
    [1, 3, 1.5, 1, 1],
  );
  assert.equal(
    [1, 2, 5].map((zoom) => leastLegibleZoom(zoom, undefined, true)),
    [1, 2, 2],
  );
});

test.run();
