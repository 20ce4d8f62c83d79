// An Arena bot: it runs from bombs, blasts crates, and takes what they leave. docs/bots.md explains it.
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const BLOCKS = ['wall', 'crate', 'crumbling', 'slab', 'curse', 'ringA', 'ringB'];

export default function decide({ seat, tiles, fighters, bombs, flames, slabs }) {
  const me = fighters[seat];
  if (me.state !== 'standing') return 'stop';
  const isAt = (cell) => (thing) => thing.x === cell.x && thing.y === cell.y;
  const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const tileAt = ({ x, y }) => tiles[y]?.[x] ?? 'wall';
  const around = ({ x, y }) =>
    Object.entries(STEPS).map(([way, [dx, dy]]) => ({ way, x: x + dx, y: y + dy }));
  const burns = (bomb, cell) => (bomb.x === cell.x || bomb.y === cell.y) && gap(bomb, cell) <= bomb.reach;
  const isSafe = (cell) => !bombs.some((bomb) => burns(bomb, cell)) && !slabs.some(isAt(cell));
  const isOpen = (cell) => !BLOCKS.includes(tileAt(cell)) && ![...bombs, ...flames].some(isAt(cell));

  // The cells that it can walk to, nearest first, each with the first step of the way.
  const cells = [{ x: me.x, y: me.y, first: 'stop' }];
  for (const cell of cells)
    for (const next of around(cell))
      if (isOpen(next) && (isSafe(next) || !isSafe(me)) && !cells.some(isAt(next)))
        cells.push({ ...next, first: cell === cells[0] ? next.way : cell.first });

  if (!isSafe(me)) return cells.find(isSafe)?.first ?? 'stop';
  // It wants elbow room, near the middle, and blasts crates for as long as it has too little.
  const isByCrate = (cell) => around(cell).some((next) => tileAt(next) === 'crate');
  const isSpot = (cell) => isByCrate(cell) && cells.some((far) => !burns({ ...me, ...cell }, far));
  const digs = cells.length < 30 && me.bombs === me.mostBombs;
  const cost = (cell) =>
    gap(cell, { x: 7, y: 6 }) - (digs ? 20 * isSpot(cell) : 4 * around(cell).filter(isOpen).length);
  const prize = cells.find((cell) => ['bomb', 'range', 'shield'].includes(tileAt(cell)));
  const goal = prize ?? cells.toSorted((a, b) => cost(a) - cost(b))[0];
  return goal === cells[0] && digs && isSpot(goal) ? 'bomb' : goal.first;
}
