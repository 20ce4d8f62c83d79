import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createRandom, randomBelow, randomBetween } from '../../src/core/random.ts';
import { COVERED, NO_CLUE } from '../../src/minesweeper/position.ts';
import { around } from './brute-force.ts';

export const DATA = 'tests/minesweeper/data';
const unpack = (name) => JSON.parse(String(gunzipSync(readFileSync(`${DATA}/${name}.json.gz`))));
export const { boards: BOARDS, positions: POSITIONS } = unpack('mines');
export const { files: MBF_FILES } = unpack('mines-formats');

export const EXPERT = { width: 30, height: 16, mines: 99 };

/** `?` is covered, and `#` is rock. */
export function positionFrom(...rows) {
  const read = (symbol) => (symbol === '?' ? COVERED : symbol === '#' ? NO_CLUE : Number(symbol));
  return { width: rows[0].length, height: rows.length, cells: Int8Array.from(rows.join(''), read) };
}

export function pictureOf({ width, cells }) {
  const symbols = Array.from(cells, (value) => (value === COVERED ? '?' : value === NO_CLUE ? '#' : value));
  return symbols.join('').replace(new RegExp(`.{${width}}`, 'g'), '\n$&');
}

/** Lays mines on the cells that `show` leaves covered. It returns COVERED, NO_CLUE, or 0 for a number. */
export function positionWhere(width, height, percent, random, show) {
  const cells = Int8Array.from({ length: width * height }, (_, cell) =>
    show(cell % width, Math.floor(cell / width)),
  );
  const hidden = Array.from(cells, (value) =>
    value === COVERED && randomBelow(random, 100) < percent ? 1 : 0,
  );
  const position = { width, height, cells };
  for (const [cell, value] of cells.entries())
    if (value === 0) cells[cell] = around(position, cell).filter((other) => hidden[other]).length;
  return { position, hidden, mines: hidden.filter(Boolean).length };
}

/** A position with at most 15 covered cells, and now and then some rock. */
export function smallPosition(seed) {
  const random = createRandom(`small-${seed}`);
  const [width, height] = [randomBetween(random, 1, 7), randomBetween(random, 2, 5)];
  const coveredPercent = randomBetween(random, 45, 85);
  let covered = 0;
  const show = () => {
    if (randomBelow(random, 100) < coveredPercent && ++covered <= 15) return COVERED;
    return randomBelow(random, 100) < (covered > 15 ? 70 : 10) ? NO_CLUE : 0;
  };
  return { ...positionWhere(width, height, randomBetween(random, 15, 60), random, show), random };
}

/** A lattice of fours: no rule can start on it, and no order of its boxes is narrow. */
export function tooHardPosition() {
  const rows = Array.from({ length: 61 }, (_, y) => `${(y % 2 ? '?4' : '??').repeat(30)}?`);
  return { position: positionFrom(...rows), mines: 1400 };
}

/** Runs a job, and counts its pauses. */
export function runJob(job) {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { result: value, pauses };
  }
}
