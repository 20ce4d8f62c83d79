import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellAt, WEST } from '../../../src/grid/grid.ts';
import { AiState, Stain } from '../../../src/modes/descent/sim/components.ts';
import { Source } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { makeNoise } from '../../../src/modes/descent/sim/mechanics/noise.ts';
import { isSmudged, isTurned } from '../../../src/modes/descent/sim/mechanics/stains.ts';
import { spawnMonster } from '../../../src/modes/descent/sim/prefabs.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { forEachStrikeCell } from '../../../src/modes/descent/sim/traits/striking.ts';
import { findProof } from '../../../src/modes/descent/view/hud/proof.ts';
import { burningBombs } from '../../../src/systems/burn-fuses.ts';
import { cellOf, placeAt } from '../../../src/systems/position.ts';
import { spawnBomb } from '../../../src/systems/prefabs.ts';
import {
  advance,
  DOWN,
  eventsOf,
  heartsOf,
  hurtBy,
  MINER,
  MONSTERS,
  monsterRow,
  RIGHT,
  until,
  worldFrom,
} from '../../support/descent.ts';
import { tablesWith } from '../../support/descent-packs.ts';
import { playBot } from '../../support/descent-runs.ts';
import { openLevel, sceneText } from '../../support/descent-view.ts';
import { drawn } from '../../support/pictures.ts';
import { openTextApp } from '../../support/text-app.ts';

const MONSTER = 2;

/** The monster stands at the `?`, and has just seen the miner. */
function facing(name, drawing) {
  const world = worldFrom(drawing.replace('?', '.'));
  const { Monster, Awareness, Asleep } = world.components;
  const monster = spawnMonster(world, monsterRow(name), drawing.replaceAll('\n', '').indexOf('?'));
  world.entities.remove(monster, Asleep);
  Monster.aiState[monster] = AiState.hunting;
  Awareness.huntTicks[monster] = Awareness.searchTicks[monster] = 6000;
  return Object.assign(world, { monster });
}

const HALL = drawn`
  ###############
  #.............#
  #.............#
  #..@......?...#
  #.............#
  #.............#
  ###############`;

const namesOf = (world) => allMonsters(world).map((eid) => MONSTERS[world.components.Monster.kind[eid]].name);
const cellsWhere = (world, test) => [...world.cells.tile.keys()].filter((cell) => test(world, cell));
const minesOf = (world) => cellsWhere(world, (_, cell) => world.secretCells.mine[cell]);
const bombAt = (world, x, y, fuseTicks, cause = Source.miner) =>
  spawnBomb(world, cellAt(world, x, y), {
    fuseTicks,
    range: cause >= Source.dugMine ? 2 : 4,
    owner: MINER,
    cause,
  });
const holdStill = (world, ticks) => {
  world.components.Monster.pauseTicks[MONSTER] = ticks;
};

const BANK = drawn`
  ################
  #..............#
  #.@......?.....#
  #%%%%%%%%%%%%%%#
  #%%%%%%%%%%%%%%#
  #%%%%%%%%%%%%%%#
  ################`;

test('a sexton turns a patch of dirt, hides one mine in it, and the numbers count that', () => {
  const world = facing('sexton', BANK);
  const { cell } = until(world, 'mineBuried');
  const [mine, ...others] = minesOf(world);
  assert.equal([cell, others], [cellAt(world, 9, 3), []]);
  assert.is(cellsWhere(world, isTurned).length, 6);
  assert.ok(isTurned(world, mine));
  const counting = cellsWhere(world, (_, each) => world.cells.number[each] === 1);
  assert.equal(counting, mine < 4 * world.width ? [-1, 0, 1].map((dx) => mine - world.width + dx) : []);
});

test('it buries nothing that would need a guess, nothing near a miner, and nothing in a prediction', () => {
  // The one number in the niche would touch three cells of dirt.
  const niche = drawn`
    ############
    #.......##%#
    #.@......?%#
    #.......##%#
    ############`;
  const cramped = drawn`
    #######
    #.@..?#
    #%%%%%#
    #######`;
  for (const world of [
    facing('sexton', niche),
    facing('sexton', cramped),
    Object.assign(facing('sexton', BANK), { isPrediction: true }),
  ]) {
    assert.not.ok(advance(world, 40).includes('mineBuried'));
    assert.equal(minesOf(world), []);
  }
});

const LARDER = drawn`
  ################
  #..............#
  #.@.....?r.....#
  #..............#
  ################`;

test('a packrat eats a gem out of the wall, runs, and in the end coughs it up cracked', () => {
  const world = facing('packrat', LARDER);
  until(world, 'gemEaten');
  assert.not.ok(world.cells.tile.some((tile) => world.tiles.hasGem[tile]));
  const { cell, tick } = until(world, 'gemDigested');
  assert.is(world.cells.tile[cell], Tile.crackedRichGem);
  assert.ok(cell % world.width > 8 && tick > 600);
});

test('a packrat that is caught, or killed, gives the gem up whole', () => {
  const chased = facing('packrat', LARDER);
  assert.is(chased.cells.tile[until(chased, 'thiefCaught', RIGHT).cell], Tile.richGem);
  const bombed = facing('packrat', LARDER);
  until(bombed, 'gemEaten');
  bombAt(bombed, 8, 1, 1);
  until(bombed, 'monsterKilled');
  assert.ok(bombed.cells.tile.includes(Tile.richGem));
});

test('a gem that would fall where no miner can walk goes straight to the quota', () => {
  const world = facing('packrat', LARDER);
  until(world, 'gemEaten');
  for (const y of [1, 2, 3]) world.cells.tile[cellAt(world, 5, y)] = Tile.bedrock;
  until(world, 'gemDigested');
  assert.equal([world.state.gemsLeft, world.state.purse], [0, 0]);
});

test('a toad swallows a bomb and spits it at the miner, who is told that it was the toad', () => {
  const world = facing('toad', HALL);
  bombAt(world, 8, 3, 120);
  until(world, 'bombSwallowed');
  assert.is(burningBombs(world).length, 0);
  const spat = until(world, 'bombSpat');
  assert.is(spat.cell, cellOf(world, MINER));
  holdStill(world, 200);
  assert.ok(until(world, 'minerHurt').tick - spat.tick >= 89);
  assert.is(hurtBy(world), 'toad');
});

test('a second bomb kills a toad whose mouth is full', () => {
  const world = facing('toad', HALL);
  bombAt(world, 9, 3, 120);
  until(world, 'bombSwallowed');
  bombAt(world, 11, 3, 30);
  assert.ok(advance(world, 40).includes('monsterKilled'));
});

test('one blast splits a puffcap in two, which outlive it, and a chain leaves nothing', () => {
  const [split, burnt] = [facing('puffcap', HALL), facing('puffcap', HALL)];
  bombAt(split, 10, 2, 1);
  advance(split, 45);
  assert.equal(namesOf(split), ['sporeling', 'sporeling']);
  holdStill(burnt, 100);
  bombAt(burnt, 12, 1, 1);
  bombAt(burnt, 10, 1, 100);
  advance(burnt, 45);
  assert.equal(namesOf(burnt), []);
});

test('a pack is told of a monster that would split for ever', () => {
  assert.throws(
    () => tablesWith({ monsters: [{ name: 'sporeling', splitsInto: 'puffcap' }] }),
    /neither splits nor guards/,
  );
});

test('a cricket repeats a noise once, louder, which wakes a monster that the noise did not', () => {
  const world = facing(
    'cricket',
    drawn`
      ########################
      #.@......?............s#
      ########################`,
  );
  const { Monster } = world.components;
  const second = spawnMonster(world, monsterRow('cricket'), cellAt(world, 20, 1));
  Monster.pauseTicks[world.monster] = 400;
  makeNoise(world, cellOf(world, MINER), world.rules.digNoise, { emit() {} });
  const events = eventsOf(world, 200);
  const only = (kind) => events.filter((event) => event.kind === kind);
  assert.equal(
    only('noise').map(({ detail }) => detail),
    [16],
  );
  assert.equal(
    only('monsterAlerted').map(({ entity, tick }) => [entity, tick]),
    [
      [MONSTER, 61],
      [second, 61],
    ],
  );
});

const SEAM = drawn`
  #############
  #...........#
  #.@....?....#
  #%%%%%MM%%%%#
  #############`;

test('a snail smudges the numbers near it but no blank, and a step wipes one clean', () => {
  const world = facing('snail', SEAM);
  until(world, 'numbersSmudged');
  holdStill(world, 600);
  const row = (...columns) => columns.map((x) => cellAt(world, x, 2));
  assert.equal(cellsWhere(world, isSmudged), row(5, 6, 7, 8));
  assert.is(until(world, 'numberWiped', RIGHT).cell, cellAt(world, 5, 2));
  assert.equal(cellsWhere(world, isSmudged), row(6, 7, 8));
});

test('the lesson proves a fresh mine, and never by a smudged number', () => {
  const world = facing('sexton', BANK.replace(/\n#%+#/, '').replace(/\n#%+#/, ''));
  until(world, 'mineBuried');
  placeAt(world, MINER, cellAt(world, 7, 1));
  advance(world, 1);
  const [mine] = minesOf(world);
  for (const cell of cellsWhere(world, (_, each) => world.cells.tile[each] === Tile.dirt && each !== mine))
    world.cells.tile[cell] = Tile.bedrock;
  assert.equal(findProof(world, MINER).mines, [mine]);
  world.cells.stain.fill(Stain.ink);
  assert.is(findProof(world, MINER), undefined);
});

test('a panner turns its pan to a bomb and takes no harm, but a mine or a bomb behind it kills it', () => {
  const fate = (x, cause, isDazed) => {
    const world = facing('panner', HALL);
    world.components.Strider.facing[MONSTER] = WEST;
    if (isDazed) holdStill(world, 100);
    bombAt(world, x, 3, 30, cause);
    const kinds = advance(world, 60);
    return [kinds.includes('blastBlocked'), kinds.includes('monsterKilled')];
  };
  assert.equal(fate(12, Source.miner, false), [true, false]);
  assert.equal(fate(8, Source.miner, true), [true, false]);
  assert.equal(fate(12, Source.miner, true), [false, true]);
  assert.equal(fate(9, Source.mine, true), [false, true]);
});

const MOAT = drawn`
  ############
  #.@.uuu?...#
  #..........#
  ############`;

test('a newt marks a lane, over a pit too, and scalds only a miner who stays in it', () => {
  const [stays, dodges] = [facing('newt', MOAT), facing('newt', MOAT)];
  const warning = until(stays, 'monsterWoundUp');
  const marked = [];
  forEachStrikeCell(stays, MONSTER, (cell) => marked.push(cell % stays.width));
  assert.equal(marked, [6, 5, 4, 3, 2, 1]);
  assert.ok(until(stays, 'minerHurt').tick - warning.tick >= 44);
  assert.equal([hurtBy(stays), cellOf(stays, MONSTER)], ['newt', warning.cell]);
  until(dodges, 'monsterWoundUp');
  until(dodges, 'jetSpat', DOWN);
  assert.is(heartsOf(dodges), 3);
});

test('no monster harms a miner in a prediction, though each does in the real world', () => {
  const harms = (name, isPrediction) => {
    const world = Object.assign(facing(name, HALL.replace('@......?', '@.?.....')), { isPrediction });
    return advance(world, 400).some((kind) => ['minerHurt', 'lampDimmed', 'minerStunned'].includes(kind));
  };
  assert.equal(
    MONSTERS.filter(({ name, fight }) => !fight && !harms(name, false)),
    [],
  );
  assert.equal(
    MONSTERS.filter(({ name, fight }) => !fight && harms(name, true)),
    [],
  );
});

const ARENA = drawn`
  ##################
  #................#
  #................#
  #..@.....?.......#
  #................#
  #................#
  #...............=#
  ##################`;

test('the bot baits a slime with a bomb, but gives a toad none', () => {
  const bombsFor = (name) => {
    const world = facing('slime', ARENA);
    if (name)
      world.entities.remove(
        spawnMonster(world, monsterRow(name), cellAt(world, 6, 2)),
        world.components.Asleep,
      );
    return playBot(world, 150).filter((kind) => kind === 'bombLaid').length;
  };
  assert.equal([bombsFor(), bombsFor('toad')], [1, 0]);
});

test('the bot chases a thief down', () => {
  const world = facing('packrat', ARENA.replace('?.', '?d'));
  const kinds = playBot(world, 500);
  assert.ok(kinds.includes('thiefCaught'));
  assert.is(world.state.purse, 5);
});

test('the bot wipes the numbers that it needs, and so clears a smudged seam unhurt', () => {
  const world = worldFrom(drawn`
    #########
    #@.....=#
    #.......#
    #%%MMM%%#
    ####r####
    #########`);
  world.cells.stain.fill(Stain.ink);
  const kinds = playBot(world, 1500);
  assert.ok(kinds.includes('numberWiped') && kinds.includes('won'));
  assert.is(heartsOf(world), 3);
});

test('a caption introduces a kind of monster, and then goes for good', async () => {
  const level = '########\n#=@$uf.#\n########';
  const player = await openLevel(level);
  assert.match(sceneText(player), 'Toad: it spits your bombs back');
  player.frames(90, 100);
  assert.not.match(sceneText(player), 'Toad');
});

test('a terminal shows turned earth, and ink in place of a digit', async () => {
  const player = await openTextApp({});
  player.startLevel('descent', 'expedition', '##########', '#=@.....$#', '#%%%%*%%%#', '##########');
  const { cells, width } = player.world();
  cells.stain[width + 5] = Stain.ink;
  cells.stain[2 * width + 5] = Stain.turned;
  player.wait(500);
  assert.match(player.text(), /1.▒.1.*\n.*≈≈/);
});

test.run();
