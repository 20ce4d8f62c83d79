// The parts of an observation that come from the shared systems.
import { tilingOf } from '../../../src/systems/autotile.ts';
import { grid, namesOf } from '../trace/observation.ts';

/** A column that holds tiles. */
export const tileGrid = (world, column) => grid(column, world.width, namesOf(world.tiles.kinds));

/** The auto-tile shapes of the plane that a tile joins last. */
export function shapeGrid(world, tileName) {
  const plane = world.tiles.kinds[world.tiles.id[tileName]].joins.at(-1);
  return grid(tilingOf(world).shapes[plane], world.width);
}

export function burningCells({ cells: { burnsUntil }, state: { tick } }) {
  const cells = [];
  for (let cell = 0; cell < burnsUntil.length; cell++) if (burnsUntil[cell] > tick) cells.push(cell);
  return cells;
}

export function observeBlasts({ entities, components: { Position, Blast } }) {
  return entities.inIdOrder(Blast).map((blast) => ({
    x: Position.x[blast],
    y: Position.y[blast],
    range: Blast.range[blast],
    ageTicks: Blast.ageTicks[blast],
  }));
}
