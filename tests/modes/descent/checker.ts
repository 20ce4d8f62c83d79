// Plays a printed floor on paper. It shares no code with the generator or with src/minesweeper.

const WORTH = { $: 1, '&': 1, '/': 1, r: 5, d: 5, k: 5, h: 25 };
const IMPASSABLE = /[#^ul([{]/;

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
