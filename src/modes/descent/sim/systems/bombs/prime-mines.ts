import { scorchedOf } from '../../../../../systems/spread-blasts.ts';
import type { DescentEvents } from '../../events.ts';
import { CHAINED, Source } from '../../mechanics/causes.ts';
import { linkTicks } from '../../mechanics/chains.ts';
import { primeMine } from '../../mechanics/mines.ts';
import type { DescentWorld } from '../../world.ts';

/** Lights the mines in the dirt that flames have just reached. It runs before `crumbleTiles` takes those cells. */
export function primeMines(world: DescentWorld, events: DescentEvents): void {
  const scorched = scorchedOf(world);
  for (let index = 0; index < scorched.length; index++) {
    const cell = scorched[index];
    if (!world.secretCells.mine[cell]) continue;
    // One tick more, since its fuse is counted down in this tick too.
    const mine = primeMine(world, cell, Source.mine + CHAINED, linkTicks(world) + 1);
    events.emit('minePrimed', mine, cell);
  }
}
