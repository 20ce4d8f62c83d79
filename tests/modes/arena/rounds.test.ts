import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Events } from '../../../src/engine/events.ts';
import { NO_TEAM, Phase, Power } from '../../../src/modes/arena/sim/components.ts';
import { knockOut } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { SLAB_ORDER, slabTick } from '../../../src/modes/arena/sim/systems/party/close-walls.ts';
import { placeAt } from '../../../src/systems/position.ts';
import { BOMB, SPECIAL } from '../../../src/systems/steering.ts';
import {
  A,
  advance,
  B,
  bombsOf,
  C,
  cellIn,
  grant,
  isAlive,
  LEFT,
  looksLike,
  placeOf,
  RIGHT,
  STOP,
  WALK,
  worldFrom,
} from '../../support/arena.ts';

const wins = (world) => [...world.components.Scorecard.wins.slice(A, A + world.rules.seats)];

function advanceTo(world, ...phases) {
  for (let tick = 0; tick < 1000 && !phases.includes(world.state.phase); tick++) advance(world, 1);
  assert.ok(phases.includes(world.state.phase));
}

/** Plays a round in which the seats that are given BOMB stand on their own. */
function playRound(world, ...inputs) {
  advanceTo(world, Phase.fight);
  advance(world, 1, ...inputs);
  advanceTo(world, Phase.interval, Phase.over);
}

test('the last fighter standing wins the round, and a knock-out scores too', () => {
  const world = worldFrom('B.A....');
  playRound(world, BOMB | RIGHT);
  assert.equal(wins(world), [1, 0]);
  assert.is(arena.score(world), PARTY.winScore + PARTY.knockoutScore);
  assert.is(arena.outcome(world), 'playing');
});

test('a blast that catches the last two is a draw, whichever stood nearer', () => {
  for (const drawing of ['A1B', '1AB', '1BA', 'A1.x.B']) {
    const world = worldFrom(drawing);
    advanceTo(world, Phase.interval);
    assert.equal([world.state.winner, wins(world)], [NO_TEAM, [0, 0]], drawing);
  }
});

test('bombs still lying about cannot take a win away', () => {
  const world = worldFrom('1B#A');
  advance(world, PARTY.intervalTicks, BOMB);
  assert.ok(isAlive(world, A));
  assert.equal(wins(world), [1, 0]);
});

test('the first to three rounds wins the match, and draws count for nobody', () => {
  const world = arena.generate({ ...PARTY, seats: 2 }, 'test');
  for (const inputs of [
    [0, BOMB],
    [BOMB, 0],
    [BOMB, BOMB],
    [BOMB, 0],
    [0, BOMB],
  ])
    playRound(world, ...inputs);
  assert.equal([wins(world), arena.outcome(world)], [[2, 2], 'playing']);
  playRound(world, BOMB, 0);
  assert.equal([wins(world), arena.outcome(world), world.state.round], [[2, 3], 'lost', 6]);
});

test('a match of one round may be drawn', () => {
  const world = worldFrom('A1B', { winsNeeded: 1 });
  advance(world, 10);
  assert.is(arena.outcome(world), 'draw');
});

test('a team wins together, the fallen too, and a team-mate is no knock-out', () => {
  const world = worldFrom('AC#B#D', { teams: 2, winsNeeded: 1 });
  advance(world, PARTY.fuseTicks + 10, 0, BOMB);
  assert.is(arena.outcome(world), 'playing');
  playRound(world, 0, 0, 0, BOMB);
  assert.equal([wins(world), arena.outcome(world)], [[1, 0, 1, 0], 'won']);

  const clumsy = worldFrom('C.A....#B#D', { teams: 2 });
  advance(clumsy, PARTY.fuseTicks + 10, BOMB | RIGHT);
  assert.equal([isAlive(clumsy, C), arena.score(clumsy)], [false, 0]);
  playRound(clumsy, 0, BOMB, 0, BOMB);
  assert.equal(wins(clumsy), [1, 0, 1, 0]);
});

test('a round leaves nothing behind but the standings', () => {
  const world = worldFrom(
    `
    Abrsktdphlc..
    #############
    x+#B`,
    { roundTicks: 0, slabTicks: 60, remoteFuseTicks: 60 },
  );
  advance(world, 12 * WALK, RIGHT, BOMB | LEFT);
  advance(world, 1, BOMB | SPECIAL);
  advanceTo(world, Phase.countdown);

  const state = ({ components: { Scorecard, ...components }, cells, secretCells, state }) => ({
    components: Object.values(components)
      .flatMap(Object.values)
      .map((column) => column.join()),
    cells: [cells.tile, cells.hasBomb, cells.burntBy, secretCells.hidden].map((column) => column.join()),
    slabs: state.slabs,
  });
  const first = arena.generate(world.rules, 'test', { rows: Array(11).fill('.'.repeat(13)), error: Error });
  assert.equal(state(world), state(first));
});

test('after the alarm, slabs close in clockwise and crush what they land on', () => {
  const world = worldFrom('+bxA..C\n#######\nB######');
  world.components.Fuse.ticks[bombsOf(world)[0]] += PARTY.roundTicks;
  assert.equal(advance(world, PARTY.roundTicks), []);
  assert.equal(advance(world, 120), ['hurried']);
  advance(world, 2 * PARTY.slabTicks + 1);
  looksLike(world, '###A..C\n#######\nB######');
  grant(world, A, ...Object.values(Power));
  advance(world, PARTY.slabTicks);
  looksLike(world, '####..C\n#######\nB######');
  assert.equal([isAlive(world, A), isAlive(world, B)], [false, true]);
});

test('a fighter whom a slab only grazes is knocked clear', () => {
  const world = worldFrom('.A.', { roundTicks: 0 });
  advance(world, 5, LEFT);
  advance(world, slabTick(world, 0), STOP);
  assert.equal([isAlive(world, A), placeOf(world, A)], [true, [1, 0]]);
});

test('a slab over everyone left goes to the team with most standing, then most knock-outs, and else is a draw', () => {
  const winnerOf = (drawing, teams, prepare = () => {}) => {
    const world = worldFrom(drawing, { roundTicks: 0, teams });
    for (const fighter of [A, B, C]) placeAt(world, fighter, cellIn(0, 0));
    prepare(world);
    advance(world, slabTick(world, 0) + 2);
    assert.is(world.state.phase, Phase.interval);
    return world.state.winner;
  };
  assert.is(winnerOf('ABC', 2), 0);
  assert.is(
    winnerOf('ABC', 0, (world) => knockOut(world, C, 0b010, new Events())),
    1,
  );
  assert.is(winnerOf('ABC', 0), NO_TEAM);
});

test('the slabs cover the whole inside, each cell once', () => {
  assert.equal([SLAB_ORDER.length, new Set(SLAB_ORDER).size], [143, 143]);
});

test.run();
