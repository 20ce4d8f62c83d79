// The size of a 20-minute replay, and its slowest seeks, which the medians of `deepfuse bench` do not show.
import { cpus } from 'node:os';
import { readReplay } from '../src/engine/files/read.ts';
import { writeReplay } from '../src/engine/files/write.ts';
import { DIFFICULTIES } from '../src/engine/mode.ts';
import { ReplayPlayer } from '../src/engine/replay/replay-player.ts';
import { longRun, TWENTY_MINUTES } from '../src/tools/bench/long-run.ts';

/** Each seek's time is the median of this many passes, so that a stall of the machine is not taken for a slow seek. */
const PASSES = 3;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** CPU time, which other programs on the machine do not add to. */
function msOf(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function slowestSeekMs(player, targets) {
  const timeSeek = (target) => {
    player.seek(target < player.length / 2 ? player.length : 0);
    return msOf(() => player.seek(target));
  };
  const passes = Array.from({ length: PASSES }, () => targets.map(timeSeek));
  return Math.max(...targets.map((_, index) => median(passes.map((pass) => pass[index]))));
}

const rows = {};
for (const difficulty of DIFFICULTIES) {
  const game = longRun(TWENTY_MINUTES, difficulty);
  const bytes = writeReplay(game);
  const replay = readReplay(bytes, 'bench', [game.mode]);
  const player = new ReplayPlayer(replay);
  const runs = replay.chapters.reduce((sum, chapter) => sum + chapter.runs.length / 2, 0);
  // The tick before a keyframe is the furthest from the one before it.
  const beforeKeyframes = replay.chapters.map((chapter) => chapter.end - 1);
  const coldMs = slowestSeekMs(player, beforeKeyframes);
  const prepareMs = [];
  for (let isDone = false; !isDone; ) prepareMs.push(msOf(() => (isDone = player.prepare())));
  const everywhere = Array.from({ length: player.length / 120 }, (_, index) => 120 * index + 119);
  rows[difficulty] = {
    floor: game.world.state.depth,
    'inputs a second': Number(((runs * 60) / TWENTY_MINUTES).toFixed(1)),
    kB: Math.ceil(bytes.length / 1000),
    'slowest cold seek, ms': Number(coldMs.toFixed(1)),
    'prepared, ms': Number(slowestSeekMs(player, everywhere).toFixed(1)),
    'a prepare(), ms': Number(median(prepareMs).toFixed(1)),
  };
}
console.table(rows);
console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}.`);
