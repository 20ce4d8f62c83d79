// Turns the simulation's events into sounds, particles, captions and screen shake. The files in reactions/ hold
// one handler for each kind of event.

import type { GameEvent } from '../../../engine/events.ts';
import { hissFuses } from '../../../scene/effects/bombs.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { playVaried } from '../../../scene/view-context.ts';
import { cellOf } from '../../../systems/position.ts';
import { Phase } from '../sim/components.ts';
import type { DescentEvent } from '../sim/events.ts';
import { thrownDecoys } from '../sim/queries.ts';
import { BLAST_REACTIONS } from './reactions/blasts.ts';
import { GROUND_REACTIONS } from './reactions/ground.ts';
import { MINER_REACTIONS } from './reactions/miner.ts';
import { MONSTER_REACTIONS } from './reactions/monsters.ts';
import { SOUNDS } from './sounds.ts';
import type { DescentViewContext } from './view-context.ts';

const FOOTSTEP_TICKS = 14;
const RATTLE_TICKS = 40;

const REACTIONS = { ...GROUND_REACTIONS, ...BLAST_REACTIONS, ...MINER_REACTIONS, ...MONSTER_REACTIONS };

/** Events that concern one player only: their captions and sounds have no position. */
// biome-ignore format: a list of names
const PERSONAL_EVENTS: readonly string[] = [
  'bumped', 'heldBack', 'defuseRefused', 'bombGained', 'bombRefused', 'torchTaken', 'minerHurt', 'hatDented', 'healed',
  'lampRestored', 'powerRefused', 'powerReady', 'purchaseRefused',
] satisfies DescentEvent[];

export function isForAnotherMiner(
  { world, miner }: DescentViewContext,
  { kind, entity, cell }: GameEvent,
): boolean {
  // This event's entity is the moth, so the miner is found by his cell.
  if (kind === 'lampDimmed') return cell !== cellOf(world, miner);
  return entity !== miner && PERSONAL_EVENTS.includes(kind);
}

export function react(context: DescentViewContext, event: GameEvent): void {
  REACTIONS[event.kind as DescentEvent]?.(
    context,
    event,
    pixelX(context.world, event.cell),
    pixelY(context.world, event.cell),
  );
}

/** Call once a tick. Repeats the sounds of footsteps, fuses and decoys. */
export function playLoopingSounds(context: DescentViewContext): void {
  const { world, tweens } = context;
  const { tick, phase } = world.state;
  if (phase !== Phase.floor) return;
  if (tick % FOOTSTEP_TICKS === 0 && tweens.hasMoved(context.miner)) {
    const tile = world.cells.tile[cellOf(world, context.miner)];
    const isWading = world.tiles.kinds[tile].look.terrain === 'water';
    playVaried(
      context,
      context.looks.tiles[tile].sounds.step,
      tweens.x(context.miner),
      tweens.y(context.miner),
    );
    if (isWading)
      context.particles.emit(PARTICLES.splash, tweens.x(context.miner), tweens.y(context.miner) + 5);
  }
  const decoys = thrownDecoys(world);
  for (let index = 0; index < decoys.length; index++) {
    const decoy = decoys[index];
    const ticks = world.components.Lifetime.ticks[decoy];
    const cell = cellOf(world, decoy);
    if (ticks % RATTLE_TICKS === 1 && ticks > 1)
      playVaried(context, SOUNDS.decoyRattle, pixelX(world, cell), pixelY(world, cell));
  }
  hissFuses(context);
}
