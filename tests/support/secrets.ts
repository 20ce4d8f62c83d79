// Each scrambler changes, in place, what no player of its mode is shown.
import { randomBelow } from '../../src/core/random.ts';
import { kingDistance } from '../../src/grid/grid.ts';
import { isMonsterShown } from '../../src/modes/descent/sim/mechanics/sight.ts';
import { Mood } from '../../src/modes/heist/sim/components.ts';
import { OWN_TABLES } from '../../src/modes/heist/sim/mode.ts';
import { Tile } from '../../src/modes/heist/sim/tiles.ts';
import { allGuards, isInView, playerCellOf } from '../../src/modes/heist/sim/world.ts';
import { Sight } from '../../src/systems/run-state.ts';

/** The secret columns and the random state, which every mode has. */
export function scrambleSecretCells(world, random) {
  for (const column of Object.values(world.secretCells))
    for (let cell = 0; cell < column.length; cell++) column[cell] = randomBelow(random, 2);
  world.random.fill(1 + randomBelow(random, 1e6));
}

export function scrambleDescent(world, random) {
  const { tile, number, sight } = world.cells;
  const { Awareness, Strike, Monster, Health } = world.components;
  for (let cell = 0; cell < tile.length; cell++) {
    world.secretCells.mine[cell] ^= 1;
    if (sight[cell] !== Sight.unknown) continue;
    tile[cell] = randomBelow(random, world.tiles.kinds.length);
    number[cell] = randomBelow(random, 9);
  }
  for (const eid of world.entities.inIdOrder(Monster)) {
    Awareness.target[eid] = Awareness.huntTicks[eid] = Awareness.searchTicks[eid] = 9;
    const isShown = isMonsterShown(world, eid);
    // Only some kinds wear their hearts over their heads.
    if (!isShown || !world.monsters[Monster.kind[eid]].guards) Health.hearts[eid] = 9;
    if (isShown) continue;
    Monster.kind[eid] = 2;
    Monster.pauseTicks[eid] = Strike.cellsLeft[eid] = 9;
  }
  world.random.fill(1 + randomBelow(random, 1e6));
  world.state.seedLow = randomBelow(random, 1e6);
}

/** Unseen things nearby are left, since their light and steps reach him. */
export function scrambleHeist(world, random) {
  const { tile, item, sight } = world.cells;
  const { Destination, Patrol, Initiative, Guard, GridPosition, LastKnown } = world.components;
  const isFar = (cell) => kingDistance(world, cell, playerCellOf(world)) > world.rules.sight + 3;
  const far = [...tile.keys()].filter(
    (cell) => isFar(cell) && tile[cell] !== Tile.bedrock && tile[cell] !== Tile.cage,
  );
  for (const cell of far)
    tile[cell] = [Tile.floor, Tile.rock, Tile.stairsDown, Tile.chest][randomBelow(random, 4)];
  for (let cell = 0; cell < item.length; cell++)
    if (sight[cell] === Sight.unknown) item[cell] = randomBelow(random, 6);
  for (const guard of allGuards(world)) {
    Destination.cell[guard] = Patrol.waypoint[guard] = Patrol.home[guard] = far[0];
    Patrol.routine[guard] = Destination.lookTurns[guard] = Initiative.dueTime[guard] = randomBelow(random, 4);
    if (isInView(world, guard)) continue;
    Guard.facing[guard] = randomBelow(random, 8);
    if (Guard.mood[guard] !== Mood.hunting) Guard.mood[guard] = randomBelow(random, 3);
    if (!isFar(GridPosition.cell[guard])) continue;
    GridPosition.cell[guard] = far[randomBelow(random, far.length)];
    // The kind of one that has been seen is remembered, and no secret.
    if (LastKnown.cell[guard] < 0) Guard.kind[guard] = randomBelow(random, OWN_TABLES.guards.length);
  }
  world.state.mapVersion++;
}
