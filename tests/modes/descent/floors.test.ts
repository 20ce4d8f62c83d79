import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { DIFFICULTIES } from '../../../src/engine/mode.ts';
import { modifiersOf } from '../../../src/modes/descent/sim/mechanics/modifiers.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { startRun } from '../../../src/modes/descent/sim/run.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { advance, EXPEDITION, heartsOf } from '../../support/descent.ts';
import { goDown, MOODS } from '../../support/descent-routes.ts';
import { drawn } from '../../support/pictures.ts';
import { soakCount } from '../../support/soak.ts';
import { opens, reachable, sealedPrizes, worthOf } from './checker.ts';

/** With a `hatch`, the floor is reached through that one of the floor above. */
function floorOf(seed, depth, difficulty = 'normal', { mood = 'any', rank = '0', hatch } = {}) {
  const isBelow = hatch && depth > 1;
  const { world } = new Game(descent, {
    mode: 'descent',
    rules: 'expedition',
    difficulty,
    seed,
    options: { depth: String(isBelow ? depth - 1 : depth), mood, rank },
  });
  if (isBelow) goDown(world, hatch);
  const rows = descent.drawLevel(world).filter((line) => !line.includes(':'));
  const symbols = rows.join('');
  const all = (pattern) => [...symbols.matchAll(pattern)].map((match) => match.index);
  return { world, rows, symbols, width: rows[0].length, all };
}

const apart = (width, a, b) =>
  Math.max(Math.abs((a % width) - (b % width)), Math.abs(Math.floor(a / width) - Math.floor(b / width)));

test('the checker tells a coin toss from a deduction, and a deduction from a blank', () => {
  const reaches = (drawing, thinks) => {
    const symbols = drawing.replaceAll('\n', '');
    return reachable(symbols, drawing.indexOf('\n'), symbols.indexOf('@'), thinks).has(symbols.indexOf('r'));
  };
  const toss = drawn`
    #####
    #@*r#
    #.%%#
    #####`;
  assert.not(reaches(toss, true));
  assert.ok(reaches(toss.replace('%%', '##'), true));
  assert.not(reaches(toss.replace('%%', '##'), false));
  assert.ok(reaches(toss.replace('*', '%'), false));
});

test('the checker tells one number at a time from two at once, and both from a guess', () => {
  const ways = (seam) => {
    const rows = ['#######', "###'###", `#${seam}#`, '#..@..#', '#######'];
    const symbols = rows.join('').replace("'", '.');
    const prize = rows.join('').indexOf("'");
    return [1, 2].map((atOnce) => opens(symbols, 7, symbols.indexOf('@'), prize, { atOnce }));
  };
  assert.equal(ways('***%%'), [true, true]);
  assert.equal(ways('%*%*%'), [false, true]);
  const toss = ['####', '#.##', '#*%#', '#@.#', '####'].join('');
  assert.not(opens(toss, 4, toss.indexOf('@'), 5, { atOnce: 2 }));
});

test('over 2,000 floors, with every mood and both hatches, none needs a guess or a bomb, all need thought, and the start is safe for three seconds', () => {
  let sealedCount = 0;
  for (let number = 0; number < soakCount(162, 2160); number++) {
    const [depth, difficulty] = [1 + (number % 9), DIFFICULTIES[Math.floor(number / 9) % 3]];
    const mood = MOODS[number % (MOODS.length + 1)]?.name;
    const route = { mood, rank: String(number % 11), hatch: ['safe', 'risky'][number % 5] };
    const name = `floor ${number}, ${difficulty}, depth ${depth}, ${JSON.stringify(route)}`;
    const { world, symbols, width, all } = floorOf(`floor ${number}`, depth, difficulty, route);
    const { quotaPercent, seams } = modifiersOf(world);
    const hearts = heartsOf(world);
    const start = symbols.indexOf('@');

    // No cracked wall need be noticed.
    const thought = reachable(symbols.replaceAll('"', '#'), width, start, true);
    assert.is(all(/=/g).length, 1, name);
    assert.is(all(/</g).length, depth === 9 ? 0 : 1, name);
    const withCracks = reachable(symbols, width, start, true);
    assert.ok(
      all(/y/g).every((cell) => withCracks.has(cell)),
      name,
    );
    assert.equal(
      all(/[$&r=<]/g).filter((cell) => !thought.has(cell)),
      [],
      name,
    );
    assert.is(
      world.state.quota,
      Math.ceil((worthOf(symbols, thought) * (world.rules.quotaPercent + quotaPercent)) / 100),
      name,
    );
    assert.ok(worthOf(symbols, reachable(symbols, width, start, false)) < world.state.quota, name);

    const sealed = sealedPrizes(symbols, width);
    assert.is(sealed.length, symbols.includes(']') ? 1 : 0, name);
    for (const prize of sealed) {
      assert.not(
        opens(symbols, width, start, prize, { atOnce: 1, seesAll: true }),
        `one number opens ${name}`,
      );
      assert.ok(opens(symbols, width, start, prize, { atOnce: 2 }), `two numbers do not open ${name}`);
      sealedCount++;
    }
    const walls = all(/]/g);
    const isSealed = (mine) => walls.some((wall) => apart(width, mine, wall) <= 3);

    const rich = all(/r/g);
    assert.ok(rich.length >= 4 && rich.length <= 7 + seams, name);
    assert.ok(
      all(/\*/g).every((mine) => isSealed(mine) || rich.some((gem) => apart(width, mine, gem) <= 2)),
      name,
    );
    assert.ok(
      all(/[*^ul]/g).every((danger) => apart(width, danger, start) > 2),
      name,
    );
    const nearest = (pattern, mines = all(/\*/g)) =>
      Math.min(...all(pattern).flatMap((cell) => mines.map((mine) => apart(width, cell, mine))));
    const inSeams = all(/\*/g).filter((mine) => rich.some((gem) => apart(width, mine, gem) <= 2));
    assert.ok(
      nearest(/[!=<([]/g, inSeams) > 2 && nearest(/[$y^ul~_!=<([}-]/g) > 1,
      `nothing hides a digit on ${name}`,
    );
    assert.is(all(/g/g).length, depth === 9 ? 1 : 0, name);
    for (const ring of [/\(/g, /\[/g]) assert.ok([0, 2].includes(all(ring).length), name);

    assert.equal(advance(world, 180), [], name);
    assert.is(heartsOf(world), hearts, name);
  }
  assert.ok(sealedCount > soakCount(162, 2160) / 4, `only ${sealedCount} sealed vaults`);
});

test('each biome has its own ground and monsters, and a vault with a torch in it', () => {
  const symbolsOf = (depths) => {
    const withEveryMonster = (seed, firstDepth) =>
      descent
        .drawLevel(startRun(OWN_TABLES, { ...EXPEDITION, firstDepth, rosterPercent: 100 }, seed))
        .join('');
    const floors = depths.flatMap((depth) => ['a', 'b'].map((seed) => withEveryMonster(seed, depth)));
    assert.ok(floors.every((symbols) => symbols.includes('y')));
    return [...'~_(l+usbcmtiqg']
      .filter((symbol) => floors.some((symbols) => symbols.includes(symbol)))
      .join('');
  };
  assert.is(symbolsOf([1]), '~usb');
  assert.is(symbolsOf([2, 3]), '~usbcm');
  assert.is(symbolsOf([4, 5, 6]), '~_(usbcmtiq');
  assert.is(symbolsOf([7, 8, 9]), 'l+usbcmtiqg');
});

test('floors grow with the depth and the difficulty, inside one world whose rest is bedrock', () => {
  const sizeOf = ({ rows }) => `${rows[0].length}x${rows.length}`;
  assert.equal([floorOf('a', 1, 'easy'), floorOf('a', 9, 'normal'), floorOf('a', 9, 'hard')].map(sizeOf), [
    '40x28',
    '54x38',
    '64x44',
  ]);
  const { world } = floorOf('a', 1);
  assert.equal([world.width, world.height], [54, 38]);
  const padding = world.cells.tile.filter((_, cell) => cell % world.width >= 40 || cell >= 28 * world.width);
  assert.equal([...new Set(padding)], [world.tiles.id.bedrock]);
});

test.run();
