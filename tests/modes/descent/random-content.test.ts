import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { DIFFICULTIES } from '../../../src/engine/mode.ts';
import { descentDefinition } from '../../../src/modes/descent/definition.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { DEFUSE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { allMiners, allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { Scene } from '../../../src/scene/scene.ts';
import { despawnStrider } from '../../../src/systems/move-striders.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { BOMB, steer } from '../../../src/systems/steering.ts';
import { MINER, STOP } from '../../support/descent.ts';
import { descentWith, gameIn } from '../../support/descent-packs.ts';
import { botsFor, hashOf } from '../../support/games.ts';
import { soakCount } from '../../support/soak.ts';
import { reachable } from './checker.ts';
import { randomPack } from './random-content.ts';

const PACKS = soakCount(4, 240);
const NO_PROFILE = { has: () => false, set() {} };

/** What the miner can reach with no guess and no bomb, judged from the rows as they are written. */
function survey({ mode, world }, thinks) {
  const rows = mode.content.content.tables.tiles;
  const rowAt = (cell) => rows[world.cells.tile[cell]];
  const symbols = Array.from(world.cells.tile, (_, cell) => {
    const { name, solid, digsInto, harmful, isRing } = rowAt(cell);
    if (name === 'dirt') return world.secretCells.mine[cell] ? '*' : '%';
    return (solid && !digsInto) || harmful || isRing ? '#' : '.';
  });
  const stood = [...reachable(symbols, world.width, world.components.Footing.safeCell[MINER], thinks)];
  const worthOf = (cells) => cells.reduce((sum, cell) => sum + (rowAt(cell).worth ?? 0), 0);
  return {
    worth: worthOf(stood),
    allWorth: worthOf([...symbols.keys()]),
    hasHatch: stood.some((cell) => /^(hatch|openHatch)$/.test(rowAt(cell).name)),
  };
}

function checkFinishable(game) {
  const { worth, hasHatch } = survey(game, true);
  assert.ok(game.world.state.isLair || worth >= game.world.state.gemsLeft, 'the quota can be met');
  assert.ok(hasHatch, 'the hatch can be reached');
}

function checkNewFloor(game) {
  checkFinishable(game);
  const { worth, allWorth } = survey(game, true);
  assert.is(worth, allWorth, 'every gem can be reached');
  const { secretCells, state } = game.world;
  const isChosen = game.mode.content.content.campaign?.floors[state.depth - 1].generate.quotaPercent;
  if (secretCells.mine.includes(1) && !isChosen)
    assert.ok(survey(game, false).worth < state.quota, 'it needs thought');
}

/** The bots play, and every other second the keys are mashed. A view draws it all. */
function play(game, random) {
  const { world } = game;
  const { state, components, tiles } = world;
  const scene = new Scene();
  const view = descentDefinition.createView(world, scene, [true], NO_PROFILE);
  const bots = botsFor(game);
  const step = (inputs) => {
    const depth = state.depth;
    for (const miner of allMiners(world))
      components.Health.hearts[miner] = components.Inventory.bombs[miner] = 3;
    view.beforeTick();
    game.step(inputs);
    for (const event of game.events.items.slice(0, game.events.count)) view.react(event);
    if (state.depth !== depth) checkNewFloor(game);
    const tile = world.cells.tile[cellOf(world, MINER)];
    assert.not(tiles.solid[tile] && tile !== Tile.block, `he is inside ${tiles.kinds[tile].name}`);
    if (state.tick % 50 !== 0) return;
    scene.clear();
    view.draw({ elapsedMs: 800, lateTicks: 0, clockMs: 0, isPaused: state.tick % 500 === 0 });
    view.ui.widgets();
  };
  const isOnFloor = () => state.phase === Phase.floor && !game.isOver;
  let course = STOP;
  for (let tick = 0; tick < 1800 && !game.isOver; tick++) {
    if (randomBelow(random, 15) === 0) course = steer(randomBelow(random, 3) - 1, randomBelow(random, 3) - 1);
    const inputs = bots();
    if (tick % 120 >= 60 && isOnFloor())
      inputs[0] = course | ([BOMB, DEFUSE, POWER][randomBelow(random, 60)] ?? 0);
    // He is dropped down a hatch, so that shops, stories and later floors have their turn.
    if (
      tick === 600 &&
      isOnFloor() &&
      world.rules.seats === 1 &&
      world.rules.isExpedition &&
      state.depth < state.lastDepth
    )
      world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
    step(inputs);
  }
  assert.is(hashOf(readSave(writeSave(game), 'save', [game.mode]).game), hashOf(game));

  for (const monster of allMonsters(world)) despawnStrider(world, monster);
  for (let tick = 0; tick < 700 && isOnFloor(); tick++) step(new Uint32Array(world.rules.seats).fill(STOP));
  if (isOnFloor() && world.rules.isExpedition) checkFinishable(game);
}

function tryPack(mode, random, seed) {
  const { content } = mode.content;
  const { kit, mood, rank } = mode.options.expedition;
  const floors = content.campaign?.floors.length ?? 9;
  descentDefinition.progression.journal([], content);
  for (const [index, difficulty] of DIFFICULTIES.entries()) {
    const options = {
      depth: String(randomBetween(random, 1, floors)),
      kit: kit.values[randomBelow(random, kit.values.length)],
      mood: chance(random, 50) ? mood.values.at(-1) : mood.values[randomBelow(random, mood.values.length)],
      rank: rank.values[randomBelow(random, rank.values.length)],
      players: String(chance(random, 25) ? randomBetween(random, 2, 4) : 1),
    };
    const game = gameIn(mode, { seed, difficulty, ...options });
    checkNewFloor(game);
    descentDefinition.workshop.painter(game.rules, content);
    for (const { name } of game.world.tables.relics)
      if (chance(random, 15)) giveRelic(game.world, MINER, name);
    if (index === Number(seed) % 3) play(game, random);
  }
  if (chance(random, 20)) play(gameIn(mode, { seed, rules: 'classic' }), random);
}

test('no content that the checks accept crashes, hangs, or makes an unfair floor', () => {
  let refused = 0;
  for (let number = 0; number < PACKS; number++) {
    const random = createRandom(`content ${number}`);
    const files = randomPack(random);
    try {
      tryPack(descentWith(files), random, String(number));
    } catch (error) {
      const isRefusal = error.faults?.every((fault) => /cannot be made|is off$/.test(fault));
      if (!isRefusal) throw Object.assign(error, { message: `pack ${number}: ${error.message}` });
      refused++;
    }
  }
  console.log(
    `note: ${PACKS - refused} random packs were played, and ${refused} refused for a floor that cannot be made`,
  );
  assert.ok(refused <= PACKS / 2);
});

test.run();
