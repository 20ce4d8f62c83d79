// The tests' own solver, which shares no code with the one under test. It tries every layout.

export function around({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]))
    .filter(([a, b]) => a >= 0 && b >= 0 && a < width && b < height && (a !== x || b !== y))
    .map(([a, b]) => b * width + a);
}

/**
 * Over the layouts that fit the numbers at `clues`, and the total if one is given: how many there are, and how
 * many have a mine in each cell. A covered cell is -1.
 */
export function everyLayout(position, total, clues = [...position.cells.keys()]) {
  const { cells } = position;
  const covered = [...cells.keys()].filter((cell) => cells[cell] === -1);
  const rules = clues
    .filter((cell) => cells[cell] >= 0)
    .map((cell) => ({
      sum: cells[cell],
      group: around(position, cell).filter((other) => cells[other] === -1),
    }));
  if (total !== undefined) rules.push({ sum: total, group: covered });
  const rulesOf = covered.map((cell) => rules.filter(({ group }) => group.includes(cell)));
  const isMine = new Array(cells.length).fill(0);
  const withMine = isMine.slice();
  let layouts = 0;
  const canBeMet = ({ sum, group }, lastDecided) => {
    let [least, most] = [0, 0];
    for (const cell of group) {
      least += cell <= lastDecided ? isMine[cell] : 0;
      most += cell <= lastDecided ? isMine[cell] : 1;
    }
    return least <= sum && sum <= most;
  };
  const decide = (index) => {
    if (index === covered.length) {
      layouts++;
      for (const cell of covered) withMine[cell] += isMine[cell];
      return;
    }
    for (const value of [0, 1]) {
      isMine[covered[index]] = value;
      if (rulesOf[index].every((rule) => canBeMet(rule, covered[index]))) decide(index + 1);
    }
  };
  if (rules.every((rule) => canBeMet(rule, -1))) decide(0);
  return { covered, layouts, withMine };
}

/** Whether opening only cells that are safe in every layout clears the board. */
export function isClearedByLogic({ width, height, mines }, click) {
  const position = { width, height, cells: new Array(width * height).fill(-1) };
  const total = mines.filter(Boolean).length;
  for (let safe = [click]; safe.length > 0; ) {
    for (const cell of safe) {
      if (mines[cell]) return false;
      if (position.cells[cell] >= 0) continue;
      position.cells[cell] = around(position, cell).filter((other) => mines[other]).length;
      if (position.cells[cell] === 0) safe.push(...around(position, cell));
    }
    const { covered, withMine } = everyLayout(position, total);
    safe = covered.filter((cell) => withMine[cell] === 0);
  }
  return position.cells.filter((value) => value === -1).length === total;
}
