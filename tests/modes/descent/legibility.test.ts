import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { kingDistance } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/descent/bot/bots.ts';
import { descentDefinition } from '../../../src/modes/descent/definition.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { findProof } from '../../../src/modes/descent/view/hud/proof.ts';
import { looksOf } from '../../../src/modes/descent/view/looks/looks.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { MINER, RELICS } from '../../support/descent.ts';
import { openLevel, sceneText } from '../../support/descent-view.ts';
import { openApp } from '../../support/headless-app.ts';
import { drawn } from '../../support/pictures.ts';
import { soakCount } from '../../support/soak.ts';
import { openTextApp } from '../../support/text-app.ts';

const POCKET = drawn`
  ##########
  #=.%**%%$#
  #..%.@$%r#
  #........#
  ##########`;
/** Half the side of a tag, and more than that of a digit. */
const HALF_TAG = 5;

const spritesIn = (player) => spritesOf(player.driver.shown.scene.sprites);
const named = (player, ...names) => spritesIn(player).filter(({ look }) => names.includes(look.animation));
const placeOf = ({ x, y }) => `${Math.floor(x / 16)},${Math.floor(y / 16)}`;
const placesOf = (player, name) => named(player, name).map(placeOf).sort();

async function openDefuseLesson(rows) {
  const player = await openApp();
  for (const lesson of ['dig', 'gem', 'number'])
    player.driver.send({ kind: 'flagSet', name: `descent/learnt/${lesson}`, isSet: true });
  await player.settle();
  return openLevel(rows, player.driver.storage);
}

test('in every frame of a walk, each number is drawn once, inside its own cell and over the miner', async () => {
  const player = await openLevel(POCKET);
  const { world } = player.game();
  const stoodOn = new Set();
  for (const key of ['KeyA', 'KeyD', 'KeyD', 'KeyS']) {
    player.down(key);
    for (let frame = 0; frame < 12; frame++) {
      player.frames(1);
      const numbers = named(player, 'digits', 'underfoot', 'covered');
      const cells = numbers.map(({ x, y }) => Math.floor(y / 16) * world.width + Math.floor(x / 16));
      assert.equal(
        numbers.map(({ frame }) => frame + 1),
        cells.map((cell) => world.cells.number[cell]),
      );
      assert.equal(
        cells.toSorted(),
        [...world.cells.number.keys()]
          .filter((cell) => world.cells.number[cell] && world.cells.sight[cell])
          .sort(),
      );
      for (const { x, y } of numbers)
        assert.ok(Math.max(Math.abs((x % 16) - 8), Math.abs((y % 16) - 8)) + HALF_TAG <= 8);
      const underfoot = cells.filter((_, index) => numbers[index].look.animation === 'underfoot');
      assert.equal(
        underfoot,
        [cellOf(world, MINER)].filter((cell) => world.cells.number[cell] > 0),
      );
      for (const cell of underfoot) stoodOn.add(cell);
      const sheets = spritesIn(player).map(({ look }) =>
        look.animation === 'underfoot' ? 'tag' : look.sheet,
      );
      assert.ok(underfoot.length === 0 || sheets.indexOf('tag') > sheets.indexOf('actors/miner'));
    }
    player.up(key);
  }
  assert.is(stoodOn.size, 3);
});

test('the number underfoot frames its neighbours, and marks just the dirt among them', async () => {
  const player = await openLevel(POCKET);
  assert.equal([placesOf(player, 'area'), placesOf(player, 'unknown')], [['5,2'], ['4,1', '5,1', '6,1']]);
});

test('a number under a gem, a bomb or a monster is a tag over it', async () => {
  const player = await openLevel(POCKET.replace('%.@', '%s@'));
  assert.equal(placesOf(player, 'covered'), ['4,2', '6,2']);
  player.press('Space');
  player.down('KeyS');
  player.frames(14);
  assert.ok(placesOf(player, 'covered').includes('5,2'));
});

test('a number on the stripes of a blast is a tag too', async () => {
  const player = await openLevel(POCKET);
  assert.ok(placesOf(player, 'digits').includes('4,2'));
  player.press('Space');
  assert.ok(placesOf(player, 'covered').includes('4,2'));
});

test("a mimic's number looks just like a gem's", async () => {
  const [gem, mimic] = await Promise.all(
    ['$', 'q'].map((symbol) => openLevel(`########\n#=@.${symbol}*r#\n#......#\n########`)),
  );
  const marksOf = (player) => named(player, 'plate', 'plate-short', 'digits', 'covered');
  assert.equal(marksOf(mimic), marksOf(gem));
  assert.equal(placesOf(mimic, 'covered'), ['4,1']);
});

test('a terminal shows the number beside the miner, marks the dirt, and says the count', async () => {
  const player = await openTextApp();
  player.startLevel('descent', 'expedition', ...POCKET.split('\n'));
  player.wait(4000);
  const [column, row] = player.find('@2');
  assert.match(
    player
      .text()
      .split('\n')
      [row - 1].slice(column - 2, column + 4),
    /^(.\?){3}$/,
  );
  assert.match(player.text(), 'Mines round you: 2');
});

test("a bomb's reach is marked in full from the start", async () => {
  const player = await openLevel('#######\n#=...$#\n#..@..#\n#.....#\n#######');
  player.press('Space');
  const solid = named(player, 'danger').filter(({ opacity }) => opacity === 1);
  assert.equal(solid.map(placeOf).sort(), ['1,2', '2,2', '3,1', '3,2', '3,3', '4,2', '5,2']);
});

test('each frame of a danger mark has a light and a dark line, one of which is 4:1 from any ground', () => {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  for (const sheet of ['marks', 'safe-marks']) {
    const { frames, meta } = JSON.parse(readFileSync(`sprites/effects/${sheet}.json`, 'utf8'));
    const { data, width } = PNG.sync.read(readFileSync(`sprites/effects/${sheet}.png`));
    const { from, to } = meta.frameTags.find(({ name }) => name === 'danger');
    for (const { frame } of frames.slice(from, to + 1)) {
      const [dark, light] = [4, 5].map((row) => {
        const [red, green, blue, alpha] = data.subarray(((frame.y + row) * width + frame.x + 12) * 4);
        assert.is(alpha, 255);
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
      });
      // The worst ground lies midway between the two.
      assert.ok(Math.sqrt(light / dark) >= 4, sheet);
    }
  }
});

test('the lesson highlights the number that proves the mines, and says why', async () => {
  const player = await openDefuseLesson('########\n#=#**#r#\n#...@..#\n########');
  assert.match(player.text(), 'The highlighted 2 touches only 2 dirt cells, so each is a mine.');
  assert.equal(
    ['clue', 'area', 'mine', 'unknown'].map((name) => placesOf(player, name)),
    [['4,2'], ['4,2'], ['3,1', '4,1'], []],
  );
  player.down('KeyW');
  player.frames(3);
  assert.match(player.text(), /so you face a mine.*"Defuse"/);
});

test('where no number proves a mine alone, the lesson leads to the dirt that is safe to dig', async () => {
  const player = await openDefuseLesson('########\n#=#%*%r#\n#..@####\n########');
  assert.match(player.text(), 'The highlighted floor has no number, so no mine touches it.');
  assert.equal(
    ['clue', 'safe', 'mine'].map((name) => placesOf(player, name)),
    [['2,2'], ['3,1'], []],
  );
});

test('once the hatch is open, a lesson with nothing to show points the way down', async () => {
  const player = await openDefuseLesson('######\n#=@.$#\n######');
  assert.match(player.text(), 'Look for a number');
  player.down('KeyD');
  player.frames(45);
  assert.match(player.text(), 'The hatch is open. Follow the arrow');
});

test('the warning stays up from the first fuse of a chain to its last flame', async () => {
  const coil = readFileSync('tests/browser/levels/coil.txt', 'utf8');
  const player = await openLevel(coil.slice(coil.indexOf('#')).trim());
  player.press('Space');
  player.down('KeyW');
  const warnings = [];
  for (let frame = 0; frame < 900; frame++) {
    player.frames(1);
    const warns = player.text().includes('Get off the striped cells');
    if (warns !== (warnings.at(-1) ?? false)) warnings.push(warns);
  }
  assert.equal(warnings, [true, false]);
});

test('on a number, the first lesson does not say to push into the dirt', async () => {
  const player = await openLevel('########\n#=#%*%r#\n#.@....#\n########');
  assert.match(player.text(), 'Push into the brown dirt');
  player.down('KeyD');
  player.frames(25);
  assert.match(player.text(), 'Beside a number, dig only what is safe');
});

test('every proof on generated floors is true, and counts only cells that the player has seen', () => {
  const kinds = new Set();
  for (let seed = 4; seed < soakCount(7, 200) || (kinds.size < 3 && seed < 20); seed++) {
    const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: String(seed) };
    const game = new Game(descentDefinition.mode, setup);
    const { world } = game;
    const bot = createBot(world);
    for (let tick = 0; tick < 2400 && game.mode.outcome(world) === 'playing'; tick++) {
      game.step(Uint32Array.of(bot()));
      const proof = tick % 20 === 0 && findProof(world, MINER);
      if (!proof) continue;
      const { clue, mines, safe, target } = proof;
      const { tile, sight, number } = world.cells;
      const around = [...tile.keys()].filter((cell) => kingDistance(world, cell, clue) === 1);
      const dirt = around.filter((cell) => tile[cell] === Tile.dirt);
      assert.ok(around.every((cell) => sight[cell] !== Sight.unknown));
      assert.equal(
        [mines, safe],
        [1, 0].map((has) => dirt.filter((cell) => world.secretCells.mine[cell] === has)),
      );
      assert.is(mines.length, number[clue]);
      assert.ok((safe.length > 0 ? safe : mines).includes(target));
      kinds.add(`${mines.length > 0} ${safe.length > 0}`);
    }
  }
  assert.is(kinds.size, 3);
});

test('the results name gems once, and call a lone blast no chain', async () => {
  for (const [longestChain, shown] of [
    [0, 'None'],
    [1, 'None'],
    [2, '2'],
  ]) {
    const player = await openLevel(POCKET);
    const { state, components } = player.game().world;
    Object.assign(state, { longestChain, gemScore: 40 });
    components.Health.hearts[MINER] = 0;
    player.playToEnd();
    const page = JSON.stringify(player.screen().rows);
    assert.match(page, `"label":"Best chain","value":"${shown}"`);
    assert.match(page, '40 for loot');
    assert.is(page.match(/gems/gi).length, 1);
  }
});

test('each price has a gem, and a ware with no price has none', async () => {
  const player = await openApp({ mode: 'descent', seed: 'view' });
  const { world } = player.game();
  world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
  player.frames(60);
  const wares = player
    .screen()
    .rows.flat()
    .filter(({ kind }) => kind === 'exhibit');
  assert.equal(
    wares.map(({ price }) => price && [price.icon.animation, price.inWords]),
    // Three relics, stew for a miner who is not hurt, and the reroll.
    wares.map(({ caption }, index) => (index === 3 ? undefined : ['gem', `${caption} gems`])),
  );
});

test("the map's key lists just what the map shows", async () => {
  const keyOf = (player) => {
    player.press('Escape');
    return sceneText(player)
      .split('\n')
      .map((line) => line.trim())
      .join()
      .match(/Paused,([A-Za-z ,]+?),(Score|\d)/)[1];
  };
  assert.is(
    keyOf(await openApp({ mode: 'descent', rules: 'classic', seed: '5' })),
    'Floor,Bedrock,Dirt,Gem,Spikes',
  );
  assert.is(keyOf(await openLevel(POCKET)), 'Floor,Number,Bedrock,Dirt,Gem,Rich gem');
});

test('the map touches nothing in the HUD, however full that is', async () => {
  for (const [relics, multiplier] of [
    [0, 1],
    [0, 3],
    [9, 1],
  ]) {
    const player = await openApp({ mode: 'descent', seed: 'view' });
    const { world } = player.game();
    Object.assign(world.state, { multiplier, score: 12_345 });
    for (const { name } of RELICS.slice(0, relics)) giveRelic(world, MINER, name);
    player.press('Escape');
    for (const [width, height] of [
      [427, 240],
      [480, 270],
      [340, 240],
      [280, 260],
      [234, 506],
    ]) {
      player.app.frame(player.driver.nowMs, width, height, 3);
      const { overlay, texts, metrics } = player.driver.shown.scene;
      const sprites = spritesOf(overlay);
      const slices = sprites.filter(({ look }) => look.sheet === 'ui/panel');
      const [corner, , { x: lastX }] = slices;
      const [left, right, top] = [corner.x, lastX + 8, corner.y];
      const relicIcons = looksOf(world.tables).relics.map(({ icon }) => icon);
      const boxes = [
        ...slices.slice(9).map(({ x, y, width, height }) => [x, x + width, y + height]),
        ...sprites.filter(({ look }) => relicIcons.includes(look)).map(({ x, y }) => [x - 7, x + 7, y + 7]),
        ...texts.items
          .slice(0, texts.count)
          .filter(({ text }) => text === 'Score x3')
          .map(({ text, x, y }) => [x - metrics.width(text, 'small'), x, y + 7]),
      ];
      assert.is(boxes.length, slices.length - 9 + relics + Number(multiplier > 1));
      const touching = boxes.filter(([from, to, bottom]) => to >= left && from <= right && bottom >= top);
      assert.equal(touching, [], `${width}×${height}, ${relics} relics, x${multiplier}`);
    }
  }
});

test.run();
