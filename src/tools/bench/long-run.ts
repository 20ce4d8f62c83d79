import { chance, createRandom, randomBetween } from '../../core/random.ts';
import { Game } from '../../engine/game.ts';
import type { Bot, Difficulty } from '../../engine/mode.ts';
import { createBot } from '../../modes/descent/bot/bots.ts';
import { descent } from '../../modes/descent/sim/mode.ts';
import type { DescentWorld } from '../../modes/descent/sim/world.ts';
import { steer } from '../../systems/steering.ts';

export const TWENTY_MINUTES = 20 * 60 * 60;
const MOST_SEEDS = 20;
/** Enough to survive the stray input. */
const HEARTS = 250;

/**
 * Mixes a bot's play with random stops and taps, since a person changes input more often than a bot, and that makes
 * files larger. It is a model of a person, not a recording of one.
 */
function withStrayInput(bot: Bot, seed: string): Bot {
  const random = createRandom(seed);
  let stray: number | undefined;
  let ticksLeft = 0;
  return () => {
    if (--ticksLeft <= 0) {
      const follows = stray !== undefined && chance(random, 40);
      const heading = (): number => randomBetween(random, -1, 1);
      stray = follows ? undefined : chance(random, 60) ? steer(0, 0) : steer(heading(), heading());
      ticksLeft = follows ? randomBetween(random, 20, 100) : randomBetween(random, 2, 12);
    }
    return stray ?? bot();
  };
}

/** The first expedition with human-like input that lasts so many ticks. */
export function longRun(ticks: number, difficulty: Difficulty = 'normal'): Game {
  for (let attempt = 1; attempt <= MOST_SEEDS; attempt++) {
    const seed = `bench ${attempt}`;
    const setup = { mode: 'descent', rules: 'expedition', difficulty, seed };
    const game = new Game(descent, setup, undefined, { hearts: HEARTS });
    const bot = createBot(game.world as DescentWorld);
    const next = withStrayInput(bot, seed);
    while (game.recording.ticks < ticks && !game.isOver) game.step(Uint32Array.of(next()));
    if (!game.isOver) return game;
  }
  throw new Error(`No expedition lasted ${ticks} ticks`);
}
