// What the monsters' tricks look and sound like. Each that changes the floor says so in a caption.

import type { GameEvent } from '../../../../engine/events.ts';
import { kingDistance } from '../../../../grid/grid.ts';
import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import type { ParticleStyle } from '../../../../scene/effects/particles.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { bombAt } from '../../../../systems/bomb-cells.ts';
import { cellOf } from '../../../../systems/position.ts';
import { t } from '../../../../text/messages.ts';
import { isMonsterShown } from '../../sim/mechanics/sight.ts';
import { TRICKS } from '../animations.ts';
import { BAD_CAPTION, GOOD_CAPTION } from '../hud/captions.ts';
import { SOUNDS } from '../sounds.ts';
import type { DescentViewContext } from '../view-context.ts';
import { startAction } from './monsters.ts';
import { isFelt, type Reactions } from './reaction.ts';

const STEAM: ParticleStyle = { animation: TRICKS.steam, lifeMs: 360, ownLight: 1, bloom: 0.2 };
const RING: ParticleStyle = { animation: TRICKS.echo, lifeMs: 450, ownLight: 1 };
const PUFFS_A_CELL = 2;

type Trick = 'buried' | 'smudged' | 'eaten' | 'caught' | 'digested' | 'swallowed' | 'echoed' | 'blocked';

function playWork(
  context: DescentViewContext,
  { entity, detail: kind }: GameEvent,
  x: number,
  y: number,
): void {
  startAction(context, entity, 'work');
  context.scene.playAt(context.looks.monsters[kind].sounds.work, x, y);
}

/** A monster that cannot be seen or heard gets none, which would give it away. */
function caption(
  context: DescentViewContext,
  { entity }: GameEvent,
  trick: Trick,
  x: number,
  y: number,
): void {
  if (!isFelt(context, x, y) || !isMonsterShown(context.world, entity)) return;
  const style = trick === 'caught' ? GOOD_CAPTION : BAD_CAPTION;
  context.captions.add(
    context.scene,
    `monster ${entity}`,
    () => t(`descent-trick.${trick}`),
    style,
    x,
    y - 4,
  );
}

export const TRICK_REACTIONS: Reactions = {
  mineBuried(context, event, x, y) {
    playWork(context, event, x, y);
    context.particles.emit(PARTICLES.clod, x, y, 14);
    caption(context, event, 'buried', x, y - 16);
  },
  numbersSmudged(context, event, x, y) {
    playWork(context, event, x, y);
    context.particles.emit(PARTICLES.goo, x, y, 16, context.looks.monsters[event.detail].goo);
    caption(context, event, 'smudged', x, y);
  },
  numberWiped(context, _, x, y) {
    context.scene.playAt(SOUNDS.wipe, x, y);
    context.particles.emit(PARTICLES.dust, x, y + 4);
  },
  gemEaten(context, event, x, y) {
    playWork(context, event, x, y);
    context.particles.emit(PARTICLES.shard, x, y, 5);
    caption(context, event, 'eaten', x, y);
  },
  thiefCaught(context, event, x, y) {
    startAction(context, event.entity, 'hurt');
    context.scene.playAt(context.looks.monsters[event.detail].sounds.alert, x, y, 1.3);
    context.particles.emit(PARTICLES.sparkle, x, y);
    caption(context, event, 'caught', x, y);
  },
  gemDigested(context, event, x, y) {
    playWork(context, event, x, y);
    caption(context, event, 'digested', x, y);
  },
  bombSwallowed(context, event, x, y) {
    playWork(context, event, x, y);
    context.particles.emit(PARTICLES.dust, x, y);
    caption(context, event, 'swallowed', x, y);
  },
  bombSpat(context, { entity, cell, detail: kind }, x, y) {
    startAction(context, entity, 'strike');
    context.actionAtMs[bombAt(context.world, cell)] = context.timeMs;
    context.scene.playAt(context.looks.monsters[kind].sounds.work, x, y, 1.5);
  },
  jetSpat(context, { entity, cell, detail: kind }, x, y) {
    const { world } = context;
    const from = cellOf(world, entity);
    const [fromX, fromY] = [pixelX(world, from), pixelY(world, from)];
    const puffs = PUFFS_A_CELL * kingDistance(world, from, cell);
    for (let puff = PUFFS_A_CELL; puff <= puffs; puff++)
      context.particles.emit(
        STEAM,
        fromX + ((x - fromX) * puff) / puffs,
        fromY + ((y - fromY) * puff) / puffs - 1,
      );
    context.scene.playAt(context.looks.monsters[kind].sounds.work, fromX, fromY);
  },
  noiseEchoed(context, event, x, y) {
    playWork(context, event, x, y);
    if (isMonsterShown(context.world, event.entity)) context.particles.emit(RING, x, y - 3);
    caption(context, event, 'echoed', x, y);
  },
  blastBlocked(context, event, x, y) {
    playWork(context, event, x, y);
    context.particles.emit(PARTICLES.spark, x, y, 8);
    caption(context, event, 'blocked', x, y);
  },
  monsterSplit(context, { entity, detail: kind }, x, y) {
    const { sounds, goo } = context.looks.monsters[kind];
    startAction(context, entity, 'appear');
    context.scene.playAt(sounds.work, x, y);
    context.particles.emit(PARTICLES.goo, x, y, 6, goo);
  },
};
