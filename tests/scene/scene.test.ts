import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DepthSorter } from '../../src/scene/depth-sort.ts';
import { Scene } from '../../src/scene/scene.ts';
import { DEEPEST, SPRITE_WORDS, SpriteList, Word } from '../../src/scene/sprite-list.ts';
import { TileLayer } from '../../src/scene/tile-layer.ts';
import { seeded } from '../support/soak.ts';

test('sprites are drawn by depth, and equal depths in the order that they were added', () => {
  const sorter = new DepthSorter();
  const depths = fc.array(fc.oneof(fc.nat(3), fc.nat(DEEPEST)), { maxLength: 600, size: 'max' });
  const property = fc.property(depths, (values) => {
    const list = new SpriteList();
    for (const [id, depth] of values.entries()) list.add({ id }, 0, 0, depth);
    const words = sorter.sort(list);
    const drawn = values.map((_, index) => words[index * SPRITE_WORDS + Word.animationAndFlags]);
    assert.equal(
      drawn,
      [...values.keys()].sort((a, b) => values[a] - values[b]),
    );
  });
  fc.assert(property, seeded(40));
});

test('sorting keeps every word of a sprite', () => {
  const far = (list) => list.add({ id: 1 }, 2, 3, 4, 5).flipX().tint(0x060708).fill(9, 10).glow(1, 0.5);
  const near = (list) => list.add({ id: 11 }, 12, 13, DEEPEST, 15).tint(0x161718).fill(19, 20).glow(0.5, 1);
  const sorted = new DepthSorter().sort(far(near(new SpriteList())));
  assert.equal(sorted, near(far(new SpriteList())).words);
});

test('a list that is refilled in depth order needs no sorting', () => {
  const list = new SpriteList().add({ id: 0 }, 0, 0, 9).add({ id: 0 }, 0, 0, 8);
  assert.is(list.isInDepthOrder, false);
  list.clear();
  for (const depth of [1, 2.75, 2.25]) list.add({ id: 0 }, 0, 0, depth);
  assert.is(list.isInDepthOrder, true);
});

test('a tile layer is stale only round the cells that really changed, and only until they are drawn', () => {
  const layer = new TileLayer(40, 40, { pieces: [[], []] });
  const staleAnywhere = () => layer.takeStale(-5, -5, 50, 50);
  layer.setShape(0, 5, 1);
  assert.equal(layer.takeStale(0, 0, 39, 19), { left: 0, top: 0, right: 40, bottom: 20 });
  assert.equal(staleAnywhere(), { left: 0, top: 20, right: 40, bottom: 40 }, 'what was out of view waited');
  layer.setShape(0, 5, 1);
  assert.is(staleAnywhere(), undefined);
  layer.setShape(0, 20 * 40 + 11, 4);
  assert.equal(staleAnywhere(), { left: 8, top: 18, right: 14, bottom: 24 });
  layer.setShape(1, 20 * 40 + 11, 4);
  assert.equal(staleAnywhere(), { left: 8, top: 16, right: 16, bottom: 24 }, 'bedrock reaches farther');
});

test('a sound is panned to its side, fades with distance, and is dropped out of earshot', () => {
  const scene = new Scene();
  for (const x of [240, 40, 540, 2000]) scene.playAt({ name: 'ping' }, x, 135);
  const [middle, left, farRight] = scene.sounds.items;
  assert.is(scene.sounds.count, 3);
  assert.equal([middle.pan, middle.volume], [0, 1]);
  assert.ok(left.pan < 0 && farRight.pan > 0 && farRight.volume < left.volume && left.volume < 1);
});

test.run();
