import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { chooseShopOrder } from '../../../src/modes/descent/bot/shopping.ts';
import { SKILLS } from '../../../src/modes/descent/bot/skills.ts';
import { aimInputs } from '../../../src/modes/descent/online/aim-inputs.ts';
import { FIRST_EDITION_RULES } from '../../../src/modes/descent/sim/first-edition.ts';
import { buy, LEAVE, REROLL } from '../../../src/modes/descent/sim/input.ts';
import { priceOf } from '../../../src/modes/descent/sim/mechanics/offers.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { offerAt, openShop, SHOP_ITEMS } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { hasDrawback } from '../../../src/modes/descent/sim/tables/relics.ts';
import { waresOf } from '../../../src/modes/descent/view/hud/wares.ts';
import { storeSeed } from '../../../src/systems/run-state.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  advance,
  EXPEDITION,
  heartsOf,
  LEFT,
  MINER,
  picture,
  RELICS,
  RIGHT,
  relicNames,
  WALK,
  withRelics,
  worldFrom,
} from '../../support/descent.ts';

const PARTY = { ...EXPEDITION, seats: 2 };
const offersOf = (world) => [0, 1, 2].map((slot) => offerAt(world, slot));
const rowOf = (name) => RELICS.findIndex((relic) => relic.name === name);

function shopWith(purse, { seed = 'shop', rules = EXPEDITION, owned = [], offers = [] } = {}) {
  const world = worldFrom('#@..#', rules);
  storeSeed(world, seed);
  for (const name of owned) giveRelic(world, MINER, name);
  world.state.purse = purse;
  openShop(world);
  if (offers.length > 0)
    world.state.offers = offers.reduce((packed, name, slot) => packed | ((rowOf(name) + 1) << (8 * slot)), 0);
  return world;
}

test('a quarter of the relics have a drawback', () => {
  assert.equal([RELICS.length, RELICS.filter(hasDrawback).length], [42, 11]);
});

test('ten gems always buy a relic with no drawback, before a reroll and after one', () => {
  const isAffordable = (world) =>
    offersOf(world).some((row) => priceOf(world, row) <= world.state.purse && !hasDrawback(RELICS[row]));
  for (let seed = 0; seed < 20; seed++) {
    assert.ok(isAffordable(shopWith(10, { seed: `${seed}` })));
    const world = shopWith(22, { seed: `${seed}` });
    advance(world, 1, REROLL);
    assert.ok(isAffordable(world));
  }
});

test('the pedlar carries fourteen relics in a run, with the halves of a pair together', () => {
  const seenWith = (seed) => {
    const world = shopWith(1e6, { seed });
    const seen = new Set();
    for (let reroll = 0; reroll < 60; reroll++) {
      for (const row of offersOf(world)) seen.add(RELICS[row].name);
      advance(world, 1, REROLL);
    }
    return seen;
  };
  const stock = seenWith('one');
  assert.is(stock.size, 14);
  assert.not.equal(stock, seenWith('two'));
  const halvesIn = ({ relics }) => relics.filter((name) => stock.has(name)).length;
  const halves = OWN_TABLES.pairs.map(halvesIn);
  assert.ok(halves.includes(2) && halves.filter((count) => count === 1).length <= 1, `${halves}`);
});

test('a reroll replaces all three offers, and is refused to an empty purse and in a game of 0.1', () => {
  const world = shopWith(5);
  const before = offersOf(world);
  assert.equal(
    [REROLL, REROLL].flatMap((order) => advance(world, 1, order)),
    ['shopRerolled', 'purchaseRefused'],
  );
  assert.equal([world.state.purse, offersOf(world).filter((row) => before.includes(row))], [2, []]);
  openShop(world);
  assert.is(world.state.rerolls, 0);
  const old = shopWith(100, { rules: { ...EXPEDITION, ...FIRST_EDITION_RULES } });
  assert.equal(advance(old, 1, REROLL), ['purchaseRefused']);
  assert.not.ok(waresOf(old, MINER).some(({ order }) => order === REROLL));
});

test("a friend's reroll never makes a press buy what its player did not see", () => {
  const world = shopWith(200, { rules: PARTY });
  const lateWord = aimInputs(world, 1)(buy(0));
  assert.equal(advance(world, 1, [REROLL, buy(0)]), ['shopRerolled', 'purchaseRefused']);
  assert.equal(advance(world, 60, [0, REROLL]), ['purchaseRefused']);
  assert.equal(advance(world, 1, [0, lateWord]), ['purchaseRefused']);
  assert.equal(advance(world, 1, [0, aimInputs(world, 1)(buy(0))]), ['relicBought']);
  assert.equal(
    waresOf(world, MINER).map(({ order }) => order),
    SHOP_ITEMS,
  );
});

test('an offer tells its drawback, and the pair that it would complete', () => {
  const world = shopWith(100, { owned: ['wadding'], offers: ['nitro', 'drill'] });
  const notes = () =>
    waresOf(world, MINER)
      .slice(0, 2)
      .map(({ drawback, pairing }) => [drawback, pairing.split(':')[0]]);
  assert.equal(notes(), [
    ['Drawback: fuses are 50% shorter.', 'With Wadding, it makes Shaped charge'],
    ['', ''],
  ]);
  assert.equal(advance(world, 1, buy(0)), ['relicBought', 'pairMade']);
  assert.equal(notes()[0], ['', 'Shaped charge']);
});

test('the bot weighs a drawback, sees when a pair lifts it, and rerolls only with gems to spare', () => {
  const orderWith = (purse, owned) =>
    chooseShopOrder(
      shopWith(purse, { owned, offers: ['plunger', 'dark-lantern'] }),
      MINER,
      SKILLS.prospector,
      purse,
    ).order;
  assert.equal([orderWith(20, []), orderWith(20, ['canary']), orderWith(60, [])], [LEAVE, buy(1), REROLL]);
});

test('the bot gets clear of a bomb with a short fuse, and sets off one that waits for the plunger', () => {
  const bombWith = (...relics) => {
    const world = withRelics('###########\n#.........#\n#....@..s.#\n#.........#\n###########', ...relics);
    const bot = createBot(world);
    const kinds = Array.from({ length: 400 }, () => advance(world, 1, bot()));
    const tickOf = (kind) => kinds.findIndex((inTick) => inTick.includes(kind));
    return [tickOf('detonated') - tickOf('bombLaid') + 1, heartsOf(world)];
  };
  assert.equal(
    [bombWith(), bombWith('plunger'), bombWith('nitro')],
    [
      [120, 3],
      [120, 3],
      [60, 3],
    ],
  );
});

test('reliquaries give each relic with no drawback once, and then a heart', () => {
  const world = worldFrom(`#@${"'".repeat(27)}#`);
  world.components.Health.hearts[MINER] = 1;
  const events = advance(world, 30 * WALK, RIGHT);
  const plain = RELICS.filter((relic) => !hasDrawback(relic) && !relic.unlockedBy).map(({ name }) => name);
  assert.equal(relicNames(world), plain);
  assert.equal([events.at(-2), heartsOf(world)], ['healed', 3]);
});

test('a blast shatters a reliquary, and an online client leaves a find to the server', () => {
  const world = withRelics("#....@'#");
  advance(world, 200, BOMB | LEFT);
  assert.equal([picture(world), relicNames(world)], ['#@.....#', []]);
  const predicted = Object.assign(withRelics("#@'.#"), { isPrediction: true });
  advance(predicted, 2 * WALK, RIGHT);
  assert.equal([picture(predicted), relicNames(predicted)], ["#.'@#", []]);
});

test.run();
