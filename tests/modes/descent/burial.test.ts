// Sextons and packrats change a floor in play. The independent checker must still find it fair.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow } from '../../../src/core/random.ts';
import { kingDistance } from '../../../src/grid/grid.ts';
import { canProveMine } from '../../../src/modes/descent/sim/mechanics/burial-proof.ts';
import { isTurned } from '../../../src/modes/descent/sim/mechanics/stains.ts';
import { sureGroundFrom } from '../../../src/modes/descent/sim/mechanics/sure-ground.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { startRun } from '../../../src/modes/descent/sim/run.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { EXPEDITION, MINER, worldFrom } from '../../support/descent.ts';
import { tablesWith } from '../../support/descent-packs.ts';
import { playBot } from '../../support/descent-runs.ts';
import { soakCount } from '../../support/soak.ts';
import { reachable, worthOf } from './checker.ts';

const symbolsOf = ({ cells, secretCells, tiles }) =>
  Array.from(cells.tile, (tile, cell) => (secretCells.mine[cell] ? '*' : tiles.kinds[tile].symbol));
const reachOf = (world, symbols) => reachable(symbols, world.width, cellOf(world, MINER), true);

test('on random ground, a mine that passes the local proof can be defused, and cuts nothing off', () => {
  const random = createRandom('burial');
  const counts = { passed: 0, refused: 0 };
  for (let round = 0; round < soakCount(150, 20_000); round++) {
    const openPercent = 25 + randomBelow(random, 40);
    const symbol = () => (chance(random, openPercent) ? '.' : '%%%%%%%%%MM#o_^&'[randomBelow(random, 16)]);
    const rows = Array.from(
      { length: 9 },
      (_, y) => `#${y === 4 ? '@' : '.'}${Array.from({ length: 9 }, symbol).join('')}#`,
    );
    const world = worldFrom(['#'.repeat(12), ...rows, '#'.repeat(12)].join('\n'));
    const symbols = symbolsOf(world);
    const before = reachOf(world, symbols);
    const ground = sureGroundFrom(world, cellOf(world, MINER));
    for (const cell of [...symbols.keys()].filter((each) => symbols[each] === '%' && chance(random, 25))) {
      const passes = canProveMine(world, cell, ground);
      counts[passes ? 'passed' : 'refused']++;
      if (!passes) continue;
      const after = reachOf(world, symbols.with(cell, '*'));
      assert.equal(
        [cell, ...before].filter((each) => !after.has(each)),
        [],
        `mine ${cell} in\n${rows.join('\n')}`,
      );
    }
  }
  assert.ok(counts.passed > 100 && counts.refused > 100, JSON.stringify(counts));
});

const only = (monsters) =>
  tablesWith({ biomes: ['loam', 'grotto', 'forge'].map((name) => ({ name, monsters })) });

function playFloors(tables, count, afterEvent) {
  for (let seed = 0; seed < count; seed++) {
    const firstDepth = 2 + ((3 * seed) % 7);
    const world = startRun(tables, { ...EXPEDITION, hearts: 99, firstDepth }, `tricks ${seed}`);
    world.state.lastDepth = firstDepth;
    const kinds = playBot(world, soakCount(2400, 12_000), (event) => afterEvent(world, event));
    assert.equal(
      kinds.filter((kind) => kind === 'mineDug' || kind === 'roofFell'),
      [],
      `the bot misread seed ${seed}`,
    );
  }
}

test('in play, each fresh mine is marked, counted, away from the miner and no bar to anything', () => {
  let burials = 0;
  playFloors(only({ sexton: 1 }), soakCount(2, 60), (world, { kind, cell: middle }) => {
    if (kind !== 'mineBuried') return;
    burials++;
    const symbols = symbolsOf(world);
    const patch = [...symbols.keys()].filter((cell) => kingDistance(world, cell, middle) <= 1);
    assert.ok(patch.every((cell) => !'%*'.includes(symbols[cell]) || isTurned(world, cell)));
    // One of the patch's mines is the fresh one.
    const after = reachOf(world, symbols);
    const isHarmless = (mine) =>
      after.has(mine) &&
      kingDistance(world, mine, cellOf(world, MINER)) >= 4 &&
      [...reachOf(world, symbols.with(mine, '%'))].every((cell) => after.has(cell));
    assert.ok(patch.filter((cell) => symbols[cell] === '*').some(isHarmless));
    for (const cell of after) {
      const mines = [-1, 0, 1].flatMap((dy) =>
        [-1, 0, 1].filter((dx) => symbols[cell + dy * world.width + dx] === '*'),
      );
      if (world.tiles.open[world.cells.tile[cell]]) assert.is(world.cells.number[cell], mines.length);
    }
  });
  assert.ok(burials >= 3, `${burials} burials`);
});

test('in play, whatever packrats eat or cough up, the quota can be met with no bomb', () => {
  let meals = 0;
  playFloors(only({ packrat: 1 }), soakCount(2, 60), (world, { kind }) => {
    if (!['gemEaten', 'gemDigested', 'thiefCaught'].includes(kind)) return;
    meals++;
    const { worth } = world.tiles;
    const { SwallowedGem } = world.components;
    const symbols = symbolsOf(world).map((symbol) => ({ ';': '/', '`': 'k' })[symbol] ?? symbol);
    const inBellies = allMonsters(world).reduce((sum, eid) => sum + worth[SwallowedGem.tile[eid]], 0);
    assert.ok(worthOf(symbols, reachOf(world, symbols)) + inBellies >= world.state.gemsLeft);
  });
  assert.ok(meals >= 3, `${meals} meals`);
});

test.run();
