import { cellOf } from '../../../../systems/position.ts';
import { isBurning } from '../../../../systems/spread-blasts.ts';
import { recordDowning } from '../fighters.ts';
import { type ArenaEvents, type ArenaWorld, Life, Power } from '../world.ts';

/** `bySeats` has a bit for each seat whose flame it was. Only the living have a Walker. */
export function knockOut(world: ArenaWorld, fighter: number, bySeats: number, events: ArenaEvents): void {
  if (world.isPredicted) return;
  const { Fighter, Walker } = world.components;
  Fighter.lives[fighter] = 0;
  Fighter.life[fighter] = Life.dead;
  world.entities.remove(fighter, Walker);
  recordDowning(world, fighter, bySeats, events);
}

export function burnFighters(world: ArenaWorld, events: ArenaEvents): void {
  const { Fighter, Walker, Kit } = world.components;
  for (const fighter of world.entities.inIdOrder(Walker)) {
    const cell = cellOf(world, fighter);
    if (Fighter.life[fighter] === Life.invulnerable) {
      Fighter.lifeTicks[fighter]--;
      if (Fighter.lifeTicks[fighter] === 0) Fighter.life[fighter] = Life.vulnerable;
    } else if (isBurning(world, cell) && Kit.powers[fighter] & Power.shield && !world.isPredicted) {
      Kit.powers[fighter] &= ~Power.shield;
      Fighter.life[fighter] = Life.invulnerable;
      Fighter.lifeTicks[fighter] = world.rules.safeTicks;
      events.emit('shieldBroke', fighter, cell);
    } else if (isBurning(world, cell)) {
      knockOut(world, fighter, world.cells.burntBy[cell], events);
    }
  }
}
