import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { Events } from '../../../src/engine/events.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { DEFUSE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { despawnStrider } from '../../../src/systems/move-striders.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { BOMB, steer } from '../../../src/systems/steering.ts';
import { KITS, MINER, RELICS, STOP } from '../../support/descent.ts';
import { seeded } from '../../support/soak.ts';
import { reachable, worthOf } from './checker.ts';

const symbolsOf = ({ cells, secretCells, tiles }) =>
  Array.from(cells.tile, (tile, cell) => (secretCells.mine[cell] ? '*' : tiles.kinds[tile].symbol));
const cellsSet = (column) => [...column.keys()].filter((cell) => column[cell]);
const ascending = (cells) => cells.sort((a, b) => a - b);

function checkColumns(world) {
  const { width, cells, secretCells, tiles, entities } = world;
  const { Fuse, Strider } = world.components;
  const ring = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const isTrue = (number, cell) =>
    number ===
    (tiles.solid[cells.tile[cell]] ? 0 : ring.filter((step) => secretCells.mine[cell + step]).length);
  assert.ok(descent.drawLevel(world).every((row) => row.length === world.state.floorWidth));
  assert.ok(cells.number.every(isTrue), 'every number is true');
  assert.ok(
    cellsSet(secretCells.mine).every((cell) => cells.tile[cell] === tiles.id.dirt),
    'only dirt hides mines',
  );
  assert.equal(
    cellsSet(cells.hasBomb),
    ascending(entities.inIdOrder(Fuse).map((bomb) => cellOf(world, bomb))),
  );
  assert.equal(
    cellsSet(cells.claimed),
    ascending(entities.inIdOrder(Strider).map((eid) => Strider.goal[eid])),
  );
}

test('no mix of relics, kit and wild play crashes, tells a false number, or leaves the floor impossible to finish', () => {
  const games = fc.record({
    relics: fc.array(fc.boolean(), { minLength: RELICS.length, maxLength: RELICS.length }),
    // The masons' kits twice over, for their blocks.
    kit: fc.constantFrom(...KITS.keys(), ...[...KITS.keys()].filter((row) => KITS[row].power === 'block')),
    firstDepth: fc.integer({ min: 1, max: 9 }),
    seed: fc.nat().map(String),
  });
  const property = fc.property(games, ({ relics, kit, firstDepth, seed }) => {
    const world = descent.generate({ ...descent.rules.expedition.normal, kit, firstDepth }, seed);
    const { state, components } = world;
    const [random, bot, events] = [createRandom(seed), createBot(world), new Events()];
    const isOnFloor = () => state.phase === Phase.floor && descent.outcome(world) === 'playing';
    const step = (input) => {
      components.Health.hearts[MINER] = components.Inventory.bombs[MINER] = 3;
      events.clear();
      descent.step(world, Uint32Array.of(input), events);
      const { solid, name } = world.tiles.kinds[world.cells.tile[cellOf(world, MINER)]];
      assert.not(solid && name !== 'block', `he is inside ${name}`);
    };
    for (const [row, has] of relics.entries()) if (has) giveRelic(world, MINER, RELICS[row].name);

    // The bot takes him to the seams, and every other second the keys are mashed.
    let course = STOP;
    for (let tick = 0; tick < 1500 && isOnFloor(); tick++) {
      if (randomBelow(random, 15) === 0)
        course = steer(randomBelow(random, 3) - 1, randomBelow(random, 3) - 1);
      const sensible = bot();
      step(tick % 120 < 60 ? sensible : course | ([BOMB, DEFUSE, POWER][randomBelow(random, 60)] ?? 0));
      if (tick % 100 === 0) checkColumns(world);
    }
    for (const eid of world.entities.inIdOrder(components.Monster)) despawnStrider(world, eid);
    for (let tick = 0; tick < 700 && isOnFloor(); tick++) step(STOP);
    if (!isOnFloor()) return;

    checkColumns(world);
    const symbols = symbolsOf(world);
    assert.not(
      symbols.some((symbol) => ',;`|'.includes(symbol)),
      'no rubble or block is left for good',
    );
    const stood = reachable(symbols, world.width, cellOf(world, MINER), true);
    assert.ok(worthOf(symbols, stood) >= state.gemsLeft, 'the quota can still be met');
    assert.ok(
      [...stood].some((cell) => '=>'.includes(symbols[cell])),
      'the hatch can still be reached',
    );

    const { x, y } = components.Position;
    const places = new Set();
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      for (let tick = 0; tick < 20; tick++) places.add(`${x[MINER]} ${y[MINER]}`) && step(steer(dx, dy));
    }
    assert.ok(places.size > 1, 'he can move');
  });
  fc.assert(property, seeded(30));
});

test.run();
