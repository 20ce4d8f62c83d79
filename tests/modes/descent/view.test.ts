import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../../src/drivers/headless/driver.ts';
import { Game } from '../../../src/engine/game.ts';
import { AiState } from '../../../src/modes/descent/sim/components.ts';
import { offerAt } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { hudBottom } from '../../../src/modes/descent/view/hud/hud.ts';
import { FORGE_TUNE } from '../../../src/modes/descent/view/tunes/forge.ts';
import { GROTTO_TUNE } from '../../../src/modes/descent/view/tunes/grotto.ts';
import { LOAM_TUNE } from '../../../src/modes/descent/view/tunes/loam.ts';
import { describe, describeTile } from '../../../src/modes/descent/view/words.ts';
import { ANIMATIONS } from '../../../src/scene/animation-ref.ts';
import { SPRITE_WORDS, Word } from '../../../src/scene/sprite-list.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { MINER, MONSTERS, RELICS, TILES } from '../../support/descent.ts';
import { openLevel, sceneText } from '../../support/descent-view.ts';
import { openApp } from '../../support/headless-app.ts';
import { drawn } from '../../support/pictures.ts';

const RUN = { mode: 'descent', seed: 'view' };
// * is dirt with a mine in it.
const SEAM = drawn`
  ##########
  #=@%$.*%r#
  ##########`;

function hold(player, key, frames) {
  player.down(key);
  player.frames(frames);
  player.up(key);
  player.frames(1);
}

function animationsIn(player, list = 'sprites') {
  const { count, words } = player.driver.shown.scene[list];
  return Array.from(
    { length: count },
    (_, index) => ANIMATIONS[words[index * SPRITE_WORDS + Word.animationAndFlags] & 0xffff],
  );
}

const shows = (player, animation) => animationsIn(player).some((ref) => ref.animation.startsWith(animation));

/** Puts an open hatch under the miner, and waits for what follows. */
function takeHatch(player) {
  const { world } = player.game();
  world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
  player.frames(60);
}

function hover(player, x, y) {
  const { cameraX, cameraY } = player.driver.shown.scene;
  player.driver.send({
    kind: 'pointer',
    id: 0,
    x: x * 16 + 8 - cameraX,
    y: y * 16 + 6 - cameraY,
    buttons: 0,
    isTouch: false,
  });
  player.frames(1);
}

test('the first run teaches one thing at a time, each by doing it, and never again', async () => {
  const storage = new MemoryStorage();
  const player = await openLevel(SEAM, storage);
  assert.match(player.text(), 'Push into the brown dirt');
  hold(player, 'KeyD', 24);
  player.frames(10);
  assert.match(player.text(), 'Fetch a gem');
  hold(player, 'KeyD', 60);
  assert.match(player.text(), 'The 1 that you stand on counts the mines');
  assert.ok(shows(player, 'faced') && shows(player, 'underfoot'));
  player.frames(350);
  assert.match(player.text(), /you face a mine.*"E".*Defuse/);
  player.press('KeyE');
  player.frames(10);
  assert.match(player.text(), /Drop one and run.*"Space"/);
  player.press('KeyV');
  player.frames(1);
  assert.not.match(player.text(), 'lessons');
  await player.settle();
  assert.not.match((await openLevel(SEAM, storage)).text(), 'lessons');
});

test('taking damage shows its cause at once', async () => {
  const player = await openLevel(SEAM);
  hold(player, 'KeyD', 90);
  hold(player, 'KeyD', 20);
  assert.match(sceneText(player), 'You dug into a mine.');
});

test('a button that can do nothing says why', async () => {
  const player = await openLevel(SEAM);
  player.press('KeyE');
  assert.match(sceneText(player), 'Stand on a number to defuse');
  player.press('KeyQ', 'KeyQ');
  assert.match(sceneText(player), 'Not ready yet');
});

test('hovering describes what is known, and is fooled by a mimic', async () => {
  const player = await openLevel('########\n#=@.^..#\n#.....q#\n#$######\n########');
  hover(player, 4, 1);
  assert.match(sceneText(player), describeTile(TILES, Tile.spikes).lore);
  hover(player, 6, 2);
  assert.match(sceneText(player), describeTile(TILES, Tile.gem).lore);
  assert.not.ok(player.app.model.profile.marks.includes('descent/met/mimic'));
});

for (const { name, symbol, attack } of MONSTERS.filter(({ fight }) => !fight)) {
  test(`the ${name} shows its warning before it strikes, and then has its page in the journal`, async () => {
    const player = await openLevel(`#########\n#=.....$#\n#..@${symbol}...#\n#.......#\n#########`);
    const warning = attack.shape === 'bomb' ? 'drop' : 'warn';
    for (let frame = 0; frame < 900 && !shows(player, warning); frame++) player.frames(1);
    assert.ok(
      animationsIn(player).some(
        ({ sheet, animation }) => sheet === `actors/${name}` && animation === warning,
      ),
    );
    assert.is(player.game().world.state.heartsLost, 0);
    if (attack.shape !== 'bomb') assert.ok(shows(player, 'danger'), 'the cells at risk are marked');
    player.frames(20);
    player.press('Escape');
    player.click('journal');
    player.click(`entry ${MONSTERS.findIndex((other) => other.name === name) + 1}`);
    assert.match(player.text(), describe('monster', { name }).lore);
  });
}

test('the shop sells by menu, a key pressed on the way in buys nothing, and the run replays', async () => {
  const player = await openApp(RUN);
  const { world } = player.game();
  world.state.purse = 200;
  world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
  const start = world.words.slice();
  player.press('KeyS', 'Space', 'Space');
  player.frames(60);
  assert.is(world.state.purse, 200);
  player.press('ArrowRight');
  const relic = RELICS[offerAt(world, 1)];
  assert.match(player.text(), describe('relic', relic).lore);
  player.press('Enter', 'Escape', 'Escape');
  assert.equal([world.state.purse < 200, player.screen().layout], [true, 'dialog']);
  assert.match(player.text(), '"Yours"');
  player.click('leave');
  player.frames(5);
  assert.match(player.screen().status, /^Floor 2: 3 hearts|^Floor 2: 4 hearts/);
  assert.ok(animationsIn(player, 'overlay').some(({ animation }) => animation === relic.name));

  const again = new Game(player.game().mode, player.game().setup);
  again.world.words.set(start);
  for (const inputs of player.game().recording.play()) again.step(inputs);
  assert.equal(again.result(), player.game().result());
});

test('a feat unlocks a kit for later runs, whose games still set records', async () => {
  const storage = new MemoryStorage();
  const first = await openApp(RUN, storage);
  takeHatch(first);
  await first.settle();

  const player = await openApp({}, storage);
  player.click('descent');
  assert.match(player.text(), 'Kit: Prospector (2 of 5 earned)');
  player.click('kit');
  player.click('start');
  assert.equal(player.game().setup.options, { kit: 'mason' });
  player.game().world.components.Health.hearts[MINER] = 0;
  player.playToEnd();
  assert.is(player.app.model.records['descent/expedition/normal'].played, 1);
});

test('an unlocked relic joins the shop of later runs, but not of the daily one', async () => {
  const player = await openApp(RUN);
  player.game().world.state.longestChain = 6;
  player.game().world.components.Health.hearts[MINER] = 0;
  player.playToEnd();
  assert.match(player.text(), 'Unlocked: Plunger');
  player.click('play again');
  assert.equal(player.game().setup.options, { finds: '1' });
  ['Escape'].map((key) => player.press(key));
  ['quit to title', 'descent', 'daily'].map(player.click);
  assert.equal([player.game().setup.options, player.game().setup.seed], [undefined, 'daily-2030-01-01']);
});

test("the bot's runs and runs from a lower floor earn nothing", async () => {
  for (const link of [{ watch: '' }, { depth: '2' }]) {
    const player = await openApp({ ...RUN, ...link });
    takeHatch(player);
    assert.is(player.game().world.state.floorsCleared, 1);
    assert.equal(
      player.app.model.profile.marks.filter((mark) => mark.includes('/feat/')),
      [],
    );
  }
});

test('changed rules earn no page of a journal and no feat, where the usual ones do', async () => {
  for (const ruleChanges of [undefined, { hearts: 4 }]) {
    const player = await openApp();
    const start = (mode, rules, options) => {
      const setup = { mode, rules, difficulty: 'normal', seed: 'view', options };
      player.driver.send({ kind: 'game', inner: { kind: 'startGame', setup, seats: ['left'], ruleChanges } });
      player.frames(30);
    };
    start('descent', 'expedition');
    takeHatch(player);
    start('heist', 'stealth');
    player.press('KeyD', 'KeyD', 'KeyD');
    for (const kind of ['descent/met/', 'descent/feat/', 'heist/met/'])
      assert.is(
        player.app.model.profile.marks.some((mark) => mark.startsWith(kind)),
        !ruleChanges,
        kind,
      );
  }
});

test('each biome has its tune, and the last hatch plays the ending before the results', async () => {
  for (const [depth, tune] of [
    ['3', LOAM_TUNE],
    ['4', GROTTO_TUNE],
    ['7', FORGE_TUNE],
  ])
    assert.is((await openApp({ ...RUN, depth })).driver.shown.mix.tune, tune);
  const player = await openApp({ ...RUN, depth: '9' });
  player.game().world.state.guardianBelow = 0;
  takeHatch(player);
  player.frames(400);
  assert.match(sceneText(player), 'there is daylight');
  player.playToEnd();
  assert.match(player.text(), 'Out alive');
});

test('the map shows what was explored, and no more', async () => {
  const player = await openApp(RUN);
  player.press('Escape');
  const { sight } = player.game().world.cells;
  const known = sight.filter((state) => state > 0).length;
  const legend = sceneText(player)
    .split('\n')
    .filter((text) => TILES.kinds.some((_, tile) => describeTile(TILES, tile).title === text.trim()));
  const rectangles = animationsIn(player, 'overlay').filter(({ sheet }) => sheet === 'ui/pixel').length;
  // Each swatch of the legend is two.
  const squares = rectangles - 2 * legend.length;
  assert.ok(
    squares >= known - 20 && squares < known + 20 && known < sight.length / 3,
    `${squares} for ${known}`,
  );
});

test("a searcher's question mark and a rising caption keep clear of the HUD", async () => {
  const player = await openLevel('#########\n#=@$..s$#\n#########');
  const { scene } = player.driver.shown;
  const { world } = player.game();
  const [slime] = world.entities.inIdOrder(world.components.Monster);
  const topsWithCameraAt = (cameraY) => {
    Object.defineProperty(scene, 'cameraY', { get: () => cameraY, set() {}, configurable: true });
    world.entities.remove(slime, world.components.Asleep);
    world.components.Monster.aiState[slime] = AiState.searching;
    player.frames(1, 0);
    const texts = scene.texts.items.slice(0, scene.texts.count);
    return texts.filter(({ text }) => text === '?' || text.includes('number')).map(({ y }) => y);
  };
  player.press('KeyE');
  player.frames(2);
  assert.is(topsWithCameraAt(-100).length, 2);
  assert.equal(topsWithCameraAt(0), [hudBottom(scene)]);
});

test('the name of the floor does not hide a miner who starts at the top of the map', async () => {
  const rows = ['#####', '#=@$#', ...Array(24).fill('#...#'), '#####'];
  const { scene } = (await openLevel(rows.join('\n'))).driver.shown;
  const minersFeet = 2 * 16 - scene.cameraY;
  assert.ok(scene.notes[0].y > minersFeet, `${scene.notes[0].y} is not below ${minersFeet}`);
});

test('in a short view, a caption goes under the announcement that would cover it', async () => {
  const player = await openLevel('#######\n#=@..$#\n#######');
  player.press('KeyE');
  player.frames(20);
  player.app.frame(player.driver.nowMs, 400, 210, 1);
  const { texts, notes } = player.driver.shown.scene;
  const caption = texts.items.slice(0, texts.count).find(({ text }) => text.includes('number'));
  assert.ok(caption.y >= notes[0].y + 40, `${caption.y} is not under ${notes[0].y}`);
});

test('an announcement moves away from a miner who walks into it', async () => {
  const player = await openLevel(['#####', '#=@$#', ...Array(24).fill('#...#'), '#####'].join('\n'));
  player.down('KeyS');
  for (let step = 0; step < 8; step++) {
    player.frames(12);
    const { notes, cameraY } = player.driver.shown.scene;
    const under = (cellOf(player.game().world, MINER) / 5 + 0.1) * 16 - cameraY - notes[0].y;
    assert.ok(under < 0 || under > 40, `the miner is ${under} pixels under its top`);
  }
});

test('a boulder is introduced with its picture, since rock looks much like it', async () => {
  const player = await openLevel('########\n#=@.}.$#\n########');
  player.frames(40, 100);
  const [{ title, picture }] = player.driver.shown.scene.notes;
  assert.equal([title, picture?.sheet], ['Boulder', 'items/finds']);
});

test("on a phone, a mood's banner goes under its badge", async () => {
  const player = await openApp({ mode: 'descent', seed: '7', mood: 'tremors' });
  player.app.frame(player.driver.nowMs, 260, 560, 1);
  const { scene } = player.driver.shown;
  assert.is(scene.notes[0].title, 'Tremors');
  assert.ok(scene.notes[0].y > hudBottom(scene) + 20, `${scene.notes[0].y} is beside the badge`);
});

test.run();
