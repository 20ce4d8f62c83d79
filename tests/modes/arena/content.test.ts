import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { ContentError } from '../../../src/engine/content/faults.ts';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { arenaDefinition } from '../../../src/modes/arena/definition.ts';
import { ALL_SYMBOLS } from '../../../src/modes/arena/sim/generation/board.ts';
import { beginRound } from '../../../src/modes/arena/sim/generation/start-party.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { faultsOf, packed } from '../../support/content.ts';
import { openApp } from '../../support/headless-app.ts';
import { soakCount } from '../../support/soak.ts';

const DECK = 'content/arena/boards/deck.txt';
/** A quadrant that is all of one ground. */
const allOf = (symbol) => Array(6).fill(symbol.repeat(7)).join('\n');
const gameOf = (mode, typed = {}) => new Game(mode, resolveSetup([mode], { mode: 'arena', ...typed }, 'a'));
const middleOf = (world) => arena.drawLevel(world)[7];

test("a pack's board is chosen by its name, as people save it, and its save opens without the pack", () => {
  const mode = packed(arena, {
    [DECK]: `\uFEFFTheme: FROST\r\nplayers: 3\r\n\r\n${allOf('=').replaceAll('\n', '\r\n')}`,
  });
  const game = gameOf(mode, { board: 'Deck' });
  assert.equal([arena.drawLevel(game.world)[0], middleOf(game.world)], ['theme: frost', '#=============#']);
  const { world } = readSave(writeSave(game), 'a.dfsave', [arena]).game;
  beginRound(world);
  assert.is(middleOf(world), '#=============#');
  assert.throws(() => gameOf(arena, { board: 'deck' }), /unknown board/);
});

test('shuffle goes through the boards of a pack, and not those that it has switched off', () => {
  const off = ['meadow', 'rink', 'carousel', 'hollows', 'glacier', 'forge', 'orchard', 'portals', 'smelter'];
  const files = Object.fromEntries(off.map((name) => [`content/arena/boards/${name}.txt`, 'off']));
  const { world } = gameOf(
    packed(arena, { ...files, [DECK]: allOf('='), 'content/arena/boards/xblast.txt': allOf('.') }),
  );
  const rows = [1, 2, 3, 4].map(() => {
    beginRound(world);
    return middleOf(world)[1];
  });
  assert.match(rows.join(''), /^(=\.=\.|\.=\.=)$/);
});

test("the lobby offers a pack's board, and previews it", async () => {
  const definition = { ...arenaDefinition, mode: packed(arena, { [DECK]: allOf('=') }) };
  const player = await openApp({}, undefined, {}, [definition]);
  player.click('arena');
  for (let press = 0; press < 20 && !player.words().includes('deck'); press++) player.click('board');
  assert.match(player.words(), 'Board: deck');
  assert.match(player.text(), '"============="');
});

test('a campaign is the boards of the rounds, in order and then again', () => {
  const floors = [{ level: 'levels/ice.txt' }, { generate: {} }, { level: 'levels/lawn.txt' }];
  const files = {
    'levels/ice.txt': allOf('='),
    'levels/lawn.txt': allOf('.'),
    'campaigns/cup.json': { mode: 'arena', floors },
  };
  const { world } = gameOf(packed(arena, files));
  const rounds = [1, 2, 3, 4].map(() => {
    const board = arena.drawLevel(world).join();
    beginRound(world);
    return board.includes('+') ? 'random' : board.includes('=') ? 'ice' : 'lawn';
  });
  assert.equal(rounds, ['ice', 'random', 'lawn', 'ice']);
});

test('every fault of the boards and the campaign is named', () => {
  const faults = faultsOf(arena, {
    [DECK]: allOf('.').replace('.', 'Z'),
    'content/arena/boards/pit.txt': allOf('#'),
    'content/arena/boards/shuffle.txt': allOf('.'),
    'content/arena/boards/xblast.txt': 'off',
    'campaigns/cup.json': { mode: 'arena', floors: [{ generate: {}, story: 'Once' }], ending: 'The end' },
  });
  const expected = [
    /^content\/arena\/boards\/deck.txt:1:1: unknown symbol "z"/,
    /pit.txt: a player starts at 1,1/,
    /shuffle.txt: a board cannot be called/,
    /xblast.txt: the classic rules play on it/,
    /^campaigns\/cup.json: ending: Arena's campaign is only the boards of its rounds/,
    /^campaigns\/cup.json: floor 1: story: /,
  ];
  assert.is(faults.length, expected.length, faults.join('\n'));
  for (const [index, pattern] of expected.entries()) assert.match(faults[index], pattern);
});

/** Whole or a quadrant, and with a few kinds of tile, so that some are nearly all belts, ice or rings. */
function randomBoard(random) {
  const [width, height] = chance(random, 50) ? [7, 6] : [13, 11];
  const symbols = Array.from(
    { length: randomBetween(random, 1, 6) },
    () => ALL_SYMBOLS[randomBelow(random, ALL_SYMBOLS.length)],
  );
  const floorPercent = randomBetween(random, 0, 80);
  const symbol = () => (chance(random, floorPercent) ? '.' : symbols[randomBelow(random, symbols.length)]);
  return Array.from({ length: height }, () => Array.from({ length: width }, symbol).join('')).join('\n');
}

test('on any board that is accepted, bots play a round to its end, through worlds that are fit to be loaded', () => {
  let played = 0;
  for (let seed = 0; played < soakCount(3, 300); seed++) {
    const random = createRandom(`board ${seed}`);
    const board = randomBoard(random);
    let mode;
    try {
      mode = packed(arena, { [DECK]: board });
    } catch (error) {
      if (error instanceof ContentError) continue;
      throw error;
    }
    played++;
    const players = randomBetween(random, 2, 8);
    const game = gameOf(mode, { board: 'deck', players: String(players) });
    const { world } = game;
    const { names, create } = arenaDefinition.bots;
    const bots = Array.from({ length: players }, (_, seat) =>
      create(world, names[randomBelow(random, names.length)], seat, 'a'),
    );
    while (world.state.round === 1 && !game.isOver) {
      game.step(Uint32Array.from(bots, (bot) => bot()));
      if (world.state.tick % 50 === 0)
        assert.not.throws(() => validateWorld(mode, world), `seed ${seed}:\n${board}`);
      if (world.state.tick > 2 * world.rules.roundTicks)
        assert.unreachable(`seed ${seed} never ends:\n${board}`);
    }
  }
});

test.run();
