// Holds a game that bots play in another browser to the same game in Node.
import { PNG } from 'pngjs';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Game } from '../../src/engine/game.ts';
import { rulesFor } from '../../src/engine/setup.ts';
import { defaultBot } from '../../src/modes/mode-definition.ts';
import { colourCount, countPixels, PLACEHOLDER_COLOUR } from './browser-suite.ts';

/** Every mode, under each of its sets of rules. */
export const WATCHED_GAMES = MODE_DEFINITIONS.flatMap((definition) =>
  definition.info.rulesets.map(({ rules }) => ({
    definition,
    name: `${definition.mode.id}, ${rules}`,
    query: `?mode=${definition.mode.id}&rules=${rules}&seed=fox+%C3%A9&watch`,
  })),
);

/** Runs in the page, for twenty seconds of the game. */
export function watchGame() {
  const { game } = deepfuseInternals.session;
  runFrames(80, 250);
  return {
    setup: game.setup,
    result: game.result(),
    picture: document.getElementById('game').toDataURL(),
    banner: document.getElementById('message').textContent,
  };
}

function resultInNode(definition, setup, ticks) {
  const game = new Game(definition.mode, setup);
  const bots = Array.from({ length: rulesFor(definition.mode, setup).seats }, (_, seat) =>
    definition.bots.create(game.world, defaultBot(definition, setup.difficulty), seat, setup.seed),
  );
  while (!game.isOver && game.world.state.tick < ticks) game.step(Uint32Array.from(bots, (bot) => bot()));
  return game.result();
}

/** Takes what `watchGame` returned. */
export function checkWatchedGame(definition, { setup, result, picture, banner }) {
  assert.is(banner, '');
  assert.ok(result.ticks > 0, 'the game ran');
  assert.equal(result, resultInNode(definition, setup, result.ticks));
  const image = PNG.sync.read(Buffer.from(picture.split(',')[1], 'base64'));
  assert.ok(colourCount(image) > 15, `only ${colourCount(image)} colours were drawn`);
  assert.is(countPixels(image, PLACEHOLDER_COLOUR), 0);
}
