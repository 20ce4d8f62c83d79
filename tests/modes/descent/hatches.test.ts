import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { kingDistance } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { LEAVE } from '../../../src/modes/descent/sim/input.ts';
import { biomeOf } from '../../../src/modes/descent/sim/mechanics/depth.ts';
import { moodsOfRun, signsOf } from '../../../src/modes/descent/sim/mechanics/hatch-signs.ts';
import { mostHearts } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { modifiersOf } from '../../../src/modes/descent/sim/mechanics/modifiers.ts';
import { priceOf } from '../../../src/modes/descent/sim/mechanics/offers.ts';
import { addScore } from '../../../src/modes/descent/sim/mechanics/score.ts';
import { healPriceOf } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { placeAt } from '../../../src/systems/position.ts';
import { storeSeed } from '../../../src/systems/run-state.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  advance,
  bombsOf,
  EXPEDITION,
  heartsOf,
  MINER,
  picture,
  TILES,
  worldFrom,
} from '../../support/descent.ts';
import { descentWith, gameIn } from '../../support/descent-packs.ts';
import { clearFloor, goDown, MOODS, RANKS, REWARDS } from '../../support/descent-routes.ts';
import { MODES } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';

const FORK = '############\n#..........#\n#.=..@$..<.#\n#..........#\n############';
const twoFloors = (files = {}) =>
  descentWith({
    ...files,
    'levels/fork.txt': FORK,
    'campaigns/fork.json': {
      mode: 'descent',
      floors: [{ level: 'levels/fork.txt' }, { level: 'levels/fork.txt' }],
    },
  });
const FORKED = twoFloors();
const routeOf = ({ mood, reward, isRisky }) => [mood, reward, Boolean(isRisky)];

test('each hatch leads to what its sign says, and a run plays all of its moods before any comes again', () => {
  for (const which of ['safe', 'risky']) {
    const game = gameIn(descent, { seed: which });
    const { world } = game;
    const played = [];
    let forks = 0;
    while (world.state.depth < 9) {
      const [safe, risky] = signsOf(world);
      goDown(world, which);
      if (world.state.mood) played.push(world.state.mood);
      assert.equal(routeOf(world.state), safe ? routeOf({ safe, risky }[which]) : [0, 0, false]);
      if (!safe) continue;
      forks++;
      assert.ok(kingDistance(world, safe.cell, risky.cell) >= 14);
      assert.ok(safe.mood === 0 || (MOODS[safe.mood - 1].isMild && safe.mood !== risky.mood));
      assert.equal(
        [safe, risky].map(({ reward }) => REWARDS[reward - 1].isRich),
        [false, true],
      );
    }
    assert.ok(forks === 8 && played.length >= 2, which);
    assert.is(new Set(played.slice(0, 6)).size, Math.min(6, played.length));
    assert.is(played.length === 8, which === 'risky');
    assert.equal(signsOf(world), []);
    assert.equal(routeOf(readSave(writeSave(game), 'save', MODES).game.world.state), routeOf(world.state));
  }
});

test('two runs share under half of the moods that they may offer, and every mood comes up', () => {
  const world = worldFrom(FORK);
  const runs = Array.from({ length: 600 }, (_, seed) => {
    storeSeed(world, String(seed));
    return moodsOfRun(world);
  });
  const shares = runs
    .slice(1)
    .map((moods, index) => moods.filter((mood) => runs[index].includes(mood)).length / moods.length);
  assert.ok(shares.reduce((sum, share) => sum + share) / shares.length < 0.5);
  assert.is(new Set(runs.flat()).size, MOODS.length);
});

test('a risky hatch leads to more monsters and a doubled score', () => {
  const mode = descentWith({ rewards: REWARDS.map(({ name }) => ({ name, off: true })) });
  const [safe, risky] = ['safe', 'risky'].map((which) => {
    const { world } = gameIn(mode, { mood: 'sand', depth: '4' });
    goDown(world, which);
    world.state.score = 0;
    addScore(world, 'gemScore', 100);
    return { monsters: allMonsters(world).length, score: world.state.score };
  });
  assert.equal([safe.score, risky.score, risky.monsters > safe.monsters], [100, 200, true]);
});

test('a reward is handed over on arrival, lies on the floor, or lasts until its shop', () => {
  const only = (row) => ({
    rewards: [
      ...REWARDS.map(({ name }) => ({ name, off: true })),
      { name: 'all', like: 'relic', off: false, ...row },
    ],
  });
  const { world } = gameIn(
    descentWith(only({ hearts: 1, bombs: 9, gems: 7, modifiers: { pricePercent: -50 } })),
  );
  const fullPrice = priceOf(world, 0);
  const reliquaries = () => world.cells.tile.filter((tile) => tile === TILES.id.reliquary).length;
  world.components.Health.hearts[MINER] = 1;
  goDown(world, 'risky');
  assert.equal([heartsOf(world), bombsOf(world), world.state.purse], [2, 5, 7]);
  assert.equal([reliquaries() > 0, priceOf(world, 0)], [true, Math.round(fullPrice / 2)]);
});

test('in a party the first hatch to be entered decides, wherever the others wait', () => {
  const { world } = gameIn(FORKED, { players: '2' });
  const { safeHatch, riskyHatch } = world.state;
  for (const cell of [safeHatch, riskyHatch]) setTile(world, cell, TILES.id.openHatch);
  placeAt(world, 2, riskyHatch);
  assert.ok(advance(world, 1).includes('hatchCountBegan'));
  placeAt(world, 1, safeHatch);
  advance(world, 1);
  advance(world, 1, [LEAVE, LEAVE]);
  assert.equal([world.state.depth, world.state.isRisky], [2, 1]);
});

test('a level file draws its risky hatch and reads it back, and has one at most', () => {
  assert.is(picture(worldFrom(FORK)), FORK);
  assert.equal(signsOf(worldFrom(FORK)), []);
  assert.throws(() => worldFrom(FORK.replace('=', '<')));
});

test('cautious takes the safe hatch, reckless the risky one, and the usual bot goes by its hearts', () => {
  const takesRisky = (name, hearts) => {
    const { world } = gameIn(FORKED);
    world.components.Health.hearts[MINER] = hearts;
    const bot = createBot(world, name);
    while (world.state.phase === Phase.floor && world.state.tick < 2000) advance(world, 1, bot());
    assert.is(world.state.phase, Phase.shop);
    return world.state.chosenHatch === world.state.riskyHatch;
  };
  assert.equal(
    [
      takesRisky('cautious', 3),
      takesRisky('reckless', 1),
      takesRisky('prospector', 3),
      takesRisky('prospector', 2),
    ],
    [false, true, true, false],
  );
});

test('with mood=none a floor has one plain hatch', () => {
  const { world } = gameIn(descent, { mood: 'none' });
  assert.equal([signsOf(world), world.cells.tile.filter((tile) => tile === TILES.id.hatch).length], [[], 1]);
});

test('a short run is a floor of each biome, with a guardian on the last', () => {
  const game = gameIn(descent, { length: 'short' });
  const { world } = game;
  const floors = [1, 2, 3].map((depth) => {
    if (depth > 1) goDown(world, 'safe');
    return [biomeOf(world).name, world.state.guardianBelow > 0];
  });
  assert.equal(floors, [
    ['loam', false],
    ['grotto', false],
    ['forge', true],
  ]);
  clearFloor(world, 'safe');
  assert.ok(advance(world, 1).includes('won'));
  assert.throws(() => gameIn(descent, { length: 'short', depth: '4' }), /from 1 to 3/);
});

test('each of ten ranks adds a hardship to those before it', () => {
  const worlds = [0, ...RANKS.keys()].map((_, rank) => worldFrom(FORK, { ...EXPEDITION, rank }));
  const termsOf = (world) => ({ ...modifiersOf(world), hearts: mostHearts(world, MINER) });
  const changes = worlds
    .slice(1)
    .map((world, rank) =>
      Object.entries(termsOf(world)).flatMap(([name, value]) =>
        value === termsOf(worlds[rank])[name] ? [] : name,
      ),
    );
  assert.equal(
    changes.map((names) => names.length),
    Array(10).fill(1),
  );
  assert.is(new Set(changes.flat()).size, 10);
  assert.equal([heartsOf(worlds[10]), healPriceOf(worlds[10])], [2, 1.5 * healPriceOf(worlds[0])]);
});

/** Wins from the last floor of a run that began on the first. */
async function win(player) {
  const { world } = player.game();
  while (world.state.depth < world.state.lastDepth) goDown(world, 'safe');
  clearFloor(world, 'safe');
  player.playToEnd();
  await player.settle();
}

test('a win unlocks the next rank on the start page, and a short run and a rank have their own records', async () => {
  const player = await openApp({ mode: 'descent', length: 'short', seed: '1' });
  await win(player);
  assert.match(player.words(), /Short run.*Rank 1, Crowds/);
  assert.equal(Object.keys(player.app.model.records), ['descent/expedition/normal/length=short']);

  const [fresh, again] = [await openApp(), await openApp({}, player.driver.storage)];
  for (const { driver } of [fresh, again]) driver.send({ kind: 'pressed', widget: 'descent' });
  for (const app of [fresh, again]) app.frames(1);
  assert.equal([fresh.has('length'), fresh.has('rank')], [true, false]);
  await again.choose('rank', 'length');
  assert.match(again.words(), /Run: short.*Rank: 1.*Crowds: There are more monsters/);
  await again.choose('start');
  assert.equal([again.game().rules.rank, again.game().rules.isShort], [1, true]);
  await win(again);
  assert.is(again.app.model.records['descent/expedition/normal/length=short/rank=1'].won, 1);
  again.app.dispatch({ kind: 'open', page: 'records' });
  again.frames(1);
  assert.match(again.words(), /Run: short.*Rank: 1.*1 of 1/);
});

test('a win with a forced mood, or at a rank that was skipped to, unlocks none', async () => {
  for (const option of [{ mood: 'moss' }, { rank: '4' }]) {
    const player = await openApp({ mode: 'descent', length: 'short', seed: '1', ...option });
    await win(player);
    assert.not.match(player.words(), /Unlocked.*Rank/);
    assert.is(Object.keys(player.app.model.records).length, option.mood ? 0 : 1);
  }
});

test.run();
