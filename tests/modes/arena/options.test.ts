import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { Curse } from '../../../src/modes/arena/sim/components.ts';
import { allFighters, isOut } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { CLASSIC } from '../../../src/modes/arena/sim/rules.ts';
import { PICKUPS, TILES } from '../../../src/modes/arena/sim/tiles.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { A, advance, curse, worldFrom } from '../../support/arena.ts';
import { hashOf, MODES, newGame, playOn } from '../../support/games.ts';

const gameWith = (options) => newGame({ mode: 'arena', wins: '1', ...options });

function teamsOf(options) {
  const { world } = gameWith(options);
  return allFighters(world)
    .map((fighter) => world.components.Fighter.team[fighter])
    .join('');
}

const hiddenIn = ({ secretCells }) =>
  [...new Set(secretCells.hidden)].flatMap((tile) => TILES.kinds[tile].pickup ?? []).sort();

test('a number deals seats into teams in turn, and letters name the team of each', () => {
  assert.is(teamsOf({ teams: '2' }), '0101');
  assert.is(teamsOf({ teams: ' aaBB ' }), '0011');
  assert.is(teamsOf({ teams: 'AAAB', players: '7' }), '0001110', 'further seats join the smallest team');
  assert.is(teamsOf({ teams: 'AABB', players: '3' }), '001');
  assert.is(teamsOf({ teams: 'AAAB', players: '3' }), '012', 'one team alone would have no rival');
});

test('teams and pick-ups that make no sense are named', () => {
  for (const teams of ['5', 'AAE', 'ABABABABA'])
    assert.throws(() => gameWith({ teams }), /unknown teams .*AABB/);
  assert.throws(() => gameWith({ teams: 'AAAA' }), /two teams or more/);
  assert.throws(
    () => gameWith({ pickups: 'bomb,laser' }),
    /unknown pick-up "laser"; choose from bomb, range/,
  );
  assert.throws(
    () => newGame({ mode: 'arena', rules: 'classic', pickups: 'kick' }),
    /choose from bomb, range$/,
  );
});

test('crates hide just the pick-ups that are on, and a list of them all is the usual game', () => {
  assert.equal(hiddenIn(gameWith({ pickups: 'Shield, kick' }).world), ['kick', 'shield']);
  assert.equal(hiddenIn(gameWith({ pickups: 'none' }).world), []);
  assert.equal(hiddenIn(gameWith({}).world), PICKUPS.toSorted());
  assert.equal(gameWith({ pickups: PICKUPS.toReversed().join() }).setup, gameWith({}).setup);
});

test('classic: a bonus that is off never appears', () => {
  const seenWith = (pickups) => {
    const seen = new Set();
    playOn(newGame({ mode: 'arena', rules: 'classic', difficulty: 'easy', pickups }), 700, ({ world }) => {
      for (const tile of world.cells.tile) seen.add(TILES.kinds[tile].pickup);
    });
    return [...seen].filter(Boolean).sort();
  };
  assert.equal(['all', 'range', 'none'].map(seenWith), [['bomb', 'range'], ['range'], []]);
});

test('a match of uneven teams with no pick-ups plays out, and its save and replay keep both', () => {
  const game = playOn(
    gameWith({ players: '3', teams: 'DDA', pickups: 'none', difficulty: 'easy', seed: 'a' }),
    Infinity,
  );
  const saved = readSave(writeSave(game), 'save', MODES).game;
  const replay = new ReplayPlayer(readReplay(writeReplay(game), 'replay', MODES));
  replay.seek(replay.length);
  assert.is(game.world.state.winner, 3);
  for (const copy of [saved, replay.game])
    assert.equal([copy.rules, hashOf(copy)], [game.rules, hashOf(game)]);
});

test('a timer whose rule is 0 ends at once', () => {
  const shielded = worldFrom('A1', { safeTicks: 0 });
  shielded.entities.add(A, shielded.components.Shielded);
  assert.ok(advance(shielded, 5).includes('shieldBroke'));
  assert.ok(isOut(shielded, A), 'the flame that broke the shield still burns');

  const cursed = worldFrom('A.', { curseTicks: 0 });
  curse(cursed, A, Curse.slow);
  advance(cursed, 1);
  assert.is(cursed.components.Cursed.kind[A], Curse.none);

  const classic = arena.generate({ ...CLASSIC, safeTicks: 0, dyingTicks: 0 }, '1');
  advance(classic, 1, BOMB);
  advance(classic, 120);
  assert.ok(isOut(classic, A));
});

test.run();
