import type { DescentWorld } from '../../world.ts';

/** The clocks of the run and of the floor. They stand still in the shop, unlike `state.tick`. */
export function countTicks({ state }: DescentWorld): void {
  state.playTicks++;
  state.floorTicks++;
}
