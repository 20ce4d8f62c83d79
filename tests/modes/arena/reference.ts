// The classic rules, written for plainness and sharing no code with the game, so that the two can be compared.
const [COLUMNS, ROWS, SUB] = [15, 13, 16];
const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const BACK = { N: 'S', E: 'W', S: 'N', W: 'E' };

const wrap = (value, size) => ((value % size) + size) % size;
const beside = (cell, way) =>
  COLUMNS * wrap(Math.floor(cell / COLUMNS) + WAYS[way][1], ROWS) + wrap(cell + WAYS[way][0], COLUMNS);
const cellOf = ({ x, y }) => COLUMNS * Math.floor(y / SUB) + Math.floor(x / SUB);
const isCentred = ({ x, y }) => x % SUB === 8 && y % SUB === 8;
const isWall = ({ kind }) => '#+~'.includes(kind);
const isBonus = ({ kind }) => 'br'.includes(kind);

const orderings = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );
const PRIORITIES = orderings([0, 1, 2, 3]);

/** Returns a function that gives Java's `nextInt(3)`. */
export function javaThirds(seed) {
  let state = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
  return () => {
    for (;;) {
      state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
      if (state >> 17n < 2147483646n) return Number((state >> 17n) % 3n);
    }
  };
}

function firstState(scenario) {
  return {
    tick: 0,
    board: [...scenario.board.join('')].map((kind) => ({ kind })),
    bombs: [],
    explosions: [],
    particles: [],
    players: scenario.players.map(({ x, y, lives, bombs, range }) => ({
      x: SUB * x + 8,
      y: SUB * y + 8,
      facing: 'S',
      moving: false,
      pending: null,
      lives,
      life: lives > 0 ? 'invulnerable' : 'dead',
      lifeChangesAt: 64,
      maxBombs: bombs,
      range,
    })),
  };
}

function nextParticles(old) {
  const travelled = old.particles
    .filter(({ cell, steps }) => steps > 0 && old.board[cell].kind === '.')
    .map(({ cell, way, steps }) => ({ cell: beside(cell, way), way, steps: steps - 1 }));
  const emitted = old.explosions.flatMap(({ cell, range }) =>
    Object.keys(WAYS).map((way) => ({ cell, way, steps: range - 1 })),
  );
  return [...travelled, ...emitted];
}

/** Maps each cell whose bonus is taken to the seat that takes it. */
function bonusTakers(old, priority) {
  const takers = new Map();
  for (const seat of priority) {
    const cell = cellOf(old.players[seat]);
    if (isCentred(old.players[seat]) && isBonus(old.board[cell]) && !takers.has(cell)) takers.set(cell, seat);
  }
  return takers;
}

function nextBoard(old, takers, blasted, draw) {
  return old.board.map((block, cell) => {
    if (takers.has(cell)) return { kind: '.' };
    if (blasted.has(cell) && block.kind === '+')
      return { kind: '~', becomes: 'br.'[draw()], at: old.tick + 31 };
    if (blasted.has(cell) && isBonus(block) && !block.becomes)
      return { ...block, becomes: '.', at: old.tick + 31 };
    return block.at === old.tick + 1 ? { kind: block.becomes } : block;
  });
}

function withDrops(old, droppers) {
  const bombs = [...old.bombs];
  for (const seat of droppers) {
    const player = old.players[seat];
    const owned = old.bombs.filter(({ owner }) => owner === seat).length;
    const isTaken = bombs.some(({ cell }) => cell === cellOf(player));
    if (player.lives > 0 && owned < player.maxBombs && !isTaken)
      bombs.push({ cell: cellOf(player), owner: seat, fuse: 100, range: player.range });
  }
  return bombs;
}

function obey(player, order) {
  if (order === 'stop') {
    if (isCentred(player)) player.moving = false;
    else player.pending = { facing: player.pending?.facing ?? player.facing, moving: false };
  } else if (order === player.facing || order === BACK[player.facing])
    Object.assign(player, { facing: order, moving: true, pending: null });
  else if (isCentred(player)) Object.assign(player, { facing: order, moving: true });
  else player.pending = { facing: order, moving: true };
}

function walk(player, board, bombs) {
  if (!player.moving || player.life === 'dying' || player.life === 'dead') return;
  const cell = cellOf(player);
  const [dx, dy] = WAYS[player.facing];
  if (isCentred(player) && isWall(board[beside(cell, player.facing)])) return;
  const isSixShort = (player.x % SUB) + 6 * dx === 8 && (player.y % SUB) + 6 * dy === 8;
  if (isSixShort && bombs.some((bomb) => bomb.cell === cell)) return;
  player.x = wrap(player.x + dx, COLUMNS * SUB);
  player.y = wrap(player.y + dy, ROWS * SUB);
  if (isCentred(player) && player.pending) Object.assign(player, player.pending, { pending: null });
}

function age(player, tick, blasted) {
  if (player.life === 'vulnerable') {
    if (blasted.has(cellOf(player))) Object.assign(player, { life: 'dying', lifeChangesAt: tick + 9 });
  } else if (player.lifeChangesAt === tick + 1) {
    if (player.life === 'invulnerable') player.life = 'vulnerable';
    else if (player.life === 'dying') {
      player.lives--;
      Object.assign(player, { life: player.lives > 0 ? 'invulnerable' : 'dead', lifeChangesAt: tick + 65 });
    }
  }
}

function nextState(old, inputs, draw) {
  const priority = PRIORITIES[old.tick % 24];
  const actionsOf = (seat) => inputs.filter((input) => input[1] === seat).map((input) => input[2]);

  const particles = nextParticles(old);
  const blasted = new Set(particles.map(({ cell }) => cell));
  const takers = bonusTakers(old, priority);
  const board = nextBoard(old, takers, blasted, draw);

  const droppers = priority.filter((seat) => actionsOf(seat).includes('bomb'));
  const bombs = [];
  const explosions = old.explosions
    .filter(({ left }) => left > 1)
    .map((each) => ({ ...each, left: each.left - 1 }));
  for (const bomb of withDrops(old, droppers)) {
    if (bomb.fuse === 1 || blasted.has(bomb.cell))
      explosions.push({ cell: bomb.cell, range: bomb.range, left: 30 });
    else bombs.push({ ...bomb, fuse: bomb.fuse - 1 });
  }

  const players = old.players.map((before, seat) => {
    const player = { ...before };
    const order = actionsOf(seat).find((action) => action !== 'bomb');
    if (order) obey(player, order);
    walk(player, board, bombs);
    age(player, old.tick, blasted);
    const bonus = takers.get(cellOf(before)) === seat && old.board[cellOf(before)].kind;
    if (bonus === 'b') player.maxBombs = Math.min(player.maxBombs + 1, 9);
    if (bonus === 'r') player.range = Math.min(player.range + 1, 9);
    return player;
  });
  return { tick: old.tick + 1, board, bombs, explosions, particles, players };
}

const lineOf = ({ tick, board, players, bombs, particles }) =>
  JSON.stringify({
    tick,
    board: board.map(({ kind }) => kind).join(''),
    players: players.map((each) => [
      each.x,
      each.y,
      each.facing,
      each.lives,
      each.life,
      each.maxBombs,
      each.range,
    ]),
    bombs: bombs
      .map(({ cell, owner, fuse, range }) => [cell, owner, fuse, range])
      .sort((a, b) => a[0] - b[0]),
    blasts: [...new Set(particles.map(({ cell }) => cell))].sort((a, b) => a - b),
  });

/** Every state of a scenario, as the lines of a trace. */
export function referenceTrace(scenario) {
  const draw = javaThirds(scenario.seed);
  const inputsAt = Array.from({ length: scenario.ticks }, () => []);
  for (const input of scenario.inputs) inputsAt[input[0]]?.push(input);
  let state = firstState(scenario);
  const lines = [lineOf(state)];
  for (const inputs of inputsAt) {
    state = nextState(state, inputs, draw);
    lines.push(lineOf(state));
  }
  return lines;
}
