import type { DescentWorld } from '../world.ts';

/** It cannot drop a bomb, bury a mine or smudge a number until the time is up. */
export function startReloading(world: DescentWorld, monster: number, ticks: number): void {
  const { Reloading } = world.components;
  if (ticks > 0) world.entities.add(monster, Reloading);
  Reloading.ticks[monster] = ticks;
}
