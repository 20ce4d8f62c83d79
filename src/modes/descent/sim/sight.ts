import { defineCache } from '../../../engine/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { DIRECTIONS, isWithin, NO_CELL, neighbour } from '../../../grid/grid.ts';
import { FieldOfView } from '../../../grid/shadowcast.ts';
import { cellOf } from '../../../systems/position.ts';
import { kindAt, mapOf } from '../../../systems/tiles.ts';
import { type DescentWorld, MINER, Sight } from './world.ts';

/** How far off a lit place can be made out: to the side of a usual window. */
const HORIZON = 15;

const scratchOf = defineCache((world: DescentWorld) => ({
  fromMiner: new FieldOfView(mapOf(world), world.tiles.opaque),
  fromTorch: new FieldOfView(mapOf(world), world.tiles.opaque),
  soak: new DistanceMap(world),
}));

/** The miner sees, by line of sight, what his lamp or a torch lights, and a little way into the walls there. */
export function look(world: DescentWorld): void {
  const { state, rules } = world;
  const origin = cellOf(world, MINER);
  if (!rules.isDark || (origin === state.sightCell && state.mapVersion === state.sightMapVersion)) return;
  state.sightCell = origin;
  state.sightMapVersion = state.mapVersion;

  const { fromMiner, soak } = scratchOf(world);
  fromMiner.lookFrom(origin, HORIZON);
  soak.clear();
  addLitCells(world, fromMiner, origin, rules.lampRadius);
  const { sight } = world.cells;
  for (let cell = 0; cell < sight.length; cell++) {
    if (sight[cell] === Sight.visible) sight[cell] = Sight.remembered;
    if (!kindAt(world, cell).givesLight || !isWithin(world, origin, cell, HORIZON + rules.torchRadius))
      continue;
    addLitCells(world, scratchOf(world).fromTorch.lookFrom(cell, rules.torchRadius), cell, rules.torchRadius);
  }
  soak.spread(mapOf(world), world.tiles.opaque, rules.soakDepth - 1);
  for (let index = 0; index < soak.reachedCount; index++) {
    const cell = soak.reached[index];
    sight[cell] = Sight.visible;
    if (soak.steps[cell] === 0) glimpseAround(world, cell);
  }
}

/** Light spills one cell round a corner: enough to show the ground there, but not what stands on it. */
function glimpseAround(world: DescentWorld, cell: number): void {
  const { sight } = world.cells;
  for (const direction of DIRECTIONS) {
    const beside = neighbour(world, cell, direction);
    if (beside !== NO_CELL && sight[beside] === Sight.unknown) sight[beside] = Sight.remembered;
  }
}

function addLitCells(world: DescentWorld, lit: FieldOfView, light: number, radius: number): void {
  const { fromMiner, soak } = scratchOf(world);
  for (let index = 0; index < lit.count; index++) {
    const cell = lit.cells[index];
    if (fromMiner.sees(cell) && isWithin(world, light, cell, radius)) soak.addSource(cell);
  }
}
