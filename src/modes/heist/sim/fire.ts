import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../grid/grid.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { beside } from './geometry.ts';
import { Harm } from './guards.ts';
import { hurt } from './harm.ts';
import { surveyOf } from './survey.ts';
import { Tile } from './tiles.ts';
import { guardAt, type HeistWorld } from './world.ts';

export const FIRE_TURNS = 7;
/** With this many turns left it spreads: at half the player's pace. */
const SPREADS_AT = 5;

/** A guard stamps out the sparks at its own feet. */
export function canIgnite(world: HeistWorld, cell: number): boolean {
  return Boolean(kindAt(world, cell).burns) && !guardAt(world, cell);
}

export function ignite(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (!canIgnite(world, cell)) return;
  setTile(world, cell, Tile.fire);
  world.cells.fireTurns[cell] = FIRE_TURNS;
  events.emit('ignited', NO_ENTITY, cell);
}

/** Puts out a brazier or a fire. */
export function douse(world: HeistWorld, cell: number, events: HeistEvents): void {
  if (!kindAt(world, cell).lightRadius) return;
  setTile(world, cell, world.cells.tile[cell] === Tile.fire ? Tile.ash : Tile.coldBrazier);
  world.cells.fireTurns[cell] = 0;
  events.emit('doused', NO_ENTITY, cell);
}

/** It hurts before it spreads, so a player whom it reaches has a turn to step out. */
export function burn(world: HeistWorld, events: HeistEvents): void {
  const { tile, fireTurns } = world.cells;
  if (tile[world.state.playerCell] === Tile.fire) hurt(world, Harm.fire, NO_ENTITY, events);
  for (const cell of surveyOf(world).lights) {
    if (tile[cell] !== Tile.fire) continue;
    if (fireTurns[cell] > 0) fireTurns[cell]--;
    if (fireTurns[cell] === 0) setTile(world, cell, Tile.ash);
    if (fireTurns[cell] !== SPREADS_AT) continue;
    for (const direction of DIRECTIONS) ignite(world, beside(world, cell, direction), events);
  }
}
