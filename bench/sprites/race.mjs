// CPU time a frame for a swarm of moving, animated sprites, each contender in a page of its own.
import { check, median } from '../measure.mjs';
import { openContender } from './contender.mjs';
import { COUNT } from './swarm.mjs';

const PEERS = ['pixi-particles', 'pixi-sprites', 'phaser', 'phaser-blitter', 'littlejs'];
const WARM_UP = { rounds: 3, frames: 10 };
const ROUNDS = 9;
/** Long enough to take in a share of the garbage collections, and for the call into the page not to matter. */
const ROUND_MICROSECONDS = 200_000;
const FEWEST_FRAMES = 6;
const GARBAGE_FRAMES = 100;
/** The smallest object takes 12 bytes, so this catches one sprite in a hundred that allocates. */
const MOST_GARBAGE_BYTES = COUNT / 10;

/** Returns how many frames fill a round. */
async function warmUp(contender) {
  let microseconds;
  for (let round = 0; round < WARM_UP.rounds; round++) {
    microseconds = await contender.microsecondsAFrame(WARM_UP.frames);
  }
  return Math.max(FEWEST_FRAMES, Math.ceil(ROUND_MICROSECONDS / microseconds));
}

/** Median microseconds a frame, by name. The order turns round each time, so that drift favours nobody. */
async function timeByTurns(contenders) {
  const entries = [];
  for (const contender of contenders) entries.push({ contender, frames: await warmUp(contender), times: [] });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { contender, frames, times } of entries.reverse()) {
      times.push(await contender.microsecondsAFrame(frames));
    }
  }
  return Object.fromEntries(entries.map(({ contender, times }) => [contender.name, median(times)]));
}

async function checkPicture({ name, drawAndCount }) {
  const { lit, wrong } = await drawAndCount();
  check(lit > 0 && wrong === 0, `${name} lit ${lit} pixels, and ${wrong} differ from the simulation`);
}

async function checkGarbage({ name, bytesAFrame }) {
  const bytes = Math.round(await bytesAFrame(GARBAGE_FRAMES));
  const fact = `${name} allocates ${bytes} bytes a frame`;
  check(bytes <= MOST_GARBAGE_BYTES, fact);
  return fact;
}

export async function raceSprites(browser, say) {
  const contenders = [];
  for (const name of ['deepfuse', 'deepfuse-sorted', ...PEERS]) {
    say(`opening ${name}`);
    contenders.push(await openContender(browser, name));
  }
  say(`timing in Chromium ${browser.version()}`);
  const times = await timeByTurns(contenders);
  for (const ours of contenders.slice(0, -PEERS.length)) say(await checkGarbage(ours));
  // Last, so that it proves the very state that was timed.
  for (const contender of contenders) await checkPicture(contender);

  const rowsFor = (ours) => PEERS.map((peer) => ({ peer, ours, theirs: times[peer] }));
  const sorted = { job: 'sprites-sorted', note: 'we sort and cull; the peer does neither' };
  return [
    ...rowsFor(times.deepfuse),
    ...rowsFor(times['deepfuse-sorted']).map((row) => ({ ...row, ...sorted })),
  ];
}
