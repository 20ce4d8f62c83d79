import { printable } from '../core/input-error.ts';
import { LARGEST_GAME_FILE_BYTES } from '../engine/files/container.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { readReplay } from '../engine/files/read.ts';
import type { Credits } from '../engine/replay/replay.ts';
import { ReplayPlayer } from '../engine/replay/replay-player.ts';
import { showPlayerName } from '../text/player-names.ts';
import { resultLine } from './bots/result-line.ts';
import { defineCommand } from './command.ts';
import { readFileAs } from './read-file.ts';
import { MODES } from './setup-options.ts';

const REPLAY_FILE: Wanted = {
  formats: ['replay'],
  refusal:
    'this is not a Deepfuse replay. Give a .dfreplay file, from the game or from "deepfuse sim --record".',
};

/** A game on one machine records no names. */
function nameOfSeat({ bots, players }: Credits, seat: number): string {
  return bots?.[seat] ?? (showPlayerName(players?.[seat] ?? '') || `seat ${seat}`);
}

export const replay = defineCommand({
  name: 'replay',
  summary: 'Plays a replay without a screen, checks every tick, and prints the line that sim would.',
  operands: { file: 'a replay, from the game or from sim --record' },
  options: {},
  run(_values, { file }) {
    const recorded = readFileAs(REPLAY_FILE, file, LARGEST_GAME_FILE_BYTES, (bytes) =>
      readReplay(bytes, file, MODES),
    );
    const player = new ReplayPlayer(recorded);
    const name = printable(file);
    if (player.isOlderRevision) {
      console.error(
        `${name}: an older revision of ${player.game.mode.id} recorded this, so it is corrected at its keyframes and may drift between them`,
      );
    }
    while (player.position < player.length && player.firstBadTick === undefined) player.step();
    if (player.firstBadTick !== undefined)
      throw new Error(`${name}: the replay diverges at tick ${player.firstBadTick} of ${player.length}`);
    const names = Array.from({ length: player.game.rules.seats }, (_, seat) => nameOfSeat(recorded, seat));
    console.log(resultLine(player.game, names));
  },
});
