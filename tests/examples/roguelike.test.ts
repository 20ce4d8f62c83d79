// Plays examples/roguelike through its screen and its keys, on the built package.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellTest, DistanceMap, NO_CELL } from '../../src/grid/index.ts';

const isOpen = cellTest((code) => code !== '#'.charCodeAt(0));

/** Makes for a monster, else the stairs, else the unknown. */
function chooseKey(lines) {
  const screen = lines.join('');
  const grid = { width: lines[0].length, height: lines.length, cells: Buffer.from(screen) };
  const hero = screen.indexOf('@');
  for (const goal of [/[rgT]/g, />/g, / /g]) {
    const ways = new DistanceMap(grid);
    for (const { index } of screen.matchAll(goal)) ways.addSource(index);
    const next = ways.spread(grid, isOpen).nextFrom(hero);
    if (next !== NO_CELL) return { [-grid.width]: 'k', 1: 'l', [grid.width]: 'j', [-1]: 'h' }[next - hero];
  }
  return 'q';
}

async function play(seed) {
  const game = spawn(process.execPath, ['examples/roguelike/roguelike.mjs', seed]);
  game.stdin.on('error', () => {});
  const statuses = [];
  let lines = [];
  for await (const line of createInterface(game.stdout)) {
    if (line.startsWith('Depth')) {
      statuses.push(line);
      game.stdin.write(statuses.length < 3000 ? chooseKey(lines) : 'q');
      lines = [];
    } else lines.push(line);
  }
  return { log: statuses.join('\n'), ending: lines.join('') };
}

test('a player who explores and fights can escape', async () => {
  const { log, ending } = await play('a');
  assert.match(log, /The hero kills the (rat|goblin|troll)\./);
  assert.match(log, /The (rat|goblin|troll) hits the hero\./);
  assert.match(log, 'Depth 5');
  assert.is(ending, 'You have escaped!');
});

test.run();
