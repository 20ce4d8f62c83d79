import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Power } from '../../../src/modes/arena/sim/components.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { Tile } from '../../../src/modes/arena/sim/tiles.ts';
import { BOMB, SPECIAL } from '../../../src/systems/steering.ts';
import {
  A,
  advance,
  B,
  bombsOf,
  C,
  cellIn,
  grant,
  isAlive,
  LEFT,
  looksLike,
  placeOf,
  RIGHT,
  SLIDE,
  STOP,
  UP,
  WALK,
  worldFrom,
} from '../../support/arena.ts';

/** A world in which every fighter has a power. */
function armed(power, drawing, changes = {}) {
  const world = worldFrom(drawing, changes);
  for (const fighter of [A, B]) grant(world, fighter, power);
  return world;
}

test('a bomb goes off after two and a half seconds, and burns two cells each way', () => {
  const world = worldFrom('...A....');
  advance(world, 149, BOMB | RIGHT);
  looksLike(world, '...x...A');
  assert.equal(advance(world, 3 + 1), ['detonated']);
  looksLike(world, '.!!!!!.A');
  advance(world, PARTY.flameTicks);
  looksLike(world, '.......A');
});

test('a blast breaks the first crate in its way, which leaves what it hid', () => {
  const world = worldFrom('++1#+');
  world.secretCells.hidden[cellIn(1, 0)] = Tile.kick;
  advance(world, 5);
  looksLike(world, '+~!#+');
  advance(world, 60);
  looksLike(world, '+k.#+');
});

test('a blast sets off the bombs that it reaches', () => {
  const world = worldFrom('1.x.x..x');
  advance(world, 12);
  looksLike(world, '!!!!!!!x');
});

test('a blast ends at a pick-up and destroys it', () => {
  const world = worldFrom('1br');
  advance(world, 60);
  looksLike(world, '..r');
});

test('a fighter without the boot cannot move a bomb', () => {
  const world = worldFrom('Ax..');
  advance(world, 60, RIGHT);
  looksLike(world, 'Ax..');
});

test('a kicked bomb stops before a wall, a crate, a bomb, a pick-up or a fighter', () => {
  for (const obstacle of '#+xbB') {
    const world = armed(Power.kick, `Ax...${obstacle}`);
    assert.equal(advance(world, 1, RIGHT), ['kicked']);
    assert.equal(advance(world, 60, STOP), ['bombStopped']);
    looksLike(world, `A...x${obstacle}`);
  }
});

test('two bombs kicked at each other end side by side, and neither jumps', () => {
  for (const gap of [1, 2, 3, 4]) {
    for (let delay = 0; delay < 4; delay++) {
      const world = armed(Power.kick, `Ax${'.'.repeat(gap + 1)}xB`);
      const columns = () => bombsOf(world).map((bomb) => placeOf(world, bomb)[0]);
      for (let tick = 0; tick < 60; tick++) {
        const before = columns();
        advance(world, 1, tick === 0 ? RIGHT : STOP, tick === delay ? LEFT : STOP);
        assert.ok(columns().every((x, index) => Math.abs(x - before[index]) <= 1 / SLIDE + 1e-9));
      }
      const [left, right] = columns();
      assert.ok(Number.isInteger(left));
      assert.is(right, left + 1);
    }
  }
});

test('a bomb kicked into a flame goes off there', () => {
  const world = armed(
    Power.kick,
    `
    Ax.....
    ####.##
    ####9##`,
  );
  advance(world, 1, RIGHT);
  advance(world, 30, STOP);
  looksLike(
    world,
    `
    A.!!!!!
    ####!##
    ####!##`,
  );
});

test('a slab stops a sliding bomb or crushes it, whenever it lands', () => {
  const results = new Set();
  for (let lead = 10; lead < 40; lead++) {
    const world = armed(Power.kick, '....xA', { roundTicks: 0, slabTicks: 1000 });
    advance(world, 120 - lead);
    advance(world, 1, LEFT);
    advance(world, 80, STOP);
    looksLike(world, bombsOf(world).length > 0 ? '#x...A' : '#....A');
    results.add(bombsOf(world).length);
  }
  assert.is(results.size, 2);
});

test('a belt carries bombs round its bends, and they queue at its end', () => {
  const world = worldFrom(
    `
    xx>v
    ###v
    ###.`,
    { ground: '>' },
  );
  advance(world, 300);
  looksLike(
    world,
    `
    >>>v
    ###x
    ###x`,
  );
});

test('a kicked bomb slides across a belt, and is carried off if it stops on one', () => {
  const world = armed(
    Power.kick,
    `
    Axv.v
    ##.#.`,
  );
  advance(world, 1, RIGHT);
  advance(world, 120, STOP);
  looksLike(
    world,
    `
    A.v.v
    ##.#x`,
  );
});

test('a bomb kicked against a belt comes back', () => {
  const world = armed(Power.kick, 'Ax<<<');
  advance(world, 1, RIGHT);
  advance(world, 3 * SLIDE, STOP);
  looksLike(world, 'A.<<x');
  advance(world, 120);
  looksLike(world, 'Ax<<<');
});

test('a thrown bomb flies three cells over anything, and bounces on to a free one', () => {
  for (const [before, after] of [
    ['Ax#+..', 'A.#+x.'],
    ['Ax..+Bb.', 'A...+Bbx'],
  ]) {
    const world = armed(Power.throw, before);
    advance(world, 1, RIGHT);
    advance(world, 60, SPECIAL | STOP);
    looksLike(world, after);
  }
});

test('a bomb thrown over the edge comes in at the other side, and its fuse waits meanwhile', () => {
  const world = armed(Power.throw, 'A............');
  advance(world, 1, BOMB | LEFT);
  advance(world, 1, SPECIAL);
  advance(world, 3 * SLIDE - 1);
  looksLike(world, 'A...........x');
  assert.is(world.components.Fuse.ticks[bombsOf(world)[0]], PARTY.fuseTicks - 1);
});

test('a thrown bomb with nowhere to land is given back', () => {
  const world = armed(Power.throw, 'A');
  advance(world, 1, BOMB | UP);
  advance(world, 300, SPECIAL);
  assert.equal(bombsOf(world), []);
  assert.equal(advance(world, 1, BOMB), ['bombLaid']);
});

test('remote bombs wait for the button, which sets off the oldest', () => {
  const world = armed(Power.remote, 'A........', { bombs: 2 });
  advance(world, 4 * WALK, BOMB | RIGHT);
  advance(world, 200, BOMB);
  looksLike(world, 'x...x...A');
  advance(world, 4, SPECIAL, SPECIAL);
  looksLike(world, '!!!.x...A');
  assert.ok(advance(world, PARTY.remoteFuseTicks - 200).includes('detonated'));
});

test('a piercing blast goes through crates, but not walls', () => {
  const world = armed(
    Power.pierce,
    `
    +++A....
    #####.##`,
  );
  advance(world, PARTY.fuseTicks + 3, BOMB | RIGHT);
  looksLike(
    world,
    `
    +~~!!!.A
    #####.##`,
  );
  const walled = armed(Power.pierce, '+#A....');
  advance(walled, PARTY.fuseTicks + 3, BOMB | RIGHT);
  looksLike(walled, '+#!!!.A');
});

test('a second press lays the rest in a row, as far as they last or there is room', () => {
  for (const [before, after] of [
    ['A.....', 'Axxx..'],
    ['A.+...', 'Ax+...'],
  ]) {
    const world = armed(Power.row, before, { bombs: 4 });
    advance(world, 1, BOMB | RIGHT);
    advance(world, 1, BOMB | STOP);
    looksLike(world, after);
  }
});

test('a flame knocks a fighter out', () => {
  const world = worldFrom('1.AB');
  assert.ok(advance(world, 4).includes('downed'));
  looksLike(world, '!!!B');
});

test('a shield takes one blast, and covers the next second and a half', () => {
  const world = armed(Power.shield, 'A');
  assert.ok(advance(world, PARTY.fuseTicks + 1, BOMB).includes('shieldBroke'));
  advance(world, PARTY.flameTicks + 1);
  assert.ok(isAlive(world, A));
  advance(world, PARTY.fuseTicks + 1, BOMB);
  assert.not.ok(isAlive(world, A));
});

test("the button never sets off a rival's remote bomb", () => {
  const world = armed(Power.remote, 'A#B....');
  advance(world, 4 * WALK, STOP, BOMB | RIGHT);
  assert.not.ok(advance(world, 4, SPECIAL).includes('detonated'));
  assert.ok(advance(world, 4, STOP, SPECIAL).includes('detonated'));
});

test('flames that reach a fighter in the same tick share the knock-out', () => {
  const world = worldFrom('1.C.1#A#B');
  for (const [seat, bomb] of bombsOf(world).entries()) world.components.Fuse.cause[bomb] = seat;
  advance(world, 6);
  assert.equal([isAlive(world, C), world.components.Out.downedBy[C]], [false, 0b11]);
});

test.run();
