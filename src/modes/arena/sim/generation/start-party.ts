// Sets up a party match, and each of its rounds. A round's board is a named one (named-boards.ts), a random one
// (random-board.ts) or a level file (board.ts). The crates round each start are cleared, and the pick-ups are
// shuffled into the rest.

import { percentOf } from '../../../../core/numbers.ts';
import { seedRandom, shuffle } from '../../../../core/random.ts';
import { cellsWhere } from '../../../../grid/grid.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { NO_TEAM, Phase } from '../components.ts';
import { fighterOf } from '../fighters.ts';
import { resetPartyFighter, spawnFighter } from '../prefabs.ts';
import { type ArenaRules, isPickupOn } from '../rules.ts';
import { PICKUPS, Tile } from '../tiles.ts';
import { type ArenaWorld, createArenaWorld } from '../world.ts';
import { BOARD_SIZE, type Board, type BoardSet } from './board.ts';
import { layBoard, nextBoard } from './named-boards.ts';
import { clearStartAreas, startsFor } from './starts.ts';

export function startParty(
  rules: ArenaRules,
  seed: string,
  boards: BoardSet,
  customBoard?: Board,
): ArenaWorld {
  // A shielded fighter who stands in a flame can start a blast in every tick, and every cell can crumble at once.
  const entitiesEach = 1 + rules.mostBombs * 2 + rules.flameTicks + rules.mostRange;
  const insideCells = (BOARD_SIZE.width - 2) * (BOARD_SIZE.height - 2);
  const world = createArenaWorld(rules, rules.seats * entitiesEach + insideCells, boards, customBoard);
  seedRandom(world.random, seed);
  for (let seat = 0; seat < rules.seats; seat++) spawnFighter(world, seat);
  beginRound(world);
  return world;
}

export function beginRound(world: ArenaWorld): void {
  const { state, rules, entities, components } = world;
  for (let eid = 1; eid < entities.slots; eid++)
    if (!entities.has(eid, components.Player)) entities.despawn(eid);
  world.cells.hasBomb.fill(0);
  world.cells.burntBy.fill(0);
  state.round++;
  state.slabs = 0;
  state.winner = NO_TEAM;
  state.phase = Phase.countdown;
  state.phaseTicks = 0;
  layBoard(world, world.customBoard ?? nextBoard(world.boards, rules, world.random, state));

  const starts = startsFor(rules.seats);
  clearStartAreas(mapOf(world), starts);
  hidePickups(world);
  const { lives, bombs, range } = rules;
  for (const [seat, cell] of starts.entries())
    resetPartyFighter(world, fighterOf(world, seat), { cell, lives, bombs, range });
}

/** Dealt from a deck, not drawn crate by crate, so that every round has its share of each, and one at least. */
function hidePickups(world: ArenaWorld): void {
  const crates = shuffle(
    world.random,
    cellsWhere(mapOf(world), (cell) => world.cells.tile[cell] === Tile.crate),
  );
  const deck = PICKUPS.filter((pickup) => isPickupOn(world.rules, pickup)).flatMap((pickup) => {
    const perHundred = world.rules.pickupsPerHundred[pickup];
    const count = perHundred > 0 ? Math.max(1, percentOf(crates.length, perHundred)) : 0;
    return Array(count).fill(Tile[pickup]);
  });
  world.secretCells.hidden.fill(0);
  for (const [index, cell] of crates.entries()) world.secretCells.hidden[cell] = deck[index] ?? 0;
}
