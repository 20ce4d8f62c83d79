import { Game } from '../../../engine/game.ts';
import { GameCopy } from '../../../engine/game-copy.ts';
import { arenaDefinition } from '../../../modes/arena/definition.ts';
import { botsOf } from '../../../modes/mode-definition.ts';
import { atSizes, type Case, type Trial } from '../case.ts';

/** Ten seconds in, when bombs are out and crates are crumbling. */
const TICKS_PLAYED = 600;

/** A copy puts off its restore until it is used, so the second case steps each one too. */
function cloning(isStepped: boolean): Trial {
  const game = new Game(arenaDefinition.mode, {
    mode: 'arena',
    rules: 'party',
    difficulty: 'normal',
    seed: 'bench',
  });
  const inputs = new Uint32Array(game.rules.seats);
  const bots = [...inputs.keys()].map((seat) =>
    botsOf(arenaDefinition).create(game.world, 'normal', seat, 'bench'),
  );
  for (let tick = 0; tick < TICKS_PLAYED; tick++) game.step(Uint32Array.from(bots, (bot) => bot()));
  return { run: isStepped ? () => GameCopy.of(game).step(inputs) : () => GameCopy.of(game) };
}

export const CASES: readonly Case[] = [
  ...atSizes('state', 'arena-clone', 'game', () => cloning(false), [1]),
  ...atSizes('state', 'arena-clone-and-step', 'game', () => cloning(true), [1]),
];
