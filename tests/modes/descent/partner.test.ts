// The bot in a party. `npm run bench:balance -- --players N` measures how often whole parties win.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { kingDistance } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { priceOf } from '../../../src/modes/descent/sim/mechanics/offers.ts';
import { openShop } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { advance, heartsOf, RELICS, STOP, until } from '../../support/descent.ts';
import { A, B, isDown, partyFrom } from '../../support/descent-party.ts';

const rows = (...lines) => lines.join('\n');
const pairOn = (seed) =>
  new Game(descent, resolveSetup([descent], { mode: 'descent', players: '2' }, seed)).world;

/** The bot plays the second seat, and the first stands still. */
function playBeside(world, ticks) {
  const bot = createBot(world, undefined, 1);
  return Array.from({ length: ticks }, () => advance(world, 1, [STOP, bot()])).flat();
}

function knockOut(world, miner) {
  world.components.Health.hearts[miner] = 0;
  until(world, 'minerDown');
  return world;
}

test('two bots that start side by side part, and clear the floor with nobody stunned', () => {
  const world = pairOn('partners');
  const bots = [0, 1].map((seat) => createBot(world, undefined, seat));
  let ticksTogether = 0;
  while (world.state.phase === Phase.floor && descent.outcome(world) === 'playing') {
    assert.not(advance(world, 1, [bots[0](), bots[1]()]).includes('minerStunned'));
    if (kingDistance(world, cellOf(world, A), cellOf(world, B)) <= 3) ticksTogether++;
  }
  assert.is(world.state.floorsCleared, 1);
  assert.ok(ticksTogether < world.state.floorTicks / 3, `${ticksTogether} of ${world.state.floorTicks}`);
});

test('it bombs a slime that comes for it, but not with a friend in the way', () => {
  const bombsWith = (friendRow, ownRow) => {
    const open = '#...........#';
    const wall = '#############';
    const world = partyFrom(rows(wall, friendRow, wall, open, open, ownRow, open, open, wall));
    const bot = createBot(world, undefined, 1);
    // It stays where it is, and only its button is taken.
    for (let tick = 0; tick < 90; tick++) advance(world, 1, [STOP, STOP | (bot() & BOMB)]);
    return world.state.bombsLaid;
  };
  assert.is(bombsWith('###########A#', '#....B.s....#'), 1);
  assert.is(bombsWith('#############', '#..A.B.s....#'), 0);
});

test('in the shop it spends no more than its share', () => {
  const spentFrom = (purse, offers = 0) => {
    const world = pairOn('shop');
    world.components.Health.hearts[B] = 2;
    world.state.purse = purse;
    openShop(world);
    world.state.offers = offers;
    playBeside(world, 400);
    assert.ok(world.entities.has(B, world.components.Ready));
    return purse - world.state.purse;
  };
  assert.equal([spentFrom(39), spentFrom(40)], [0, 20]);
  const row = RELICS.findIndex(({ name }) => name === 'dynamo');
  const price = priceOf(pairOn('shop'), row);
  assert.equal([spentFrom(2 * price - 1, row + 1), spentFrom(2 * price, row + 1)], [0, price]);
});

test('it defuses mines that it has no other use for, to bring a friend back', () => {
  const drawing = rows('#########', '#A#*#*#*#', '###.#.#.#', '###..B..#', '#########');
  const world = knockOut(partyFrom(drawing), A);
  world.components.Inventory.bombs[B] = world.rules.mostBombs;
  assert.ok(playBeside(world, 700).includes('minerRevived'));
  assert.equal([isDown(world, A), heartsOf(world, B)], [false, 3]);
});

test('as a lantern it marks a mine that the numbers prove, and rings for a hunted friend', () => {
  const quiet = knockOut(partyFrom(rows('#######', '#B.A.*#', '#######')), B);
  playBeside(quiet, 120);
  assert.is(quiet.components.Lantern.markedCell[B], quiet.width + 5);

  const hall = '#...............#';
  const wall = '#'.repeat(hall.length);
  const hunted = knockOut(partyFrom(rows(wall, hall, '#.A.s.B.........#', hall, wall)), B);
  assert.ok(playBeside(hunted, 240).includes('bellRang'));
});

test.run();
