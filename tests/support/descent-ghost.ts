import { setTimeout } from 'node:timers/promises';
import { writeReplay } from '../../src/engine/files/write.ts';
import { Game } from '../../src/engine/game.ts';
import { createBot } from '../../src/modes/descent/bot/bots.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { t } from '../../src/text/messages.ts';

export const GHOST_SETUP = { mode: 'descent', rules: 'expedition', difficulty: 'easy', seed: '7' };

/** The bot's first floor and the start of its second. `places` has its position at each of its `playTicks`. */
export function recordGhost() {
  const game = new Game(descent, GHOST_SETUP);
  const { state, components } = game.world;
  const bot = createBot(game.world);
  const places = [];
  while (state.depth === 1 || state.floorTicks < 300) {
    if (game.isOver) throw new Error('The bot has lost the first floor of an easy run');
    game.step(Uint32Array.of(bot()));
    places[state.playTicks] = [components.Position.x[1], components.Position.y[1]];
  }
  return { game, places, bytes: writeReplay(game), hatchTick: state.playTicks - state.floorTicks };
}

/** Imports a replay, which opens the viewer, and races it. */
export async function raceFile(player, bytes) {
  player.driver.send({ kind: 'fileOpened', name: 'run.dfreplay', bytes });
  await player.settle();
  await player.choose('race');
  await untilRacing(player);
}

/** The ghost's code is imported on demand, which may take a few turns of the event loop. */
export async function untilRacing(player) {
  for (let turn = 0; turn < 2000 && !player.app.session?.view.status().includes(t('descent-ghost')); turn++) {
    await setTimeout(1);
    await player.settle();
  }
}
