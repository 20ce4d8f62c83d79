import { percentOf } from '../../../core/numbers.ts';
import type { EventSink } from '../../../engine/events.ts';
import { isWithin, NO_CELL, shifted } from '../../../grid/grid.ts';
import { burnFusesWithDelay, burningBombs, type FuseEvent } from '../../../systems/burn-fuses.ts';
import { crumbleTiles } from '../../../systems/crumble-tiles.ts';
import { cellOf } from '../../../systems/position.ts';
import { burnCell, isBurning, scorchedOf, spreadingBlasts } from '../../../systems/spread-blasts.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import { gainBomb } from './bombs.ts';
import { CHAINED, isMine, Source, sourceOf } from './causes.ts';
import type { DescentEvents } from './events.ts';
import { primeMine } from './mines.ts';
import { makeNoise } from './noise.ts';
import { effectsOf } from './relics.ts';
import { addScore } from './score.ts';
import { Tile } from './tiles.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

const STUN_TICKS = 150;
/** Descent tells of each blast itself, with its place in the chain. */
const UNHEARD: EventSink<FuseEvent> = { emit() {} };

function linkTicks(world: DescentWorld): number {
  return Math.ceil((world.rules.chainTicks * 100) / (100 + effectsOf(world).chainPercent));
}

/** Fills out each mine's cross to a square. */
export function burnCorners(world: DescentWorld): void {
  const { Blast } = world.components;
  const blasts = spreadingBlasts(world);
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    const age = Blast.ageTicks[eid];
    if (!isMine(Blast.cause[eid]) || age < 2 || age > world.rules.flameTicks + 1) continue;
    for (let corner = 0; corner < 4; corner++) {
      const cell = shifted(world, cellOf(world, eid), corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
      if (cell !== NO_CELL) burnCell(world, cell, Blast.cause[eid]);
    }
  }
}

/** Breaks what the flames have reached, and primes the mines in it. */
export function scorch(world: DescentWorld, events: DescentEvents): void {
  const scorched = scorchedOf(world);
  for (let index = 0; index < scorched.length; index++) {
    const cell = scorched[index];
    if (world.secretCells.mine[cell])
      events.emit('minePrimed', primeMine(world, cell, Source.mine + CHAINED, linkTicks(world) + 1), cell);
  }
  crumbleTiles(world, events);
}

export function detonate(world: DescentWorld, events: DescentEvents): void {
  const { state } = world;
  const { Fuse, Blast } = world.components;
  const bombs = burningBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    if (isBurning(world, cellOf(world, bombs[index]))) Fuse.cause[bombs[index]] |= CHAINED;
  }
  if (bombs.length > 0) burnFusesWithDelay(world, UNHEARD, linkTicks(world));
  for (let index = 0; index < bombs.length; index++) {
    if (world.entities.has(bombs[index], Blast)) announce(world, bombs[index], events);
  }
  if (state.chainTicks === 0 || --state.chainTicks > 0) return;
  if (state.chainLength > 1) events.emit('chainEnded', MINER, cellOf(world, MINER), state.chainLength);
  state.chainLength = 0;
}

function announce(world: DescentWorld, blast: number, events: DescentEvents): void {
  const { state, rules } = world;
  const cause = world.components.Blast.cause[blast];
  const cell = cellOf(world, blast);
  const { chainPercent, refundChain, stunRadius } = effectsOf(world);
  // Blasts that overlap in time share one count, but only those that a flame set off add to it.
  const isLink = cause >= CHAINED;
  state.chainLength = Math.max(1, state.chainLength) + (isLink ? 1 : 0);
  state.chainTicks = rules.flameTicks + 2 * rules.chainTicks;
  state.longestChain = Math.max(state.longestChain, state.chainLength);
  events.emit(isMine(cause) ? 'mineBlew' : 'detonated', blast, cell, isLink ? state.chainLength : 1);
  if (isLink) {
    addScore(world, 'chainScore', percentOf(rules.chainScore * (state.chainLength - 1), 100 + chainPercent));
    if (state.chainLength === refundChain) gainBomb(world, events);
  }
  // A mine's own rubble would smother it.
  if (isMine(cause) && kindAt(world, cell).solid) setTile(world, cell, Tile.floor);
  makeNoise(world, cell, rules.blastNoise, events);
  if (stunRadius > 0 && sourceOf(cause) === Source.miner) stunAround(world, cell, stunRadius, events);
}

function stunAround(world: DescentWorld, cell: number, radius: number, events: DescentEvents): void {
  const { Monster } = world.components;
  for (const eid of world.entities.inIdOrder(Monster)) {
    if (!isWithin(world, cell, cellOf(world, eid), radius)) continue;
    Monster.mood[eid] = Mood.dazed;
    Monster.pauseTicks[eid] = STUN_TICKS;
    events.emit('monsterStunned', eid, cellOf(world, eid), Monster.kind[eid]);
  }
}
