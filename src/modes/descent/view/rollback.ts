import { allMiners, allMonsters, allRollers } from '../sim/queries.ts';
import { changeFloor, type DescentViewContext } from './view-context.ts';
import type { ShellWidgets } from './widgets.ts';

/** Online: runs `rollBack`, and brings the view in line with whatever that has changed unannounced. */
export function followRollback(
  context: DescentViewContext,
  widgets: ShellWidgets,
  rollBack: () => void,
): void {
  const { world, tweens } = context;
  const { depth, purse, offers, isLair } = world.state;
  const tiles = world.cells.tile.slice();
  tweens.glideOver(rollBack, Math.max(...allMiners(world), ...allMonsters(world), ...allRollers(world)) + 1);
  // A player who was away has missed the events of a purchase, or of a new floor.
  if (world.state.purse !== purse || world.state.offers !== offers) widgets.refreshShop();
  if (world.state.depth !== depth || world.state.isLair !== isLair) changeFloor(context);
  // Two different digs may lead to the same `mapVersion`.
  else if (tiles.some((tile, cell) => tile !== world.cells.tile[cell])) context.drawnMapVersion = -1;
}
