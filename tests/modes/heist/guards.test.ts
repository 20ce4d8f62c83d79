import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Mood, Quest } from '../../../src/modes/heist/sim/components.ts';
import { DamageSource } from '../../../src/modes/heist/sim/guards/kinds.ts';
import { WAIT } from '../../../src/modes/heist/sim/input.ts';
import { makeNoise } from '../../../src/modes/heist/sim/noise.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import {
  allGuards,
  heartsOf,
  isAlarmOn,
  playerCellOf,
  playerOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Progress } from '../../../src/systems/run-state.ts';
import {
  at,
  has,
  LEFT,
  marked,
  moodsOf,
  NORMAL,
  picture,
  play,
  RIGHT,
  waits,
  worldFrom,
} from '../../support/heist.ts';

const noise = (world, x, y, reach) => makeNoise(world, at(world, x, y), reach, { emit() {} });

test('a sentry walks its beat, looks around, and comes back', () => {
  const world = worldFrom(['s..p#@']);
  play(world, ...waits(3));
  assert.equal(picture(world), ['...s#@']);
  play(world, ...waits(7));
  assert.equal(picture(world), ['s...#@']);
});

test('a roaming guard walks the same round of three stops for ever, and draws no random number', () => {
  const world = worldFrom(['.........###', '....b....#@#', '.........###']);
  const [bat] = allGuards(world);
  const { Patrol, GridPosition } = world.components;
  const stops = [Patrol.waypoint[bat], Patrol.nextWaypoint[bat], Patrol.home[bat]];
  const dice = [...world.random];
  const visited = [];
  while (visited.length < 9 && world.state.turns < 300) {
    const [goal, cell] = [Patrol.waypoint[bat], GridPosition.cell[bat]];
    play(world, WAIT);
    if (Patrol.waypoint[bat] !== goal) visited.push(cell);
  }
  assert.equal([visited, [...world.random]], [[...stops, ...stops, ...stops], dice]);
});

test('being seen starts a chase: a shout, a run, and a blow that leaves time to get clear', () => {
  const world = worldFrom(["@.'s"]);
  assert.ok(has(play(world, WAIT), 'spotted'));
  assert.equal(picture(world), ['@..s']);
  play(world, WAIT, WAIT);
  assert.equal([heartsOf(world), world.components.Thief.hurtBy[playerOf(world)]], [4, DamageSource.guard]);
  play(world, WAIT, WAIT);
  assert.is(heartsOf(world), 4);
  const events = play(world, ...waits(12));
  assert.ok(has(events, 'lastHeart') && has(events, 'lost'));
  assert.equal([heartsOf(world), world.state.progress, world.state.timesSeen], [0, Progress.lost, 1]);
});

test('a hunter runs to where it last saw the player, looks around, and goes back', () => {
  const world = worldFrom(["o@.'s"]);
  play(world, WAIT, LEFT, ...waits(2));
  assert.equal([picture(world), moodsOf(world)], [['@s...'], ['searching']]);
  assert.ok(has(play(world, ...waits(NORMAL.searchTurns + 7)), 'calmed'));
  assert.equal([picture(world), moodsOf(world), heartsOf(world)], [['@...s'], ['patrolling'], 5]);
});

test('two hunters take different ways round a pillar', () => {
  const world = worldFrom(
    ['.....', '.###.', '.###.', '.###.', '.....'].map((row, y) =>
      y === 1 ? 's###@' : y === 2 ? 's###.' : row,
    ),
  );
  const { GridPosition, Guard, Destination, Initiative } = world.components;
  const [first, second] = allGuards(world);
  const tracks = (hunters) => {
    GridPosition.cell[first] = at(world, 0, 0);
    GridPosition.cell[second] = at(world, 0, 1);
    for (const guard of [first, second]) {
      [Guard.mood[guard], Destination.patience[guard], Initiative.dueTime[guard]] = [
        hunters.includes(guard) ? Mood.hunting : Mood.asleep,
        40,
        0,
      ];
      Destination.cell[guard] = playerCellOf(world);
    }
    if (hunters.length === 1) GridPosition.cell[first] = at(world, 4, 4);
    play(world, WAIT);
    return GridPosition.cell[second] > at(world, 0, 1) ? 'south' : 'north';
  };
  assert.equal([tracks([second]), tracks([first, second])], ['north', 'south']);
});

test('noise goes round walls and draws guards to its source; a sleeper must be nearer', () => {
  const world = worldFrom(["s'.......", '########.', '@#sz.....']);
  noise(world, 8, 1, 9);
  assert.equal(moodsOf(world), ['searching', 'asleep']);
  play(world, ...waits(9));
  assert.is(picture(world)[1], '########s');
  noise(world, 8, 2, 9);
  assert.is(moodsOf(world)[1], 'searching');
});

test('a guard lights again a brazier that it finds cold', () => {
  const world = worldFrom(["@&....'s"], { rules: NORMAL });
  world.entities.add(playerOf(world), world.components.Cloaked);
  world.components.Cloaked.turns[playerOf(world)] = 20;
  play(world, RIGHT);
  assert.is(picture(world)[0][1], ';');
  assert.ok(has(play(world, ...waits(8)), 'relit'));
  assert.equal(picture(world), ['@&s.....']);
});

test('the jailer is robbed from behind, or in a vault', () => {
  const quiet = worldFrom(["@j'"]);
  play(quiet, RIGHT);
  assert.equal([quiet.state.quest, moodsOf(quiet), picture(quiet)], [Quest.hasKey, ['patrolling'], ['@j.']]);
  const bold = worldFrom(["@'j.."]);
  play(bold, RIGHT, RIGHT);
  assert.equal([bold.state.quest, picture(bold)], [Quest.hasKey, ['..j@.']]);
});

test('a hound smells a player behind it, but not through water or a door', () => {
  const sniffs = (row, ...steps) => has(play(worldFrom([row]), ...steps), 'sniffed');
  assert.equal(
    [sniffs("@...h'", WAIT), sniffs("@....h'", WAIT), sniffs("@~..h'", RIGHT), sniffs("@.+.h'", WAIT)],
    [true, false, false, false],
  );
});

test('a watcher sees all round', () => {
  const world = worldFrom(["@...w'..."]);
  assert.equal(marked(world, watchedCells(world)), ['@.!!w!!..']);
});

test("a lamplighter's lantern shows the player to a guard who is far off", () => {
  const moods = (row) => {
    const world = worldFrom([row]);
    play(world, WAIT);
    return moodsOf(world)[1];
  };
  assert.equal([moods("'s.@.....'s"), moods("'l.@.....'s")], ['patrolling', 'hunting']);
});

test('a bat flies over water and tables, a newt swims, and a sentry does neither', () => {
  const after = (symbol) => {
    const world = worldFrom([`${symbol}'~=.#@`]);
    noise(world, 4, 0, 9);
    play(world, ...waits(5));
    return picture(world)[0];
  };
  assert.equal(['b', 'n', 's'].map(after), ['..~=b#@', '..n=.#@', '.s~=.#@']);
});

test('a newt sees into water, and a sentry only into the next cell', () => {
  const watched = (row) => {
    const world = worldFrom([row]);
    return marked(world, watchedCells(world))[0];
  };
  assert.equal([watched("@n'~~~"), watched("@s'~~~")], ['@n!!!~', '@s!~~~']);
});

test("a crier's alarm brings guards from afar, and runs out", () => {
  const moods = (symbol) => {
    const world = worldFrom([`o@'${symbol}...............'s`]);
    play(world, WAIT);
    return [world, moodsOf(world)[1], isAlarmOn(world)];
  };
  assert.equal(moods('s').slice(1), ['patrolling', false]);
  const [world, ...alarmed] = moods('c');
  assert.equal(alarmed, ['searching', true]);
  assert.ok(has(play(world, LEFT, ...waits(NORMAL.alarmTurns)), 'alarmEnded'));
});

test('a brute is slow, and once roused smashes the barrel that hides the player', () => {
  const world = worldFrom(["@0.....'r"]);
  play(world, RIGHT);
  noise(world, 1, 0, 9);
  play(world, ...waits(5));
  assert.equal(picture(world), ['.@...r...']);
  const events = play(world, ...waits(9));
  assert.ok(has(events, 'smashed') && has(events, 'spotted'));
});

test('a hunter gains in the open, and loses ground in doors and mushrooms', () => {
  const leadAfter = (ground) => {
    const world = worldFrom([`s'@${ground}`]);
    play(world, WAIT, ...Array(6).fill(RIGHT));
    return playerCellOf(world) - world.components.GridPosition.cell[allGuards(world)[0]];
  };
  assert.is(leadAfter('......'), 1);
  assert.ok(leadAfter('.+....') > 1 && leadAfter('"""...') > 2);
});

test('a sleeper whom a noise wakes takes a turn to get up', () => {
  const world = worldFrom(['zs....#@']);
  noise(world, 4, 0, 9);
  play(world, WAIT);
  assert.equal([picture(world), moodsOf(world)], [['.s....#@'], ['searching']]);
  play(world, WAIT);
  assert.equal(picture(world), ['..s...#@']);
});

test.run();
