// Makes random content that the schemas allow, and plays it.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../../src/core/input-error.ts';
import { chance, createRandom, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { DIFFICULTIES } from '../../../src/engine/mode.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { GENERATE } from '../../../src/modes/heist/sim/content/campaign.ts';
import { CONDITION_ROW } from '../../../src/modes/heist/sim/content/condition-row.ts';
import { FIXTURE_ROW } from '../../../src/modes/heist/sim/content/fixture-row.ts';
import { GADGET_ROW } from '../../../src/modes/heist/sim/content/gadget-row.ts';
import { GEAR_ROW } from '../../../src/modes/heist/sim/content/gear-row.ts';
import { GUARD_ROW } from '../../../src/modes/heist/sim/content/guard-row.ts';
import { readRoom } from '../../../src/modes/heist/sim/content/rooms.ts';
import { stepInput, useInput, WEAR } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { gearItem } from '../../../src/modes/heist/sim/player/gear.ts';
import { giveGadget } from '../../../src/modes/heist/sim/player/inventory.ts';
import { targetsOf } from '../../../src/modes/heist/sim/player/targeting.ts';
import {
  allGuards,
  hasKey,
  isPlayerSeen,
  isPlaying,
  playerCellOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Progress } from '../../../src/systems/run-state.ts';
import { packed } from '../../support/content.ts';
import { play, setHearts } from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

const pick = (random, items) => items[randomBelow(random, items.length)];
const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Numbers are often at their limits. Text is left to the caller. */
function randomValue(random, schema) {
  const limit = (type) =>
    schema.pipe.flatMap((step) => step.pipe ?? step).find((step) => step.type === type).requirement;
  switch (schema.type) {
    case 'optional':
      return chance(random, 50) ? randomValue(random, schema.wrapped) : undefined;
    case 'strict_object':
      return Object.fromEntries(
        Object.entries(schema.entries).map(([key, field]) => [key, randomValue(random, field)]),
      );
    case 'variant':
      return randomValue(random, pick(random, schema.options));
    case 'array':
      return listOf(randomBetween(random, 1, 3), () => randomValue(random, schema.item));
    case 'number': {
      const [least, most] = [limit('min_value'), limit('max_value')];
      return pick(random, [
        least,
        most,
        randomBetween(random, least, most),
        randomBetween(random, least, most),
      ]);
    }
    case 'picklist':
      return pick(random, schema.options);
    case 'boolean':
      return chance(random, 50);
    default:
      return schema.literal;
  }
}

function randomRows(random, schema, own, firstSymbol, alsoOf) {
  const added = listOf(randomBetween(random, 1, 8), (index) => {
    const row = randomValue(random, schema);
    const lastDepth = row.lastDepth && Math.max(row.lastDepth, row.firstDepth ?? 2);
    const symbol = String.fromCodePoint(firstSymbol.codePointAt(0) + index);
    return { ...row, name: `new-${index}`, symbol, look: own[0].row.look, lastDepth, ...alsoOf(row) };
  });
  const offPercent = pick(random, [0, 50, 100]);
  const off = own.filter(({ holdsKey }) => !holdsKey && chance(random, offPercent));
  return [...off.map(({ name }) => ({ name, off: true })), ...added];
}

/** Draws rooms until the reader takes one. */
function randomRoom(random, isJail) {
  for (;;) {
    const [width, height] = listOf(2, () => pick(random, [3, 16, randomBetween(random, 3, 16)]));
    const clutter = listOf(3, () => pick(random, '?#+o"~0=&;*$.%x/,'));
    const [clutterPercent, gapPercent] = [pick(random, [5, 20, 60, 100]), pick(random, [8, 20, 90])];
    const gaps = pick(random, ['+', 'o', '+o']);
    const rows = listOf(height, (y) =>
      listOf(width, (x) => {
        const edges = [x === 0, y === 0, x === width - 1, y === height - 1].filter(Boolean).length;
        if (edges > 0) return edges === 1 && chance(random, gapPercent) ? pick(random, gaps) : '#';
        if (isJail && x === width >> 1 && y === height >> 1) return 'm';
        return chance(random, clutterPercent) ? pick(random, clutter) : '_';
      }).join(''),
    );
    try {
      readRoom('room.txt', rows.join('\n'));
      return rows.join('\n');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

function randomPack(random) {
  const ownRooms = chance(random, 60) ? heist.content.content.maps.rooms : [];
  const rooms = listOf(randomBetween(random, 2, 7), (index) => [
    `new-${index}`,
    randomRoom(random, index === 0),
  ]);
  const floors = listOf(randomBetween(random, 1, 5), () => ({ generate: randomValue(random, GENERATE) }));
  const withRange = ({ effect, range }) => (/smoke|lure|bomb/.test(effect.name) ? {} : { range: range || 1 });
  return {
    'content/heist/guards.json': randomRows(random, GUARD_ROW, OWN_TABLES.guards, 'α', () => ({})),
    'content/heist/gadgets.json': randomRows(random, GADGET_ROW, OWN_TABLES.gadgets, 'а', withRange),
    'content/heist/gear.json': randomRows(random, GEAR_ROW, OWN_TABLES.gear, 'р', () => ({})).map((row) =>
      row.off && !row.symbol ? row : { ...row, name: `${row.name}-gear` },
    ),
    'content/heist/fixtures.json': randomRows(random, FIXTURE_ROW, OWN_TABLES.fixtures, 'π', () => ({})),
    'content/heist/conditions.json': randomRows(
      random,
      CONDITION_ROW,
      OWN_TABLES.conditions,
      'ш',
      () => ({}),
    ),
    ...Object.fromEntries(
      [...ownRooms.map(({ name }) => [name, 'off']), ...rooms].map(([name, text]) => [
        `content/heist/rooms/${name}.txt`,
        text,
      ]),
    ),
    ...(chance(random, 30) && { 'campaigns/run.json': { mode: 'heist', floors } }),
  };
}

function gameOf(mode, random, seed, depth = 1) {
  const typed = { mode: 'heist', difficulty: pick(random, DIFFICULTIES), depth: String(depth) };
  // Random guards often leave no way through unseen, and each deal takes time to fail.
  const configure = (rules, options) => ({ ...mode.configure(rules, options), unseenDeals: 1 });
  return new Game({ ...mode, configure }, resolveSetup([mode], typed, seed));
}

/** A walker who is healed every turn plays the run through. Guards without the key are sent away, since they would box it in. */
function walkThrough({ world }) {
  const { state } = world;
  const walker = createBot(world, 'walker');
  while (isPlaying(world)) {
    const cleared = state.floorsCleared;
    const picture = heist.drawLevel(world).join('\n');
    assert.not(isPlayerSeen(world), `the floor starts in a guard's sight:\n${picture}`);
    for (let turn = 0; state.floorsCleared === cleared; turn++) {
      if (turn === 3000) assert.unreachable(`the floor was not finished:\n${picture}`);
      for (const guard of allGuards(world)) if (!hasKey(world, guard)) world.entities.despawn(guard);
      setHearts(world, world.rules.hearts);
      play(world, walker());
    }
  }
  assert.equal([state.progress, state.gadgetsUsed], [Progress.won, 0]);
}

/** The bot's moves, mixed with random steps and with every gadget and piece of gear. */
function playWildly(game, random, turns) {
  const { world, mode } = game;
  const bot = createBot(world);
  for (let turn = 0; turn < turns && isPlaying(world); turn++) {
    setHearts(world, world.rules.hearts);
    let input = chance(random, 70) ? bot() : stepInput(randomBelow(random, 4));
    if (chance(random, 30)) {
      const slot = randomBelow(random, 4);
      giveGadget(world, slot, randomBelow(random, world.tables.gadgets.length));
      const targets = targetsOf(world, slot);
      if (targets.length > 0) input = useInput(slot, pick(random, targets));
    }
    if (chance(random, 5)) {
      world.cells.item[playerCellOf(world)] = gearItem(
        world.tables,
        randomBelow(random, world.tables.gear.length),
      );
      input = WEAR;
    }
    game.step(Uint32Array.of(input));
    validateWorld(mode, world);
  }
}

test('any content that is accepted gives floors that can be finished, and games that save and load without it', () => {
  for (let index = 0; index < soakCount(4, 500); index++) {
    const seed = `content ${index}`;
    const random = createRandom(seed);
    try {
      const mode = packed(heist, randomPack(random));
      const first = gameOf(mode, random, seed);
      walkThrough(first);
      const game = gameOf(mode, random, seed, randomBetween(random, 1, first.world.state.lastDepth));
      playWildly(game, random, soakCount(60, 150));
      assert.is(readSave(writeSave(game), 'a.dfsave', [heist]).game.result().hash, game.result().hash);
    } catch (error) {
      throw Object.assign(error, { message: `${seed}: ${error.message}` });
    }
  }
});

test.run();
