// Finds the best tick of a bot's game without a screen, so that the pictures outlast a change of the rules.
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { Mood } from '../../src/modes/heist/sim/components.ts';
import { litCells } from '../../src/modes/heist/sim/sight/light.ts';
import { watchedCells } from '../../src/modes/heist/sim/sight/watched-cells.ts';
import { isHunted, isInView, playerCellOf } from '../../src/modes/heist/sim/world.ts';
import { defaultBot, definitionOf } from '../../src/modes/mode-definition.ts';
import { cellOf } from '../../src/systems/position.ts';
import { Sight } from '../../src/systems/run-state.ts';

const MODES = MODE_DEFINITIONS.map((definition) => definition.mode);

/** Returns the tick, of the first `mostTicks`, that `rate(game)` puts highest, and all the first seat's inputs. */
export function bestMoment(query, rate, mostTicks) {
  const setup = resolveSetup(MODES, Object.fromEntries(new URLSearchParams(query)), '1');
  const definition = definitionOf(MODE_DEFINITIONS, setup.mode);
  const game = new Game(definition.mode, setup);
  const bots = Array.from({ length: game.rules.seats }, (_, seat) =>
    definition.bots.create(game.world, defaultBot(definition, setup.difficulty), seat, setup.seed),
  );
  const inputs = [];
  let best = { tick: 0, rating: 0 };
  for (let tick = 1; tick <= mostTicks && !game.isOver; tick++) {
    const words = Uint32Array.from(bots, (bot) => bot());
    inputs.push(words[0]);
    game.step(words);
    const rating = rate(game);
    if (rating > best.rating) best = { tick, rating };
  }
  if (best.rating === 0) throw new Error(`Nothing worth a picture happens in ?${query}. Try another seed.`);
  return { ...best, inputs };
}

const eventsOf = ({ events }) => events.items.slice(0, events.count);
const membersOf = (world, name) => world.entities.inIdOrder(world.components[name]);

/** How many of the cells that are on the screen round `middle` pass a test. */
function countAround({ width, height }, middle, isCounted) {
  const [middleX, middleY] = [middle % width, Math.floor(middle / width)];
  let count = 0;
  for (let y = Math.max(0, middleY - 6); y <= Math.min(height - 1, middleY + 6); y++)
    for (let x = Math.max(0, middleX - 13); x <= Math.min(width - 1, middleX + 13); x++)
      if (isCounted(y * width + x)) count++;
  return count;
}

/** From 0 to 1: how much of the screen is known ground, and not darkness. */
function knownShare(world, middle) {
  return countAround(world, middle, (cell) => world.cells.sight[cell] !== Sight.unknown) / (13 * 27);
}

const LIVELINESS = { collected: 2, defused: 7, detonated: 5, mineBlew: 2, monsterKilled: 4, dug: 0.4 };

/** Rates the end of a stretch of Descent by how many kinds of thing happened in it, and how often. */
export function livelyStretch(ticks) {
  const recent = [];
  return (game) => {
    const kinds = eventsOf(game).map(({ kind }) => kind);
    recent.push(kinds);
    if (recent.length > ticks) recent.shift();
    if (!kinds.includes('chainEnded')) return 0;
    const happened = recent.flat();
    if (recent.length < ticks || happened.includes('floorBegan') || happened.includes('minerHurt')) return 0;
    const worth = Object.entries(LIVELINESS).map(
      ([kind, weight]) => weight * Math.sqrt(happened.filter((other) => other === kind).length),
    );
    return worth.reduce((sum, each) => sum + each) * knownShare(game.world, cellOf(game.world, 1)) ** 2;
  };
}

/** A blast among numbers and monsters. */
export function caveFight(game) {
  const { world } = game;
  if (!eventsOf(game).some(({ kind }) => kind === 'detonated')) return 0;
  const { sight, number } = world.cells;
  const miner = cellOf(world, 1);
  const monsters = membersOf(world, 'Monster').filter((id) => sight[cellOf(world, id)] === Sight.visible);
  const numbers = countAround(world, miner, (cell) => number[cell] > 0 && sight[cell] !== Sight.unknown);
  return Math.sqrt(numbers) * monsters.length * knownShare(world, miner) ** 3;
}

/** The miner has just stepped onto a number, with others round it. */
export function readingNumbers(game) {
  const { world } = game;
  const { sight, number } = world.cells;
  const miner = cellOf(world, 1);
  if (number[miner] < 2 || !eventsOf(game).some(({ kind }) => kind === 'defused')) return 0;
  const numbers = countAround(world, miner, (cell) => number[cell] > 0 && sight[cell] !== Sight.unknown);
  return Math.sqrt(numbers) * knownShare(world, miner) ** 3;
}

/** The player is unseen, among guards in view with their watched cells and some light. */
export function closeCall({ world }) {
  const { mood } = world.components.Guard;
  const { cell } = world.components.GridPosition;
  const player = playerCellOf(world);
  const guards = membersOf(world, 'Guard').filter((id) => isInView(world, id) && cell[id] !== player);
  const awake = guards.filter((id) => mood[id] !== Mood.asleep);
  if (awake.length < 2 || isHunted(world)) return 0;
  const [watched, lit] = [watchedCells(world), litCells(world)].map((cells) =>
    countAround(world, player, (at) => cells[at] > 0 && world.cells.sight[at] !== Sight.unknown),
  );
  const moods = new Set(guards.map((id) => mood[id])).size;
  return (guards.length + moods) * Math.sqrt(watched * lit) * knownShare(world, player);
}

/** Flames, bombs and crates, with everyone still standing. */
export function brawl(game) {
  const { world } = game;
  const { Blast, Out, Scorecard } = world.components;
  const fighters = membersOf(world, 'Fighter');
  if (!eventsOf(game).some(({ kind }) => kind === 'detonated')) return 0;
  if (!fighters.some((id) => Scorecard.wins[id] > 0) || fighters.some((id) => Out.downedBy[id] > 0)) return 0;
  const flames = membersOf(world, 'Blast').reduce((sum, id) => sum + Blast.range[id], 0);
  return flames * membersOf(world, 'Fuse').length;
}

/** Into the shop, with a full purse. */
export function shopping(game) {
  return eventsOf(game).some(({ kind }) => kind === 'floorCleared') ? game.world.state.purse : 0;
}
