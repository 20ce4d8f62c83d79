import { createRandom, randomBetween, shuffle } from '../../../core/random.ts';
import { Events } from '../../../engine/events.ts';
import { cellsWhere, edgeDistance } from '../../../grid/grid.ts';
import { minerInSeat } from '../../../modes/descent/sim/queries.ts';
import { Tile } from '../../../modes/descent/sim/tables/tiles.ts';
import type { DescentWorld } from '../../../modes/descent/sim/world.ts';
import { autotile } from '../../../systems/autotile.ts';
import { burnFuses, burningBombs } from '../../../systems/burn-fuses.ts';
import { chaseTarget } from '../../../systems/chase-target.ts';
import { moveStriders } from '../../../systems/move-striders.ts';
import { cellOf } from '../../../systems/position.ts';
import { scorchedOf, spreadBlasts } from '../../../systems/spread-blasts.ts';
import { mapOf, setTile } from '../../../systems/tiles.ts';
import { updateMovement } from '../../../systems/update-movement.ts';
import { atSizes, type Case, type Trial } from '../case.ts';
import { Crowd, sideFor } from '../crowd.ts';
import { replaying } from '../rewind.ts';

/** The ticks that the miner takes to cross a cell. */
const WALK_TICKS = 12;
/** The ticks that a slime takes, so that every chaser chooses once in a batch. */
const STRIDE_TICKS = 20;
const CELLS_PER_EDIT = 9;

/** Walkers on every course, straight and diagonal, among obstacles. */
function movement(size: number): Trial {
  const { world } = new Crowd(sideFor(size), size, 0);
  const { Strider, Walker } = world.components;
  const random = createRandom('walkers');
  world.entities.remove(minerInSeat(world, 0), Walker);
  for (const eid of world.entities.inIdOrder(Strider)) {
    world.entities.add(eid, Walker);
    Walker.speed[eid] = world.rules.minerSpeed;
    Walker.dx[eid] = randomBetween(random, -1, 1);
    Walker.dy[eid] = Walker.dx[eid] === 0 ? 1 : randomBetween(random, -1, 1);
  }
  return replaying(world, WALK_TICKS, () => updateMovement(world));
}

/** Fuses of every length, so one bomb in 120 goes off in each tick. */
function fuse(size: number): Trial {
  const { world } = new Crowd(sideFor(size), 0, size);
  return replaying(world, WALK_TICKS, (events) => burnFuses(world, events));
}

function spreadOnly(world: DescentWorld): void {
  world.state.tick++;
  spreadBlasts(world);
  scorchedOf(world).length = 0;
}

/** Blasts at their full reach. */
function blast(size: number): Trial {
  const { world } = new Crowd(sideFor(size), 0, size);
  for (const bomb of burningBombs(world)) world.components.Fuse.ticks[bomb] = 1;
  burnFuses(world, new Events());
  for (let tick = 0; tick < world.rules.blastRange; tick++) spreadOnly(world);
  return replaying(world, WALK_TICKS / 2, () => spreadOnly(world));
}

/** Choosing and gliding, with the field rebuilt as often as a walking target makes it. */
function chasing(size: number): Trial {
  const { world } = new Crowd(sideFor(size), size, 0);
  const { Chaser, Strider } = world.components;
  const start = cellOf(world, minerInSeat(world, 0));
  Chaser.eager.fill(1);
  Strider.speed.fill(48);
  return replaying(world, STRIDE_TICKS, () => {
    chaseTarget(world, [start + Math.floor(++world.state.tick / WALK_TICKS)]);
    moveStriders(world);
  });
}

/** Scattered edits, enough that `size` cells are re-tiled. */
function tiling(size: number): Trial {
  const { world } = new Crowd(sideFor(size), 0, 0);
  const inner = cellsWhere(mapOf(world), (cell) => edgeDistance(world, cell) > 0);
  const edits = shuffle(createRandom('edits'), inner).slice(0, Math.round(size / CELLS_PER_EDIT));
  return {
    run() {
      for (const cell of edits)
        setTile(world, cell, world.cells.tile[cell] === Tile.dirt ? Tile.floor : Tile.dirt);
      autotile(world);
    },
  };
}

export const CASES: readonly Case[] = [
  ...atSizes('systems', 'movement', 'walkers', movement),
  ...atSizes('systems', 'fuse', 'bombs', fuse),
  ...atSizes('systems', 'blast', 'blasts', blast),
  ...atSizes('systems', 'chase', 'chasers', chasing),
  ...atSizes('systems', 'autotile', 'cells', tiling),
];
