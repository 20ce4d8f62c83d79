// What a seat is shown, and the copies whose secrets are dealt afresh, in every mode.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { apiOf, redealtCopy } from '../../src/app/headless/bot-apis.ts';
import { handleOf } from '../../src/app/headless/public-game.ts';
import { createBot, createGame } from '../../src/app/library.ts';
import { createRandom } from '../../src/core/random.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { validateWorld } from '../../src/engine/columns/validate.ts';
import { GameCopy } from '../../src/engine/game-copy.ts';
import { neighboursOf } from '../../src/minesweeper/board.ts';
import { lairOf, MONSTERS } from '../support/descent.ts';
import { scrambleDescent, scrambleHeist, scrambleSecretCells } from '../support/secrets.ts';
import { soakCount } from '../support/soak.ts';

/** Settings, the ticks between two looks, and any files. */
const GAMES = [
  [{ mode: 'arena' }, 97],
  [{ mode: 'arena', rules: 'classic' }, 53],
  [{ mode: 'minefield', difficulty: 'hard' }, 9],
  [{ mode: 'minefield', rules: 'classic', difficulty: 'hard', seed: 'daily-2026-01-01' }, 5],
  [{ mode: 'descent', depth: 2 }, 401],
  [{ mode: 'descent', depth: 8, players: 2 }, 307],
  [{ mode: 'descent', rules: 'classic' }, 101],
  ...MONSTERS.filter(({ fight }) => fight).map(({ name }) => [
    { mode: 'descent' },
    131,
    { level: lairOf(name) },
  ]),
  [{ mode: 'heist', depth: 3 }, 13],
  [{ mode: 'heist', depth: 6 }, 17],
];
const LOOKS = soakCount(5, 120);

/** Calls `look` with the inner game, at moments of a game among the built-in bots. */
function watch(look) {
  for (const [settings, ticks, files] of GAMES) {
    const game = createGame({ seed: 'watched', ...settings }, files);
    const bots = Array.from({ length: game.rules.seats }, (_, seat) => createBot(game, seat));
    for (let looks = 0; looks < LOOKS && !game.isOver; looks++) {
      for (let tick = 0; tick < (looks && ticks) && !game.isOver; tick++) game.step(bots.map((bot) => bot()));
      look(handleOf(game).game, `${JSON.stringify(settings)} at ${game.result().ticks}`);
    }
  }
}

const observe = (game) => apiOf(game).observe(game.world, game.rules.seats - 1);
const random = createRandom('secrets');

function scrambled(game) {
  const twin = GameCopy.of(game);
  const { world } = twin;
  const { seedLow } = world.state;
  scrambleSecretCells(world, random);
  if (game.setup.mode === 'heist') scrambleHeist(world, random);
  if (game.setup.mode === 'descent') scrambleDescent(world, random);
  // A sign that has been read tells something of the seed.
  if (observe(game).signs?.length > 0) world.state.seedLow = seedLow;
  world.caches.fill(undefined);
  return twin;
}

/** Heist's forecast is the guards' secret plans, shown on purpose, and the light may be an unseen guard's lantern. */
const withoutForecast = ({ forecast, ...rest }) => rest;
const withoutLight = ({ forecast, lit, ...rest }) => rest;

test('an observation is plain JSON, changes nothing, and is the same with every secret scrambled', () => {
  watch((game, when) => {
    const hash = hashWorld(game.world);
    const seen = observe(game);
    assert.is(hashWorld(game.world), hash, when);
    assert.equal(JSON.parse(JSON.stringify(seen)), seen, when);
    const twin = scrambled(game);
    assert.is.not(hashWorld(twin.world), hash);
    assert.equal(withoutForecast(observe(twin)), withoutForecast(seen), when);
  });
});

test('a redealt copy is a sound world that looks the same, and owes nothing to the true secrets', () => {
  const forecasts = { all: 0, kept: 0 };
  watch((game, when) => {
    const seen = observe(game);
    const copy = redealtCopy(game, 'a');
    const hash = hashWorld(copy.world);
    validateWorld(game.mode, copy.world);
    assert.equal(withoutLight(observe(copy)), withoutLight(seen), when);
    assert.is.not(hashWorld(redealtCopy(game, 'b').world), hash);
    for (const [index, guard] of seen.forecast?.guards.entries() ?? []) {
      forecasts.all++;
      forecasts.kept += JSON.stringify(observe(copy).forecast.guards[index]) === JSON.stringify(guard);
    }

    const twin = scrambled(game);
    // Its count of edits is no secret of the floor's, and the landmarks that it has follow from the depth.
    if (game.setup.mode === 'heist') keepLandmarks(game.world, twin.world);
    if (JSON.stringify(observe(twin).forecast?.guards) === JSON.stringify(seen.forecast?.guards))
      assert.is(hashWorld(redealtCopy(twin, 'a').world), hash, when);
    for (let tick = 0; tick < 20; tick++) copy.step(new Uint32Array(game.rules.seats).fill(2));
  });
  console.log(`note: a copy keeps ${forecasts.kept} of ${forecasts.all} guards' forecasts`);
  assert.ok(forecasts.kept > 0.9 * forecasts.all);
});

function keepLandmarks(world, twin) {
  const { stairsDown, stairsUp, cage, floor } = world.tiles.id;
  const { tile } = twin.cells;
  twin.state.mapVersion = world.state.mapVersion;
  for (const landmark of [stairsDown, stairsUp, cage]) {
    if (world.cells.tile.includes(landmark)) tile[world.cells.tile.indexOf(landmark)] = landmark;
    else tile.set(tile.map((kind) => (kind === landmark ? floor : kind)));
  }
}

test('redealt mines fit every number that is shown, and the count', () => {
  watch((game, when) => {
    const { numbers, mines, mode, phase } = observe(game);
    if (!numbers || phase === 'ready') return;
    const { world } = redealtCopy(game, when);
    const { mine } = world.secretCells;
    const clues =
      mode === 'descent' ? numbers : numbers.flatMap((row, y) => row.map((mines, x) => ({ x, y, mines })));
    for (const { x, y, mines } of clues.filter((clue) => clue.mines !== null))
      assert.is(neighboursOf(world, y * world.width + x).filter((cell) => mine[cell]).length, mines, when);
    if (mode === 'minefield') assert.is(mine.filter(Boolean).length, mines);
  });
});

test('each layout that fits is as likely as another', () => {
  // The 1 has three neighbours, and the other mine is in one of four cells: 12 layouts.
  const game = createGame({ mode: 'minefield', rules: 'classic' }, { level: '.*..\n...*' });
  game.step(['dig 0,0']);
  const counts = new Map();
  for (let deal = 0; deal < 600; deal++) {
    const layout = handleOf(game.redeal(`${deal}`)).game.world.secretCells.mine.join('');
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  assert.is(counts.size, 12);
  assert.ok(
    [...counts.values()].every((count) => count > 28 && count < 75),
    `${[...counts.values()]}`,
  );
});

test('docs/observations.md names every field of each mode, and every event', () => {
  const page = readFileSync('docs/observations.md', 'utf8');
  const events = { arena: 'world', descent: 'events', heist: 'events', minefield: 'events' };
  for (const [mode, file] of Object.entries(events)) {
    const section = page.split(/^## /m).find((text) => text.toLowerCase().startsWith(mode));
    const types = readFileSync(`src/modes/${mode}/api/observation.ts`, 'utf8').replace(
      /\/\*\*.*?\*\/|\/\/.*/g,
      '',
    );
    const fields = [...types.matchAll(/(\w+):/g)].map(([, name]) => name).filter((name) => name !== 'mode');
    const kinds = [
      ...readFileSync(`src/modes/${mode}/sim/${file}.ts`, 'utf8').matchAll(/^ {2}\| '(\w+)'/gm),
    ].map(([, kind]) => kind);
    assert.ok(fields.length > 5 && kinds.length > 5);
    assert.equal(
      [...fields, ...kinds].filter((name) => !section.includes(`\`${name}\``)),
      [],
      mode,
    );
  }
});

test.run();
