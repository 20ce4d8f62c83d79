import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createWorld } from '../../src/ecs/world.ts';
import { SIGHT_SCHEMA } from '../../src/systems/components.ts';
import { fadeAllSight, fadeSightAround, markExplored } from '../../src/systems/fog-of-war.ts';

// A cell is unknown (?), remembered (.) or visible (*).
const SYMBOLS = '?.*';

function after(rows, change) {
  const world = createWorld(SIGHT_SCHEMA, { width: rows[0].length, height: rows.length, entities: 0 });
  world.cells.sight.set([...rows.join('')].map((symbol) => SYMBOLS.indexOf(symbol)));
  change(world);
  return rows.map((row, y) =>
    [...row].map((_, x) => SYMBOLS[world.cells.sight[y * row.length + x]]).join(''),
  );
}

test('all that was visible fades into memory, and the unknown stays unknown', () => {
  assert.equal(after(['*?.', '?**'], fadeAllSight), ['.?.', '?..']);
});

test('fading round a cell stops at its radius, and does not wrap at the edge of the map', () => {
  assert.equal(
    after(['****', '*?**', '****'], (world) => fadeSightAround(world, 0, 1)),
    ['..**', '.?**', '****'],
  );
});

test('exploring a cell never hides it', () => {
  assert.equal(
    after(['?.*'], (world) => [0, 1, 2].map((cell) => markExplored(world, cell))),
    ['..*'],
  );
});

test.run();
