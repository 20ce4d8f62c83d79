import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

/** A folder of src/ may import only from those before it. */
const LAYERS = [
  'core',
  'grid',
  'text',
  'minesweeper',
  'ecs',
  'engine',
  'systems',
  'audio',
  'assets',
  'scene',
  'modes',
  'net',
  'shell',
  'packs',
  'renderer',
  'drivers',
  'tools',
  'app',
  'server',
  'cli',
];
/** Within a mode, likewise. What lies beside these folders joins them together. */
const MODE_PARTS = ['sim', 'bot', 'view'];
const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*['"]([^'"]+)['"]/g;
const SIMULATION = /^(core|grid|minesweeper|ecs|engine|systems|modes\/\w+\/(sim|bot))\//;
const SIMULATES = /^(ecs|systems|modes\/\w+\/(sim|bot))\//;
/** These differ from run to run, or from one JavaScript engine to another. */
const UNREPEATABLE = /\b(Date\b|Math\.(random|a?sinh?|a?cosh?|a?tanh?|atan2|exp|log|pow|hypot|cbrt)\b)/;

function importFault(file, specifier) {
  if (specifier === 'bitecs') return file.startsWith('ecs/') ? undefined : 'only ecs/ talks to bitECS';
  if (!specifier.startsWith('.') || (file.startsWith('text/') && specifier.endsWith('.ftl')))
    return undefined;
  if (file.endsWith('/sim/content-files.ts') && specifier.includes('/content/')) return undefined;
  // Through this file alone, what reads an input names its faults by the keys of messages.
  if (file === 'core/fault.ts' && specifier.startsWith('../text/')) return undefined;
  const from = file.split('/');
  const to = posix.join(posix.dirname(file), specifier).split('/');
  const [own, other] = [from, to].map(([layer]) => LAYERS.indexOf(layer));
  if (own < 0 || other < 0) return 'it is outside the layers';
  if (to[0] === 'text' && SIMULATES.test(file)) return 'a simulation holds no prose';
  if (other > own) return `${from[0]} comes before ${to[0]}`;
  if (other < own || !['modes', 'drivers'].includes(from[0]) || to.length < 3) return undefined;
  if (from[1] !== to[1]) return `${from[0]} never import each other`;
  const [ownPart, otherPart] = [from, to].map((path) => [...MODE_PARTS, path[2]].indexOf(path[2]));
  return from[0] === 'modes' && otherPart > ownPart ? `${from[2]} comes before ${to[2]}` : undefined;
}

function faultsIn(file, text) {
  const faults = [...text.matchAll(IMPORT)].flatMap(([, specifier]) => {
    const fault = importFault(file, specifier);
    return fault ? [`${file} imports ${specifier}, but ${fault}`] : [];
  });
  const unrepeatable = SIMULATION.test(file) && UNREPEATABLE.exec(text);
  return unrepeatable ? [...faults, `${file} uses ${unrepeatable[0]}, which is not repeatable`] : faults;
}

function sourceFiles() {
  return readdirSync('src', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts'));
}

test('every file of src/ keeps to its layer, and the simulation is repeatable', () => {
  const files = sourceFiles();
  assert.ok(files.length > 100);
  assert.equal(
    files.flatMap((file) => faultsIn(file, readFileSync(`src/${file}`, 'utf8'))),
    [],
  );
});

/** Each circle of imports, as a list of files. Imports of types count too. */
function circlesIn(texts) {
  const circles = [];
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (path.includes(file) || finished.has(file)) return;
    for (const [, specifier] of (texts.get(file) ?? '').matchAll(IMPORT))
      if (specifier.startsWith('.')) visit(posix.join(posix.dirname(file), specifier), [...path, file]);
    finished.add(file);
  }
  for (const file of texts.keys()) visit(file, []);
  return circles;
}

test('no files of src/ import each other in a circle', () => {
  assert.equal(
    circlesIn(new Map(sourceFiles().map((file) => [file, readFileSync(`src/${file}`, 'utf8')]))),
    [],
  );
});

test('a circle is caught, even one of types alone', () => {
  const texts = new Map([
    ['a/one.ts', "import type { Two } from './two.ts';"],
    ['a/two.ts', "import type { Three } from '../b/three.ts';"],
    ['b/three.ts', "import type { One } from '../a/one.ts';"],
    ['b/four.ts', "import { one } from '../a/one.ts';"],
  ]);
  assert.equal(circlesIn(texts), ['a/one.ts > a/two.ts > b/three.ts > a/one.ts']);
});

test('each kind of breach is caught', () => {
  const breaches = [
    ['grid/a.ts', "import { x } from '../engine/world.ts';"],
    ['grid/a.ts', "import type { X } from '../engine/world.ts';"],
    ['grid/a.ts', "export * from '../engine/world.ts';"],
    ['grid/a.ts', "await import('../engine/world.ts');"],
    ['grid/a.ts', "import '../../tests/support/soak.ts';"],
    ['modes/arena/sim/a.ts', "import { x } from '../../descent/sim/step.ts';"],
    ['modes/descent/sim/a.ts', "import { x } from '../view/view.ts';"],
    ['modes/mode-definition.ts', "import { x } from './descent/definition.ts';"],
    ['core/a.ts', "import { t } from '../text/messages.ts';"],
    ['modes/descent/sim/a.ts', "import { t } from '../../../text/messages.ts';"],
    ['systems/a.ts', "import { query } from 'bitecs';"],
    ['modes/descent/sim/a.ts', 'const roll = Math.random();'],
  ];
  for (const [file, text] of breaches) assert.is(faultsIn(file, text).length, 1, text);
});

test.run();
