import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom } from '../../../src/core/random.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { DangerMap } from '../../../src/modes/heist/bot/danger-map.ts';
import { ThiefBot } from '../../../src/modes/heist/bot/thief.ts';
import { explorePath } from '../../../src/modes/heist/bot/travel.ts';
import { OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { RULES } from '../../../src/modes/heist/sim/rules.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { isPlaying } from '../../../src/modes/heist/sim/world.ts';
import { play, worldFrom } from '../../support/heist.ts';
import { playRuns, winsOf } from '../../support/heist-runs.ts';
import { scrambleHeist } from '../../support/secrets.ts';
import { soakCount } from '../../support/soak.ts';

/** The first turn at which a bot that is shown a scrambled world, and the true forecast, does otherwise. */
function firstLeak(createPlayer, depth) {
  const random = createRandom('scramble');
  const [world, twin] = [0, 1].map(() =>
    startRun(OWN_TABLES, { ...RULES.stealth.normal, firstDepth: depth }, 'fair'),
  );
  const [player, twinPlayer] = [world, twin].map(createPlayer);
  const [explorer, twinExplorer] = [world, twin].map((each) => new DangerMap(each));
  while (world.state.tick < soakCount(120, 2000) && world.state.depth === depth && isPlaying(world)) {
    restoreSnapshot(twin, takeSnapshot(world));
    scrambleHeist(twin, random);
    const before = hashWorld(world);
    const forecast = new Forecast(world);
    const input = player(forecast);
    assert.is(hashWorld(world), before, 'a bot never writes the world');
    const [path, twinPath] = [
      explorePath(world, explorer, forecast),
      explorePath(twin, twinExplorer, forecast),
    ];
    if (twinPlayer(forecast) !== input || `${twinPath}` !== `${path}`) return world.state.tick;
    play(world, input);
  }
  return undefined;
}

function createThief(world) {
  const thief = new ThiefBot(world, true);
  return (forecast) => thief.input(forecast);
}

test('the thief and auto-explore know only what has been seen, and the walker is caught knowing more', () => {
  assert.equal(
    [3, 6].map((depth) => firstLeak(createThief, depth)),
    [undefined, undefined],
  );
  assert.type(
    firstLeak((world) => createBot(world, 'walker'), 3),
    'number',
  );
});

test('the thief waits in a hole for a guard to pass, and gets by unseen', () => {
  const world = worldFrom(['p...@........s.', '####o######.###', '###########>###']);
  const bot = createBot(world, 'no-gadgets');
  while (isPlaying(world) && world.state.turns < 150) play(world, bot());
  assert.is(world.state.floorsGhosted, 1);
});

test('the bot with no gadgets uses none, even to save itself', () => {
  const used = ['thief', 'no-gadgets'].map((name) => {
    const world = worldFrom(["@.'s"], { gadget: 'smoke' });
    const bot = createBot(world, name);
    for (let turn = 0; turn < 25; turn++) play(world, bot());
    return world.state.gadgetsUsed > 0;
  });
  assert.equal(used, [true, false]);
});

test('the thief wins most easy games, and the walker none on normal', () => {
  const games = soakCount(3, 100);
  const wins = winsOf(playRuns('easy', 'thief', 'bot', games)).length;
  assert.ok(wins >= soakCount(2, 75), `${wins} of ${games}`);
  assert.equal(winsOf(playRuns('normal', 'walker', 'bot', games)), []);
});

test.run();
