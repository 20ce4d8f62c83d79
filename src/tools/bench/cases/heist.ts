import { restoreSnapshot, takeSnapshot } from '../../../ecs/snapshot.ts';
import { Events } from '../../../engine/events.ts';
import { createBot } from '../../../modes/heist/bot/bots.ts';
import { OWN_TABLES } from '../../../modes/heist/sim/mode.ts';
import { RULES } from '../../../modes/heist/sim/rules.ts';
import { beginFloor, startRun } from '../../../modes/heist/sim/run.ts';
import { step } from '../../../modes/heist/sim/schedule.ts';
import { Forecast } from '../../../modes/heist/sim/sight/forecast.ts';
import { litCells } from '../../../modes/heist/sim/sight/light.ts';
import { watchedCells } from '../../../modes/heist/sim/sight/watched-cells.ts';
import { atSizes, type Case, type Trial } from '../case.ts';
import { replaying } from '../rewind.ts';

/** Its floors have the most guards. */
const HARD = RULES.stealth.hard;
const SEEDS = 100;
const TURNS_REPLAYED = 150;

/** From the seed to a floor that is ready to play: it is dealt until a way through unseen is proved. */
function floor(depth: number): Trial {
  const world = startRun(OWN_TABLES, HARD, 'bench');
  let count = 0;
  return {
    run() {
      world.state.seedLow = count++ % SEEDS;
      beginFloor(world, depth);
    },
  };
}

/**
 * The mean of the bot's first turns on a floor, with the light and the watched cells that a view then asks for.
 * With `forecasts`, it also works out the coming turn for each of the player's moves, as the view does.
 * The bot is kept alive, and its own thinking is not timed.
 */
function turn(depth: number, forecasts = false): Trial {
  for (let attempt = 1; attempt <= SEEDS; attempt++) {
    const world = startRun(
      OWN_TABLES,
      { ...HARD, firstDepth: depth, hearts: TURNS_REPLAYED },
      `bench ${attempt}`,
    );
    const start = takeSnapshot(world);
    const bot = createBot(world);
    const recorded: number[] = [];
    const inputs = new Uint32Array(1);
    const play = (events: Events): void => {
      recorded[world.state.tick] ??= bot();
      inputs[0] = recorded[world.state.tick];
      step(world, inputs, events);
      litCells(world);
      if (forecasts) new Forecast(world).seenMoves();
      else watchedCells(world);
    };
    for (let count = 0; count <= TURNS_REPLAYED; count++) play(new Events());
    if (world.state.floorsCleared > 0 || world.state.turns <= TURNS_REPLAYED) continue;
    restoreSnapshot(world, start);
    return replaying(world, TURNS_REPLAYED, play);
  }
  throw new Error(`No visit to floor ${depth} lasted ${TURNS_REPLAYED} turns`);
}

export const CASES: readonly Case[] = [
  ...atSizes('games', 'heist-generate-floor', 'floors down', floor, [2, 6, 7]),
  ...atSizes('games', 'heist-turn', 'floors down', (depth) => turn(depth), [2, 6, 7]),
  ...atSizes('games', 'heist-forecast', 'floors down', (depth) => turn(depth, true), [2, 6, 7]),
];
