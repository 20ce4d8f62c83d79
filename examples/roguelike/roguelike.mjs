// A whole roguelike on deepfuse/grid. Find the stairs of five floors, and fight by walking into a monster.
// Usage: node roguelike.mjs [SEED]. Arrows or h j k l y u b n move, a full stop waits, and q quits.
import { emitKeypressEvents } from 'node:readline';
import * as kit from 'deepfuse/grid';

const [FLOOR, WALL, STAIRS] = [0, 1, 2];
const LAST_DEPTH = 5;
const MONSTERS = [
  { name: 'rat', glyph: 'r', health: 2, damage: 1, weight: 6 },
  { name: 'goblin', glyph: 'g', health: 4, damage: 2, weight: 3 },
  { name: 'troll', glyph: 'T', health: 9, damage: 4, weight: 1 },
];
// biome-ignore format: by compass point
const STEPS = {
  y: [-1, -1], k: [0, -1], u: [1, -1], h: [-1, 0], '.': [0, 0], l: [1, 0], b: [-1, 1], j: [0, 1], n: [1, 1],
  up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1],
};

const random = kit.createRandom(process.argv[2] ?? String(Date.now()));
const map = kit.createGrid(60, 20);
const costs = kit.cellCosts((value) => (value === WALL ? 0 : 1));
const isOpaque = kit.cellTest((value) => value === WALL);
const sight = new kit.FieldOfView(map, isOpaque);
const ways = new kit.DijkstraMap(map, { diagonals: true, diagonalCost: 1, cutsCorners: true });
const explored = new Set();
const hero = { name: 'hero', glyph: '@', cell: 0, health: 20, damage: 4 };
let monsters = [];
let depth = 0;
let news = [];

function descend() {
  const rooms = kit.shuffle(random, kit.digRooms(map, random, { mostSide: 7 }));
  const [start, stairs, ...lairs] = rooms.map(({ x, y, width, height }) =>
    kit.cellAt(map, kit.randomInt(random, x, x + width - 1), kit.randomInt(random, y, y + height - 1)),
  );
  const weights = MONSTERS.map(({ weight }) => weight + depth);
  monsters = lairs
    .slice(0, 4 + depth)
    .map((cell) => ({ ...kit.pickWeighted(random, MONSTERS, weights), cell }));
  map.cells[stairs] = STAIRS;
  hero.cell = start;
  hero.health += 5 * Math.sign(depth++);
  explored.clear();
}

function moveOrAttack(actor, cell) {
  const target = [hero, ...monsters].find((other) => other !== actor && other.cell === cell);
  if (!target && cell !== kit.NO_CELL && map.cells[cell] !== WALL) actor.cell = cell;
  if (!target || (actor !== hero && target !== hero)) return;
  target.health -= kit.randomInt(random, 1, actor.damage);
  news.push(`The ${actor.name} ${target.health > 0 ? 'hits' : 'kills'} the ${target.name}.`);
  monsters = monsters.filter(({ health }) => health > 0);
}

function takeTurn([dx, dy]) {
  news = [];
  moveOrAttack(hero, kit.cellAt(map, kit.xOf(map, hero.cell) + dx, kit.yOf(map, hero.cell) + dy));
  if (map.cells[hero.cell] === STAIRS) return descend();
  // Sight is symmetric, so those that the hero sees can see the hero. One search leads them all round each other.
  sight.lookFrom(hero.cell, 7, 'round');
  const occupied = monsters.map(({ cell }) => cell);
  ways.clear().addSource(hero.cell).spread(map, costs, 20, occupied);
  for (const monster of monsters)
    if (sight.sees(monster.cell)) moveOrAttack(monster, ways.nextFrom(monster.cell));
}

function draw() {
  sight.lookFrom(hero.cell, 7, 'round');
  for (const cell of sight.cells.subarray(0, sight.count)) explored.add(cell);
  const glyphOf = { [FLOOR]: '.', [WALL]: '#', [STAIRS]: '>' };
  const glyphs = Array.from(map.cells, (value, cell) => (explored.has(cell) ? glyphOf[value] : ' '));
  for (const { cell, glyph } of [...monsters, hero]) if (sight.sees(cell)) glyphs[cell] = glyph;
  console.clear();
  for (let y = 0; y < map.height; y++) console.log(glyphs.slice(y * map.width, (y + 1) * map.width).join(''));
  console.log(`Depth ${depth}, health ${Math.max(0, hero.health)}. ${news.join(' ')}`);
}

function end(words) {
  console.log(words);
  process.exit();
}

descend();
draw();
emitKeypressEvents(process.stdin);
process.stdin.setRawMode?.(true);
process.stdin.on('keypress', (text, { name, ctrl }) => {
  if (name === 'q' || (ctrl && name === 'c')) end('Goodbye.');
  const step = STEPS[name ?? text];
  if (!step) return;
  takeTurn(step);
  if (depth > LAST_DEPTH) end('You have escaped!');
  draw();
  if (hero.health <= 0) end('You have died.');
});
