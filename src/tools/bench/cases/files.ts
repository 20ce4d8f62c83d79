import { readSave } from '../../../engine/files/read.ts';
import { writeSave } from '../../../engine/files/write.ts';
import type { Game } from '../../../engine/game.ts';
import { replayOf } from '../../../engine/replay/replay.ts';
import { ReplayPlayer } from '../../../engine/replay/replay-player.ts';
import { TickCheck } from '../../../engine/replay/tick-check.ts';
import { atSizes, type Case, type Trial } from '../case.ts';
import { longRun, TWENTY_MINUTES } from '../long-run.ts';

const LENGTHS = [1200, TWENTY_MINUTES];
/** A prime, so that seeks land all over the run, and each far from the last. */
const SEEK_STRIDE = 28_657;
const SEEKS = 16;
const STEPS_BACK = 960;

const runs = new Map<number, Game>();

function onRun(name: string, prepare: (game: Game) => Trial): Case[] {
  const prepareFor = (ticks: number): Trial => {
    const game = runs.get(ticks) ?? longRun(ticks);
    runs.set(ticks, game);
    return prepare(game);
  };
  return atSizes('files', name, 'ticks', prepareFor, LENGTHS);
}

function playerOf(game: Game, isPrepared: boolean): ReplayPlayer {
  const player = new ReplayPlayer(replayOf(game));
  while (isPrepared && !player.prepare());
  return player;
}

function seeking(player: ReplayPlayer): Trial {
  let count = 0;
  return {
    run: () => player.seek((++count * SEEK_STRIDE) % player.length),
    reset: () => (count = 0),
    runsEach: SEEKS,
  };
}

function steppingBack(player: ReplayPlayer): Trial {
  return {
    run: () => player.seek(player.position - 1),
    reset: () => player.seek(player.length),
    runsEach: STEPS_BACK,
  };
}

function loading(game: Game): Trial {
  const bytes = writeSave(game);
  return { run: () => readSave(bytes, 'bench', [game.mode]) };
}

function checking(game: Game): Trial {
  const check = new TickCheck(game.world);
  return { run: () => check.take() };
}

export const CASES: readonly Case[] = [
  ...onRun('file-check', checking),
  ...onRun('file-save', (game) => ({ run: () => writeSave(game) })),
  ...onRun('file-load', loading),
  ...onRun('file-seek-cold', (game) => seeking(playerOf(game, false))),
  ...onRun('file-seek-prepared', (game) => seeking(playerOf(game, true))),
  ...onRun('file-step-back', (game) => steppingBack(playerOf(game, true))),
];
