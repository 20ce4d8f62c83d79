import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { Phase } from '../../../src/modes/arena/sim/components.ts';
import { fighterOf } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { configure } from '../../../src/modes/arena/sim/options.ts';
import { rankTeams } from '../../../src/modes/arena/sim/ranking.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { layOutPodium, MEDALS } from '../../../src/modes/arena/view/podium-layout.ts';
import { SPRITE_WORDS } from '../../../src/scene/sprite-list.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { advance, worldFrom } from '../../support/arena.ts';
import { MODES, newGame, playOn } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';
import { seeded } from '../../support/soak.ts';
import { openTextApp } from '../../support/text-app.ts';

const LINK = { mode: 'arena', wins: '1', board: 'meadow', seed: 'c' };

const VIEWS = [
  [427, 240],
  [360, 232],
  [494, 227],
  [232, 412],
  [260, 507],
].map(([width, height]) => ({ width, height }));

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

test('someone who bombs himself at once is last, and has no medal', async () => {
  const player = await openApp(LINK);
  player.frames(125);
  player.press('Space');
  player.playToEnd();
  const { seats, place, medal, knockouts } = layOutPodium(player.game().world, VIEWS[0]).spots.at(-1);
  assert.equal([seats, place, medal, knockouts], [[0], 4, MEDALS, 0]);
  assert.match(player.screen().status, /Place 4: Dugan\. Rounds won: 0\. Knock-outs: 0\. Survived: 0:02/);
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

test('whatever the teams and ties, a better medal stands higher, and all stand apart and in view', () => {
  const seat = fc.record({ seconds: fc.integer({ min: 0, max: 3 }), team: fc.constantFrom(...'ABCD') });
  const lineups = fc.array(seat, { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(lineups, fc.boolean(), fc.constantFrom(...VIEWS), (seats, hasTeams, view) => {
      const teams = hasTeams ? seats.map(({ team }) => team).join('') : 'off';
      const options = {
        players: String(seats.length),
        teams,
        wins: '3',
        board: 'meadow',
        pickups: 'all',
        theme: 'auto',
      };
      const world = arena.generate(configure(PARTY, options), 'test');
      const { Scorecard, Fighter } = world.components;
      world.state.winner = Fighter.team[fighterOf(world, 1)];
      for (const [index, { seconds }] of seats.entries()) {
        const fighter = fighterOf(world, index);
        Scorecard.survivalTicks[fighter] = 60 * seconds;
        Scorecard.wins[fighter] = Number(Fighter.team[fighter] === world.state.winner);
      }
      const { spots, cardHeight } = layOutPodium(world, view);
      assert.is(spots.flatMap((spot) => spot.seats).length, seats.length);
      for (const spot of spots) {
        assert.is(spot.medal, Math.min(spot.place - 1, MEDALS));
        assert.ok(spot.width >= 44 && spot.x >= spot.width / 2 && spot.x + spot.width / 2 <= view.width);
        assert.ok(spot.y + cardHeight <= view.height - 30, 'clear of the buttons');
        for (const other of spots.filter((other) => other !== spot)) {
          assert.is(Math.sign(spot.stepHeight - other.stepHeight), Math.sign(other.medal - spot.medal));
          assert.ok(other.y !== spot.y || 2 * Math.abs(other.x - spot.x) >= spot.width + other.width);
        }
      }
    }),
    seeded(200),
  );
});

test('the podium moves, and under reduced motion keeps quite still', async () => {
  const player = await openApp(LINK);
  fallInTurn(player.game().world, [0], [1], [2]);
  const picture = () => {
    player.frames(7, 100);
    const { sprites, overlay } = player.driver.shown.scene;
    return [sprites, overlay].map(({ words, count }) => words.slice(0, count * SPRITE_WORDS).join()).join();
  };
  const countPictures = () => new Set(Array.from({ length: 3 }, picture)).size;
  player.frames(30, 100);
  assert.is(countPictures(), 3);
  player.app.dispatch({ kind: 'changeSettings', change: { motion: 'reduced' } });
  assert.is(countPictures(), 1);
});

test.run();
