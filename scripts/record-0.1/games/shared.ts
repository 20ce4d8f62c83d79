import { readFileSync } from 'node:fs';
import { PACKS } from 'release/app/modes.ts';
import { chance, randomBelow, randomBetween } from 'release/core/random.ts';
import { defaultBot, packOf } from 'release/modes/mode-pack.ts';
import { BOMB, STEER, steer } from 'release/systems/steering.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'];

export const pick = (random, items) => items[randomBelow(random, items.length)];
export const count = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const factsFor = (prefix, rows) => rows.map((row) => `${prefix}${row.name ?? row}`);

/** Event kinds exist only as types, so they are read from the source: each line that is `| 'kind'`. */
export function eventKindsIn(path) {
  const text = readFileSync(`${RELEASE_SOURCE}/${path}`, 'utf8');
  return Array.from(text.matchAll(/^ +\| '(\w+)';?$/gm), (match) => match[1]);
}

export function botFor({ mode, world, setup }, seat) {
  const pack = packOf(PACKS, mode.id);
  return pack.createBot(world, defaultBot(pack, setup.difficulty), seat, setup.seed);
}

/**
 * A seat's bot, with random steering for `wildPercent` of the time. `presses` has pairs of a button and its
 * chances in a thousand a tick. BOMB is pressed at random only while the steering is.
 */
export function wildSteerer(game, seat, random, wildPercent, presses) {
  const bot = wildPercent < 100 ? botFor(game, seat) : () => 0;
  let [ticksLeft, isWild, botCourse] = [0, false, STEER];
  return () => {
    const order = bot();
    if (order & STEER) botCourse = order & (BOMB - 1);
    let input = isWild ? 0 : order;
    if (ticksLeft-- === 0) {
      const wasWild = isWild;
      ticksLeft = randomBetween(random, 4, 40);
      isWild = chance(random, wildPercent);
      if (isWild) input = steer(randomBetween(random, -1, 1), randomBetween(random, -1, 1));
      else if (wasWild) input = botCourse;
    }
    for (const [button, perMille] of presses)
      if ((isWild || button !== BOMB) && randomBelow(random, 1000) < perMille) input |= button;
    return input;
  };
}

/** One seat's words, a tick each, and then nothing. */
export const typed =
  (...words) =>
  () => {
    let tick = 0;
    return () => [words[tick++] ?? 0];
  };
