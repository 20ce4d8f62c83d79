import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { formatLevelFile, parseLevelFile } from '../../../src/engine/files/level-file.ts';
import { DIFFICULTIES } from '../../../src/engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../src/grid/distance-map.ts';
import { WEST } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { lessonAt, TUTORIAL_HINTS } from '../../../src/modes/heist/sim/generation/first-floor.ts';
import { FIXED_SYMBOLS, IS_WALKABLE } from '../../../src/modes/heist/sim/generation/level-file.ts';
import { kickInput, useInput } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { giveGadget } from '../../../src/modes/heist/sim/player/inventory.ts';
import { RULES } from '../../../src/modes/heist/sim/rules.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { TILES, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  hasKey,
  isAlarmOn,
  isInView,
  playerCellOf,
  playerOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Progress } from '../../../src/systems/run-state.ts';
import { mapOf } from '../../../src/systems/tiles.ts';
import {
  at,
  DOWN,
  gadgetRow,
  has,
  LEFT,
  moodsOf,
  placePlayer,
  play,
  playRandomly,
  RIGHT,
  setHearts,
  waits,
  worldFrom,
} from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

/** What a new floor is like. */
function describeFloor(world) {
  const { tile } = world.cells;
  const { Guard } = world.components;
  const { steps } = distancesFrom(mapOf(world), [playerCellOf(world)], IS_WALKABLE);
  const found = { cutOff: 0, [Tile.stairsDown]: 0, [Tile.stairsUp]: 0, [Tile.cage]: 0 };
  for (let cell = 0; cell < tile.length; cell++) {
    if (IS_WALKABLE[tile[cell]] && steps[cell] === UNREACHED) found.cutOff++;
    if (TILES.kinds[tile[cell]].notable) found[tile[cell]]++;
  }
  const guards = allGuards(world);
  return {
    cutOff: found.cutOff,
    inView: guards.filter((guard) => isInView(world, guard)).length,
    guards: guards.length,
    sleepsInAlarm: isAlarmOn(world) && guards.some((guard) => Guard.mood[guard] === Mood.asleep),
    things: [
      found[Tile.stairsDown],
      found[Tile.stairsUp],
      found[Tile.cage],
      guards.filter((guard) => hasKey(world, guard)).length,
    ],
  };
}

// A walker who is healed every turn plays each run through. Guards without the key are sent away, since they would box it in.
test("every floor is in one piece, starts out of any guard's view, and can be finished without a gadget", () => {
  const kinds = new Set();
  for (let seed = 0; seed < soakCount(40, 2000); seed++) {
    const rules = { ...RULES.stealth[DIFFICULTIES[seed % 3]], hearts: 99, unseenDeals: 0, firstDepth: 2 };
    const world = startRun(OWN_TABLES, rules, `floor ${seed}`);
    const { state } = world;
    const { Guard } = world.components;
    const bot = createBot(world, 'walker');
    for (let depth = 2; depth <= 7; depth++) {
      const things = depth < 6 ? [1, 0, 0, 0] : depth === 6 ? [0, 1, 1, 1] : [0, 1, 0, 0];
      const guards = rules.guards + rules.moreGuards * (depth - 2);
      assert.equal(
        describeFloor(world),
        { cutOff: 0, inView: 0, guards, sleepsInAlarm: false, things },
        `seed ${seed}, depth ${depth}`,
      );
      for (const guard of allGuards(world)) kinds.add(Guard.kind[guard]);
      for (let turn = 0; turn < 600 && state.floorsCleared < depth - 1; turn++) {
        for (const guard of allGuards(world)) if (!hasKey(world, guard)) world.entities.despawn(guard);
        setHearts(world, rules.hearts);
        play(world, bot());
      }
      if (state.floorsCleared < depth - 1)
        assert.unreachable(`seed ${seed} was not finished:\n${heist.drawLevel(world).join('\n')}`);
    }
    assert.equal([state.progress, state.gadgetsUsed], [Progress.won, 0]);
  }
  assert.is(kinds.size, OWN_TABLES.guards.length);
});

test('no guard starts asleep where it would bar the way', () => {
  const rules = { ...RULES.stealth.easy, sleepPercent: 100 };
  const moodsIn = (...rows) => moodsOf(worldFrom(rows, { rules }));
  assert.equal([moodsIn('.s.', '#.#', '#@#'), moodsIn('.s.', '...', '#@#')], [['patrolling'], ['asleep']]);
});

test('the teaching floor can be ghosted, with a vault, a wall kick and smoke, by a way that meets its lessons in order', () => {
  const world = startRun(OWN_TABLES, { ...RULES.stealth.normal, teaches: true }, 'first');
  const bot = createBot(world);
  const met = new Set();
  const act = (input) => {
    met.add(lessonAt(world));
    play(world, input);
  };
  for (let turn = 0; turn < 500 && playerCellOf(world) !== at(world, 3, 15); turn++) act(bot());
  giveGadget(world, 0, gadgetRow('smoke'));
  const east = (steps) => Array(steps).fill(RIGHT);
  [LEFT, DOWN, DOWN, DOWN, LEFT, LEFT, DOWN, DOWN, kickInput(WEST), ...east(4)].forEach(act);
  assert.ok(watchedCells(world)[at(world, 10, 20)], 'the crossing is shown as watched before it is reached');
  [useInput(0), ...east(9), DOWN].forEach(act);
  met.delete(undefined);
  assert.equal([[...met], world.state.floorsGhosted], [TUTORIAL_HINTS.map(({ lesson }) => lesson), 1]);
});

test('on the teaching floor, whoever walks over the rubble or the crossing is found out', () => {
  for (const [x, inputs, kind] of [
    [0, [RIGHT, RIGHT], 'woke'],
    [9, [RIGHT], 'spotted'],
  ]) {
    const world = startRun(OWN_TABLES, { ...RULES.stealth.normal, teaches: true }, 'first');
    placePlayer(world, at(world, x, 20));
    assert.ok(has(play(world, ...inputs), kind), kind);
  }
});

const load = (text, rules = RULES.stealth.normal, seed = 'file') =>
  heist.generate(rules, seed, parseLevelFile('den.txt', text, [heist], 'heist').picture);

test('a printed floor, even as people save it, plays like the seed that made it', () => {
  assert.is(new Set(FIXED_SYMBOLS).size, FIXED_SYMBOLS.length);
  for (let depth = 1; depth <= 7; depth++) {
    const rules = { ...RULES.stealth.normal, firstDepth: depth };
    const world = startRun(OWN_TABLES, rules, 'file');
    const setup = { mode: 'heist', rules: 'stealth', difficulty: 'normal', seed: 'file' };
    const text = formatLevelFile(setup, heist.drawLevel(world));
    const copy = load(`\uFEFF${text.toUpperCase().replaceAll('\n', '\r\n\r\n')}`, rules);
    const [after, copyAfter] = [world, copy].map((each) => {
      play(each, ...waits(30));
      return heist.drawLevel(each).join('\n').replaceAll('_', '.');
    });
    assert.fixture(copyAfter, after);
  }
});

test('a faulty level is refused with its file, place and cause', () => {
  const framed = (row) => ['x'.repeat(row.length + 2), `x${row}x`, 'x'.repeat(row.length + 2)].join('\n');
  const faults = [
    [framed('@q>'), /^den\.txt:2:3: unknown symbol "q"; choose from /],
    [framed('..>'), /^den\.txt: there is no player/],
    [framed('@@>'), /^den\.txt:2:3: there is a second player/],
    [framed('@..'), /^den\.txt: there are no stairs/],
    [framed('@#>'), /^den\.txt:2:4: the player cannot reach these stairs/],
    [framed('<@m'), /^den\.txt:2:4: this cage needs a jailer/],
    [framed('<@k#m'), /^den\.txt:2:6: the player cannot reach this cage/],
    [framed('<@m.j'), /^den\.txt:2:6: the player cannot reach this key/],
    [framed('m@km>'), /^den\.txt:2:5: there is a second cage/],
    [framed(`>@${'s'.repeat(49)}`), /^den\.txt:2:52: a floor holds 48 guards at most/],
    ['xxx\nx@>\nxxx', /^den\.txt:2:3: the edge of the map must be bedrock/],
  ];
  for (const [text, message] of faults) assert.throws(() => load(text), message, text);
});

test('every state that play reaches is fit to be loaded, and a broken one is not', () => {
  for (let seed = 0; seed < soakCount(3, 100); seed++)
    for (const { world } of playRandomly(`valid ${seed}`, 60)) validateWorld(heist, world);
  const faults = [
    [(world) => (world.cells.tile[0] = Tile.floor), /edge of the map/],
    [(world) => placePlayer(world, 0), /inside a wall/],
    [(world) => placePlayer(world, at(world, 1)), /two bodies/],
    [(world) => world.entities.despawn(1), /slot is missing/],
    [(world) => world.entities.despawn(playerOf(world)), /one player/],
    [(world) => world.entities.remove(playerOf(world), world.components.Leap), /has Player but no Leap/],
    [(world) => world.entities.remove(5, world.components.Patrol), /has Guard but no Patrol/],
    [(world) => world.entities.add(5, world.components.Drugged), /Drugged\.turns\[5\] is 0/],
    [(world) => world.entities.spawn(world.components.Blast), /a blast has outlasted its turn/],
    [(world) => world.entities.spawn(world.components.Fuse), /has Fuse but no Position/],
    [(world) => world.entities.add(1, world.components.Guard), /has both Slot and Guard/],
    [(world) => setHearts(world, 0), /no hearts/],
    [(world) => (world.components.Guard.kind[5] = 99), /Guard\.kind\[5\] is 99/],
  ];
  for (const [spoil, message] of faults) {
    const world = worldFrom(['@sz']);
    spoil(world);
    assert.throws(() => validateWorld(heist, world), message);
  }
});

test.run();
