// Plays a printed floor on paper. It shares no code with the generator or with src/minesweeper.

const WORTH = { $: 1, '&': 1, '/': 1, r: 5, d: 5, k: 5, h: 25 };
const IMPASSABLE = /[#\]^ul([{]/;

export const worthOf = (symbols, cells) =>
  [...cells].reduce((sum, cell) => sum + (WORTH[symbols[cell]] ?? 0), 0);

/**
 * The cells that a miner can stand on with no bomb and no guess. He reads a number only where he has stood. If
 * he does not think, he digs dirt only beside a blank.
 */
export function reachable(symbols, width, start, thinks) {
  const ground = [...symbols];
  const around = (cell) =>
    [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1].map((step) => cell + step);
  const looksLikeDirt = (cell) => ground[cell] === '%' || ground[cell] === '*';
  const numberAt = (cell) => around(cell).filter((near) => ground[near] === '*').length;
  const stood = new Set([start]);
  /** What he has concluded of each cell of dirt. */
  const beliefs = new Map();
  const queue = new Set([start]);
  for (const cell of queue) {
    queue.delete(cell);
    const dirt = around(cell).filter(looksLikeDirt);
    const doubts = dirt.filter((near) => !beliefs.has(near));
    const missing = numberAt(cell) - dirt.filter((near) => beliefs.get(near) === '*').length;
    const verdict = missing === 0 ? '%' : missing === doubts.length ? '*' : undefined;
    for (const doubt of verdict && (thinks || numberAt(cell) === 0) ? doubts : []) {
      if (ground[doubt] !== verdict) throw new Error(`cell ${doubt} was wrongly deduced`);
      beliefs.set(doubt, verdict);
      for (const near of around(doubt)) if (stood.has(near)) queue.add(near);
    }
    for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
      if (stood.has(next) || IMPASSABLE.test(ground[next]) || (looksLikeDirt(next) && !beliefs.has(next)))
        continue;
      ground[next] = '.';
      stood.add(next);
      queue.add(next);
    }
  }
  return stood;
}

const OPEN = /[.'¢@~_+!y^$]/;

/** The cells of each verdict that holds in every layout which fits the clues, by trying them all. */
function forcedBy(clues) {
  const doubts = [...new Set(clues.flatMap((clue) => clue.doubts))];
  let [always, ever] = [-1, 0];
  for (let layout = 0; layout < 1 << doubts.length; layout++) {
    const minesOf = (clue) => clue.doubts.filter((cell) => (layout >> doubts.indexOf(cell)) & 1).length;
    if (clues.every((clue) => minesOf(clue) === clue.missing))
      [always, ever] = [always & layout, ever | layout];
  }
  return doubts.flatMap((cell, bit) =>
    (always >> bit) & 1 ? [[cell, '*']] : (ever >> bit) & 1 ? [] : [[cell, '%']],
  );
}

/**
 * Whether a miner gets from `start` to `prize` with no bomb and no guess, weighing `atOnce` numbers together, and
 * working only within eight cells of the prize. With `seesAll` he may also read numbers where he has never stood.
 */
export function opens(symbols, width, start, prize, { atOnce, seesAll = false }) {
  const ground = [...symbols];
  const around = (cell) =>
    [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1].map((step) => cell + step);
  const isDirt = (cell) => ground[cell] === '%' || ground[cell] === '*';
  const isNear = (cell) =>
    Math.abs((cell % width) - (prize % width)) <= 8 &&
    Math.abs(Math.floor(cell / width) - Math.floor(prize / width)) <= 8;
  const stood = reachable(symbols, width, start, true);
  for (const cell of stood) ground[cell] = '.';
  const near = [...ground.keys()].filter(isNear);
  const beliefs = new Map();
  for (;;) {
    for (const cell of stood) {
      for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
        if (!isNear(next) || IMPASSABLE.test(ground[next]) || (isDirt(next) && !beliefs.has(next))) continue;
        ground[next] = '.';
        stood.add(next);
      }
    }
    if (stood.has(prize)) return true;
    const clues = near
      .filter((cell) => stood.has(cell) || (seesAll && OPEN.test(ground[cell])))
      .map((cell) => around(cell).filter((other) => isDirt(other) && !beliefs.has(other)))
      .filter((doubts) => doubts.length > 0)
      .map((doubts) => ({ doubts, missing: doubts.filter((cell) => ground[cell] === '*').length }));
    let found = clues.flatMap((clue) => forcedBy([clue]));
    if (found.length === 0 && atOnce === 2) {
      const overlap = (a, b) => a.doubts.some((cell) => b.doubts.includes(cell));
      found = clues.flatMap((a, index) =>
        clues.slice(index + 1).flatMap((b) => (overlap(a, b) ? forcedBy([a, b]) : [])),
      );
    }
    if (found.length === 0) return false;
    for (const [cell, verdict] of found) {
      if (ground[cell] !== verdict) throw new Error(`cell ${cell} was wrongly deduced`);
      beliefs.set(cell, verdict);
    }
  }
}

/** The reliquaries that lie behind a seam: those with masonry on both sides. */
export function sealedPrizes(symbols, width) {
  const meetsMasonry = (cell, step) =>
    [1, 2, 3, 4, 5, 6].some((steps) => symbols[cell + steps * step] === ']');
  return [...symbols.matchAll(/'/g)]
    .map((match) => match.index)
    .filter((cell) => [1, width].some((step) => meetsMasonry(cell, step) && meetsMasonry(cell, -step)));
}
