import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom } from '../../../src/core/random.ts';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { Events } from '../../../src/engine/events.ts';
import { Game } from '../../../src/engine/game.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { AiState, Phase } from '../../../src/modes/descent/sim/components.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { spawnMonster } from '../../../src/modes/descent/sim/prefabs.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { spawnBomb } from '../../../src/systems/prefabs.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import { advance, EXPEDITION, KITS, MINER, monsterRow, worldFrom } from '../../support/descent.ts';
import { drawn } from '../../support/pictures.ts';
import { scrambleDescent } from '../../support/secrets.ts';
import { soakCount } from '../../support/soak.ts';

/** The kinds of all that happens while a bot plays. */
function watch(world, name, isDone = () => descent.outcome(world) !== 'playing') {
  const bot = createBot(world, name);
  const kinds = new Set();
  while (!isDone() && world.state.tick < 20_000) for (const kind of advance(world, 1, bot())) kinds.add(kind);
  return kinds;
}

test('classic: the bot ends every game, wins most easy ones, and wins fewer as they get harder', () => {
  const games = soakCount(12, 200);
  const wins = ['easy', 'normal', 'hard'].map((difficulty) => {
    const outcomes = Array.from({ length: games }, (_, number) => {
      const game = new Game(descent, {
        mode: 'descent',
        rules: 'classic',
        difficulty,
        seed: `bot ${number}`,
      });
      return game.playOut([createBot(game.world)]).outcome;
    });
    assert.not(outcomes.includes('timeout'), difficulty);
    return outcomes.filter((outcome) => outcome === 'won').length;
  });
  console.log(`note: classic wins of ${games}, easy to hard: ${wins.join(', ')}`);
  assert.ok(wins[0] > games / 2 && wins[0] > wins[1] && wins[1] > wins[2], wins.join());
});

test('the bot never writes the world, and no secret or unseen thing changes what it does', () => {
  const random = createRandom('lies');
  for (const firstDepth of [2, 5, 8]) {
    const world = descent.generate({ ...descent.rules.expedition.normal, firstDepth }, 'fair');
    const [bot, deceived] = [createBot(world), createBot(world)];
    const truth = world.words.slice();
    for (let tick = 0; tick < soakCount(1200, 6000); tick++) {
      truth.set(world.words);
      const hash = hashWorld(world);
      const input = bot();
      assert.is(hashWorld(world), hash);

      scrambleDescent(world, random);
      assert.is(deceived(), input, `depth ${firstDepth}, tick ${tick}`);
      world.words.set(truth);
      descent.step(world, Uint32Array.of(input), new Events());
    }
  }
});

test('the bot reacts to a bomb, a monster or a gem, but never within 200 ms', () => {
  const surprises = {
    bomb: (world, ahead) => spawnBomb(world, ahead + 1, { fuseTicks: 50, range: 4 }),
    monster(world, ahead) {
      const monster = spawnMonster(world, monsterRow('slime'), ahead + 1);
      world.entities.remove(monster, world.components.Asleep);
      world.components.Monster.aiState[monster] = AiState.hunting;
    },
    gem: (world, ahead) => setTile(world, ahead - 3 - world.width, Tile.richGem),
  };
  for (const [name, surprise] of Object.entries(surprises)) {
    for (let moment = 30; moment < 42; moment++) {
      const row = `#${'.'.repeat(14)}#`;
      const worlds = [0, 1].map(() =>
        worldFrom(['#'.repeat(16), row, '#@............$#', row, '#'.repeat(16)].join('\n'), {
          ...EXPEDITION,
          isDark: false,
        }),
      );
      const bots = worlds.map((world) => createBot(world));
      let tick = 0;
      for (; tick < 120; tick++) {
        if (tick === moment) surprise(worlds[1], cellOf(worlds[1], MINER) + 3);
        const inputs = bots.map((bot) => bot());
        if (inputs[0] !== inputs[1]) break;
        for (const world of worlds) advance(world, 1, inputs[0]);
      }
      assert.ok(tick - moment >= 12 && tick < 120, `${name} at ${moment}, answered at ${tick}`);
    }
  }
});

test('each bot gets through a wall of mines in its own way', () => {
  const through = (name, bombs) => {
    const world = worldFrom(drawn`
      ##########
      #....#####
      #....#####
      #.=.@.MMr#
      #....#####
      ##########`);
    world.components.Inventory.bombs[MINER] = bombs;
    const kinds = watch(world, name);
    return ['defused', 'detonated', 'mineDug', 'won'].filter((kind) => kinds.has(kind)).join(' ');
  };
  assert.is(through('prospector', 3), 'defused won');
  assert.is(through('no-bombs', 3), 'defused won');
  assert.is(through('no-defusing', 3), 'detonated won');
  assert.is(through('no-defusing', 0), 'mineDug won');
  assert.is(through('guesser', 0), 'defused won');
});

test('the bot takes a ring to a gem that it sees across a pit', () => {
  const world = worldFrom('#########\n#@.(.u(.#\n#.=..u.$#\n#########');
  assert.equal([...watch(world)], ['teleported', 'collected', 'hatchOpened', 'won']);
});

test('with each power, the bot bombs, defuses, uses it and shops', () => {
  for (const kit of [0, 1, 2]) {
    const world = descent.generate({ ...descent.rules.expedition.normal, kit, firstDepth: 7 }, 'kits');
    world.components.Health.hearts[MINER] = 50;
    world.state.purse = 100;
    const kinds = watch(world, undefined, () => world.state.depth === 9 && world.state.phase === Phase.floor);
    const missing = ['monsterKilled', 'defused', 'powerUsed', 'relicBought'].filter(
      (kind) => !kinds.has(kind),
    );
    assert.equal([missing, kinds.has('roofFell'), kinds.has('mineDug')], [[], false, false], KITS[kit].name);
  }
});

test.run();
