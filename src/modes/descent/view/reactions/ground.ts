import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import type { ParticleStyle } from '../../../../scene/effects/particles.ts';
import { Colour } from '../../../../scene/palette.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { playVaried } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { numberUnderfoot } from '../../sim/mechanics/miner.ts';
import { GEAR } from '../animations.ts';
import { variantAt } from '../floor/terrain.ts';
import { BAD_CAPTION, GOOD_CAPTION } from '../hud/captions.ts';
import { SOUNDS } from '../sounds.ts';
import type { DescentViewContext } from '../view-context.ts';
import { captionOverMiner, noteRate, playFor, type Reactions, shakeAt } from './reaction.ts';

const STREAK = { ms: 3000, highestNote: 5 };
const LIFTED_MINE: ParticleStyle = { animation: GEAR.mine, lifeMs: 380, lift: 150, ownLight: 1 };
const ROOF: ParticleStyle = {
  animation: GEAR['falling-rock'],
  lifeMs: 500,
  speed: 45,
  lift: 120,
  ownLight: 0.8,
};

export function shardColour({ looks }: DescentViewContext, tile: number, cell: number): number {
  const { shards } = looks.tiles[tile];
  return shards[variantAt(cell, shards.length)];
}

export const GROUND_REACTIONS: Reactions = {
  swung: (context, _, x, y) => playVaried(context, SOUNDS.swing, x, y),
  bumped: (context, _, x, y) => playVaried(context, SOUNDS.clank, x, y),
  dug(context, { entity: miner, detail: tile }, x, y) {
    playVaried(context, context.looks.tiles[tile].sounds.dig, x, y);
    context.particles.emit(
      context.world.tiles.kinds[tile].look.isStony ? PARTICLES.chip : PARTICLES.clod,
      x,
      y,
      7,
    );
    context.particles.emit(PARTICLES.dust, x, y);
    if (context.followed.includes(miner)) context.camera.shake(0.6);
  },
  collected(context, { entity: miner, cell, detail: tile }, x, y) {
    const { scene, particles } = context;
    const { isCracked, worth } = context.world.tiles.kinds[tile];
    context.gemStreak = context.timeMs - context.gemAtMs < STREAK.ms ? context.gemStreak + 1 : 0;
    context.gemAtMs = context.timeMs;
    const rate = isCracked ? 0.5 : worth > 1 ? 1 : noteRate(Math.min(context.gemStreak, STREAK.highestNote));
    scene.playAt(context.looks.tiles[tile].sounds.collect, x, y, rate);
    particles.emit(PARTICLES.shard, x, y, worth > 1 ? 20 : 8, shardColour(context, tile, cell));
    particles.emit(PARTICLES.sparkle, x, y - 14);
    if (worth > 1)
      captionOverMiner(
        context,
        miner,
        () => (isCracked ? t('descent-caption.cracked', { worth }) : `+${worth}`),
        isCracked ? BAD_CAPTION : GOOD_CAPTION,
      );
  },
  defused(context, { entity: miner, detail: multiplier }, x, y) {
    context.scene.playAt(SOUNDS.defuse, x, y, noteRate(Math.max(0, multiplier - 2) >> 1));
    context.particles.emit(LIFTED_MINE, x, y);
    context.particles.emit(PARTICLES.clod, x, y, 5);
    context.particles.emit(PARTICLES.sparkle, x, y - 10);
    captionOverMiner(context, miner, () => t('descent-caption.defused'), GOOD_CAPTION);
  },
  bombGained(context, { entity: miner }) {
    context.bombAtMs[miner] = context.timeMs;
    captionOverMiner(context, miner, () => t('descent-caption.bomb-gained'), GOOD_CAPTION);
  },
  defuseRefused(context, { entity: miner }) {
    context.scene.play(SOUNDS.refuse);
    const isOnNumber = numberUnderfoot(context.world, miner) > 0;
    const key = isOnNumber ? 'descent-caption.face-dirt' : 'descent-caption.stand-on-number';
    captionOverMiner(context, miner, () => t(key), BAD_CAPTION);
  },
  roofFell(context, { entity: miner }, x, y) {
    playFor(context, miner, SOUNDS.roofFall);
    context.particles.emit(ROOF, x, y - 8, 5);
    context.particles.emit(PARTICLES.smoke, x, y, 3);
    shakeAt(context, x, y, 4);
  },
  mineDug(context, { entity: miner }, x, y) {
    playFor(context, miner, SOUNDS.mineClick);
    shakeAt(context, x, y, 1, 120);
  },
  torchTaken(context, { entity: miner }) {
    context.scene.play(SOUNDS.torchTaken);
    captionOverMiner(context, miner, () => t('descent-caption.brighter-lamp'), GOOD_CAPTION);
  },
  torchLit(context, _, x, y) {
    context.scene.playAt(SOUNDS.torchTaken, x, y);
    context.particles.emit(PARTICLES.spark, x, y - 8, 5);
  },
  teleported({ scene, particles, world }, { detail: from }, x, y) {
    scene.playAt(SOUNDS.ring, pixelX(world, from), pixelY(world, from));
    particles.emit(PARTICLES.shard, pixelX(world, from), pixelY(world, from), 10, Colour.pink);
    particles.emit(PARTICLES.shard, x, y, 10, Colour.pink);
  },
  noise: ({ ripples, timeMs }, { cell, detail: reach }) => ripples.add(cell, reach, timeMs),
};
