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
import { standingMiners, thrownDecoys } from '../sim/queries.ts';
import { playAmbience } from './floor/weather.ts';
import { BLAST_REACTIONS } from './reactions/blasts.ts';
import { GROUND_REACTIONS } from './reactions/ground.ts';
import { GUARDIAN_REACTIONS } from './reactions/guardians.ts';
import { MINER_REACTIONS } from './reactions/miner.ts';
import { MONSTER_REACTIONS } from './reactions/monsters.ts';
import { MOOD_REACTIONS } from './reactions/moods.ts';
import { PARTY_REACTIONS, playHatchCount } from './reactions/party.ts';
import { RELIC_REACTIONS } from './reactions/relics.ts';
import { TRICK_REACTIONS } from './reactions/tricks.ts';
import { VAULT_REACTIONS } from './reactions/vaults.ts';
import { SOUNDS } from './sounds.ts';
import type { DescentViewContext } from './view-context.ts';

const FOOTSTEP_TICKS = 14;
const RATTLE_TICKS = 40;

const REACTIONS = {
  ...GROUND_REACTIONS,
  ...VAULT_REACTIONS,
  ...BLAST_REACTIONS,
  ...MINER_REACTIONS,
  ...MONSTER_REACTIONS,
  ...TRICK_REACTIONS,
  ...GUARDIAN_REACTIONS,
  ...PARTY_REACTIONS,
  ...MOOD_REACTIONS,
  ...RELIC_REACTIONS,
};

/** Events that concern one player only: their captions and sounds have no position. */
// biome-ignore format: a list of names
const PERSONAL_EVENTS: readonly string[] = [
  'bumped', 'heldBack', 'defuseRefused', 'bombGained', 'bombRefused', 'torchTaken', 'hatDented', 'healed',
  'lampRestored', 'powerRefused', 'powerReady', 'purchaseRefused', 'cursorMoved',
] satisfies DescentEvent[];

export function isForAnotherMiner({ followed }: DescentViewContext, { kind, entity }: GameEvent): boolean {
  return !followed.includes(entity) && PERSONAL_EVENTS.includes(kind);
}

export function react(context: DescentViewContext, event: GameEvent): void {
  REACTIONS[event.kind as DescentEvent]?.(
    context,
    event,
    pixelX(context.world, event.cell),
    pixelY(context.world, event.cell),
  );
}

function playFootstep(context: DescentViewContext, miner: number): void {
  const { world, tweens } = context;
  if (!tweens.hasMoved(miner)) return;
  const tile = world.cells.tile[cellOf(world, miner)];
  playVaried(context, context.looks.tiles[tile].sounds.step, tweens.x(miner), tweens.y(miner));
  if (world.tiles.kinds[tile].look.terrain === 'water')
    context.particles.emit(PARTICLES.splash, tweens.x(miner), tweens.y(miner) + 5);
}

/** Call once a tick. Repeats the sounds of footsteps, fuses and decoys. */
export function playLoopingSounds(context: DescentViewContext): void {
  const { world } = context;
  const { tick, phase } = world.state;
  if (phase !== Phase.floor) return;
  if (tick % FOOTSTEP_TICKS === 0) for (const miner of standingMiners(world)) playFootstep(context, miner);
  playHatchCount(context);
  playAmbience(context);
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
