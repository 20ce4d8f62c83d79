import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../src/drivers/browser/graphics/viewport.ts';
import { assembleShader } from '../../src/renderer/shader-source.ts';

test('the view is near 480×270, at a whole zoom that fills the window', () => {
  const fit = (...window) => {
    const { zoom, width, height } = fitViewport(...window);
    return `${width}×${height} at ${zoom}`;
  };
  assert.is(fit(1920, 1080, 1), '480×270 at 4');
  assert.is(fit(1280, 720, 1), '427×240 at 3');
  assert.is(fit(1366, 650, 1), '683×325 at 2');
  assert.is(fit(1536, 864, 1.25), '480×270 at 4');
  assert.is(fit(412, 915, 2.625), '217×481 at 5');
  assert.is(fit(390, 844, 3), '234×507 at 5');
  assert.is(fit(844, 390, 3), '507×234 at 5');
  assert.is(fit(800, 600, 1), '400×300 at 2');
  assert.is(fit(1920, 1080, 1, { zoom: 'large', leastViewWidth: 0 }), '384×216 at 5');
  assert.is(fit(1920, 1080, 1, { zoom: 'small', leastViewWidth: 0 }), '640×360 at 3');
  assert.is(fit(412, 915, 2.625, { zoom: 'usual', leastViewWidth: 232 }), '271×601 at 4');
  assert.is(fit(740, 340, 2), '494×227 at 3');
  assert.is(fit(640, 280, 2), '427×187 at 3');
  assert.is(fit(640, 280, 2, { zoom: 'usual', leastViewWidth: 232, leastViewHeight: 219 }), '640×280 at 2');
  assert.is(fit(0, 0, 1), '1×1 at 1');
});

test('on any phone, upright or on its side, small letters are at least 6.5 CSS pixels high', () => {
  for (const ratio of [2, 2.625, 2.75, 3, 3.5])
    for (let long = 568; long <= 960; long += 28)
      for (let short = 320; short <= 440; short += 5)
        for (const window of [
          [long, short],
          [short, long],
        ])
          assert.ok(5 * fitViewport(...window, ratio).cssPerPixel >= 6.5, `${window} at ${ratio}`);
});

test('a shader includes each file once, even in a circle, whatever its line ends', () => {
  const files = {
    'shaders/a.glsl': '\uFEFF#include "b.glsl"\r\n#include "b.glsl"\r\nA',
    'shaders/b.glsl': '#include "a.glsl"\nB',
  };
  const { text, paths } = assembleShader(files, 'a.glsl');
  assert.equal(paths, Object.keys(files));
  assert.equal(text.split('\n').slice(3, -1), [
    '#line 1 0',
    '#line 1 1',
    '#line 2 1',
    'B',
    '#line 2 0',
    '#line 3 0',
    'A',
  ]);
});

test('a missing include is reported where it is asked for', () => {
  assert.throws(
    () => assembleShader({ 'shaders/a.glsl': '\n#include "x.glsl"' }, 'a.glsl'),
    /^shaders\/a\.glsl:2: shaders\/x\.glsl is missing$/,
  );
});

test.run();
