import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFUSE } from '../../../src/modes/descent/sim/input.ts';
import { forEachBlastCell, ticksToBlast } from '../../../src/modes/descent/sim/mechanics/blast-area.ts';
import { facedCell, isHeldBack, numberUnderfoot } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { steer } from '../../../src/systems/steering.ts';
import {
  advance,
  bombsOf,
  DIG,
  EXPEDITION,
  eventsOf,
  heartsOf,
  hurtBy,
  MINER,
  numbers,
  picture,
  RIGHT,
  STOP,
  until,
  WALK,
  withRelics,
  worldFrom,
} from '../../support/descent.ts';
import { drawn } from '../../support/pictures.ts';
import { seeded } from '../../support/soak.ts';

/** Turns him, with a tap, to face the cell on his right. */
function faceRight(world) {
  advance(world, 3, RIGHT);
  advance(world, 3, STOP);
  return world;
}

test('an open cell counts the mines among its eight neighbours, and dirt shows nothing', () => {
  const world = worldFrom(drawn`
    @..M%
    ...%M
    ....o`);
  assert.fixture(numbers(world), '001--\n001--\n0001-');
  assert.is(world.cells.number[4], 0);
});

test('a held key digs up to a number and stops there, however long it is held', () => {
  const world = worldFrom('#@%%M%#');
  assert.equal(advance(world, 600, RIGHT), ['swung', 'dug', 'swung', 'dug', 'heldBack']);
  assert.fixture(picture(world), '#..@M%#');
  assert.equal(
    [isHeldBack(world, MINER), numberUnderfoot(world, MINER), facedCell(world, MINER)],
    [true, 1, 4],
  );
});

test('turning to face dirt never digs it, and a second push digs it as quickly as any', () => {
  const world = worldFrom('M@%');
  assert.equal(advance(world, 600, RIGHT), ['heldBack']);
  advance(world, 1, STOP);
  assert.equal(advance(world, DIG, RIGHT), ['swung', 'dug']);
  assert.not(isHeldBack(world, MINER));
});

test('taps never dig from a number, even with the steel pick', () => {
  const world = withRelics('#@M#', 'steel-pick');
  for (let tap = 0; tap < 10; tap++) {
    advance(world, DIG - 1, RIGHT);
    advance(world, 2, STOP);
  }
  assert.fixture(picture(world), '#@M#');
});

test('a player who runs about without ever letting go of the keys never digs a mine', () => {
  const courses = [-1, 0, 1]
    .flatMap((dx) => [-1, 0, 1].map((dy) => steer(dx, dy)))
    .filter((course) => course !== STOP);
  const holds = fc.array(fc.tuple(fc.constantFrom(...courses), fc.integer({ min: 1, max: 70 })), {
    minLength: 20,
    maxLength: 40,
  });
  fc.assert(
    fc.property(holds, (presses) => {
      const world = worldFrom(drawn`
        #########
        #%M%MM%%#
        #M.....M#
        #%..@..%#
        #M......#
        #%%M%%M%#
        #########`);
      for (const [course, ticks] of presses) assert.not(advance(world, ticks, course).includes('mineDug'));
    }),
    seeded(40),
  );
});

test('rock and gems hide no mine, so they need no fresh push', () => {
  const world = worldFrom('#MMMM\n#@o&.');
  advance(world, 3 * DIG + 3 * WALK, RIGHT);
  assert.fixture(picture(world), '#MMMM\n#...@');
});

test('a dug mine hurts at once, even just after another hit, and blows a square', () => {
  const world = faceRight(
    worldFrom(drawn`
    #%%%%#
    #@M%%#
    #%%%%#
    #%%%%#`),
  );
  world.components.Health.safeTicks[MINER] = 60;
  assert.equal(advance(world, DIG + 1, RIGHT), ['swung', 'mineDug', 'minerHurt', 'mineBlew']);
  advance(world, 60, STOP);
  assert.fixture(picture(world), '#...%#\n#@..%#\n#...%#\n#%%%%#');
  assert.equal([heartsOf(world), hurtBy(world), bombsOf(world)], [2, 'dug-mine', 3]);
});

test('a defusal pockets the mine in silence, lowers the numbers and raises the multiplier', () => {
  const world = faceRight(worldFrom('#.M#\n#@M#'));
  assert.equal(
    eventsOf(world, 1, DEFUSE).map(({ kind, detail }) => [kind, detail]),
    [
      ['defused', 2],
      ['bombGained', 4],
    ],
  );
  assert.fixture(numbers(world), '-1--\n-11-');
  assert.equal([heartsOf(world), world.state.score], [3, EXPEDITION.defusalScore]);
});

test('he carries five bombs at most, and further defusals only score; a hurt ends the multiplier', () => {
  const world = faceRight(worldFrom('#@MMM$^#'));
  for (let mine = 0; mine < 3; mine++) {
    advance(world, 1, DEFUSE);
    advance(world, WALK, RIGHT);
    advance(world, 1, STOP);
  }
  until(world, 'collected', RIGHT);
  const { defusalScore, gemScore, multiplier } = world.state;
  assert.equal(
    [bombsOf(world), multiplier, defusalScore, gemScore],
    [5, 4, 6 * EXPEDITION.defusalScore, 4 * EXPEDITION.gemScore],
  );
  until(world, 'minerHurt');
  assert.equal([world.state.multiplier, world.state.bestMultiplier], [1, 4]);
});

test('defusing plain dirt brings the roof down, and leaves a rock there', () => {
  const world = faceRight(worldFrom('M@%'));
  assert.equal(advance(world, 1, DEFUSE), ['roofFell', 'minerHurt']);
  assert.equal([picture(world), heartsOf(world), hurtBy(world)], ['M@o', 2, 'roof-fall']);
});

test('defusing does nothing off a number, or at anything but dirt', () => {
  for (const drawing of ['.@%', 'M@o', 'M@&', 'M@#']) {
    const world = faceRight(worldFrom(drawing));
    assert.equal([advance(world, 1, DEFUSE), picture(world)], [['defuseRefused'], drawing]);
  }
});

test('a chain ripples along a seam link by link, counts itself, cracks the gem and scores', () => {
  const world = worldFrom(drawn`
    #@#....r..#
    ###1M%M%%%#
    ###%%M%%%M#`);
  const events = eventsOf(world, 120);
  const blasts = events.filter(({ kind }) => kind === 'detonated' || kind === 'mineBlew');
  assert.equal(
    blasts.map(({ detail }) => detail),
    [1, 2, 3, 4],
  );
  for (const [index, { tick }] of blasts.slice(1).entries())
    assert.is(tick - blasts[index].tick, 2 + EXPEDITION.chainTicks);
  assert.is(events.find(({ kind }) => kind === 'chainEnded').detail, 4);
  assert.fixture(picture(world), '#@#....k..#\n###.....%%#\n###.....%M#');
  assert.equal([world.state.longestChain, world.state.chainScore], [4, 6 * EXPEDITION.chainScore]);
});

test('a mine that a blast sets off is named as the cause', () => {
  const world = worldFrom('1M#\n##@');
  until(world, 'minerHurt');
  assert.is(hurtBy(world), 'mine');
});

test('the marks of a bomb are the same with a mine in its way as without, and chains bring them forward', () => {
  const marks = (drawing) => {
    const cells = [];
    forEachBlastCell(worldFrom(drawing), 2, (cell) => cells.push(cell));
    return cells.sort((a, b) => a - b);
  };
  assert.equal(marks('@#.9.M%'), [2, 3, 4, 5]);
  assert.equal(marks('@#.9.%%'), [2, 3, 4, 5]);
  assert.is(ticksToBlast(worldFrom('@#1.9'), 3), 1 + EXPEDITION.chainTicks);
});

test('a cracked gem fills the quota but buys nothing', () => {
  const world = worldFrom('#@kd/$$$#');
  advance(world, 4 * WALK, RIGHT);
  assert.equal(
    [world.state.quota, world.state.gemsLeft, world.state.gemsTaken, world.state.purse],
    [10, 0, 12, 6],
  );
});

test.run();
