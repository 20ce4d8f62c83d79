import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom } from '../../../src/core/random.ts';
import { restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { parseLevelFile } from '../../../src/engine/files/level-file.ts';
import { DIRECTIONS, DX, DY } from '../../../src/grid/grid.ts';
import { findRegions } from '../../../src/grid/regions.ts';
import { Phase } from '../../../src/modes/arena/sim/components.ts';
import { fighterOf } from '../../../src/modes/arena/sim/fighters.ts';
import { drawMap } from '../../../src/modes/arena/sim/generation/board.ts';
import { generateBoard } from '../../../src/modes/arena/sim/generation/random-board.ts';
import { startParty } from '../../../src/modes/arena/sim/generation/start-party.ts';
import { findBoardFault } from '../../../src/modes/arena/sim/generation/starts.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { CLASSIC, PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { IS_CLEARABLE, PICKUPS, Tile } from '../../../src/modes/arena/sim/tiles.ts';
import { BOMB, steer } from '../../../src/systems/steering.ts';
import { advance, BOARD_NAMES, BOARDS, isAlive, mapFrom, STOP, WALK } from '../../support/arena.ts';
import { drawn } from '../../support/pictures.ts';
import { soakCount } from '../../support/soak.ts';

const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8];
const redrawn = (rows) => drawMap(mapFrom(rows).cells);
const WHOLE = drawn`
  ###############
  #.....+.+.....#
  #.#+#+#+#+#+#.#
  #.+...+.+...+.#
  #+#.#######.#+#
  #.+.+.....+.+.#
  #+#+#+#.#+#+#+#
  #.+.+.....+.+.#
  #+#.#######.#+#
  #.+...+.+...+.#
  #.#+#+#+#+#+#.#
  #.....+.+.....#
  ###############`.split('\n');
const INSIDE = WHOLE.slice(1, -1).map((row) => row.slice(1, -1));
const QUADRANT = ['.....+.', '.#+#+#+', '.+...+.', '+#.####', '.+.+...', '+#+#+#.'];

test('a board may be given whole, as its inside, or as a quadrant', () => {
  for (const rows of [WHOLE, INSIDE, QUADRANT]) assert.equal(redrawn(rows), WHOLE);
});

test("the classic board is XBlast's", () => {
  assert.equal(drawMap(arena.generate(CLASSIC, 'test').cells.tile), WHOLE);
});

test('belts are mirrored with the quadrant', () => {
  const rows = redrawn(QUADRANT.with(0, '.>v<^..'));
  assert.equal([rows[1], rows[11]], ['#.>v<^...^>v<.#', '#.>^<v...v>^<.#']);
});

function load(rows, rules = PARTY) {
  const { picture } = parseLevelFile('mine.txt', rows.join('\n'), [arena]);
  return arena.generate(rules, 'test', picture);
}

test('any other size is an error that names the sizes allowed', () => {
  assert.throws(() => load(QUADRANT.slice(1)), /mine\.txt: the board is 7×5; it must be 15×13 .*13×11 .*7×6/);
});

test('a board that could not be played is refused, with the place and the cause', () => {
  assert.throws(() => load(QUADRANT.with(2, '.+.?.+.')), /mine\.txt:3:4: unknown symbol "\?"/);
  assert.throws(() => load(QUADRANT.with(2, '.+.=.+.'), CLASSIC), /mine\.txt:3:4: unknown symbol "="/);
  assert.throws(() => load(QUADRANT.with(0, '#....+.')), /starts at 1,1 .* not open/);
  assert.throws(() => load(['.#.....', '##.....', ...QUADRANT.slice(2)]), /walls cut off/);
  assert.throws(() => load(WHOLE.with(0, '####.##########')), /outer wall.* 4,0/);
  assert.throws(() => load(QUADRANT.with(5, '+#+#+#o')), /ring \(o\) has no twin/);
});

/** Searches the real game, a cell's walk at a time, for a place to lay a bomb and a way to outlive it. */
function canOpen(world, seat) {
  const fighter = fighterOf(world, seat);
  const { Position } = world.components;
  const play = (ticks, input) => advance(world, ticks, ...Array(seat).fill(0), input);
  const someWalk = (cells, isGood, seen = new Map()) => {
    const place = `${Position.x[fighter]},${Position.y[fighter]}`;
    if (seen.get(place) >= cells) return false;
    seen.set(place, cells);
    const here = takeSnapshot(world);
    if (isGood()) return true;
    return (
      cells > 0 &&
      DIRECTIONS.some((direction) => {
        restoreSnapshot(world, here);
        play(WALK, steer(DX[direction], DY[direction]));
        return someWalk(cells - 1, isGood, seen);
      })
    );
  };
  const outlives = () => {
    play(PARTY.fuseTicks + PARTY.flameTicks, STOP);
    return isAlive(world, fighter);
  };
  return play(1, BOMB | STOP).includes('bombLaid') && someWalk(4, outlives);
}

function assertFit(board, name, seatCounts) {
  assert.is(findRegions(board.map, IS_CLEARABLE).length, 1, `${name} is not all of a piece`);
  for (const seats of seatCounts) {
    assert.is(findBoardFault(board.map, { seats, isClassic: false }), undefined);
    const world = startParty({ ...PARTY, seats }, 'test', BOARDS, board);
    world.state.phase = Phase.fight;
    const start = takeSnapshot(world);
    // More players only clear more crates, so the quick run tries just the starts that are new.
    for (let seat = soakCount(seats > 3 ? seats - 1 : 0, 0); seat < seats; seat++) {
      restoreSnapshot(world, start);
      assert.ok(canOpen(world, seat), `seat ${seat} of ${seats} has no safe first bomb on ${name}`);
    }
  }
}

for (const name of BOARD_NAMES) {
  test(`${name} is all of a piece, and gives each of 2 to 8 players a safe first bomb`, () => {
    assertFit(BOARDS.named.get(name), name, SEAT_COUNTS);
  });
}

test('the check of a first bomb fails a start in a short dead end', () => {
  const map = mapFrom(['...+...', '#####.#', ...Array(4).fill('.......')]);
  const world = startParty(PARTY, 'test', BOARDS, { map, theme: 0 });
  world.state.phase = Phase.fight;
  assert.not.ok(canOpen(world, 0));
});

test('the boards come in three themes, with ice, belts and rings among them', () => {
  const boards = [...BOARDS.named.values()];
  assert.ok(boards.length >= 8);
  assert.equal([...new Set(boards.map(({ theme }) => theme))].sort(), [0, 1, 2]);
  for (const tile of [Tile.ice, Tile.beltEast, Tile.ringA])
    assert.ok(boards.some(({ map }) => map.cells.includes(tile)));
});

test('every board hides every kind of pick-up, and only in crates', () => {
  for (const board of BOARD_NAMES) {
    const { cells, secretCells } = arena.generate({ ...PARTY, board, seats: 8 }, 'test');
    assert.equal(
      PICKUPS.filter((pickup) => !secretCells.hidden.includes(Tile[pickup])),
      [],
      board,
    );
    assert.ok(secretCells.hidden.every((hidden, cell) => hidden === 0 || cells.tile[cell] === Tile.crate));
  }
});

const generated = (seed) => generateBoard(createRandom(`board ${seed}`));

test('a seed always generates the same board, and other seeds other boards', () => {
  assert.equal(generated(1), generated(1));
  assert.is(new Set(Array.from({ length: 50 }, (_, seed) => generated(seed).map.cells.join())).size, 50);
});

test('generated boards are symmetric, and as fit as the built-in ones', () => {
  const flipped = (row) =>
    [...row]
      .reverse()
      .map((symbol) => ({ '<': '>', '>': '<' })[symbol] ?? symbol)
      .join('');
  for (let seed = 0; seed < soakCount(12, 150); seed++) {
    const board = generated(seed);
    const rows = drawMap(board.map.cells);
    assert.equal(rows.map(flipped), rows);
    assert.equal(rows.toReversed(), rows);
    assertFit(board, `\n${rows.join('\n')}`, SEAT_COUNTS);
  }
});

test.run();
