import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readStack } from '../../src/assets/effect-stack.ts';
import { knobsOf } from '../../src/renderer/knobs.ts';
import { assembleShader } from '../../src/renderer/shader-source.ts';

test('a comment on a uniform gives its range, its value and where that is written', () => {
  const source = [
    'uniform float a; // 0 to 0.5 = .25, how much',
    '  uniform highp float b;//-1..1',
    'uniform int c; // [1, 4] = 2',
    'uniform vec3 d; // #FFbd38 gold',
    'uniform bool e; // on',
    'uniform float u_time; // seconds',
    'uniform bool f; // only in the dark',
    '// uniform float g; // 0 to 1',
  ].join('\r\n');
  assert.equal(
    knobsOf(source).map(({ name, least, most, value, note, from, to }) => [
      name,
      least,
      most,
      value,
      note,
      source.slice(from, to),
    ]),
    [
      ['a', 0, 0.5, 0.25, 'how much', '.25'],
      ['b', -1, 1, 0, '', ''],
      ['c', 1, 4, 2, '', '2'],
      ['d', 0, 0, 0xffbd38, 'gold', '#FFbd38'],
      ['e', 0, 0, 1, '', 'on'],
    ],
  );
});

test('turning a knob needs no new compile, and comments and a #version line move no line', () => {
  const assemble = (value) =>
    assembleShader(
      { 'shaders/a.glsl': `#version 300 es\nuniform float a; // 0 to 9 = ${value}\n/* é\n#include "b" */ A` },
      'a.glsl',
    );
  assert.is(assemble(1).text, assemble(2.5).text);
  assert.is(assemble(2.5).knobs[0].value, 2.5);
  assert.match(assemble(1).text, /#line 1 0\n\nuniform float a; +\n *\n A\n$/);
});

test('the stack may name an effect as its file is named', () => {
  const read = (text) => readStack({ 'shaders/effects/stack.json': text });
  assert.equal(
    [read('\uFEFF["CRT.glsl", " outline", "crt"]\r\n'), read('\n'), readStack({})],
    [['crt', 'outline'], [], []],
  );
  assert.throws(() => read('{"crt": 1}'), /^shaders\/effects\/stack\.json: top level/);
});

test.run();
