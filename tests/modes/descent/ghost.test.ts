import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { readReplay } from '../../../src/engine/files/read.ts';
import { writeReplay } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { GHOST_MARK } from '../../../src/modes/descent/view/animations.ts';
import { GhostRun } from '../../../src/modes/descent/view/ghost/ghost-run.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { MINER } from '../../support/descent.ts';
import { GHOST_SETUP, raceFile, recordGhost, untilRacing } from '../../support/descent-ghost.ts';
import { sceneText } from '../../support/descent-view.ts';
import { openApp } from '../../support/headless-app.ts';

const ghost = recordGhost();
const isDrawn = ({ driver }) => spritesOf(driver.shown.scene.sprites).some(({ look }) => look === GHOST_MARK);

async function openRace(bytes = ghost.bytes) {
  const player = await openApp();
  await raceFile(player, bytes);
  return player;
}

/** Clears the floor at once, by the ghost's hatch or the other, with this many ticks on the clock. */
function takeHatch(player, playTicks, isRisky = ghost.game.world.state.isRisky) {
  const { world } = player.game();
  const { state } = world;
  state.playTicks = state.floorTicks = playTicks - 1;
  state.chosenHatch = isRisky ? state.riskyHatch : state.safeHatch;
  world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
  player.frames(12, 100);
}

function lose(player) {
  player.game().world.components.Health.hearts[MINER] = 0;
  player.playToEnd();
  return player.settle();
}

test('the ghost is where its miner was at each tick of play, and never generates a floor', () => {
  const replay = replayOf(ghost.game);
  const step = (world, inputs, events) => {
    const { depth } = world.state;
    descent.step(world, inputs, events);
    assert.is(world.state.depth, depth);
  };
  const run = new GhostRun({ ...replay, mode: { ...descent, step } });
  const { x, y } = run.world.components.Position;
  for (let tick = 1; tick < ghost.places.length; tick++) {
    run.keepUp(tick);
    assert.equal([x[MINER], y[MINER]], ghost.places[tick], `tick ${tick}`);
  }
  assert.equal([Object.values(run.splits), run.hasEnded], [[ghost.hatchTick], true]);
});

test('the hatch into a lair has a lead of its own, and a ghost in the lair is not drawn above it', async () => {
  const game = new Game(descent, { ...GHOST_SETUP, options: { depth: '3' } });
  game.world.cells.tile[cellOf(game.world, MINER)] = Tile.openHatch;
  for (let tick = 0; tick < 200; tick++) game.step(Uint32Array.of(0));
  const player = await openRace(writeReplay(game));
  player.frames(5);
  assert.equal([player.game().world.state.isLair, isDrawn(player)], [0, false]);
  takeHatch(player, 61);
  assert.equal([player.game().world.state.isLair, isDrawn(player)], [1, true]);
  assert.match(sceneText(player), '1.0 s behind');
});

test('a race is the same game as one with no ghost', async () => {
  const player = await openRace();
  player.frames(120);
  const alone = new Game(descent, GHOST_SETUP);
  for (const inputs of player.game().recording.play()) alone.step(inputs);
  assert.ok(isDrawn(player) && alone.world.state.tick > 100);
  assert.is(hashWorld(player.game().world), hashWorld(alone.world));
  assert.is(player.app.model.game.unranked, undefined);
});

test('the lead is told in the shop, on the next floor and in the results', async () => {
  const player = await openRace();
  takeHatch(player, ghost.hatchTick + 90);
  assert.match(player.text(), '1.5 s behind');
  await player.choose('leave');
  player.frames(2);
  assert.ok(isDrawn(player));
  assert.match(sceneText(player), '1.5 s behind');
  await lose(player);
  assert.match(player.words(), 'Against the ghost: 1.5 s behind after floor 1 (-1.5)');
});

test('a ghost that took the other hatch is not drawn, but the lead counts', async () => {
  const player = await openRace();
  takeHatch(player, ghost.hatchTick - 30, !ghost.game.world.state.isRisky);
  await player.choose('leave');
  player.frames(60);
  assert.not(isDrawn(player));
  assert.match(sceneText(player), '0.5 s ahead');
});

test('a race survives a reload and a restart, and goes on alone once its replay is deleted', async () => {
  const player = await openRace();
  takeHatch(player, ghost.hatchTick + 60);
  await player.choose('leave');
  await player.app.putAway();
  const next = await openApp({}, player.driver.storage);
  await next.choose('continue');
  await untilRacing(next);
  await next.choose('resume');
  assert.ok(isDrawn(next));
  assert.match(sceneText(next), '1.0 s behind');

  next.press('Escape');
  await next.choose('restart');
  next.frames(6 * 60);
  assert.equal([next.game().world.state.depth, isDrawn(next)], [1, true]);

  await next.app.putAway();
  const keys = (await next.app.saves.store.list())
    .filter(({ kind }) => kind === 'replay')
    .map(({ key }) => key);
  await next.app.saves.run({ kind: 'deleteEntries', keys });
  const last = await openApp({}, player.driver.storage);
  await last.choose('continue');
  assert.equal([last.screen().name, isDrawn(last)], ['paused', false]);
  assert.match(last.screen().notice, 'no longer stored');
});

test('your own best is offered after a run and for its seed, and any replay from the list', async () => {
  const player = await openRace();
  player.frames(30);
  await lose(player);
  assert.ok(player.has('race your best'));
  await player.choose('title', 'descent');
  const offersWith = (typedSeed, difficulty) => {
    player.driver.send({ kind: 'picked', widget: 'difficulty', index: difficulty });
    player.driver.send({ kind: 'changeMenus', change: { typedSeed } });
    player.frames(1);
    return player.has('race your best');
  };
  assert.equal(
    [offersWith('other', 0), offersWith(GHOST_SETUP.seed, 1), offersWith(GHOST_SETUP.seed, 0)],
    [false, false, true],
  );
  await player.choose('race your best');
  await untilRacing(player);
  player.frames(60);
  // The imported run got further, but is someone else's.
  assert.not(isDrawn(player));

  player.press('Escape');
  await player.choose('quit to title', 'replays', 'select 2', 'race');
  await untilRacing(player);
  player.frames(60);
  assert.ok(isDrawn(player));
});

test('a replay of 0.1, or one with altered rules, is raced by its own rules and sets no record', async () => {
  const table = { ...descent.rules.expedition.easy, hearts: 9 };
  const altered = new Game(descent, GHOST_SETUP, undefined, undefined, { table });
  for (let tick = 0; tick < 200; tick++) altered.step(Uint32Array.of(0));
  const old = ['expedition', 'classic'].map((rules) =>
    readFileSync(`tests/compat/0.1/games/descent-${rules}.dfreplay`),
  );
  for (const bytes of [...old, writeReplay(altered)]) {
    const player = await openRace(bytes);
    player.frames(20);
    assert.equal(player.game().table, readReplay(bytes, '', [descent]).table);
    assert.equal([isDrawn(player), player.app.model.game.unranked], [true, 'otherRules']);
    assert.equal(
      player.app.model.profile.marks.filter((mark) => mark.includes('/met/')),
      [],
    );
  }
});

test.run();
