// Named actions, their pace, clones and files, through the library's own functions.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import starter from '../../examples/bots/starter.mjs';
import { createBot, createGame, InputError, loadGame, saveGame, saveReplay } from '../../src/app/library.ts';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { readReplay } from '../../src/engine/files/read.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { writePack } from '../../src/packs/pack-file.ts';

const MODES = MODE_DEFINITIONS.map(({ mode }) => mode);
const botsOf = (game) => Array.from({ length: game.rules.seats }, (_, seat) => createBot(game, seat));
const placeOf = ({ x, y }) => [x, y];

function play(game, ticks, bots = botsOf(game)) {
  for (let tick = 0; tick < ticks && !game.isOver; tick++) game.step(bots.map((bot) => bot()));
  return game;
}

function replayed(bytes) {
  const replay = readReplay(bytes, 'test', MODES);
  const player = new ReplayPlayer(replay);
  while (player.position < player.length) player.step();
  assert.is(player.firstBadTick, undefined);
  return { ...replay, result: player.game.result() };
}

function fight(settings) {
  const game = createGame({ mode: 'arena', ...settings });
  while (game.observe().phase !== 'fight') game.act(0, 'stop');
  return game;
}

test('clones play on as the game does, in turns, and leave it alone', () => {
  for (const { id: mode } of MODES) {
    const game = play(createGame({ mode, difficulty: 'hard' }), mode === 'arena' ? 300 : 10);
    const before = game.result();
    const copies = [game.clone(), game.clone().clone()];
    assert.equal(
      copies[1].events.items.slice(0, game.events.count),
      game.events.items.slice(0, game.events.count),
    );
    const bots = copies.map(botsOf);
    const strayed = copies[0].clone();
    for (let tick = 0; tick < 15; tick++) {
      for (const [index, copy] of copies.entries()) play(copy, 1, bots[index]);
      strayed.act(0, 'stop');
    }
    assert.equal(game.result(), before, mode);
    const after = play(game, 15).result();
    assert.equal(
      copies.map((copy) => copy.result()),
      [after, after],
      mode,
    );
    assert.is.not(strayed.result().hash, after.hash);
  }
});

test("a clone's save and replay hold the whole game, whatever the original did next", () => {
  const game = play(createGame({ mode: 'arena', rules: 'classic' }), 650);
  const copy = play(play(game.clone(), 20).clone(), 30);
  play(game, 600);
  assert.is(copy.result().ticks, 700);
  assert.equal(loadGame(saveGame(copy)).result(), copy.result());
  const { result, bots, players, chapters } = replayed(
    saveReplay(copy, ['Ada', 'bots/grace.mjs', 'exec:python3 a/alan.py -v', 'exec:./edsger 3']),
  );
  assert.equal([result, chapters[0].start, bots[1]], [copy.result(), 0, 'bots/grace.mjs']);
  assert.equal(players, ['Ada', 'grace', 'alan', 'edsger']);
});

test('a redealt copy has neither the seed, the events nor the past of its game', () => {
  const game = createGame({ mode: 'minefield', seed: 'secret' });
  game.step(['dig 3,3']);
  const copy = game.redeal('mine').clone();
  assert.equal([copy.setup.seed, copy.result().seed, copy.events.count], ['mine', 'mine', 0]);
  for (const save of [saveGame, saveReplay]) assert.throws(() => save(copy), /has no past/);
});

test('in Arena a move is one cell, a bomb is seen at once, and a wall costs only a pause', () => {
  for (const settings of [{ board: 'meadow' }, { rules: 'classic' }]) {
    const game = fight(settings);
    const { ticksPerSecond } = game.rules;
    const take = (action) => {
      const { tick } = game.observe();
      game.act(0, action);
      const { fighters, tick: now } = game.observe();
      return [...placeOf(fighters[0]), fighters[0].offsetX, now - tick];
    };
    const { ticksPerCell } = game.observe().fighters[0];
    assert.equal(take('up'), [1, 1, 0, ticksPerSecond / 10]);
    assert.equal(take(' RIGHT\r\n'), [2, 1, 0, ticksPerCell]);
    assert.equal(take('bomb + left'), [1, 1, 0, ticksPerCell]);
    assert.equal(take('right'), [1, 1, 0, ticksPerSecond / 10]);
    assert.equal(take('down'), [1, 2, 0, ticksPerCell]);
    assert.equal(take('stop'), [1, 2, 0, ticksPerSecond / 10]);
    assert.equal(
      game.observe(1).bombs.map((bomb) => [...placeOf(bomb), bomb.owner, bomb.reach]),
      [[2, 1, 0, 2]],
    );
  }
});

test('no cell burns that was not in the line of a listed bomb, or burning, a tick before', () => {
  const game = fight({ board: 'meadow', pickups: 'range' });
  const bots = botsOf(game);
  let flames = 0;
  for (let before = game.observe(); before.tick < 700; before = game.observe()) {
    for (const { x, y } of play(game, 1, bots).observe().flames) {
      const reaches = (bomb) =>
        (bomb.x === x || bomb.y === y) && Math.abs(bomb.x - x + bomb.y - y) <= (bomb.reach ?? 0);
      assert.ok([...before.bombs, ...before.flames].some(reaches));
      flames++;
    }
  }
  assert.ok(flames > 100);
});

test('one who is out rides the rim a cell at a time, and lobs a bomb', () => {
  const game = fight({ board: 'meadow' });
  game.act(0, 'bomb');
  const me = () => game.observe().fighters[0];
  while (me().state !== 'riding') game.act(0, 'stop');
  const [way, axis] = me().facing === 'down' ? ['right', 'x'] : ['down', 'y'];
  const from = me()[axis];
  game.act(0, way);
  assert.equal([me()[axis], me().offsetX, me().offsetY], [from + 1, 0, 0]);
  const { aim } = me();
  game.act(0, 'bomb');
  assert.equal(
    game.observe().bombs.map(({ landing }) => landing),
    [aim],
  );
  assert.equal(
    game.places().map(({ place }) => place),
    [4, 1, 1, 1],
  );
});

test('in Descent a move digs, even beside a number, and a defusal takes a direction', () => {
  const game = createGame({ mode: 'descent' }, { level: '########\n#@.%.$=#\n##*#####\n########' });
  const miner = () => game.observe().miners[0];
  game.act(0, 'right');
  assert.equal(placeOf(miner()), [2, 1]);
  assert.ok(game.observe().numbers.some(({ x, y, mines }) => x === 2 && y === 1 && mines === 1));
  const { hearts } = miner();
  for (let moves = 0; moves < 3 && miner().x < 3; moves++) game.act(0, 'right');
  game.act(0, 'left');
  game.act(0, 'defuse+down');
  assert.equal(
    [game.observe().tiles[1][3], game.observe().tiles[2][2], game.observe().numbers, miner().hearts],
    ['floor', 'floor', [], hearts],
  );
  assert.is(game.playOut([createBot(game, 0, () => 'right')]).outcome, 'won');
});

test('the shop takes its orders by name, and stop leaves it', () => {
  const game = createGame({ mode: 'descent', difficulty: 'easy' });
  const bots = botsOf(game);
  while (!game.events.items.slice(0, game.events.count).some(({ kind }) => kind === 'floorCleared'))
    play(game, 1, bots);
  const { offers } = game.observe().shop;
  const slot = offers.findIndex((offer) => offer?.canBuy);
  game.act(0, `buy ${slot}`);
  assert.ok(game.observe().miners[0].relics.includes(offers[slot].relic));
  game.act(0, 'stop');
  assert.equal([game.observe().phase, game.observe().depth], ['floor', 2]);
});

test("Heist's moves end where the observation says, and a gadget is used on one of its targets", () => {
  const game = createGame({ mode: 'heist' });
  const { moves, thief } = game.observe();
  for (const [way, move] of Object.entries(moves)) {
    const copy = game.clone();
    copy.act(0, way);
    assert.equal(placeOf(copy.observe().thief), placeOf(move));
  }
  const slot = thief.gadgets.findIndex((gadget) => gadget?.targets.length > 0);
  game.act(0, `Use ${slot} ${placeOf(thief.gadgets[slot].targets[0])}`);
  game.act(0, 'stop');
  const { turn, thief: after } = game.observe();
  assert.equal([turn, after.gadgets[slot]?.charges ?? 0], [2, thief.gadgets[slot].charges - 1]);
});

test('a strategy plays in the library, and one that gets nowhere is called off', () => {
  const duel = createGame({ mode: 'arena', players: 2, wins: 1 });
  duel.playOut([createBot(duel, 0, starter), createBot(duel, 1, 'baseline')]);
  assert.equal(
    duel.places().map(({ place }) => place),
    [1, 2],
  );
  const board = createGame({ mode: 'minefield', difficulty: 'easy' });
  const { outcome, ticks } = board.playOut([createBot(board, 0, () => 'stop')]);
  assert.equal([outcome, ticks], ['timeout', 111]);
});

test('a pack is taken as its files or as a zip, and its replay opens without it', () => {
  const paths = readdirSync('examples/pirates', { recursive: true }).filter((path) =>
    statSync(`examples/pirates/${path}`).isFile(),
  );
  const pack = Object.fromEntries(paths.map((path) => [path, readFileSync(`examples/pirates/${path}`)]));
  const game = play(createGame({ mode: 'descent' }, { pack }), 30);
  assert.is.not(game.observe().lastDepth, createGame({ mode: 'descent' }).observe().lastDepth);
  assert.equal(replayed(saveReplay(game)).result, game.result());
  const zip = writePack({ 'rules.json': '{"arena/party": {"fuseTicks": 120}}' });
  assert.is(createGame({ mode: 'arena' }, { pack: zip }).observe().fuseTicks, 120);
});

test('bad input throws an InputError that names the cause', () => {
  const game = createGame({ mode: 'minefield', difficulty: 'easy' });
  for (const [attempt, cause] of [
    [() => game.step(['dig 9,0']), '"dig 9,0" is no action; choose from stop, dig X,Y'],
    [() => game.observe(1), 'from 0 to 0, not 1'],
    [() => game.playOut([async () => 0]), 'not a promise'],
    [
      () => game.playOut([createBot(game, 0, async () => 'stop')]),
      'only sim and tournament wait for an async bot',
    ],
    [() => game.redeal(), 'takes a seed'],
    [() => saveReplay(game, ['a', 'b']), 'a list of 1, one name a seat'],
    [() => createGame({ mode: 'minefield' }, { level: '..\n.?' }), 'the level:2:2'],
    [() => createGame({ mode: 'arena' }, { levle: '' }), 'unknown file "levle"'],
    [() => createGame({ mode: 'arena' }, { pack: 'folder' }), 'the bytes of a zip'],
    [
      () => createGame({ mode: 'arena' }, { pack: { 'content/descent/monsters.json': '{' } }),
      'the pack: content/descent/monsters.json',
    ],
  ])
    assert.throws(attempt, (error) => error instanceof InputError && error.message.includes(cause), cause);
});

test.run();
