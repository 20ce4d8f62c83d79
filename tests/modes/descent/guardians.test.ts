import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { Phase, Stage } from '../../../src/modes/descent/sim/components.ts';
import { guardianOf } from '../../../src/modes/descent/sim/guardians/guardian.ts';
import { DEFUSE, LEAVE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { signsOf } from '../../../src/modes/descent/sim/mechanics/hatch-signs.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { describeSign } from '../../../src/modes/descent/view/route-words.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { cellOf, placeAt } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import { advance, eventsOf, heartsOf, hurtBy, KITS, lairOf, MINER, until } from '../../support/descent.ts';
import { descentFaults, descentWith, gameIn } from '../../support/descent-packs.ts';
import { openLevel, sceneText } from '../../support/descent-view.ts';
import { hashOf } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';
import { soakCount } from '../../support/soak.ts';
import { reachable } from './checker.ts';

const DEPTHS = { grub: '3', shardhorn: '6', colossus: '9' };
const NAMES = Object.keys(DEPTHS);

function gameOf(rows, options = {}, seed = 'lair', difficulty = 'normal') {
  const level = { rows: rows.split('\n'), error: (cause) => new Error(cause) };
  return new Game(descent, { mode: 'descent', rules: 'expedition', difficulty, seed, options }, level);
}

/** In the first round of a fight, with a miner whom nothing hurts. */
function inRound(name, seed = 'lair') {
  const { world } = gameOf(lairOf(name), {}, seed);
  world.components.Health.safeTicks[MINER] = 60_000;
  until(world, 'roundBegan');
  return world;
}

const minesOf = (world) => [...world.secretCells.mine.keys()].filter((cell) => world.secretCells.mine[cell]);
const guardianHearts = (world) => heartsOf(world, guardianOf(world));
const stepsOf = ({ width }) => [-width, 1, width, -1];

/** Puts him on floor beside a cell, facing it. */
function face(world, cell) {
  const direction = stepsOf(world).findIndex((step) => world.cells.tile[cell - step] === Tile.floor);
  placeAt(world, MINER, cell - stepsOf(world)[direction]);
  world.components.Walker.facing[MINER] = direction;
}

function dropThrough(world, cell = cellOf(world, MINER)) {
  placeAt(world, MINER, cell);
  setTile(world, cell, Tile.openHatch);
  return advance(world, 1);
}

/** The floors of a run whose hatch leads to a lair, and whose it is. */
function lairsOf({ world }) {
  const found = [];
  for (;;) {
    const { depth, lastDepth, guardianBelow } = world.state;
    if (guardianBelow) found.push(`${depth} ${world.monsters[guardianBelow - 1].name}`);
    if (depth === lastDepth) return found;
    if (dropThrough(world).includes('lairEntered')) dropThrough(world);
    until(world, 'floorBegan', LEAVE);
  }
}

test("a lair lies under each biome's last floor, a short run's last, and a campaign's floor that asks", () => {
  assert.equal(lairsOf(gameIn(descent)), ['3 grub', '6 shardhorn', '9 colossus']);
  assert.equal(lairsOf(gameIn(descent, { length: 'short' })), ['3 colossus']);
  const floors = [{ depth: 3 }, { depth: 4, guardian: true }, { depth: 9 }].map((generate) => ({ generate }));
  const mode = descentWith({ 'campaigns/two.json': { mode: 'descent', floors } });
  assert.equal(lairsOf(gameIn(mode)), ['2 shardhorn']);
});

test('the sign that he chose still counts after the lair, whose own hatch is shut and has no wisp', () => {
  for (const index of [0, 1]) {
    const { world } = gameIn(descent, { depth: '3' });
    const { cell, mood, reward, isRisky } = signsOf(world)[index];
    assert.is(dropThrough(world, cell).at(-1), 'lairEntered');
    world.components.Health.safeTicks[MINER] = 60_000;
    world.state.floorTicks = 60 * 160;
    assert.not(advance(world, 60 * 45).some((kind) => /haunt|monsterAppeared|hatchOpened/.test(kind)));
    assert.ok(dropThrough(world, world.cells.tile.indexOf(Tile.hatch)).includes('floorCleared'));
    assert.equal([world.state.phase, world.state.floorsCleared], [Phase.shop, 1]);
    until(world, 'floorBegan', LEAVE);
    assert.equal(
      [world.state.mood, world.state.reward, world.state.isRisky],
      [mood, reward, Number(isRisky)],
    );
  }
});

test('the grub counts as a mine: a defusal costs it a heart and scores nothing, and a bomb only flushes it out', () => {
  const world = inRound('grub');
  assert.is(minesOf(world).length, 1);
  const [mine] = minesOf(world);
  face(world, mine);
  assert.ok(advance(world, 1, DEFUSE).includes('guardianHurt'));
  assert.equal([guardianHearts(world), cellOf(world, guardianOf(world)), world.state.score], [3, mine, 0]);
  until(world, 'roundBegan');
  face(world, minesOf(world)[0]);
  until(world, 'roundMissed', BOMB);
  assert.is(guardianHearts(world), 3);
});

test('in its second phase the grub is under the last of its mines, in whatever order they are taken', () => {
  for (const order of [(mines) => mines, (mines) => mines.reverse()]) {
    const { world } = gameOf(lairOf('grub'));
    world.components.Health.hearts[guardianOf(world)] = 2;
    until(world, 'roundBegan');
    const hits = order(minesOf(world)).map((mine) => {
      face(world, mine);
      return advance(world, 1, DEFUSE).includes('guardianHurt');
    });
    assert.equal(hits, [false, false, true]);
  }
});

test('shardhorn is hurt by a mine that it rams, and not by plain dirt', () => {
  const world = inRound('shardhorn');
  const plain = world.cells.tile.findIndex(
    (tile, cell) => tile === Tile.dirt && !world.secretCells.mine[cell],
  );
  placeAt(world, MINER, plain + world.width);
  const crash = until(world, 'guardianCrashed');
  assert.equal([crash.cell, crash.detail, guardianHearts(world)], [plain, 0, 4]);
  const mine = minesOf(world).at(-1);
  face(world, mine);
  assert.is(until(world, 'guardianCrashed').cell, mine);
  until(world, 'guardianHurt');
  assert.is(guardianHearts(world), 3);
});

test('the colossus is hurt only by its whole vein', () => {
  for (const isWhole of [true, false]) {
    const world = inRound('colossus');
    const { mine } = world.secretCells;
    const runs = (cell) => [0, 1, 2, 3, 4].every((step) => mine[cell + step]);
    const whole = minesOf(world).filter(runs);
    assert.is(whole.length, 1);
    face(
      world,
      isWhole
        ? whole[0]
        : minesOf(world).find((cell) => Math.abs((cell % world.width) - (whole[0] % world.width)) > 4),
    );
    until(world, isWhole ? 'guardianHurt' : 'roundMissed', BOMB);
    assert.is(guardianHearts(world), isWhole ? 3 : 4);
  }
});

test('a round whose mines are all defused is followed by another, which the checker solves with no guess', () => {
  for (const name of NAMES) {
    for (let seed = 0; seed < soakCount(2, 100); seed++) {
      const world = inRound(name, `${seed}`);
      for (let round = 0; round < 3; round++) {
        const symbols = descent
          .drawLevel(world)
          .join('')
          .replace(/[56\\]/, '.');
        const stood = reachable(symbols, world.width, cellOf(world, MINER), true);
        assert.ok(minesOf(world).length > 0 && minesOf(world).every((mine) => stood.has(mine)), name);
        for (const mine of minesOf(world)) {
          face(world, mine);
          if (world.secretCells.mine[mine]) advance(world, 1, DEFUSE);
        }
        until(world, 'roundBegan');
      }
    }
  }
});

for (const name of NAMES) {
  test(`${name} hurts only in cells that have been marked for 650 ms, even on hard, and is named for it`, () => {
    for (const hearts of [4, 2]) {
      const { world } = gameOf(lairOf(name), { depth: DEPTHS[name] }, 'lair', 'hard');
      world.components.Health.hearts[guardianOf(world)] = hearts;
      world.components.Health.hearts[MINER] = 99;
      const markedFor = new Uint16Array(world.cells.tile.length);
      for (let tick = 0; tick < 900; tick++) {
        for (const { kind, cell } of eventsOf(world, 1))
          if (kind === 'cellStruck' || kind === 'minerHurt') assert.ok(markedFor[cell] >= 39);
        for (const [cell, ticks] of world.cells.strikeTicks.entries())
          markedFor[cell] = ticks ? markedFor[cell] + 1 : 0;
      }
      assert.is(hurtBy(world), name);
    }
  });

  test(`the bot beats ${name} with no bomb in hand, and in a party, and a save plays on alike`, () => {
    const kits = soakCount(0, 1) > 0 ? KITS.map((kit) => ({ kit: kit.name })) : [{ kit: 'burglar' }];
    for (const options of [...kits, { players: '2' }]) {
      const game = gameOf(lairOf(name), options, 'lair', 'easy');
      const { world } = game;
      assert.is(guardianHearts(world), 3 + world.rules.seats);
      const bots = Array.from({ length: world.rules.seats }, (_, seat) => createBot(world, undefined, seat));
      let copy;
      while (!game.isOver && world.state.tick < 7200) {
        const inputs = Uint32Array.from(bots, (bot) => bot());
        game.step(inputs);
        if (world.state.tick === 700) copy = readSave(writeSave(game), 'save', [descent]).game;
        else if (world.state.tick <= 1300) copy?.step(inputs);
        if (world.state.tick === 1300) assert.is(hashOf(copy), hashOf(game));
      }
      assert.equal(
        [descent.outcome(world), world.state.guardiansKilled],
        ['won', 1],
        JSON.stringify(options),
      );
    }
  });
}

test('its death opens the hatch and leaves a reward for each miner', () => {
  const { world } = gameOf(lairOf('grub'), { players: '3' });
  const { Guardian } = world.components;
  Guardian.stage[guardianOf(world)] = Stage.dying;
  until(world, 'hatchOpened', [0, 0, 0]);
  assert.is(world.cells.tile.filter((tile) => tile === world.tiles.id.reliquary).length, 3);
});

test('the slow power holds its strikes back', () => {
  const ticksToStrike = (input) => {
    const { world } = gameOf(lairOf('grub'));
    const { tick } = until(world, 'guardianWoundUp');
    return until(world, 'guardianStruck', input).tick - tick;
  };
  assert.ok(ticksToStrike(POWER) > 2.8 * ticksToStrike(0));
});

test('a fight or a room that could not be won is refused', () => {
  const faultsWith = (files) => String(descentFaults(files));
  const attacks = [{ name: 'rain' }];
  assert.match(
    faultsWith({ monsters: [{ name: 'shardhorn', fight: { second: { attacks } } }] }),
    'needs a "charge"',
  );
  assert.match(faultsWith({ monsters: [{ name: 'grub', fight: { room: 'nowhere' } }] }), 'no map of lairs/');
  assert.match(faultsWith({ biomes: [{ name: 'loam', guardian: 'bat' }] }), 'a monster with a "fight"');
  assert.match(faultsWith({ 'content/descent/lairs/burrow.txt': '######\n#@?.=#\n######' }), 'needs dirt');
  assert.throws(() => gameOf(lairOf('grub').replace('..5..', '5...5')), 'holds one');
  assert.throws(() => gameOf(lairOf('grub').replace('5', '\\')), 'two veins');
});

test('the screen says what is asked, plays its tune, and shows nothing of where the grub hides', async () => {
  const player = await openLevel(lairOf('grub'));
  const { world } = player.game();
  assert.match(sceneText(player), 'counts as a mine');
  assert.is(player.driver.shown.mix.tune.name, 'grub');
  assert.ok(player.app.model.profile.marks.includes('descent/met/grub'));
  const poses = () =>
    spritesOf(player.driver.shown.scene.sprites).filter(({ look }) => look.sheet === 'actors/grub');
  assert.is(poses().length, 1);
  while (minesOf(world).length === 0) player.frames(1, 100);
  player.frames(8, 100);
  assert.equal(poses(), []);
});

for (const players of ['1', '2'])
  test(`the hint stays clear of Shardhorn's top wall, in a party of ${players}`, async () => {
    const player = await openLevel(lairOf('shardhorn'), undefined, { players });
    player.app.frame(player.driver.nowMs, 427, 240, 1);
    const { texts, cameraY } = player.driver.shown.scene;
    const hint = texts.items.slice(0, texts.count).find(({ text }) => text.includes('dodge'));
    const wallRow = lairOf('shardhorn')
      .split('\n')
      .findIndex((row) => row.includes('%'));
    const wallTop = wallRow * 16 - cameraY;
    assert.ok(hint.y + 9 <= wallTop, `${hint.y} is not a line above ${wallTop}`);
  });

test('a hatch warns of the guardian under it, and no other does', async () => {
  for (const depth of ['2', '3']) {
    const player = await openApp({ mode: 'descent', seed: '7', depth });
    const { world } = player.game();
    for (const sign of signsOf(world))
      assert.is(/guardian comes first/.test(describeSign(world, sign).lore), depth === '3');
    assert.is(signsOf(world).length, 2);
  }
});

test.run();
