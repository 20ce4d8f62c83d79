import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { Events } from '../../../src/engine/events.ts';
import { Game } from '../../../src/engine/game.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { buy, HEAL, LEAVE, REROLL } from '../../../src/modes/descent/sim/input.ts';
import { Cause } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { priceOf } from '../../../src/modes/descent/sim/mechanics/offers.ts';
import { POWERS, powerOf } from '../../../src/modes/descent/sim/mechanics/powers.ts';
import { relicsOf } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { figuresOf } from '../../../src/modes/descent/sim/mechanics/score.ts';
import { healPriceOf, NO_OFFER, offerAt } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { FEATS } from '../../../src/modes/descent/sim/tables/feats.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { describe, describeCause, describeTile } from '../../../src/modes/descent/view/words.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { spawnBomb } from '../../../src/systems/prefabs.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  advance,
  bombsOf,
  heartsOf,
  KITS,
  MINER,
  MONSTERS,
  monsterRow,
  RELICS,
  RIGHT,
  relicNames,
  TILES,
  until,
} from '../../support/descent.ts';
import { soakCount } from '../../support/soak.ts';

const gameOf = (options = {}, seed = 'run', difficulty = 'normal') =>
  new Game(descent, { mode: 'descent', rules: 'expedition', difficulty, seed, options });

/** Opens a hatch under him, and another if that leads to a lair. */
function dropThrough(world) {
  setTile(world, cellOf(world, MINER), Tile.openHatch);
  const events = advance(world, 1);
  return events.includes('lairEntered') ? dropThrough(world) : events;
}

const offersOf = (world) => [0, 1, 2].map((slot) => offerAt(world, slot));

test('a run is nine floors with a shop between each two, and the depth option starts on the same floors', () => {
  const { world } = gameOf();
  for (let depth = 1; depth < 9; depth++) {
    assert.equal(descent.drawLevel(world), descent.drawLevel(gameOf({ depth: String(depth) }).world));
    advance(world, 20 * depth, BOMB);
    assert.ok(dropThrough(world).includes('floorCleared'));
    assert.equal([world.state.phase, descent.outcome(world)], [Phase.shop, 'playing']);
    assert.is(until(world, 'floorBegan', LEAVE, 1).detail, depth + 1);
    assert.is(world.entities.inIdOrder(world.components.Fuse).length, 0);
  }
  assert.equal(
    [dropThrough(world).at(-1), descent.outcome(world), world.state.floorsCleared],
    ['won', 'won', 9],
  );
});

test('time stands still in the shop, and its orders mean nothing on a floor', () => {
  const { world } = gameOf();
  assert.equal(advance(world, 60, LEAVE), []);
  dropThrough(world);
  const { score, playTicks } = world.state;
  assert.equal(advance(world, 6000, BOMB | RIGHT), []);
  assert.equal([world.state.score, world.state.playTicks, bombsOf(world)], [score, playTicks, 3]);
  assert.is(score, (world.rules.parSeconds - 1) * world.rules.secondScore);
});

test('the shop sells each of three relics once, and hearts at a rising price, to those who can pay', () => {
  const { world } = gameOf();
  dropThrough(world);
  world.state.offers = 0x030201;
  const [, relic] = offersOf(world);
  world.state.purse = priceOf(world, relic) - 1;
  assert.equal(advance(world, 1, buy(1)), ['purchaseRefused']);
  world.state.purse += 101;
  assert.equal(
    [buy(1), buy(1), HEAL].flatMap((order) => advance(world, 1, order)),
    ['relicBought', 'purchaseRefused', 'purchaseRefused'],
  );
  assert.equal([world.state.purse, relicsOf(world, MINER)], [100, [RELICS[relic]]]);
  world.components.Health.hearts[MINER] = 1;
  assert.equal(
    [HEAL, HEAL].flatMap((order) => advance(world, 1, order)),
    ['healed', 'healed'],
  );
  assert.equal([world.state.purse, heartsOf(world), healPriceOf(world)], [45, 3, 50]);
});

test('the shop sells out its 37 relics and the finds that are unlocked, and never one that he has', () => {
  const stockWith = (finds) => {
    const { world } = gameOf({ finds });
    const stock = [];
    dropThrough(world);
    world.state.purse = 10_000;
    do {
      for (const slot of [0, 1, 2]) advance(world, 1, buy(slot));
      stock.push(
        ...offersOf(world)
          .filter((row) => row !== NO_OFFER)
          .map((row) => RELICS[row]),
      );
    } while (advance(world, 1, REROLL).includes('shopRerolled'));
    assert.is(new Set(stock).size, stock.length);
    assert.is(heartsOf(world), 6, "the locket and the troll's heart come full");
    return [
      stock.length,
      stock
        .filter((relic) => relic.unlockedBy)
        .map(({ name }) => name)
        .sort(),
    ];
  };
  assert.equal(stockWith('0'), [37, []]);
  assert.equal(stockWith('5'), [39, ['mainspring', 'plunger']]);
});

test('each kit starts as its row says', () => {
  for (const kit of KITS) {
    const { world } = gameOf({ kit: kit.name });
    assert.equal(
      [powerOf(world, MINER).name, bombsOf(world), heartsOf(world), relicNames(world).sort()],
      [kit.power, kit.bombs, 3 + kit.hearts, kit.relics.toSorted()],
    );
  }
});

test('one feat unlocks each kit but the first, and each find; none is done at the start', () => {
  const locked = [...KITS.slice(1), ...RELICS.filter(({ unlockedBy }) => unlockedBy)];
  assert.equal(locked.map(({ unlockedBy }) => unlockedBy).sort(), FEATS.map(({ name }) => name).sort());
  const { world } = gameOf();
  assert.equal(
    FEATS.filter((feat) => feat.isDone(world)),
    [],
  );
  dropThrough(world);
  assert.equal(
    FEATS.filter((feat) => feat.isDone(world)).map(({ name }) => name),
    ['first-hatch'],
  );
});

test('every row has its messages, which are short, and every symbol means one thing', () => {
  const tables = { monster: MONSTERS, relic: RELICS, power: POWERS, kit: KITS, feat: FEATS };
  const descriptions = [
    ...Object.entries(tables).flatMap(([table, rows]) => rows.map((row) => describe(table, row))),
    ...TILES.kinds.map((_, tile) => describeTile(TILES, tile)),
  ];
  for (const { title, lore } of descriptions) {
    assert.match(title, /^[A-Z][ -~]{1,15}$/);
    assert.match(lore, /^[A-Z][ -~]{10,108}\.$/);
  }
  const { world } = gameOf();
  for (let cause = 0; cause < Cause.monster + MONSTERS.length; cause++)
    assert.match(describeCause(world, cause), /^[A-Z].*\.$/);
  const symbols = [...MONSTERS, ...TILES.kinds].map(({ symbol }) => symbol).concat('@', '*');
  assert.is(new Set(symbols).size, symbols.length);
  assert.equal(
    [Cause.dugMine, Cause.monster + monsterRow('slime'), Cause.monster + monsterRow('imp')].map((cause) =>
      describeCause(world, cause),
    ),
    ['You dug into a mine.', 'Caught by a slime.', 'Caught by an imp.'],
  );
});

test('across floors and shops, a game restored at every step hashes the same as one that is not', () => {
  for (let number = 0; number < soakCount(2, 12); number++) {
    const depth = [3, 6, 8][number % 3];
    const fresh = () =>
      gameOf(
        { depth: String(depth), kit: KITS[(number + 1) % KITS.length].name, finds: '31' },
        `hop ${number}`,
        'easy',
      );
    const { world } = fresh();
    const worlds = [fresh().world, fresh().world];
    const [bot, random] = [createBot(world), createRandom('hop')];
    // A short quota and a thick skin, so that he gets to the next floor, and soon.
    world.state.gemsLeft = 6;
    world.state.purse = 60;
    world.components.Health.hearts[MINER] = 50;
    let snapshot = takeSnapshot(world);
    while (world.state.depth === depth || world.state.floorTicks < 600) {
      const inputs = Uint32Array.of(randomBelow(random, 200) === 0 ? randomBelow(random, 256) : bot());
      const hopper = worlds[world.state.tick % 2];
      restoreSnapshot(hopper, snapshot);
      for (const each of [world, hopper]) descent.step(each, inputs, new Events());
      snapshot = takeSnapshot(hopper);
      assert.is(hashWorld(hopper), hashWorld(world), `hop ${number}, tick ${world.state.tick}`);
      assert.is(descent.outcome(world), 'playing');
    }
    const { score, scoreBySource } = figuresOf(world);
    assert.is(
      scoreBySource.reduce((sum, { points }) => sum + points, 0),
      score,
    );
  }
});

test('the exact price is enough, for a relic and for a heart', () => {
  const { world } = gameOf();
  dropThrough(world);
  world.state.purse = priceOf(world, offerAt(world, 0));
  assert.equal([advance(world, 1, buy(0)), world.state.purse], [['relicBought'], 0]);
  world.components.Health.hearts[MINER] = 1;
  world.state.purse = healPriceOf(world);
  assert.equal([advance(world, 1, HEAL), world.state.purse], [['healed'], 0]);
});

test('reaching the hatch in the tick of the last hit counts, and leaves him a heart', () => {
  const { world } = gameOf();
  world.components.Health.hearts[MINER] = 1;
  spawnBomb(world, cellOf(world, MINER), { fuseTicks: 1, range: 2 });
  advance(world, 1);
  assert.equal(dropThrough(world), ['minerHurt', 'floorCleared']);
  assert.equal([descent.outcome(world), heartsOf(world)], ['playing', 1]);
});

test.run();
