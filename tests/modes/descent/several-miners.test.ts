import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow } from '../../../src/core/random.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { Events } from '../../../src/engine/events.ts';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { buy, DEFUSE, LEAVE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { lampRadiusOf } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { priceOf } from '../../../src/modes/descent/sim/mechanics/offers.ts';
import { slowTicksLeft } from '../../../src/modes/descent/sim/mechanics/powers.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { offerAt } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { isMonsterShown } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { allMiners } from '../../../src/modes/descent/sim/queries.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { ANIMATIONS } from '../../../src/scene/animation-ref.ts';
import { SPRITE_WORDS, Word } from '../../../src/scene/sprite-list.ts';
import { cellOf, centreOf, placeAt } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  advance,
  aiStateName,
  bombsOf,
  CLASSIC,
  DIG,
  EXPEDITION,
  eventsOf,
  heartsOf,
  hurtBy,
  KITS,
  LEFT,
  picture,
  RELICS,
  RIGHT,
  relicNames,
  STOP,
  until,
  WALK,
  withKit,
} from '../../support/descent.ts';
import { A, B, C, D, each, isDown, LETTERS, partyFrom } from '../../support/descent-party.ts';
import { openApp } from '../../support/headless-app.ts';
import { seeded } from '../../support/soak.ts';

/** For a world of one row. */
function partyPicture(world) {
  const symbols = [...picture(world).replace('@', '.')];
  for (const [seat, miner] of allMiners(world).entries()) symbols[cellOf(world, miner)] = LETTERS[seat];
  return symbols.join('');
}

const HARD = { ...EXPEDITION, friendsHurt: true };
const gameOf = (seats, setup = {}) =>
  new Game(
    descent,
    { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'party', ...setup },
    undefined,
    { seats },
  );

test('four miners each follow their own input word, and pass through each other', () => {
  const world = partyFrom('#A.B.#.C%#D..#');
  advance(world, 2 * WALK, [RIGHT, LEFT, RIGHT, STOP]);
  assert.fixture(partyPicture(world), '#B.A.#..C#D..#');
});

test('each digs at his own pace', () => {
  const world = partyFrom('#A%#B%#');
  advance(world, 5, [RIGHT, STOP]);
  advance(world, DIG - 5, [0, RIGHT]);
  assert.fixture(partyPicture(world), '#A.#B%#');
});

test("a bomb comes from its owner's stock, with its owner's relics", () => {
  const world = partyFrom('#A#B#');
  giveRelic(world, B, 'powder-keg');
  const { Fuse } = world.components;
  const { entity: bomb } = until(world, 'bombLaid', [0, BOMB]);
  assert.equal(
    [each(world, bombsOf), Fuse.owner[bomb], Fuse.range[bomb]],
    [[3, 2], B, EXPEDITION.blastRange + 2],
  );
});

test("on hard, a blast hurts whoever is in it, and tells his own bomb from a friend's", () => {
  const world = partyFrom('#C.A.B.D#', HARD);
  advance(world, 130, [BOMB, 0, 0, 0]);
  assert.equal(each(world, heartsOf), [2, 2, 2, 3]);
  assert.equal(each(world, hurtBy), ['own-bomb', 'friend-bomb', 'friend-bomb', 'none']);
});

test("the apron is proof against his own bombs only, even while a friend's burns nearby", () => {
  const world = partyFrom('#A#BC#', HARD);
  for (const miner of [A, B, C]) giveRelic(world, miner, 'apron');
  advance(world, 130, [BOMB, BOMB, 0]);
  assert.equal(each(world, heartsOf), [3, 3, 2]);
});

test("a plunger sets off no one else's bomb", () => {
  const world = partyFrom('#A#B#');
  for (const miner of [A, B]) giveRelic(world, miner, 'plunger');
  advance(world, 10, [BOMB, 0]);
  advance(world, 10, [0, BOMB]);
  assert.is(until(world, 'detonated', [0, DEFUSE]).cell, cellOf(world, B));
});

test('the one who defuses a mine gets the bomb, and all share the multiplier', () => {
  const world = partyFrom('#A#BM#');
  advance(world, 1, [0, RIGHT]);
  advance(world, 1, [0, STOP | DEFUSE]);
  assert.equal([each(world, bombsOf), world.state.multiplier], [[3, 4], 2]);
});

test('gems go to one purse and one quota, and a torch to the one who takes it', () => {
  const world = partyFrom('#A$#B$y#=#');
  const kinds = advance(world, 2 * WALK, [RIGHT, RIGHT]);
  assert.equal([world.state.purse, kinds.includes('hatchOpened')], [2, true]);
  assert.equal(each(world, lampRadiusOf), [EXPEDITION.lampRadius, EXPEDITION.lampRadius + 1]);
});

test('all see what any sees, and what one leaves behind stays visible to another', () => {
  const world = partyFrom(`#AB${'.'.repeat(30)}#`);
  advance(world, 25 * WALK, [STOP, RIGHT]);
  assert.is(world.cells.sight.join(''), `${'2'.repeat(9)}${'1'.repeat(11)}${'2'.repeat(14)}`);
});

test('a monster that one miner lights up does not see another through the rock', () => {
  const world = partyFrom('#A#s....B#');
  advance(world, 60);
  assert.equal([isMonsterShown(world, B + 1), aiStateName(world, B + 1)], [true, 'asleep']);
});

test('a monster sees, hunts and bites the second miner as it does the first', () => {
  const world = partyFrom('#A#######s.B#');
  assert.is(until(world, 'minerHurt').entity, B);
  assert.equal([each(world, heartsOf), hurtBy(world, B)], [[3, 2], 'slime']);
});

test("a monster hears the second miner's pick", () => {
  const world = partyFrom('#A#B%%.s#');
  until(world, 'monsterAlerted', [STOP, RIGHT]);
  assert.is(world.components.Awareness.target[B + 1], 4);
});

test('each hunter goes for the nearest miner', () => {
  const world = partyFrom('#A...s.....s.....B#', CLASSIC);
  advance(world, 2 * 24);
  assert.fixture(partyPicture(world), '#A.s.........s...B#');
});

test('a hunter turns from a miner who is down to one who stands', () => {
  const world = partyFrom('#A.s......B#', CLASSIC);
  assert.equal([until(world, 'minerDown').entity, descent.outcome(world)], [A, 'playing']);
  assert.is(until(world, 'lost').entity, B);
});

test('a slam hits every miner in its reach', () => {
  const world = partyFrom('#A.g.B..C#');
  until(world, 'monsterStruck');
  assert.equal(each(world, heartsOf), [2, 2, 3]);
});

test('each has his own block, which never lands on a friend and crumbles in its own time', () => {
  const world = partyFrom('#.AB.#', withKit('mason'));
  advance(world, 100, [POWER, 0]);
  advance(world, 100, [0, POWER]);
  assert.fixture(partyPicture(world), '#|AB|#');
  const ends = eventsOf(world, 300).filter(({ kind }) => kind === 'powerEnded');
  assert.equal(
    ends.map(({ entity, tick }) => [entity, tick]),
    [
      [A, 300],
      [B, 400],
    ],
  );
  assert.fixture(partyPicture(world), '#.AB.#');
});

test('a block pushes clear a friend who overlaps it', () => {
  const world = partyFrom('#A.B#', withKit('mason'));
  world.components.Position.x[B] -= 300;
  advance(world, 1, [POWER, 0]);
  assert.equal([partyPicture(world), world.components.Position.x[B]], ['#A|B#', centreOf(3)]);
});

test("anyone's slow holds the monsters, and only its user must recharge", () => {
  const world = partyFrom('#A#B#');
  advance(world, 1, [0, POWER]);
  assert.equal([slowTicksLeft(world), [...world.components.Power.rechargeTicks]], [239, [0, 0, 1499]]);
});

test('one miner in the hatch takes all to the shop, where each buys for himself, and the last to leave closes it', () => {
  const { world } = gameOf(4);
  const { state, components } = world;
  components.Health.hearts[D] = 0;
  until(world, 'minerDown');
  placeAt(world, C, world.cells.tile.indexOf(Tile.hatch));
  setTile(world, cellOf(world, C), Tile.openHatch);
  world.state.hatchTicks = 1;
  assert.is(until(world, 'floorCleared').entity, C);
  assert.equal([each(world, heartsOf), each(world, isDown).includes(true)], [[3, 3, 3, 1], false]);

  const relic = offerAt(world, 0);
  state.purse = 2 * priceOf(world, relic);
  const kinds = advance(world, 1, [LEAVE, buy(0), buy(0), buy(0)]);
  assert.equal(kinds, ['minerReady', 'relicBought', 'relicBought', 'purchaseRefused']);
  assert.equal(each(world, relicNames), [[], [RELICS[relic].name], [RELICS[relic].name], []]);
  advance(world, 1, [0, LEAVE, LEAVE, 0]);
  assert.is(state.phase, Phase.shop);
  assert.equal(advance(world, 1, [0, 0, 0, LEAVE]), ['minerReady', 'floorBegan']);
  assert.equal([state.depth, new Set(each(world, cellOf)).size], [2, 4]);
});

test('a bot plays the seat that it is given', () => {
  for (const rules of [EXPEDITION, CLASSIC]) {
    const world = partyFrom('########\n#A#B..$#\n########', rules);
    const bot = createBot(world, undefined, 1);
    for (let tick = 0; tick < 120 && world.state.gemsTaken === 0; tick++) advance(world, 1, [STOP, bot()]);
    assert.is(world.state.gemsTaken, 1);
  }
});

test("the view follows its own seat's miner, and draws every miner", async () => {
  const player = await openApp({});
  const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'party' };
  const level = { rows: ['#####', '#=@$#', '#####'], error: (cause) => new Error(cause) };
  const inner = { kind: 'startGame', setup, seats: ['bot', 'left'], level, ruleChanges: { seats: 2 } };
  player.driver.send({ kind: 'game', inner });
  player.frames(2);
  player.press('Space');
  player.frames(2);
  assert.equal(each(player.game().world, bombsOf), [3, 2]);
  assert.match(player.screen().status, '2 bombs');

  const { count, words } = player.driver.shown.scene.sprites;
  const animationOf = (index) => ANIMATIONS[words[index * SPRITE_WORDS + Word.animationAndFlags] & 0xffff];
  const sheets = Array.from({ length: count }, (_, index) => animationOf(index).sheet);
  assert.equal(
    sheets.filter((sheet) => sheet.startsWith('actors/miner')),
    ['actors/miner', 'actors/miner-2'],
  );
});

test('any party, with bots and wild input, plays the same after a restore, and after a save and load', () => {
  const parties = fc.record({
    seats: fc.constantFrom(2, 4),
    rules: fc.constantFrom('expedition', 'expedition', 'classic'),
    kit: fc.constantFrom(...KITS.map(({ name }) => name)),
    depth: fc.integer({ min: 1, max: 9 }).map(String),
    seed: fc.nat().map(String),
  });
  const property = fc.property(parties, ({ seats, rules, kit, depth, seed }) => {
    const setup = { rules, seed, ...(rules === 'expedition' && { options: { kit, depth } }) };
    const [game, { world: restored }] = [gameOf(seats, setup), gameOf(seats, setup)];
    const bots = Array.from({ length: seats }, (_, seat) => createBot(game.world, undefined, seat));
    const random = createRandom(seed);
    let loaded = gameOf(seats, setup);
    for (let tick = 1; tick <= 600 && !game.isOver; tick++) {
      const inputs = Uint32Array.from(bots, (bot) => (chance(random, 3) ? randomBelow(random, 256) : bot()));
      restoreSnapshot(restored, takeSnapshot(game.world));
      game.step(inputs);
      loaded.step(inputs);
      descent.step(restored, inputs, new Events());
      assert.is(hashWorld(restored), hashWorld(game.world), `restored, tick ${tick}`);
      if (tick % 150 === 0) loaded = readSave(writeSave(loaded), 'party', [descent]).game;
    }
    assert.is(hashWorld(loaded.world), hashWorld(game.world), 'loaded');
  });
  fc.assert(property, seeded(6));
});

test.run();
