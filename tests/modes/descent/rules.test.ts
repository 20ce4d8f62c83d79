import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  advance,
  CLASSIC,
  DIG,
  EXPEDITION,
  hurtBy,
  LEFT,
  MINER,
  picture,
  RIGHT,
  STOP,
  WALK,
  worldFrom,
} from '../../support/descent.ts';
import { drawn } from '../../support/pictures.ts';

const hearts = (world) => world.components.Health.hearts[MINER];
/** `*` in sight, `-` remembered, `?` unknown. */
const fog = (world) =>
  Array.from(world.cells.sight, (sight) => '?-*'[sight])
    .join('')
    .match(new RegExp(`.{${world.width}}`, 'g'))
    .join('\n');

test('pushing into dirt digs it in a quarter of a second', () => {
  const world = worldFrom('#@%%#');
  advance(world, DIG - 1, RIGHT);
  assert.fixture(picture(world), '#@%%#');
  assert.equal(advance(world, 1), ['dug']);
  assert.fixture(picture(world), '#@.%#');
});

test('letting go loses the swing', () => {
  const world = worldFrom('#@%#');
  advance(world, DIG - 1, RIGHT);
  advance(world, 1, STOP);
  advance(world, DIG - 1, RIGHT);
  assert.fixture(picture(world), '#@%#');
});

test('rock takes two digs, and bedrock never breaks', () => {
  const world = worldFrom('#@o#.');
  advance(world, DIG, RIGHT);
  assert.fixture(picture(world), '#@0#.');
  assert.equal(advance(world, 20 * DIG), ['swung', 'dug', 'bumped']);
  assert.fixture(picture(world), '#.@#.');
});

test('a buried gem is dug loose, then picked up', () => {
  const world = worldFrom('#@&$$#');
  advance(world, DIG, RIGHT);
  assert.fixture(picture(world), '#@$$$#');
  advance(world, WALK);
  assert.equal([world.state.gemsLeft, world.state.score], [1, EXPEDITION.gemScore]);
});

test('two thirds of the gems open the hatch, and only an open hatch wins', () => {
  const world = worldFrom('#$#@=$/#');
  advance(world, 2 * WALK, RIGHT);
  assert.fixture(picture(world), '#$#.=@/#');
  assert.equal(advance(world, WALK), ['collected', 'hatchOpened']);
  assert.fixture(picture(world), '#$#.>.@#');
  assert.is(world.state.score, EXPEDITION.gemScore + EXPEDITION.crackedGemScore);
  assert.is(descent.outcome(world), 'playing');
  advance(world, 2 * WALK, LEFT);
  assert.is(descent.outcome(world), 'won');
});

test('a bomb goes off two seconds after it is dropped', () => {
  const world = worldFrom('#@.....#');
  advance(world, 119, BOMB | RIGHT);
  assert.fixture(picture(world), '#x....@#');
  assert.equal(advance(world, 1), ['detonated']);
});

test('there are three bombs, and one to a cell', () => {
  const world = worldFrom('#@....#');
  advance(world, 1, BOMB);
  assert.equal(advance(world, WALK, BOMB | RIGHT), ['bombRefused']);
  for (let drop = 0; drop < 3; drop++) advance(world, WALK, BOMB);
  assert.fixture(picture(world), '#xxx.@#');
});

test('a blast costs one heart, however long he stands in it', () => {
  const world = worldFrom('#@.1#');
  advance(world, 60);
  assert.equal([hearts(world), hurtBy(world)], [2, 'own-bomb']);
});

test('a hit gives a second and a half of safety, and the third ends the game', () => {
  const world = worldFrom('#@^#');
  advance(world, WALK / 2, RIGHT);
  assert.is(hearts(world), 2);
  advance(world, 90);
  assert.is(hearts(world), 2);
  advance(world, 1);
  assert.is(hearts(world), 1);
  assert.equal(advance(world, 91), ['minerHurt', 'lost']);
  assert.equal([descent.outcome(world), hurtBy(world)], ['lost', 'spikes']);
});

test('a game that is over stands still', () => {
  const world = worldFrom('#@^..#', CLASSIC);
  advance(world, WALK, RIGHT);
  const hash = hashWorld(world);
  advance(world, WALK, RIGHT);
  assert.equal([descent.outcome(world), hashWorld(world)], ['lost', hash]);
});

test('the lamp shows its reach, soaks into walls, and leaves a memory', () => {
  const world = worldFrom('.%%%%%@...............#');
  assert.fixture(fog(world), '???***********-????????');
  advance(world, 10 * WALK, RIGHT);
  assert.fixture(fog(world), '???------**************');
});

test('a torch shows ground beyond the lamp, if it is in the line of sight', () => {
  assert.fixture(fog(worldFrom('@................!.....')), '********-???-***-??????');
  assert.fixture(fog(worldFrom('@.........#......!.....')), '********-??????????????');
});

test('walls hide what is behind them', () => {
  const world = worldFrom(drawn`
    @.#....
    ..#....
    ..#....`);
  assert.fixture(
    fog(world),
    drawn`
    ***-???
    ***-???
    ***-???`,
  );
});

test('classic: the last gem wins, with no hatch and no darkness', () => {
  const world = worldFrom('#@$&#...............', CLASSIC);
  assert.not.match(fog(world), /[?-]/);
  advance(world, WALK, RIGHT);
  assert.is(descent.outcome(world), 'playing');
  advance(world, DIG + WALK);
  assert.is(descent.outcome(world), 'won');
});

test('classic: one touch loses, and there are no bombs', () => {
  const world = worldFrom('#@..s#', CLASSIC);
  assert.equal(advance(world, 120, BOMB), ['minerHurt', 'lost']);
  assert.is(hurtBy(world), 'slime');
});

test('classic: no corner of a cell is safe from a slime at its centre', () => {
  const world = worldFrom('@..\n...\n..s', CLASSIC);
  world.components.Position.x[MINER] = world.components.Position.y[MINER] = 960;
  advance(world, 120);
  assert.is(descent.outcome(world), 'lost');
});

test.run();
