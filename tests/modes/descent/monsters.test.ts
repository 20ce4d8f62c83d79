import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { AiState } from '../../../src/modes/descent/sim/components.ts';
import { causeName } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { lampRadiusOf } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { speedOf } from '../../../src/modes/descent/sim/mechanics/monster-speed.ts';
import { passesForGem } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { RULES } from '../../../src/modes/descent/sim/rules.ts';
import { forEachStrikeCell } from '../../../src/modes/descent/sim/traits/striking.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { spawnBomb } from '../../../src/systems/prefabs.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  advance,
  DOWN,
  EXPEDITION,
  eventsOf,
  heartsOf,
  hurtBy,
  LEFT,
  MINER,
  MONSTERS,
  picture,
  RIGHT,
  STOP,
  UP,
  until,
  WALK,
  worldFrom,
} from '../../support/descent.ts';
import { tablesWith } from '../../support/descent-packs.ts';
import { drawn } from '../../support/pictures.ts';

const MONSTER = 2;
const aiStateOf = (world) => world.components.Monster.aiState[MONSTER];
const rowOf = (name) => MONSTERS.find((kind) => kind.name === name);

/** Sets the monster on his trail, as if it had just seen him. */
function hunted(world) {
  const { Monster, Awareness, Asleep } = world.components;
  world.entities.remove(MONSTER, Asleep);
  Monster.aiState[MONSTER] = AiState.hunting;
  Awareness.huntTicks[MONSTER] = Awareness.searchTicks[MONSTER] = 6000;
  return world;
}

const hall = (symbol, rules = EXPEDITION) =>
  hunted(
    worldFrom(
      drawn`
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #...@.....?...#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############`,
      rules,
      undefined,
      symbol,
    ),
  );

const BLOWS = ['minerHurt', 'lampDimmed'];

for (const { name, symbol, attack } of MONSTERS.filter(({ fight }) => !fight)) {
  test(`a ${name} warns for at least 400 ms before it harms a miner who stands still, and is named for it`, () => {
    const world = hall(symbol);
    const events = eventsOf(world, 900);
    const blow = events.find(({ kind }) => BLOWS.includes(kind));
    const warning = events.findLast(({ kind, tick }) => kind === 'monsterWoundUp' && tick < blow.tick);
    assert.ok(blow.tick - warning.tick >= Math.max(24, attack.windUpTicks));
    assert.is(causeName(world, blow.detail), { imp: 'imp-bomb', moth: 'none' }[name] ?? name);
  });

  if (attack.shape === 'bomb') continue;
  test(`a ${name} marks his cell as it winds up, and misses a miner who leaves the marks 300 ms later`, () => {
    const world = hall(symbol);
    until(world, 'monsterWoundUp');
    const marks = [];
    forEachStrikeCell(world, MONSTER, (cell) => marks.push(cell));
    assert.ok(marks.includes(cellOf(world, 1)));
    advance(world, 18);
    const isUpright = world.components.Strike.dx[MONSTER] === 0 && attack.shape === 'lane';
    const kinds = advance(world, attack.windUpTicks + 20, attack.shape === 'circle' || isUpright ? LEFT : UP);
    assert.ok(kinds.includes('monsterStruck'));
    assert.not(kinds.some((kind) => BLOWS.includes(kind)));
  });
}

test('no difficulty or depth cuts a warning below a third of a second, nor below 400 ms unless it is hard', () => {
  const shortest = Math.min(
    ...MONSTERS.filter(({ attack }) => attack.shape !== 'bomb').map(({ attack }) => attack.windUpTicks),
  );
  for (const [difficulty, { windUpPercent }] of Object.entries(RULES.expedition))
    assert.ok((shortest * Math.min(...windUpPercent)) / 100 >= (difficulty === 'hard' ? 20 : 24), difficulty);
});

test('a diagonal lunge spares the cells that it brushes', () => {
  const world = hunted(worldFrom('....\n.@..\n..s.'));
  until(world, 'monsterWoundUp');
  advance(world, WALK, RIGHT);
  assert.equal(advance(world, 40, STOP), ['monsterStruck', 'monsterCrashed']);
});

test('a slime hunts at three cells a second, and bars a tunnel until it has struck', () => {
  const world = hunted(worldFrom('#@......s...#'));
  advance(world, 60);
  assert.fixture(picture(world), '#@...s......#');
  until(world, 'monsterStruck', RIGHT);
  assert.ok(cellOf(world, 1) < 4);
  advance(world, 150);
  assert.equal([cellOf(world, 1), heartsOf(world)], [11, 2]);
});

test('a slime forgets him for a lit fuse, and dies of it', () => {
  const world = hunted(
    worldFrom(drawn`
    #..........#
    #....@...s.#
    #..........#`),
  );
  advance(world, 4 * WALK, BOMB | LEFT);
  assert.not(advance(world, 60, STOP).includes('monsterWoundUp'));
  assert.fixture(picture(world).split('\n')[1], '#@...xs....#');
  until(world, 'monsterKilled');
  assert.equal([world.state.kills, world.cells.claimed.includes(1)], [1, false]);
});

test('a bat is erratic, and crosses a pit that stops a slime', () => {
  const lane = (symbol) => hunted(worldFrom(`#@....uu${'.'.repeat(12)}${symbol}.....#`));
  const world = lane('b');
  const moves = new Set();
  while (heartsOf(world) === 3) {
    const before = cellOf(world, MONSTER);
    advance(world, 1);
    moves.add(cellOf(world, MONSTER) - before);
  }
  assert.equal([...moves].sort(), [-1, 0, 1]);
  assert.equal(advance(lane('s'), world.state.tick), []);
});

test('a crab charges down its lane past a miner who steps aside, and is dazed by the wall', () => {
  const world = hunted(worldFrom('##########\n#...@...c#\n#........#\n##########'));
  until(world, 'monsterWoundUp');
  until(world, 'monsterCrashed', DOWN);
  assert.fixture(picture(world), '##########\n#c.......#\n#...@....#\n##########');
  assert.equal([aiStateOf(world), heartsOf(world)], [AiState.dazed, 3]);
});

test('a crab takes two blasts, and can be led into a mine, or onto spikes', () => {
  const world = hunted(worldFrom('#M...@...c#\n#.........#'));
  until(world, 'monsterWoundUp');
  until(world, 'minePrimed', DOWN);
  until(world, 'monsterHurt');
  advance(world, 30);
  spawnBomb(world, cellOf(world, MONSTER), { fuseTicks: 1, range: 2 });
  until(world, 'monsterKilled', 0, 3);
  until(hunted(worldFrom('#....@.^c#')), 'monsterHurt', 0, 60);
});

test('a mole tunnels to him if that is shorter, and sets off a mine in its way', () => {
  const world = hunted(worldFrom('#@%%%%m#'));
  until(world, 'minerHurt');
  assert.not.match(picture(world), '%');
  const mined = hunted(worldFrom('#@%%%M%m#'));
  assert.equal(
    advance(mined, 200).filter((kind) => kind !== 'scorched'),
    ['monsterDug', 'monsterDug', 'minePrimed', 'mineBlew', 'monsterKilled'],
  );
  assert.not(advance(hunted(worldFrom('#@%%%%%%%%m#\n#..........#')), 150).includes('monsterDug'));
});

test('a moth puts out a torch before it goes for his lamp, which it dims at no cost in hearts', () => {
  const world = worldFrom('#@....t.!#');
  world.components.Lamp.torches[MINER] = 2;
  until(world, 'torchSnuffed');
  until(world, 'lampDimmed');
  assert.match(picture(world), 'j');
  assert.equal([lampRadiusOf(world, MINER), heartsOf(world)], [EXPEDITION.dimLampRadius, 3]);
  world.entities.despawn(MONSTER);
  until(world, 'lampRestored');
  assert.is(lampRadiusOf(world, MINER), EXPEDITION.lampRadius + 1);
});

test('an imp dodges its own bomb and his, but not a mine that it cannot see', () => {
  const world = hall('i');
  until(world, 'detonated');
  advance(world, 30);
  spawnBomb(world, cellOf(world, MONSTER) + 1, { fuseTicks: 60, range: 4 });
  assert.not(advance(world, 90).includes('monsterKilled'));
  until(worldFrom('@##9M#\n#####i'), 'monsterKilled', 0, 30);
});

test('a mimic passes for a gem through any noise, springs when he is beside it, and gives up a rich gem', () => {
  const world = worldFrom('#@....q#1#');
  advance(world, 3 * WALK, RIGHT);
  assert.ok(passesForGem(world, MONSTER));
  assert.equal(advance(world, WALK), ['monsterAlerted', 'monsterWoundUp']);
  assert.not(passesForGem(world, MONSTER));

  const bombed = worldFrom('@##1q#\n####.#');
  advance(bombed, 60);
  assert.fixture(picture(bombed), '@##..#\n####d#');
});

test('a wisp is announced when he lingers, comes through bedrock, and is followed by others', () => {
  const walls = `${'#'.repeat(13)}\n`.repeat(6);
  const world = worldFrom(`${walls}######@######\n${walls}`.trim(), {
    ...EXPEDITION,
    lingerSeconds: [20, 20],
    hearts: 99,
  });
  const seconds = (kind) => events.filter((event) => event.kind === kind).map(({ tick }) => tick / 60);
  const events = eventsOf(world, 51 * 60);
  assert.equal(
    [seconds('hauntWarned'), seconds('monsterAppeared')],
    [
      [10, 40],
      [20, 50],
    ],
  );
  assert.ok(seconds('minerHurt')[0] > 22);
  assert.is(hurtBy(world), 'wisp');
  assert.ok(speedOf(world, rowOf('wisp')) < EXPEDITION.minerSpeed);
  world.state.floorTicks += 120 * 60;
  assert.ok(speedOf(world, rowOf('wisp')) > EXPEDITION.minerSpeed, 'in the end they outrun him');
});

test('a golem shrugs off a lone blast, falls to three chains, and leaves a hoard', () => {
  const world = worldFrom('@#######1.g#');
  const { Monster } = world.components;
  const hold = () => Monster.pauseTicks.fill(6000);
  assert.ok(advance(world, 25).includes('monsterShrugged'));
  hold();
  advance(world, 30);
  assert.is(heartsOf(world, MONSTER), 3);
  for (const left of [2, 1, 0]) {
    spawnBomb(world, 8, { fuseTicks: 1, range: 2 });
    spawnBomb(world, 9, { fuseTicks: 99, range: 2 });
    advance(world, 60);
    assert.is(heartsOf(world, MONSTER), left);
  }
  assert.equal([picture(world), world.state.guardiansKilled], ['@#######..h#', 1]);
});

test('a new monster made of existing traits is one row', () => {
  const attack = { name: 'slam', reach: 2, windUpTicks: 54, cells: 2 };
  const borer = {
    name: 'borer',
    like: 'mole',
    symbol: 'z',
    attack,
    traits: ['attacks', 'tunnels', 'wanders'],
  };
  const world = hunted(worldFrom('#@%%%%%z#', EXPEDITION, tablesWith({ monsters: [borer] })));
  until(world, 'minerHurt');
  assert.equal([picture(world), hurtBy(world)], ['#@%z....#', 'borer']);
});

test('a blasted slime scores, but a wisp does not, since more keep coming', () => {
  const scoreFor = (symbol) => {
    const world = worldFrom(`#@${'#'.repeat(9)}1${symbol}#`);
    until(world, 'monsterKilled');
    return world.state.score;
  };
  assert.equal([scoreFor('s'), scoreFor('w')], [EXPEDITION.killScore, 0]);
});

test.run();
