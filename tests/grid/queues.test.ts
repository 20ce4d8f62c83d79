import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MinHeap } from '../../src/core/heap.ts';
import { EventQueue } from '../../src/grid/index.ts';
import { holds } from './support.ts';

test('the event queue behaves as a list kept in order of time', () => {
  const action = fc.tuple(
    fc.constantFrom('push', 'push', 'push', 'pushFirst', 'pop', 'pop', 'remove'),
    fc.nat(6),
  );
  holds(200, fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
    const queue = new EventQueue();
    let list = [];
    for (const [event, [verb, time]] of actions.entries()) {
      if (verb === 'pop') assert.is(queue.pop(), list.shift()?.event);
      else if (verb === 'remove') {
        queue.remove((_, queuedTime) => queuedTime === time);
        list = list.filter((entry) => entry.time !== time);
      } else {
        queue[verb](event, time);
        list[verb === 'push' ? 'push' : 'unshift']({ event, time });
        list.sort((a, b) => a.time - b.time);
      }
      assert.equal([queue.size, queue.nextTime], [list.length, list[0]?.time ?? Infinity]);
    }
  });
  assert.throws(() => new EventQueue().push('a'), /time must be a finite number, not undefined/);
});

test('the heap sorts, however far it grows', () => {
  holds(30, fc.array(fc.nat(500), { maxLength: 400, size: 'max' }), (items) => {
    const heap = new MinHeap();
    for (const item of items) heap.push(item, item / 3);
    assert.equal(
      items.map(() => heap.pop()),
      items.toSorted((a, b) => a - b),
    );
  });
});

test.run();
