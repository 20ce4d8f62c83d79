import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { areTouching, CELL, cellOf } from '../../../../../systems/position.ts';
import { Curse } from '../../components.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const TOUCH_REACH = (CELL * 3) / 4;
/** Keeps a curse from passing straight back. */
const COOLDOWN_TICKS = 60;

// Cursed is not a term, because a curse that is passed on counts down for its new bearer in the same loop.
const possibleBearers = defineQuery(({ Position, CurseCooldown, Out }: ArenaComponents) => [
  Position,
  CurseCooldown,
  Not(Out),
]);

/** A curse wears off, or leaves its bearer for the first uncursed fighter that he touches. */
export function spreadCurses(world: ArenaWorld, events: ArenaEvents): void {
  const { Cursed, CurseCooldown } = world.components;
  for (const bearer of possibleBearers(world)) {
    if (CurseCooldown.ticks[bearer] > 0) CurseCooldown.ticks[bearer]--;
    if (Cursed.kind[bearer] === Curse.none) continue;
    Cursed.ticks[bearer]--;
    const isPassedOn = CurseCooldown.ticks[bearer] === 0 && passCurseOn(world, bearer, events);
    if (isPassedOn || Cursed.ticks[bearer] === 0) world.entities.remove(bearer, Cursed);
  }
}

/** Returns false if the bearer touches nobody who could take it. */
function passCurseOn(world: ArenaWorld, bearer: number, events: ArenaEvents): boolean {
  const { Cursed, CurseCooldown } = world.components;
  for (const other of possibleBearers(world)) {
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
