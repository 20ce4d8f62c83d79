import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { formatLevelFile } from '../../../src/engine/files/level-file.ts';
import { Game } from '../../../src/engine/game.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { EVERY_SETUP } from '../../support/descent.ts';
import { soakCount } from '../../support/soak.ts';

const CLASSIC_SETUPS = EVERY_SETUP.filter(({ rules }) => rules === 'classic');
const levelOf = (setup) => descent.drawLevel(new Game(descent, setup).world);

/** A flood fill over the printed level, which shares no code with the generator. */
function reach(symbols, width, passable) {
  const reached = new Set([symbols.indexOf('@')]);
  for (const cell of reached) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width])
      if (passable.test(symbols[next])) reached.add(next);
  }
  return reached;
}

test('over 1,000 classic caves, every gem can be reached, the floor is of a piece, and no monster starts near', () => {
  const caves = soakCount(1002, 12_000);
  for (let number = 0; number < caves; number++) {
    const setup = { ...CLASSIC_SETUPS[number % CLASSIC_SETUPS.length], seed: `cave ${number}` };
    const rules = descent.rules[setup.rules][setup.difficulty];
    const [[width], [height]] = [rules.width, rules.height];
    const symbols = levelOf(setup).join('');
    const all = (pattern) => [...symbols.matchAll(pattern)].map((match) => match.index);
    const name = JSON.stringify(setup);
    assert.is(symbols.length, width * height, name);

    const dug = reach(symbols, width, /[^#^]/);
    assert.is(all(/[$&]/g).filter((cell) => dug.has(cell)).length, rules.gems[0], name);
    const walked = reach(symbols, width, /[^#^%&o]/);
    assert.is(walked.size, all(/[^#^%&o]/g).length, name);
    assert.is(all(/=/g).length, 0, name);

    const start = symbols.indexOf('@');
    const apart = (cell) =>
      Math.max(
        Math.abs((cell % width) - (start % width)),
        Math.abs(Math.floor(cell / width) - Math.floor(start / width)),
      );
    assert.ok(Math.min(...all(/[sbc]/g).map(apart)) >= 8, name);
    assert.ok(Math.min(...all(/\^/g).map(apart)) >= 3, name);
    assert.is(all(/[sbc]/g).length, Math.round(all(/[^#%&]/g).length / rules.openCellsPerMonster[0]), name);
  }
});

test('classic caves have the sizes, gems and monster densities of the design, and only its tiles', () => {
  const table = Object.values(descent.rules.classic).map((rules) => [
    rules.width[0],
    rules.height[0],
    rules.gems[0],
    rules.openCellsPerMonster[0],
  ]);
  assert.equal(table, [
    [32, 22, 10, 70],
    [40, 28, 20, 25],
    [56, 36, 35, 20],
  ]);
  assert.match(levelOf({ ...EVERY_SETUP[0], rules: 'classic' }).join(''), /^[#%.$&^!@s]+$/);
});

// A failure here means that shared links now lead to other caves. If that is meant, print the file again
// with `deepfuse level`.
for (const [name, rules, options] of [
  ['classic', 'classic'],
  ['expedition', 'expedition'],
  ['expedition-5', 'expedition', { depth: '5' }],
  ['expedition-9', 'expedition', { depth: '9' }],
]) {
  test(`the catalogued ${name} seed still makes the same cave`, () => {
    const setup = { mode: 'descent', rules, difficulty: 'easy', seed: 'catalogue', options };
    assert.fixture(
      formatLevelFile(setup, levelOf(setup)),
      readFileSync(`tests/modes/descent/catalogue/${name}.txt`, 'utf8'),
    );
  });
}

test.run();
