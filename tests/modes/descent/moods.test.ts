import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { DEFUSE } from '../../../src/modes/descent/sim/input.ts';
import { blastRangeOf, lampRadiusOf, pickTicksOf } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { ticksToHaunt } from '../../../src/modes/descent/sim/mechanics/monster-speed.ts';
import { isMonsterShown } from '../../../src/modes/descent/sim/mechanics/sight.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import {
  advance,
  bombsOf,
  EXPEDITION,
  eventsOf,
  heartsOf,
  hurtBy,
  MINER,
  numbers,
  picture,
  RIGHT,
  STOP,
  until,
  worldFrom,
} from '../../support/descent.ts';
import { descentFaults, descentWith, gameIn } from '../../support/descent-packs.ts';
import { withMood } from '../../support/descent-routes.ts';
import { hashOf, MODES } from '../../support/games.ts';
import { drawn } from '../../support/pictures.ts';

const inMood = (name, drawing) => worldFrom(drawing, name ? withMood(name) : EXPEDITION);
const floorIn = (mood) =>
  descent
    .drawLevel(gameIn(descent, { mood, depth: '2' }).world)
    .filter((line) => !line.includes(':'))
    .join('');
const count = (symbols, pattern) => symbols.match(pattern)?.length ?? 0;
const ROOM = '#####\n#@.$#\n#####';

const SEAM = drawn`
  #########
  #....%%%#
  #@...MM%#
  #....%M%#
  #....%%M#
  #########`;

test('a tremor marks the nearest mine, and blows only its square after a warning, with the numbers true', () => {
  const world = inMood('tremors', SEAM);
  const began = until(world, 'tremorBegan');
  assert.is(began.cell, 2 * world.width + 5);
  const blasts = eventsOf(world, 340).filter(({ kind }) => kind === 'mineBlew');
  assert.equal(
    blasts.map(({ cell, tick }) => [cell, tick - began.tick]),
    [[began.cell, world.rules.tremorWarningTicks]],
  );
  const after = drawn`
    #########
    #......%#
    #@.....%#
    #......%#
    #....%%M#
    #########`;
  assert.is(picture(world), after);
  assert.is(numbers(world), numbers(worldFrom(after)));
  assert.is(heartsOf(world), 3);
});

test('the marked mine hurts a miner who stays by it, and is a bomb for one who defuses it', () => {
  const [stayed, defused] = [0, DEFUSE].map((input) => {
    const world = inMood('tremors', '#####\n#.@M#\n#####');
    until(world, 'tremorBegan');
    advance(world, 2, RIGHT);
    advance(world, 2, STOP);
    advance(world, 300, input);
    return world;
  });
  assert.equal([heartsOf(stayed), hurtBy(stayed), bombsOf(stayed)], [2, 'mine', 3]);
  assert.equal([heartsOf(defused), bombsOf(defused), defused.state.tremorCell], [3, 4, 0]);
});

test('without the mood nothing shakes, and a mine with no open side is never marked', () => {
  assert.equal(advance(inMood(undefined, SEAM), 200), []);
  assert.equal(advance(inMood('tremors', '######\n#@.%M#\n######'), 200), []);
});

test("the bot leaves a tremor's square, and still clears the floor", () => {
  const world = inMood('tremors', '###########\n#....######\n#=...@MMr##\n#....######\n###########');
  until(world, 'tremorBegan');
  const bot = createBot(world);
  while (descent.outcome(world) === 'playing' && world.state.tick < 3000) advance(world, 1, bot());
  assert.equal([descent.outcome(world), heartsOf(world)], ['won', 3]);
});

test('a nest pays two gems for each monster that is still asleep at the hatch', () => {
  const hall = '##############\n#@$=#.s.s..s.#\n##############';
  const world = inMood('nest', hall);
  world.entities.remove(allMonsters(world)[0], world.components.Asleep);
  assert.is(until(world, 'sleepersPaid', RIGHT).detail, 4);
  assert.is(world.state.purse, 5);
  assert.not(advance(inMood(undefined, hall), 60, RIGHT).includes('sleepersPaid'));
});

test('in a swarm, a kill hands over a bomb', () => {
  const bombsAfterKill = (mood) => {
    const world = inMood(mood, '#########\n#@#.1s..#\n#########');
    until(world, 'monsterKilled');
    return bombsOf(world);
  };
  assert.equal([undefined, 'swarm'].map(bombsAfterKill), [3, 4]);
});

test('moss muffles a noise and echoes carry it, and with them what the miner hears', () => {
  const reachOf = (mood) => until(inMood(mood, '####\n#@%#\n####'), 'noise', RIGHT).detail;
  assert.equal(['moss', undefined, 'echoes'].map(reachOf), [1, 7, 16]);
  const hears = (mood, gap) => {
    const world = inMood(
      mood,
      ['#'.repeat(gap + 4), `#@${'#'.repeat(gap)}s#`, '#'.repeat(gap + 4)].join('\n'),
    );
    world.components.Monster.aiState[allMonsters(world)[0]] = 2;
    return isMonsterShown(world, allMonsters(world)[0]);
  };
  assert.equal(
    [hears('moss', 4), hears(undefined, 4), hears(undefined, 9), hears('echoes', 9)],
    [false, true, false, true],
  );
});

test('moods change the lamp, the pick, the blast and the time until the wisp', () => {
  const pairOf = (mood, read) => [undefined, mood].map((name) => read(inMood(name, ROOM), MINER));
  assert.equal(pairOf('pitch-dark', lampRadiusOf), [7, 3]);
  assert.equal(pairOf('sand', pickTicksOf), [15, 5]);
  assert.equal(pairOf('firedamp', blastRangeOf), [4, 9]);
  const [usual, haunted] = pairOf('haunted', ticksToHaunt);
  assert.is(usual - haunted, 110 * 60);
  assert.equal(pairOf('glowworms', ({ cells }) => cells.sight.includes(Sight.unknown))[1], false);
});

test('moods change what a floor is made of', () => {
  const [plain, flooded, frozen, dark, rush, swarm] = [
    'none',
    'flooded',
    'frozen',
    'pitch-dark',
    'gold-rush',
    'swarm',
  ].map(floorIn);
  assert.ok(count(flooded, /~/g) > count(plain, /~/g) + 40);
  assert.ok(count(frozen, /_/g) > count(plain, /_/g) + 40);
  assert.equal(
    [count(plain, /!/g) > 0, count(dark, /!/g), count(dark, /y/g) > count(plain, /y/g)],
    [true, 0, true],
  );
  assert.ok(count(rush, /r/g) > count(plain, /r/g));
  const monsters = new RegExp(
    `[${descent
      .generate(EXPEDITION, '1')
      .monsters.map(({ symbol }) => symbol.replace(/\W/, '\\$&'))
      .join('')}]`,
    'g',
  );
  assert.ok(count(swarm, monsters) >= 1.5 * count(plain, monsters));
});

test('where a cave has no room for all of the added seams, it has as many as fit, and keeps the rest of its mood', () => {
  const rules = {
    ...withMood('gold-rush'),
    width: [36, 36],
    height: [26, 26],
    seams: [5, 5],
    sealedVaultPercent: 0,
  };
  const world = descent.generate(rules, 'tight');
  const worth = world.cells.tile.reduce((sum, tile) => sum + world.tiles.worth[tile], 0);
  assert.ok(count(picture(world), /r/g) < 8);
  assert.is(world.state.quota, Math.ceil((worth * (rules.quotaPercent - 14)) / 100));
});

test("a campaign's floor and a level file may name a mood, which a save keeps", () => {
  const mode = descentWith({
    'levels/hall.txt': 'Mood: Echoes\n\n#####\n#@$=#\n#####',
    'campaigns/tale.json': {
      mode: 'descent',
      floors: [{ level: 'levels/hall.txt' }, { generate: { mood: 'sand' } }],
    },
  });
  const [first, second] = ['1', '2'].map((depth) => gameIn(mode, { depth }));
  assert.equal(
    [first, second].map(({ world }) => mode.drawLevel(world)[1]),
    ['mood: echoes', 'mood: sand'],
  );
  assert.is(second.world.state.riskyHatch, 0);
  assert.is(hashOf(readSave(writeSave(second), 'save', MODES).game), hashOf(second));
});

test('a mood that would break the proof, or that no floor could have, is refused', () => {
  const faultOf = (row) => descentFaults({ moods: [{ name: 'odd', like: 'moss', ...row }] }).join();
  assert.match(faultOf({ cover: { tile: 'lava', percent: 50 } }), /row "odd": cover.tile: it must be ground/);
  assert.match(faultOf({ scatter: { richGem: 3 } }), /scatter: it cannot hold a gem/);
  assert.match(faultOf({ scatter: { nothing: 3 } }), /no row of tiles.json is called "nothing"/);
  assert.match(faultOf({ name: 'none' }), /not "any" or "none"/);
  assert.match(
    descentFaults({
      'campaigns/a.json': { mode: 'descent', floors: [{ generate: { mood: 'glum' } }] },
    }).join(),
    /no mood is called "glum"/,
  );
});

test.run();
