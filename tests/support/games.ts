import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { defaultBot, definitionOf } from '../../src/modes/mode-definition.ts';

export const MODES = MODE_DEFINITIONS.map((definition) => definition.mode);
export const EVERY_RULES = MODES.flatMap(({ id, rules }) =>
  Object.keys(rules).map((name) => ({ mode: id, rules: name })),
);

export const hashOf = (game) => hashWorld(game.world);

/** `rest` is what Game takes after its setup. */
export function newGame(typed, ...rest) {
  return new Game(
    definitionOf(MODE_DEFINITIONS, typed.mode).mode,
    resolveSetup(MODES, typed, 'files'),
    ...rest,
  );
}

/** Returns a function that gives the bots' next inputs. */
export function botsFor(game) {
  const definition = definitionOf(MODE_DEFINITIONS, game.mode.id);
  const bots = Array.from({ length: game.rules.seats }, (_, seat) =>
    definition.bots.create(game.world, defaultBot(definition, game.setup.difficulty), seat, game.setup.seed),
  );
  return () => Uint32Array.from(bots, (bot) => bot());
}

/** Lets bots play so many ticks, or to the end. */
export function playOn(game, ticks, afterEach = (_game) => {}) {
  const next = botsFor(game);
  for (let count = 0; count < ticks && !game.isOver; count++) {
    game.step(next());
    afterEach(game);
  }
  return game;
}

/** A game of bots, with its hash at each position. */
export function hashedGame(typed, ticks) {
  const game = newGame(typed);
  const hashes = [hashOf(game)];
  playOn(game, ticks, () => hashes.push(hashOf(game)));
  return { game, hashes };
}
