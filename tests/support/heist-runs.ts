// Whole runs of Heist by its bots, for the tests and for `npm run bench:balance`.
import { Game } from '../../src/engine/game.ts';
import { createBot } from '../../src/modes/heist/bot/bots.ts';
import { heist } from '../../src/modes/heist/sim/mode.ts';

/** The seeds are `${seed} 0` and up. */
export function playRuns(difficulty, bot, seed, count) {
  return Array.from({ length: count }, (_, number) => {
    const setup = { mode: 'heist', rules: 'stealth', difficulty, seed: `${seed} ${number}` };
    const game = new Game(heist, setup, undefined, undefined, { isReplayable: false });
    const { outcome } = game.playOut([createBot(game.world, bot)]);
    const { depth, turns, timesSeen, floorsCleared, floorsGhosted, gadgetsUsed } = game.world.state;
    return { outcome, depth, turns, timesSeen, floorsCleared, floorsGhosted, gadgetsUsed };
  });
}

export const winsOf = (runs) => runs.filter(({ outcome }) => outcome === 'won');
export const sumOf = (runs, field) => runs.reduce((sum, run) => sum + run[field], 0);
