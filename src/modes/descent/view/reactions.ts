import type { GameEvent } from '../../../engine/events.ts';
import { hissFuses } from '../../../scene/effects/bombs.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { playVaried } from '../../../scene/view-context.ts';
import { cellOf } from '../../../systems/position.ts';
import type { DescentEvent } from '../sim/events.ts';
import { Tile } from '../sim/tiles.ts';
import { MINER, Phase } from '../sim/world.ts';
import { BLAST_REACTIONS } from './reactions/blasts.ts';
import { GROUND_REACTIONS } from './reactions/ground.ts';
import { MINER_REACTIONS } from './reactions/miner.ts';
import { MONSTER_REACTIONS } from './reactions/monsters.ts';
import { SOUNDS } from './sounds.ts';
import type { DescentViewContext } from './view-context.ts';

const FOOTSTEP_TICKS = 14;
const RATTLE_TICKS = 40;

const REACTIONS = { ...GROUND_REACTIONS, ...BLAST_REACTIONS, ...MINER_REACTIONS, ...MONSTER_REACTIONS };

export function react(context: DescentViewContext, event: GameEvent): void {
  REACTIONS[event.kind as DescentEvent]?.(
    context,
    event,
    pixelX(context.world, event.cell),
    pixelY(context.world, event.cell),
  );
}

/** The sounds that go on for as long as something does: footsteps, fuses and the decoy. */
export function keepTime(context: DescentViewContext): void {
  const { world, tweens } = context;
  const { tick, phase, decoyTicks, decoyCell } = world.state;
  if (phase === Phase.shop) return;
  if (tick % FOOTSTEP_TICKS === 0 && tweens.hasMoved(MINER)) {
    const isWading = world.cells.tile[cellOf(world, MINER)] === Tile.water;
    playVaried(context, isWading ? SOUNDS.wade : SOUNDS.step, tweens.x(MINER), tweens.y(MINER));
    if (isWading) context.particles.emit(PARTICLES.splash, tweens.x(MINER), tweens.y(MINER) + 5);
  }
  if (decoyTicks % RATTLE_TICKS === 1 && decoyTicks > 1)
    playVaried(context, SOUNDS.decoyRattle, pixelX(world, decoyCell), pixelY(world, decoyCell));
  hissFuses(context);
}
