// An Arena bot that tries its moves on a copy of the game. One depth-first search tells it whether a fighter can
// still survive. It asks that of itself, to keep out of traps, and of its rivals, to set them. Near a rival it
// also plays each move out against the game's `normal` bot, as its guess at what any rival will do.
import { createBot } from 'deepfuse';
import starter from './starter.mjs';

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const MOVES = ['stop', ...Object.keys(STEPS)];
const BLOCKS = ['wall', 'crate', 'crumbling', 'slab'];
const PRIZES = ['bomb', 'range', 'speed', 'kick', 'shield', 'remote', 'pierce'];
/** A search that has tried this many moves gives up. Counting moves, and not time, keeps the bot repeatable. */
const MOST_MOVES = 100;
/** How many steps an ambush may take, for either side. */
const AMBUSH_STEPS = 3;

const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const ahead = ({ x, y }, move) => ({ x: x + (STEPS[move]?.[0] ?? 0), y: y + (STEPS[move]?.[1] ?? 0) });
const tileAt = ({ tiles }, { x, y }) => tiles[y]?.[x] ?? 'wall';
const heat = ({ bombs }, cell) =>
  bombs
    .filter((bomb) => bomb.x === cell.x || bomb.y === cell.y)
    .reduce((sum, bomb) => sum + Math.max(0, bomb.reach + 1 - gap(bomb, cell)), 0);

/** The moves of a shortest walk to a cell that passes a test, if there is one. */
function route(seen, from, isGoal) {
  const cells = [{ x: from.x, y: from.y, moves: [] }];
  for (const cell of cells) {
    if (isGoal(cell)) return cell.moves;
    for (const move of Object.keys(STEPS)) {
      const next = { ...ahead(cell, move), moves: [...cell.moves, move] };
      const isTaken = (thing) => gap(thing, next) === 0;
      if (
        ![...BLOCKS, 'curse'].includes(tileAt(seen, next)) &&
        !cells.some(isTaken) &&
        !seen.bombs.some(isTaken)
      )
        cells.push(next);
    }
  }
}

/** A copy of the game after some actions of one seat. The others do `theirs` meanwhile. */
function after(game, seat, actions, theirs = 'stop') {
  const next = game.clone();
  const others = Array(game.rules.seats).fill(() => theirs);
  for (const action of actions) next.act(seat, action, others);
  return next;
}

/** Whether some line of moves keeps a fighter unhurt until the bombs that are there now have burnt out. */
function canSurvive(game, { seat, lives }) {
  const start = game.observe(seat);
  const lastTick = start.tick + start.fuseTicks * 1.4;
  const tried = new Set();
  function search(state, seen) {
    const me = seen.fighters[seat];
    if (me.state !== 'standing' || me.lives < lives) return false;
    const risk = (cell) =>
      heat(seen, cell) + [...seen.slabs, ...seen.flames].filter((thing) => gap(thing, cell) === 0).length;
    const isClear = risk(me) + seen.slabs.length === 0 && !seen.bombs.some((bomb) => bomb.moving);
    if (isClear || seen.isOver || seen.tick >= lastTick) return true;
    // Moves out of a bomb's line come first, so most searches never have to turn back.
    for (const move of MOVES.toSorted((a, b) => risk(ahead(me, a)) - risk(ahead(me, b)))) {
      const to = ahead(me, move);
      const key = `${to.x},${to.y},${Math.floor(seen.tick / me.ticksPerCell)}`;
      if (BLOCKS.includes(tileAt(seen, to)) || tried.has(key) || tried.size > MOST_MOVES) continue;
      tried.add(key);
      // Three stops last about as long as a step. The others set off any remote bombs.
      const next = after(state, seat, move === 'stop' ? [move, move, move] : [move], 'special');
      if (search(next, next.observe(seat))) return true;
    }
    return false;
  }
  return search(game, start);
}

/** The fewest moves that would leave the prey no way out, if it stood still: some steps towards it, and a bomb. */
function findAmbush(game, hunter, prey) {
  const seen = game.observe(hunter.seat);
  const [from, to] = [seen.fighters[hunter.seat], seen.fighters[prey.seat]];
  const steps = from.bombs > 0 && route(seen, from, (cell) => gap(cell, to) === 0);
  if (!steps) return undefined;
  for (
    let count = Math.max(0, steps.length - from.reach);
    count <= Math.min(steps.length, AMBUSH_STEPS);
    count++
  ) {
    const moves = [...steps.slice(0, count), 'bomb'];
    if (!canSurvive(after(game, hunter.seat, moves), prey)) return moves;
  }
}

/** Plays on for a fuse after one action, with the game's own bots as a guess at the rivals. Above 0 is good. */
function rollOut(game, me, action) {
  const next = game.clone();
  const others = Array.from({ length: game.rules.seats }, (_, seat) => createBot(next, seat, 'normal'));
  const start = next.observe(me.seat);
  let seen = start;
  for (
    let move = action;
    !seen.isOver && seen.tick < start.tick + start.fuseTicks * 1.3;
    move = starter(seen).replace('bomb', 'stop')
  ) {
    next.act(me.seat, move, others);
    seen = next.observe(me.seat);
  }
  const hurt = seen.fighters.filter(({ seat, lives }) => lives < start.fighters[seat].lives);
  return hurt.some(({ team }) => team === me.team) ? -1 : hurt.length;
}

export default function decide(seen, copy) {
  const { seat, fighters } = seen;
  const me = fighters[seat];
  if (me.state !== 'standing') return 'stop';
  const game = copy();
  const rivals = fighters.filter((other) => other.team !== me.team && other.state === 'standing');
  const near = rivals.filter((rival) => gap(me, rival) <= AMBUSH_STEPS + Math.max(me.reach, rival.reach));

  // What it would like to do, best first.
  const wishes = near.flatMap((rival) => findAmbush(game, me, rival)?.[0] ?? []);
  if (near.length > 0 && me.bombs > 0 && rollOut(game, me, 'bomb') > 0) return 'bomb';
  if (seen.bombs.some((bomb) => bomb.isRemote && bomb.owner === seat) && heat(seen, me) === 0)
    wishes.push('special');
  const toPrize = route(seen, me, (cell) => PRIZES.includes(tileAt(seen, cell)));
  if (toPrize?.length > 0 && heat(seen, me) + heat(seen, ahead(me, toPrize[0])) === 0)
    wishes.push(toPrize[0]);
  const isOpen = (cell) =>
    !BLOCKS.includes(tileAt(seen, cell)) && !seen.bombs.some((bomb) => gap(bomb, cell) === 0);
  const steps = Object.keys(STEPS).filter((move) => isOpen(ahead(me, move)));
  const toShelter = (move) => route(seen, ahead(me, move), (cell) => heat(seen, cell) === 0)?.length ?? 99;
  const room = (move) => Math.min(9, ...rivals.map((rival) => gap(rival, ahead(me, move))));
  const hasRemote = near.some((rival) => rival.powers.includes('remote'));
  // Near a rival who can set his bombs off at will, it only keeps its distance.
  if (!hasRemote) wishes.push(starter(seen));
  wishes.push(...[...steps, 'stop'].sort((a, b) => toShelter(a) - toShelter(b) || room(b) - room(a)));

  // It takes the first that leaves no rival an ambush, or else the one that leaves only the slowest.
  const remotes = { bombs: seen.bombs.filter((bomb) => bomb.isRemote && bomb.owner !== seat) };
  let best = { action: 'stop', margin: -1 };
  for (const action of new Set(wishes)) {
    const next = after(game, seat, [action]);
    if (!canSurvive(next, me)) continue;
    const isUnderRemote = heat(remotes, next.observe(seat).fighters[seat]) > 0;
    const margin = isUnderRemote
      ? 0
      : Math.min(...near.map((rival) => findAmbush(next, rival, me)?.length ?? Infinity));
    if (margin === Infinity && (near.length === 0 || rollOut(game, me, action) >= 0)) return action;
    if (margin > best.margin) best = { action, margin };
  }
  return best.action;
}
