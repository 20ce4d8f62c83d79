// Deals a Descent world's secrets afresh. What nobody has seen becomes a plain cave with the hatches and the gems
// that the floor needs. It reads nothing that the players do not know.

import { InputError } from '../../../core/input-error.ts';
import { chance, nextBits, type Random, randomBelow, shuffle } from '../../../core/random.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { resyncWorld } from '../../../ecs/snapshot.ts';
import { cellsWhere, xOf, yOf } from '../../../grid/grid.ts';
import { neighboursOf } from '../../../minesweeper/board.ts';
import { dealFitting } from '../../../minesweeper/dealing/fitting.ts';
import { COVERED, NO_CLUE, Verdict } from '../../../minesweeper/position.ts';
import { crumblingWalls } from '../../../systems/crumble-tiles.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { Progress } from '../../../systems/run-state.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { AiState, Stage } from '../sim/components.ts';
import { fightOf, guardianOf, moundsOf, placeOf } from '../sim/guardians/guardian.ts';
import { findVeins } from '../sim/guardians/mounds.ts';
import { biomeOf } from '../sim/mechanics/depth.ts';
import { renumberAround } from '../sim/mechanics/mines.ts';
import { isMonsterShown } from '../sim/mechanics/sight.ts';
import { isSmudged } from '../sim/mechanics/stains.ts';
import { spawnMonster } from '../sim/prefabs.ts';
import { allMonsters, nearestMinerCell } from '../sim/queries.ts';
import { amountIn } from '../sim/tables/biomes.ts';
import { MAY_HIDE_MINE, Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { seeSigns } from './observe.ts';
import { falseGems, isPauseShown, shownMonsters } from './observe-actors.ts';

/** Roughly those of a generated floor. */
const OPEN_PERCENT = 45;
const MINE_PERCENT = 6;
const CELLS_A_MONSTER = 100;
/** Two signs come up again once in some hundreds of seeds. */
const MOST_SEEDS = 50_000;

/** What lies below follows from the run's seed, and so do the signs, which must stay as they were read. */
function dealSeed(world: DescentWorld, signs: string): void {
  for (let tries = 0; tries < MOST_SEEDS; tries++) {
    world.state.seedLow = nextBits(world.random);
    world.state.seedHigh = nextBits(world.random);
    world.caches.fill(undefined);
    if (JSON.stringify(seeSigns(world)) === signs) return;
  }
}

function removeUnseen(world: DescentWorld): void {
  const { entities, cells } = world;
  const { Position, Player, Monster, Strider, Decoy, Crumble } = world.components;
  const shown = shownMonsters(world);
  for (const cell of falseGems(world)) cells.tile[cell] = Tile.gem;
  for (const eid of entities.inIdOrder(Position)) {
    if (entities.has(eid, Player) || entities.has(eid, Decoy)) continue;
    const isShown = entities.has(eid, Monster) ? shown.includes(eid) : isExplored(world, cellOf(world, eid));
    if (!isShown) entities.despawn(eid);
  }
  for (const wall of crumblingWalls(world))
    if (!isExplored(world, Crumble.cell[wall])) entities.despawn(wall);
  const goals = shown.map((monster) => Strider.goal[monster]);
  for (let cell = 0; cell < cells.tile.length; cell++) {
    if (!goals.includes(cell)) cells.claimed[cell] = 0;
    if (!isExplored(world, cell))
      for (const column of Object.values(cells)) if (column !== cells.claimed) column[cell] = 0;
  }
}

/** A monster's state is shown, but not its timers, its wounds or where it is making for. */
function resetMind(world: DescentWorld, monster: number): void {
  const { Monster, Awareness, Health } = world.components;
  const { rules, state } = world;
  const { guards, hearts } = world.monsters[Monster.kind[monster]];
  const aiState = Monster.aiState[monster];
  const isAlert = aiState !== AiState.wandering;
  const cell = cellOf(world, monster);
  Awareness.huntTicks[monster] = isAlert && aiState !== AiState.searching ? rules.huntTicks : 0;
  Awareness.searchTicks[monster] = isAlert ? rules.searchTicks : 0;
  Awareness.target[monster] =
    isAlert && state.progress === Progress.playing ? nearestMinerCell(world, cell) : cell;
  if (!isPauseShown(world, monster))
    Monster.pauseTicks[monster] = Math.max(0, rules.headStartTicks - state.floorTicks);
  if (!guards) Health.hearts[monster] = hearts;
}

/** Returns the new cells that are bare floor, in a random order. */
function fillUnseen(world: DescentWorld): number[] {
  const { state, cells, random } = world;
  const { Strider } = world.components;
  const underMonsters = allMonsters(world).flatMap((monster) => [
    cellOf(world, monster),
    Strider.goal[monster],
  ]);
  const open: number[] = [];
  for (const cell of cellsWhere(mapOf(world), (cell) => !isExplored(world, cell))) {
    const [x, y] = [xOf(world, cell), yOf(world, cell)];
    if (x === 0 || y === 0 || x >= state.floorWidth - 1 || y >= state.floorHeight - 1)
      cells.tile[cell] = Tile.bedrock;
    // A number may need a mine there.
    else if (neighboursOf(world, cell).some((other) => cells.number[other] > 0)) cells.tile[cell] = Tile.dirt;
    else if (underMonsters.includes(cell)) cells.tile[cell] = Tile.floor;
    else if (chance(random, OPEN_PERCENT)) open.push(cell);
    else cells.tile[cell] = Tile.dirt;
  }
  for (const cell of open) cells.tile[cell] = Tile.floor;
  return shuffle(random, open);
}

function placeGoals(world: DescentWorld, open: number[]): void {
  const { state, tiles } = world;
  const { tile } = world.cells;
  const place = (kind: number): number => {
    const cell = open.pop();
    if (cell !== undefined) tile[cell] = kind;
    return cell ?? 0;
  };
  const hatch = state.gemsLeft > 0 ? Tile.hatch : Tile.openHatch;
  for (const name of ['safeHatch', 'riskyHatch'] as const)
    if (state[name] && !isExplored(world, state[name])) state[name] = place(hatch);
  if (world.rules.isExpedition && !tile.includes(hatch)) place(hatch);
  let missing = tile.reduce((left, kind) => left - tiles.worth[kind], state.gemsLeft);
  while (missing > 0 && place(Tile.gem)) missing -= tiles.worth[Tile.gem];
}

/** The numbers give no total, so this takes the nearest to a usual one that fits. */
function fitMines(world: DescentWorld, sureMines: readonly number[]): Uint8Array | undefined {
  const { width, height, tiles, state } = world;
  const { tile, number } = world.cells;
  const cells = Int8Array.from(tile, (kind, cell) => {
    if (MAY_HIDE_MINE[kind]) return COVERED;
    return tiles.open[kind] && isExplored(world, cell) && !isSmudged(world, cell) ? number[cell] : NO_CLUE;
  });
  const known = new Uint8Array(cells.length);
  for (const cell of sureMines) known[cell] = Verdict.Mine;
  const dirt = cells.filter((value) => value === COVERED).length;
  const usual = state.isLair ? 0 : Math.round((dirt * MINE_PERCENT) / 100);
  const totals = Array.from({ length: dirt + 1 }, (_, total) => total);
  for (const total of totals.sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual))) {
    const mines = dealFitting({ width, height, cells }, total, world.random, known);
    if (mines) return mines;
  }
  return undefined;
}

function dealMines(world: DescentWorld): void {
  const { cells, random, state } = world;
  const { Guardian } = world.components;
  const guardian = guardianOf(world);
  const weakness =
    guardian !== NO_ENTITY &&
    Guardian.stage[guardian] === Stage.fighting &&
    fightOf(world, guardian).weakness;
  const isDirt = (cell: number): boolean => MAY_HIDE_MINE[cells.tile[cell]] === 1;
  const sure = [state.tremorCell].filter(isDirt);
  let mines = fitMines(world, sure);
  if (!mines) throw new InputError('these numbers have too many layouts of mines to deal one fairly');

  /** Makes sure of the first of these sets of mines that the numbers allow. */
  const insistOn = (choices: number[][]): number[] | undefined =>
    shuffle(random, choices).find((choice) => {
      const fitting = choice.every(isDirt) && fitMines(world, [...sure, ...choice]);
      if (!fitting) return false;
      mines = fitting;
      return sure.push(...choice);
    });
  // Only a number above 0 is ever smudged.
  for (const cell of cellsWhere(mapOf(world), (cell) => isSmudged(world, cell)))
    insistOn(neighboursOf(world, cell).map((other) => [other]));
  // A round has a whole vein, or a mine for the guardian to hide in.
  if (weakness === 'chain' || weakness === 'defusal') {
    const mounds = moundsOf(world);
    const choices =
      weakness === 'chain'
        ? findVeins(world, mounds, placeOf(world, guardian))
        : mounds.map((cell) => [cell]);
    Guardian.target[guardian] = insistOn(choices)?.[0] ?? placeOf(world, guardian);
  }
  world.secretCells.mine.set(mines);
  for (const cell of cellsWhere(mapOf(world), (cell) => world.secretCells.mine[cell] === 1))
    renumberAround(world, cell);
}

function placeMonsters(world: DescentWorld, open: readonly number[], count: number): void {
  const { monsters, tables } = world;
  const biome = biomeOf(world);
  const kinds = [...monsters.keys()].filter((kind) => {
    const { name, off, frequency } = monsters[kind];
    return !off && (biome.monsters ? biome.monsters[name] : amountIn(tables.biomes, biome, frequency)) > 0;
  });
  for (const cell of open.slice(0, kinds.length > 0 ? count : 0)) {
    const monster = spawnMonster(world, kinds[randomBelow(world.random, kinds.length)], cell);
    if (monster === NO_ENTITY || !isMonsterShown(world, monster)) continue;
    world.entities.despawn(monster);
    world.cells.claimed[cell] = 0;
  }
}

export function redeal(world: DescentWorld, random: Random): void {
  const signs = JSON.stringify(seeSigns(world));
  world.random.set(random);
  world.secretCells.hidden.fill(0);
  removeUnseen(world);
  for (const monster of allMonsters(world)) resetMind(world, monster);
  const open = fillUnseen(world);
  const monsterCount = Math.floor((open.length * 100) / OPEN_PERCENT / CELLS_A_MONSTER);
  placeGoals(world, open);
  dealMines(world);
  dealSeed(world, signs);
  placeMonsters(world, open, monsterCount);
  world.state.mapVersion++;
  resyncWorld(world);
}
