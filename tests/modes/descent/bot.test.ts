import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { hashWorld } from '../../../src/engine/snapshot.ts';
import { createProspector } from '../../../src/modes/descent/bot/prospector.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { Tile } from '../../../src/modes/descent/sim/tiles.ts';
import { Sight } from '../../../src/modes/descent/sim/world.ts';
import { EVERY_SETUP } from '../../support/descent.ts';
import { soakCount } from '../../support/soak.ts';

for (const rules of ['expedition', 'classic']) {
  test(`${rules}: the bot ends every game, wins most easy ones, and wins fewer as they get harder`, () => {
    const games = soakCount(12, 200);
    const wins = ['easy', 'normal', 'hard'].map((difficulty) => {
      const outcomes = Array.from({ length: games }, (_, number) => {
        const game = new Game(descent, { mode: 'descent', rules, difficulty, seed: `bot ${number}` });
        return game.playOut([createProspector(game.world)]).outcome;
      });
      assert.not(outcomes.includes('timeout'), difficulty);
      return outcomes.filter((outcome) => outcome === 'won').length;
    });
    console.log(`note: ${rules} wins of ${games}, easy to hard: ${wins.join(', ')}`);
    assert.ok(wins[0] > games / 2 && wins[0] > wins[1] && wins[1] > wins[2], wins.join());
  });
}

test('a sleeper that goes in and out of sight does not leave the bot pacing', () => {
  const game = new Game(descent, { mode: 'descent', rules: 'expedition', difficulty: 'easy', seed: '1-65' });
  assert.ok(game.playOut([createProspector(game.world)]).ticks < 6000);
});

test('the bot never writes the world, and knows nothing that the fog hides', () => {
  const [game, twin] = [0, 1].map(() => new Game(descent, EVERY_SETUP[1]));
  const [bot, blindedBot] = [game, twin].map(({ world }) => createProspector(world));
  for (let tick = 0; tick < 600; tick++) {
    const hash = hashWorld(game.world);
    const input = bot();
    assert.is(hashWorld(game.world), hash);

    const { tile, sight } = twin.world.cells;
    const truth = tile.slice();
    for (let cell = 0; cell < tile.length; cell++) if (sight[cell] === Sight.unknown) tile[cell] = Tile.gem;
    assert.is(blindedBot(), input, `tick ${tick}`);
    tile.set(truth);
    for (const each of [game, twin]) each.step(Uint32Array.of(input));
  }
});

test.run();
