import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { Phase } from '../../../src/modes/arena/sim/components.ts';
import { fighterOf } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { rankTeams } from '../../../src/modes/arena/sim/ranking.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { layOutPodium } from '../../../src/modes/arena/view/podium-layout.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { advance, worldFrom } from '../../support/arena.ts';
import { MODES, newGame, playOn } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';
import { seeded } from '../../support/soak.ts';
import { openTextApp } from '../../support/text-app.ts';

const LINK = { mode: 'arena', wins: '1', board: 'meadow', seed: 'c' };

/** By team. */
const column = (world, figure) =>
  rankTeams(world)
    .sort((a, b) => a.team - b.team)
    .map((team) => team[figure]);

/** Each group of seats bombs itself a second after the one before, and the round is played out. */
function fallInTurn(world, ...groups) {
  while (world.state.phase !== Phase.fight) advance(world, 1);
  for (const seats of groups) {
    const inputs = Array.from({ length: world.rules.seats }, (_, seat) => (seats.includes(seat) ? BOMB : 0));
    advance(world, 60, ...inputs);
  }
  while (world.state.phase === Phase.fight) advance(world, 1);
  return world;
}

const inCells = (rules) => worldFrom('A#B#C#D', { winsNeeded: 1, ...rules });

test('with no knock-outs, whoever lasted longer ranks higher, whatever the seats', () => {
  assert.equal(column(fallInTurn(inCells(), [0], [1], [2]), 'place'), [4, 3, 2, 1]);
  assert.equal(column(fallInTurn(inCells(), [3], [0], [2]), 'place'), [3, 1, 2, 4]);
  assert.equal(column(fallInTurn(inCells(), [0], [1], [2]), 'survivalTenths'), [25, 35, 45, 45]);
});

test('fighters who fall together share a place, and the next place is skipped', () => {
  assert.equal(column(fallInTurn(inCells(), [0], [1, 3]), 'place'), [4, 2, 1, 2]);
  assert.equal(column(fallInTurn(inCells(), [0, 1], [3]), 'place'), [3, 3, 1, 2]);
  assert.equal(column(fallInTurn(inCells(), [0, 1, 2]), 'place'), [2, 2, 2, 1]);
});

test('a knock-out counts before survival, but not one of oneself or a team-mate', () => {
  const rivals = fallInTurn(worldFrom('AB#C#D', { winsNeeded: 1 }), [1], [2]);
  assert.equal(column(rivals, 'knockouts'), [0, 1, 0, 0]);
  assert.equal(column(rivals, 'place'), [4, 2, 3, 1]);

  const mates = fallInTurn(worldFrom('AD#B#E#C#F', { winsNeeded: 1, teams: 3 }), [0, 1], [4]);
  assert.equal(column(mates, 'knockouts'), [0, 0, 0]);
  assert.equal(column(mates, 'place'), [3, 2, 1], 'a team survives until its last member falls');
});

test('survival adds up over the rounds, and wins count before it', () => {
  const world = arena.generate({ ...PARTY, winsNeeded: 2, board: 'meadow' }, 'test');
  fallInTurn(world, [0], [], [], [1], [2]);
  fallInTurn(world, [3], [2], [1]);
  fallInTurn(world, [0, 1], [2]);
  assert.equal(column(world, 'wins'), [1, 0, 0, 2]);
  // A round's winner stands a few ticks more, until the last blast has spread.
  assert.equal(column(world, 'survivalTenths'), [95, 125, 135, 126]);
  assert.equal(column(world, 'place'), [2, 4, 3, 1]);
});

test('classic: lives left, and then the time of the last one, decide', () => {
  const { world } = newGame({ mode: 'arena', rules: 'classic', seed: '1' });
  advance(world, 1, BOMB);
  for (let life = 0; life < 3; life++) advance(world, 200, BOMB, life > 0 ? BOMB : 0);
  assert.equal(column(world, 'knockouts'), [0, 0, 0, 0]);
  assert.equal(column(world, 'lives'), [0, 1, 3, 3]);
  advance(world, 200, 0, BOMB);
  assert.equal(column(world, 'place'), [4, 3, 1, 1]);
});

test('a game that was saved and continued, and its replay after a seek, rank as the game did', () => {
  const game = playOn(newGame({ ...LINK, wins: '2', difficulty: 'easy' }), Infinity);
  const player = new ReplayPlayer(readReplay(writeReplay(game), 'replay', MODES));
  const middle = player.length >> 1;
  player.seek(middle);
  const continued = readSave(writeSave(player.takeOver()), 'save', MODES).game;
  for (const inputs of [...game.recording.play()].slice(middle)) continued.step(inputs);
  player.seek(player.length - 1);
  player.step();
  assert.is(new Set(column(game.world, 'survivalTenths')).size, 4);
  assert.equal(rankTeams(continued.world), rankTeams(game.world));
  assert.equal(rankTeams(player.game.world), rankTeams(game.world));
});

test('someone who bombs himself at once is last, and off the podium', async () => {
  const player = await openApp(LINK);
  player.frames(125);
  player.press('Space');
  player.playToEnd();
  const { seats, place, isOnPodium, knockouts } = layOutPodium(player.game().world, 480).at(-1);
  assert.equal([seats, place, isOnPodium, knockouts], [[0], 4, false, 0]);
});

test('a text screen gives the same places, past the fourth too, and none after a draw', async () => {
  const placesAfter = async (...groups) => {
    const player = await openTextApp({ ...LINK, players: '6' });
    fallInTurn(player.world(), ...groups);
    player.wait(2000);
    return [...player.text().matchAll(/(\d\.)? +[@ ](\d) \w+ .* KO/g)].map(
      ([, place = '', seat]) => place + seat,
    );
  };
  assert.equal(await placesAfter([0], [1], [2, 3, 5]), ['1.5', '2.3', '2.4', '2.6', '5.2', '6.1']);
  assert.equal(await placesAfter([0], [1, 2, 3, 4, 5]), ['2', '3', '4', '5', '6', '1']);
});

test('however many are tied, the first three places are on the podium, and all stand apart and in view', () => {
  const times = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(times, fc.constantFrom(232, 320, 480), (seconds, width) => {
      const world = arena.generate({ ...PARTY, seats: seconds.length }, 'test');
      const { Scorecard } = world.components;
      for (const [seat, time] of seconds.entries())
        Scorecard.survivalTicks[fighterOf(world, seat)] = 60 * time;
      Scorecard.wins[fighterOf(world, 1)] = 1;
      world.state.winner = 1;
      const spots = layOutPodium(world, width);
      assert.is(spots.length, seconds.length);
      for (const spot of spots) {
        assert.is(spot.isOnPodium, spot.place <= 3);
        assert.ok(Math.abs(spot.x) + 14 <= width / 2);
        assert.ok(
          spots.every(
            (other) => other === spot || other.drop !== spot.drop || Math.abs(other.x - spot.x) >= 28,
          ),
        );
      }
    }),
    seeded(100),
  );
});

test.run();
