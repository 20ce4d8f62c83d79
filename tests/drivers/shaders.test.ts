import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isShaderPath } from '../../src/assets/asset-bundle.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';

/** Such as `vec3[](a, b)` or `float[2](a, b)`. Nothing else in GLSL puts a parenthesis after a bracket. */
const ARRAY_CONSTRUCTOR = /\]\s*\(/;

test('no shader has an array constructor, which the compilers of some Mali GPUs reject', () => {
  const shaders = Object.entries(readAssetFiles('.')).filter(([path]) => isShaderPath(path));
  assert.ok(shaders.length > 20);
  const offenders = shaders.filter(([, source]) => ARRAY_CONSTRUCTOR.test(source.replace(/\/\/.*/g, '')));
  assert.equal(
    offenders.map(([path]) => path),
    [],
  );
});

test.run();
