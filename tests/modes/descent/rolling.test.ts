import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { ExpeditionBot } from '../../../src/modes/descent/bot/expedition-bot.ts';
import { SKILLS } from '../../../src/modes/descent/bot/skills.ts';
import { laneOf } from '../../../src/modes/descent/sim/mechanics/rolling.ts';
import { allMonsters, allRollers } from '../../../src/modes/descent/sim/queries.ts';
import { RULES } from '../../../src/modes/descent/sim/rules.ts';
import { startRun } from '../../../src/modes/descent/sim/run.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { cellOf } from '../../../src/systems/position.ts';
import {
  advance,
  CLASSIC,
  DIG,
  heartsOf,
  MINER,
  picture,
  RIGHT,
  STOP,
  TILES,
  until,
  worldFrom,
} from '../../support/descent.ts';
import { drawn } from '../../support/pictures.ts';

const corridor = (row) => ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)].join('\n');

function push(world, ticks = 100) {
  until(world, 'rollBegan', RIGHT);
  return advance(world, ticks, STOP);
}

test('a pushed boulder rolls until the ground ends, and stops short of whatever it would bury', () => {
  for (const end of '#%$=!+o') {
    const world = worldFrom(corridor(`@}._..${end}`));
    assert.equal(push(world), ['rollEnded']);
    assert.is(picture(world), corridor(`@.._.}${end}`));
  }
});

test('it rolls under the classic rules too', () => {
  const world = worldFrom(corridor('@}...'), CLASSIC);
  push(world);
  assert.is(picture(world), corridor('@...}'));
});

test('one that cannot roll is dug like rock, so it bars no way', () => {
  for (const [row, after] of [
    ['@}$', '..@'],
    ['@-$', '.+@'],
  ]) {
    const world = worldFrom(corridor(row));
    assert.not(advance(world, 4 * DIG + 40, RIGHT).includes('rollBegan'));
    assert.is(picture(world), corridor(after));
  }
});

test('it fills a pit, lava, water or spikes, and is gone', () => {
  for (const hole of 'ul~^') {
    const world = worldFrom(corridor(`@}..${hole}${hole}`));
    assert.equal(push(world), ['rollerSank']);
    assert.is(picture(world), corridor(`@....${hole}`));
  }
});

test('it crushes every monster on foot in its lane, passes under a bat, and is stopped by the golem', () => {
  const world = worldFrom(corridor('@}.....s.c.b...g.'));
  const events = push(world, 110);
  assert.is(events.filter((kind) => kind === 'monsterCrushed').length, 2);
  const left = allMonsters(world).map((eid) => world.monsters[world.components.Monster.kind[eid]].name);
  assert.equal([...left], ['bat', 'golem']);
  assert.is(world.cells.tile.indexOf(TILES.id.boulder) % world.width, 15);
});

test('it sets off the mine that it hits, whose blast sends it back to stop harmlessly at the miner', () => {
  const world = worldFrom(corridor('@}....M%'));
  assert.equal(
    push(world, 160).filter((kind) => /roll|mine/.test(kind)),
    ['rollEnded', 'minePrimed', 'mineBlew', 'rollBegan', 'rollEnded'],
  );
  assert.is(picture(world), corridor('@}......'));
  assert.is(heartsOf(world), 3);
});

test('a blast sends it away, or breaks it if it has nowhere to go', () => {
  const world = worldFrom(corridor('}1.}......@'));
  advance(world, 120);
  assert.is(picture(world), corridor('.........}@'));
});

test('a cart follows its rails round bends, stops at a fork, and tires of a loop', () => {
  const world = worldFrom(drawn`
    ########
    #@-++..#
    #...+..#
    #..+++.#
    ########`);
  push(world);
  assert.is(
    picture(world),
    drawn`
    ########
    #@+++..#
    #...+..#
    #..+-+.#
    ########`,
  );
  const loop = worldFrom(drawn`
    ######
    #@-++#
    #.+.+#
    #.+++#
    ######`);
  assert.equal(push(loop, 300), ['rollEnded']);
  assert.is(picture(loop).match(/[+-]/g).length, 8);
});

test('it breaks rather than come to rest on a miner', () => {
  const world = worldFrom(corridor('@}..'));
  push(world, 11);
  world.components.Position.x[MINER] = world.components.Position.x[allRollers(world)[0]] + 300;
  assert.equal(advance(world, 20), ['rollerBroke']);
  assert.is(picture(world), corridor('...@'));
});

test('a prediction rolls it as the server does, and a rollback in mid-roll changes nothing', () => {
  const [server, client] = [0, 1].map(() => worldFrom(corridor('@}.....s..u')));
  client.isPrediction = true;
  push(server, 20);
  push(client, 20);
  const midRoll = takeSnapshot(server);
  advance(client, 9);
  restoreSnapshot(client, midRoll);
  assert.equal(advance(client, 90), advance(server, 90));
  assert.is(picture(client), corridor('@..........'));
});

test('the bot walks round to push one at a sleeper, and gets past one that plugs a tunnel', () => {
  const world = worldFrom(drawn`
    ################
    #..........#####
    #.@........#####
    #.}....s...}..$#
    #..........#####
    #=.........#####
    ################`);
  world.components.Inventory.bombs[MINER] = 0;
  const bot = new ExpeditionBot(world, MINER, SKILLS.prospector);
  const events = [];
  while (world.state.tick < 1500 && !events.includes('won')) events.push(...advance(world, 1, bot.input()));
  assert.ok(events.includes('monsterCrushed') && events.includes('won'));
  assert.is(heartsOf(world), 3);
});

test('most boulders of a floor are in line with a monster, and each cart has rails to run on', () => {
  const lanes = { boulder: [], cart: [] };
  for (let number = 0; number < 18; number++) {
    const world = startRun(
      OWN_TABLES,
      { ...RULES.expedition.normal, firstDepth: 1 + (number % 9) },
      `lanes ${number}`,
    );
    const monsters = allMonsters(world).map((monster) => cellOf(world, monster));
    for (const [cell, tile] of world.cells.tile.entries()) {
      const { name, rolls } = TILES.kinds[tile];
      const cells = rolls && [0, 1, 2, 3].flatMap((way) => laneOf(world, rolls, cell, way));
      if (cells)
        lanes[name].push({ length: cells.length, hits: monsters.some((each) => cells.includes(each)) });
    }
  }
  assert.ok(lanes.boulder.length > 18 && lanes.cart.length > 6);
  assert.ok(lanes.boulder.filter(({ hits }) => hits).length > lanes.boulder.length / 2);
  assert.ok(lanes.cart.every(({ length }) => length >= 6));
});

test.run();
