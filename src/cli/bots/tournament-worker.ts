// A thread that plays a tournament's games, one at a time. worker-pool.ts hands them out.

import { parentPort, workerData } from 'node:worker_threads';
import { seatResults } from '../../app/headless/bot-apis.ts';
import { creditsOfBots } from '../../app/headless/credits.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { writeReplay } from '../../engine/files/write.ts';
import { pictureOf } from '../../engine/replay/replay.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { definitionsWith } from '../open-pack.ts';
import { type GamePlan, seedOfGame, startGame } from './game-plan.ts';
import { playGame } from './play-game.ts';
import type { Fixture } from './schedule.ts';
import type { WorkerMessage, WorkerPlan } from './worker-pool.ts';

const { setup, level, pack, turnMs, bots, keepsReplays }: WorkerPlan = workerData;
const definition = definitionOf(definitionsWith(pack), setup.mode);
const plan: GamePlan = { definition, setup, level: level && pictureOf(level), turnMs };

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

parentPort?.on('message', async ({ number, entrants }: Fixture) => {
  try {
    const game = startGame(plan, seedOfGame(setup, number), keepsReplays);
    const specs = entrants.map((entrant) => bots[entrant]);
    const faults = await playGame(game, plan, specs, (line) => post({ line }));
    post({
      finishes: seatResults(game).map((result, seat) => ({
        ...result,
        entrant: entrants[seat],
        hasFault: faults[seat],
      })),
      replay: keepsReplays ? writeReplay(game, creditsOfBots(specs.map(({ text }) => text))) : undefined,
    });
  } catch (error) {
    post({ error: messageOf(error), isBadInput: error instanceof InputError });
  }
});
