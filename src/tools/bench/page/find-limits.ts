// "Find my limit": the most monsters, and the most sprites, that the stress scene holds at the screen's refresh rate.

import { formatCount } from '../report.ts';
import type { StressLoad } from './stress-scene.ts';

/** The stress scene, as the search drives it. */
export interface Stage {
  /** Resolves with the time of the next frame. */
  nextFrame(): Promise<number>;
  draw(nowMs: number): void;
  setLoad(load: StressLoad): void;
}

export interface Limits {
  readonly refreshHz: number;
  /** The rate that was held: the refresh rate, or a whole fraction of it if even the empty hall is too much. */
  readonly heldHz: number;
  readonly monsters: number;
  readonly sprites: number;
}

const EMPTY: StressLoad = { monsters: 0, bombs: 0, sprites: 0 };
const RANGES = {
  monsters: { least: 100, first: 4000, most: 600_000 },
  sprites: { least: 100, first: 8000, most: 2_048_000 },
};
const IDLE_FRAMES = 60;
/** A new hall's ground is painted in its first frames, which on a slow GPU outlast the time. */
const WARM_UP = { ms: 500, frames: 8 };
const TRIAL = { ms: 1200, frames: 1 };
/** A load is held if it gets this share of the frames. */
const HELD_SHARE = 0.95;
/** A load that gets this share has a second try, since one stall of the machine could have cost it the first. */
const RETRY_SHARE = 0.7;
/** Below a third of the refresh rate, its fractions lie so close that the empty hall would leave no time to spare. */
const SLOW = { divisor: 3, emptyShare: 0.75 };
/** The search ends when the load that failed is no more than this many times the one that was held. */
const PRECISION = 1.1;

/** By the middle half of the intervals between frames that draw nothing. A coarse clock makes any one of them rough. */
async function measureRefresh(stage: Stage): Promise<number> {
  const times: number[] = [];
  while (times.length <= IDLE_FRAMES) times.push(await stage.nextFrame());
  const intervals = times.slice(1).map((ms, index) => ms - times[index]);
  const middle = intervals.sort((a, b) => a - b).slice(IDLE_FRAMES / 4, -IDLE_FRAMES / 4);
  return Math.round((1000 * middle.length) / middle.reduce((sum, ms) => sum + ms));
}

/** Draws for at least this long, and returns the frames a second. */
async function drawFor(stage: Stage, least: typeof TRIAL): Promise<number> {
  const startMs = await stage.nextFrame();
  let [nowMs, frames] = [startMs, 0];
  for (; nowMs - startMs < least.ms || frames < least.frames; frames++) {
    stage.draw(nowMs);
    nowMs = await stage.nextFrame();
  }
  return (1000 * frames) / (nowMs - startMs);
}

async function rateAt(stage: Stage, load: StressLoad, wantedHz: number): Promise<number> {
  stage.setLoad(load);
  await drawFor(stage, WARM_UP);
  const hz = await drawFor(stage, TRIAL);
  const isNearMiss = hz < HELD_SHARE * wantedHz && hz >= RETRY_SHARE * wantedHz;
  return isNearMiss ? Math.max(hz, await drawFor(stage, TRIAL)) : hz;
}

/** Goes up or down fourfold until it has a load that is held and one that is not, and then closes the gap. */
async function findMost(stage: Stage, kind: keyof typeof RANGES, hz: number): Promise<number> {
  const { least, first, most } = RANGES[kind];
  let [held, failed] = [0, Infinity];
  for (let count = first; count >= least && held < most && failed > PRECISION * held; ) {
    if ((await rateAt(stage, { ...EMPTY, [kind]: count }, hz)) >= HELD_SHARE * hz) held = count;
    else failed = count;
    if (failed === Infinity) count = Math.min(most, 4 * held);
    else count = Math.round(Number((held === 0 ? failed / 4 : Math.sqrt(held * failed)).toPrecision(3)));
  }
  return held;
}

function rateToHold(refreshHz: number, emptyHz: number): number {
  const divisor = Math.ceil((HELD_SHARE * refreshHz) / emptyHz);
  return refreshHz / (divisor <= SLOW.divisor ? divisor : Math.ceil(refreshHz / (SLOW.emptyShare * emptyHz)));
}

export async function findLimits(stage: Stage): Promise<Limits> {
  const refreshHz = await measureRefresh(stage);
  // The first frames compile the shaders and paint the ground.
  await rateAt(stage, EMPTY, 0);
  const emptyHz = await rateAt(stage, EMPTY, refreshHz);
  const heldHz = rateToHold(refreshHz, emptyHz);
  const monsters = await findMost(stage, 'monsters', heldHz);
  return { refreshHz, heldHz, monsters, sprites: await findMost(stage, 'sprites', heldHz) };
}

/** The result, as plain text to be pasted. `device` is lines about what it ran on. */
export function formatLimits(limits: Limits, device: readonly string[]): string {
  const { refreshHz, heldHz } = limits;
  const amount = (kind: keyof typeof RANGES): string => {
    const { least, most } = RANGES[kind];
    if (limits[kind] < least) return `hardly any ${kind}`;
    return `${limits[kind] === most ? 'at least ' : ''}${formatCount(limits[kind])} ${kind}`;
  };
  return [
    `Deepfuse holds ${amount('monsters')}, or ${amount('sprites')}, at ${Number(heldHz.toFixed(1))} fps.`,
    heldHz === refreshHz
      ? `That is the screen's refresh rate.`
      : `The screen refreshes at ${refreshHz} Hz, which not even the empty hall holds.`,
    ...device,
  ].join('\n');
}
