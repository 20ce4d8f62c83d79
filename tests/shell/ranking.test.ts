// Which games go into the records and unlock things, and that the player is told before a game stops counting.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot, createGame, saveGame } from '../../src/app/library.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';
import { digSafely } from '../support/stored-games.ts';

const BEGINNER = { difficulty: 'easy', seed: 'ranking' };
const RUN = { mode: 'descent', difficulty: 'easy', seed: 'feats' };
const featsOf = ({ app }) => app.model.profile.marks.filter((mark) => mark.includes('/feat/'));

function winAndTell(field) {
  if (!field.app.session.hasBegun) field.dig(4, 4);
  field.clear();
  return field.app.model.ending.noRecord;
}

/** Has a bot make the person's moves. */
function playAsPerson(player, isDone) {
  const { session } = player.app;
  const bot = session.definition.bots.create(session.world, session.definition.bots.names[0], 0, RUN.seed);
  while (!isDone(session.world) && !session.isOver) {
    session.order(bot());
    session.advance({ elapsedMs: 1000 / 60, isRunning: true, speed: 1 });
  }
}

function lose(player) {
  while (!player.game().isOver) {
    player.press('Space');
    player.frames(10, 250);
    if (player.has('leave')) player.click('leave');
  }
  player.playToEnd();
}

test('to open the daily board and leave costs nothing, and to leave it half done goes back to it', async () => {
  const field = await openField(undefined);
  await field.choose('minefield', 'daily', 'pause', 'quit to title', 'minefield', 'daily');
  field.press('Space');
  const { hash } = field.game().result();
  await field.choose('pause', 'quit to title', 'minefield', 'daily');
  assert.is(field.game().result().hash, hash);
  await field.choose('resume');
  assert.is(winAndTell(field), '');
  field.playToEnd();
  await field.choose('title', 'minefield', 'daily');
  assert.match(field.words(), "You have had your try at today's board");
  await field.choose('play');
  assert.match(winAndTell(field), 'played before');
});

test('an export that is refused, or any help that is declined, leaves a win in the records', async () => {
  const field = await openField(BEGINNER);
  await field.choose('pause', 'export .mbf');
  assert.match(field.screen().notice, 'There is no board yet');
  await field.choose('resume');
  field.dig(4, 4);
  digSafely(field);
  const steps = [['hint'], ['odds'], ['undo'], ['pause', 'export .txt'], ['replay'], ['save', 'save']];
  for (const widgets of steps) {
    await field.choose(...widgets);
    assert.match(field.words(), 'this game will then set no record', widgets.join());
    await field.choose('cancel');
  }
  await field.choose('export all', 'back', 'resume');
  assert.equal([winAndTell(field), field.game().world.state.isAssisted], ['', 0]);
});

test('once any copy of a race has shown its mines, no copy sets a record', async () => {
  const looks = {
    'a file of it': async (tab) => {
      await tab.choose('saves', 'select 1', 'export');
      const [[name, bytes]] = tab.driver.files;
      tab.driver.send({ kind: 'fileOpened', name, bytes });
    },
    'an export of the board': (tab) => tab.choose('continue', 'export .mbf', 'export the board'),
    'the same seed again': async (tab) => {
      await tab.choose('continue', 'restart', 'restart');
      tab.dig(4, 4);
    },
    'its replay': async (tab) => {
      await tab.choose(
        'continue',
        'resume',
        'again',
        'new board',
        'pause',
        'quit to title',
        'replays',
        'open 1',
      );
      assert.match(tab.words(), 'Once you have watched it, it can set no record');
      await tab.choose('watch');
    },
  };
  for (const [name, look] of Object.entries(looks)) {
    const storage = new MemoryStorage();
    const field = await openField(BEGINNER, storage);
    field.dig(4, 4);
    digSafely(field);
    await field.choose('pause');
    await look(await openField(undefined, storage));
    await field.settle();
    assert.match(field.words(), 'has been seen in another game', name);
    await field.choose('resume');
    assert.match(winAndTell(field), 'has been seen in another game', name);
  }
});

test('the start page and the pause screen say when a game will not count', async () => {
  const player = await openApp();
  await player.choose('descent');
  assert.not.match(player.words(), 'no records');
  player.app.dispatch({ kind: 'changeSettings', change: { speed: 50 } });
  player.frames(1);
  assert.match(player.words(), 'Slowed games set no records');
  await player.choose('start');
  player.press('Escape');
  assert.match(player.words(), 'Slowed games set no records');
});

test('a slot sets no records however often it is loaded, and the game that it came from counts once', async () => {
  const player = await openApp({ mode: 'descent', rules: 'classic', seed: 'daily-2030-01-01' });
  player.frames(5);
  player.press('Escape');
  await player.choose('save', 'save', 'resume');
  for (let load = 0; load < 3; load++) {
    player.playToEnd();
    await player.choose('title', 'saves', 'open 1');
    assert.match(player.words(), 'Games from a slot or a file set no records');
    await player.choose('resume');
  }
  assert.is(player.app.model.records['descent/classic/normal/daily'].played, 1);
});

test('a backup of a game under way does not count again after that game has ended', async () => {
  const field = await openField(BEGINNER);
  field.dig(4, 4);
  digSafely(field);
  await field.choose('pause', 'save', 'export all', 'back', 'resume');
  assert.is(winAndTell(field), '');
  field.playToEnd();
  await field.choose('title');
  const [[name, text]] = field.driver.files;
  field.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(text) });
  await field.settle();
  await field.choose('continue', 'resume');
  assert.match(winAndTell(field), 'once already');
});

test("a bot's feats are not unlocked by taking over its replay, nor after a Continue", async () => {
  const storage = new MemoryStorage();
  const player = await openApp({ ...RUN, watch: '' }, storage);
  while (player.game().world.state.depth === 1) player.frames(1, 250);
  player.press('Escape');
  await player.choose('replay');
  player.driver.send({ kind: 'picked', widget: 'timeline', index: 200 });
  await player.choose('take over', 'take over', 'resume');
  player.frames(5);
  await player.app.putAway();
  const later = await openApp({}, storage);
  await later.choose('continue', 'resume');
  for (const each of [later, player]) {
    if (each.has('resume')) each.click('resume');
    lose(each);
    assert.equal([each.game().world.state.floorsCleared, featsOf(each)], [1, []]);
  }
});

test("nor are they by loading a program's save", async () => {
  const game = createGame(RUN);
  const bot = createBot(game);
  while (!game.events.items.slice(0, game.events.count).some(({ kind }) => kind === 'floorCleared'))
    game.step([bot()]);
  const player = await openApp();
  player.driver.send({ kind: 'fileOpened', name: 'bot.dfsave', bytes: saveGame(game) });
  await player.settle();
  await player.choose('resume');
  lose(player);
  assert.equal(featsOf(player), []);
});

test('what a run unlocked before a Continue is in its result', async () => {
  const storage = new MemoryStorage();
  const first = await openApp(RUN, storage);
  playAsPerson(first, ({ state }) => state.depth === 2);
  await first.app.putAway();
  const second = await openApp({}, storage);
  await second.choose('continue', 'resume');
  lose(second);
  assert.match(second.words(), /Unlocked: Mason kit/i);
});

test.run();
