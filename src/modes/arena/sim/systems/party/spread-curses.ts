import { areTouching, CELL, cellOf } from '../../../../../systems/position.ts';
import { Curse } from '../../components.ts';
import { walkingFighters } from '../../fighters.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

const TOUCH_REACH = (CELL * 3) / 4;
/** Keeps a curse from passing straight back. */
const COOLDOWN_TICKS = 60;

/**
 * A curse wears off, or leaves its bearer for the first uncursed fighter that he touches. The loop is over all
 * fighters, not only the Cursed, because a curse that is passed on can count down again in the same tick.
 */
export function spreadCurses(world: ArenaWorld, events: ArenaEvents): void {
  const { Cursed, CurseCooldown } = world.components;
  const fighters = walkingFighters(world);
  for (let index = 0; index < fighters.length; index++) {
    const bearer = fighters[index];
    if (CurseCooldown.ticks[bearer] > 0) CurseCooldown.ticks[bearer]--;
    if (Cursed.kind[bearer] === Curse.none) continue;
    if (Cursed.ticks[bearer] > 0) Cursed.ticks[bearer]--;
    const isPassedOn = CurseCooldown.ticks[bearer] === 0 && passCurseOn(world, bearer, events);
    if (isPassedOn || Cursed.ticks[bearer] === 0) world.entities.remove(bearer, Cursed);
  }
}

/** Returns false if the bearer touches nobody who could take it. */
function passCurseOn(world: ArenaWorld, bearer: number, events: ArenaEvents): boolean {
  const { Cursed, CurseCooldown } = world.components;
  for (const other of walkingFighters(world)) {
    if (Cursed.kind[other] !== Curse.none || !areTouching(world, bearer, other, TOUCH_REACH)) continue;
    giveCurse(world, other, Cursed.kind[bearer], events);
    CurseCooldown.ticks[other] = COOLDOWN_TICKS;
    return true;
  }
  return false;
}

/** An online client's prediction gives none, since only the server knows which curse a pick-up holds. */
export function giveCurse(world: ArenaWorld, fighter: number, curse: number, events: ArenaEvents): void {
  if (world.isPrediction) return;
  const { Cursed } = world.components;
  world.entities.add(fighter, Cursed);
  Cursed.kind[fighter] = curse;
  Cursed.ticks[fighter] = world.rules.curseTicks;
  events.emit('cursed', fighter, cellOf(world, fighter), curse);
}
