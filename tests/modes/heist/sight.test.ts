import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { randomBelow } from '../../../src/core/random.ts';
import { restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { isWithin } from '../../../src/grid/grid.ts';
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { BLOCKS_SIGHT } from '../../../src/modes/heist/sim/map-index.ts';
import { heist } from '../../../src/modes/heist/sim/mode.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { isLit, litCells } from '../../../src/modes/heist/sim/sight/light.ts';
import { seesPlayer } from '../../../src/modes/heist/sim/sight/spotting.ts';
import { heardCells, lookFrom } from '../../../src/modes/heist/sim/sight/vision.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { IS_SHADY, TILES, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  guardAt,
  isInView,
  isPlayerSeen,
  playerCellOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  at,
  marked,
  moodsOf,
  placePlayer,
  play,
  playRandomly,
  RIGHT,
  waits,
  worldFrom,
} from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

function* states(name, seeds, turns) {
  for (let seed = 0; seed < seeds; seed++) yield* playRandomly(`${name} ${seed}`, turns);
}

test('sight is symmetric, through foliage and smoke too', () => {
  let hazyPairs = 0;
  for (const { world, random } of states('symmetry', soakCount(4, 100), 30)) {
    const { tile, smokeTurns } = world.cells;
    const from = randomBelow(random, 2) ? playerCellOf(world) : randomBelow(random, tile.length);
    if (BLOCKS_SIGHT[tile[from]]) continue;
    const near = [...tile.keys()].filter(
      (cell) => !BLOCKS_SIGHT[tile[cell]] && isWithin(world, from, cell, 9),
    );
    const vision = lookFrom(world, from, 9);
    const outward = near.map((cell) => vision.distanceTo(cell));
    assert.equal(
      near.map((cell) => lookFrom(world, cell, 9).distanceTo(from)),
      outward,
    );
    hazyPairs += near.filter(
      (cell, index) => outward[index] < 10 && (tile[cell] === Tile.foliage || smokeTurns[cell]),
    ).length;
  }
  assert.ok(hazyPairs > 200, `only ${hazyPairs} pairs met haze`);
});

test('no guard spots a player who cannot see it, and every guard who can spot one does', () => {
  let sightings = 0;
  for (const { world } of states('fair', soakCount(12, 400), 150)) {
    const spotters = allGuards(world).filter((guard) => seesPlayer(world, guard));
    for (const guard of spotters) {
      assert.ok(isInView(world, guard));
      assert.is(world.components.Guard.mood[guard], Mood.hunting);
    }
    assert.is(isPlayerSeen(world), spotters.length > 0);
    assert.is(heist.findFault(world), undefined);
    sightings += spotters.length;
  }
  assert.ok(sightings > 200, `only ${sightings} sightings`);
});

test('the tinted cells are exactly those where the guards in view would spot the player now', () => {
  const counts = { tinted: 0, doors: 0 };
  for (const { world } of states('tint', soakCount(100, 2000), 60)) {
    if (counts.tinted > soakCount(1000, 20_000) && counts.doors > 3) break;
    const inView = allGuards(world).filter((guard) => isInView(world, guard));
    if (inView.length === 0 || world.state.tick % 4 !== 0) continue;
    const byAll = watchedCells(world).slice();
    const byOne = inView.map((guard) => new Forecast(world, [guard]).watchedNow);
    const before = takeSnapshot(world);
    const { tile } = world.cells;
    for (let cell = 0; cell < tile.length; cell++) {
      if (guardAt(world, cell)) continue;
      const isDoor = tile[cell] === Tile.door;
      placePlayer(world, cell);
      if (isDoor) setTile(world, cell, Tile.openDoor);
      const spotted = inView.map((guard) => !TILES.solid[tile[cell]] && seesPlayer(world, guard));
      if (isDoor) setTile(world, cell, Tile.door);
      if (
        spotted.includes(true) !== byAll[cell] > 0 ||
        spotted.some((is, index) => is !== byOne[index][cell] > 0)
      )
        assert.unreachable(`cell ${cell} of\n${heist.drawLevel(world).join('\n')}`);
      if (byAll[cell]) counts[isDoor ? 'doors' : 'tinted']++;
    }
    restoreSnapshot(world, before);
  }
  assert.ok(counts.tinted > 1000 && counts.doors > 3, JSON.stringify(counts));
});

test('the lit cells are those where the player is lit, but for shade', () => {
  for (const { world } of states('light', 3, 2)) {
    const lit = litCells(world).map((level, cell) => (IS_SHADY[world.cells.tile[cell]] ? 0 : level));
    assert.equal(
      lit.map((_, cell) => (isLit(world, cell) ? 1 : 0)),
      lit,
    );
    assert.ok(lit.includes(1));
  }
});

test('a cone reaches 3 cells in the dark and 7 in the light, and covers the elbows', () => {
  const world = worldFrom(['.........&', '..........', "@s'.......", '..........', '..........']);
  assert.equal(marked(world, watchedCells(world)), [
    '...!..!!!&',
    '.!!!!.!!!.',
    '@s!!!..!!.',
    '.!!!!...!.',
    '...!......',
  ]);
});

test('foliage shortens sight without blocking it, and a shut door blocks it', () => {
  const seen = (row) => {
    const world = worldFrom([row]);
    return marked(
      world,
      world.cells.sight.map((sight) => (sight === Sight.visible ? 1 : 0)),
    )[0];
  };
  assert.is(seen('@...........'), '!!!!!!!!!!..');
  assert.is(seen('@."........'), '!!!!!!!....');
  assert.is(seen('@"""....'), '!!!!....');
  assert.is(seen('@.+...'), '!!!...');
});

test('steps behind a door are heard, and a guard who stands still is not', () => {
  const world = worldFrom(['@+.s..p', "####s'#"]);
  play(world, ...waits(1));
  assert.equal(heardCells(world), [at(world, 4)]);
});

test('a step into a watched cell is seen at once, and one beside it is not', () => {
  const world = worldFrom(["@....'s"]);
  play(world, RIGHT, RIGHT);
  assert.equal([moodsOf(world), world.state.timesSeen], [['patrolling'], 0]);
  const fresh = worldFrom(["@..'s"]);
  play(fresh, RIGHT);
  assert.equal([moodsOf(fresh), fresh.state.timesSeen], [['hunting'], 1]);
});

test('in an alarm, a guard sees a cell farther into the dark', () => {
  const world = worldFrom(["@s'......"]);
  assert.equal(marked(world, watchedCells(world)), ['@s!!!....']);
  world.state.alarmTurns = 5;
  assert.equal(marked(world, watchedCells(world)), ['@s!!!!...']);
});

test.run();
