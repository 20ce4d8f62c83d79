import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { Events } from '../../src/engine/events.ts';
import { Game } from '../../src/engine/game.ts';
import { soakCount } from '../support/soak.ts';

const MOST_TICKS = 2500;

/** Bots, with a random word now and then, so that games also go where no bot would take them. */
function* play(definition, game) {
  const random = createRandom(game.setup.seed);
  const bots = Array.from({ length: game.rules.seats }, (_, seat) =>
    definition.bots.create(game.world, definition.bots.names[0], seat, game.setup.seed),
  );
  while (!game.isOver && game.world.state.tick < MOST_TICKS) {
    const inputs = Uint32Array.from(bots, (bot) =>
      randomBelow(random, 60) === 0 ? randomBelow(random, 256) : bot(),
    );
    game.step(inputs);
    yield inputs;
  }
}

for (const definition of MODE_DEFINITIONS) {
  const { mode } = definition;
  for (const rules of Object.keys(mode.rules)) {
    const setups = Array.from({ length: soakCount(3, 40) }, (_, number) => ({
      mode: mode.id,
      rules,
      difficulty: 'normal',
      seed: `restore ${number}`,
    }));

    test(`${mode.id} ${rules}: a game restored at every step hashes the same as one that is not`, () => {
      let ticks = 0;
      for (const setup of setups) {
        const game = new Game(mode, setup);
        // The state hops between two worlds, so that neither's caches or bitECS history can be leant on.
        const worlds = [0, 1].map(() => new Game(mode, setup).world);
        let snapshot = takeSnapshot(worlds[0]);
        for (const inputs of play(definition, game)) {
          const world = worlds[ticks++ % 2];
          restoreSnapshot(world, snapshot);
          mode.step(world, inputs, new Events());
          snapshot = takeSnapshot(world);
          assert.is(hashWorld(world), hashWorld(game.world), `${setup.seed}, tick ${world.state.tick}`);
        }
      }
      assert.ok(
        ticks > (mode.rules[rules].normal.ticksPerSecond ? 1000 : 50),
        `only ${ticks} ticks were played`,
      );
    });

    test(`${mode.id} ${rules}: a recording plays back to the same hash, also after a rewind`, () => {
      const game = new Game(mode, setups[0]);
      const start = takeSnapshot(game.world);
      const ticks = [...play(definition, game)].length;
      const result = game.result();
      assert.is(game.recording.ticks, ticks);

      const again = new Game(mode, setups[0]);
      for (const inputs of game.recording.play()) again.step(inputs);
      assert.equal(again.result(), result);

      restoreSnapshot(game.world, start);
      for (const inputs of again.recording.play()) mode.step(game.world, inputs, new Events());
      assert.equal(game.result(), result);
    });
  }
}

test.run();
