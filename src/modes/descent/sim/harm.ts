import { isBurning } from '../../../systems/blast.ts';
import { areTouching, CELL, cellOf } from '../../../systems/position.ts';
import { despawnStrider } from '../../../systems/stride.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { MONSTERS } from './monsters.ts';
import { type DescentEvents, type DescentWorld, MINER, Mood } from './world.ts';

// The values of `state.hurtBy`. A monster's is BY_MONSTER plus its kind.
const UNHURT = 0;
const BY_BLAST = 1;
const BY_TRAP = 2;
const BY_MONSTER = 3;

/** Less than the sprites' overlap, so that a near miss is a miss; more than half, so no corner of a cell is safe. */
const TOUCH_REACH = (CELL * 5) / 8;

/** What last hurt the miner: `blast`, `spikes` or a monster's name. */
export function causeOfHarm(world: DescentWorld): string {
  const { hurtBy } = world.state;
  if (hurtBy >= BY_MONSTER) return MONSTERS[hurtBy - BY_MONSTER].name;
  return hurtBy === BY_BLAST ? 'blast' : 'spikes';
}

export function harmMonsters(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Strider, Health } = world.components;
  for (const eid of world.entities.inIdOrder(Monster)) {
    if (isRecovering(world, eid) || hazardUnder(world, eid, Strider.flies[eid] === 1) === UNHURT) continue;
    Health.hearts[eid]--;
    // Long enough that one blast is one hit.
    Health.safeTicks[eid] = world.rules.flameTicks + world.rules.blastRange;
    const isKilled = Health.hearts[eid] === 0;
    events.emit(isKilled ? 'monsterKilled' : 'monsterHurt', eid, cellOf(world, eid), Monster.kind[eid]);
    if (!isKilled) continue;
    despawnStrider(world, eid);
    world.state.kills++;
    world.state.score += world.rules.killScore;
  }
}

export function harmMiner(world: DescentWorld, events: DescentEvents): void {
  const { Health } = world.components;
  if (isRecovering(world, MINER)) return;
  const cause = hazardUnder(world, MINER, false) || takeBite(world);
  if (cause === UNHURT) return;
  Health.hearts[MINER]--;
  Health.safeTicks[MINER] = world.rules.safeTicks;
  world.state.hurtBy = cause;
  events.emit('minerHurt', MINER, cellOf(world, MINER));
}

/** Counts down the safe time that follows a hit. */
function isRecovering(world: DescentWorld, eid: number): boolean {
  const { safeTicks } = world.components.Health;
  if (safeTicks[eid] === 0) return false;
  safeTicks[eid]--;
  return true;
}

function hazardUnder(world: DescentWorld, eid: number, flies: boolean): number {
  const cell = cellOf(world, eid);
  if (isBurning(world, cell)) return BY_BLAST;
  return !flies && kindAt(world, cell).harmful ? BY_TRAP : UNHURT;
}

/** A monster that bites stands still afterwards, so that one mistake does not cost every heart. */
function takeBite(world: DescentWorld): number {
  const { Monster } = world.components;
  for (const eid of world.entities.inIdOrder(Monster)) {
    if (!areTouching(world, MINER, eid, TOUCH_REACH)) continue;
    if (Monster.mood[eid] !== Mood.charging) Monster.pauseTicks[eid] = world.rules.safeTicks;
    return BY_MONSTER + Monster.kind[eid];
  }
  return UNHURT;
}
