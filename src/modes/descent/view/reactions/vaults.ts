import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { playVaried } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { GOOD_CAPTION } from '../hud/captions.ts';
import { SOUNDS } from '../sounds.ts';
import { shardColour } from './ground.ts';
import { captionOverMiner, isFelt, type Reactions, shakeAt } from './reaction.ts';

/** For vaults, their treasure, and things that roll. */
export const VAULT_REACTIONS: Reactions = {
  moneyTaken(context, { entity: miner, cell, detail: tile }, x, y) {
    const { money } = context.world.tiles.kinds[tile];
    context.scene.playAt(context.looks.tiles[tile].sounds.collect, x, y);
    context.particles.emit(PARTICLES.shard, x, y, 14, shardColour(context, tile, cell));
    captionOverMiner(context, miner, () => t('descent-money', { money }), GOOD_CAPTION);
  },
  vaultShaken(context, { cell, detail: tile }, x, y) {
    context.scene.playAt(SOUNDS.vaultRings, x, y);
    context.particles.emit(PARTICLES.shard, x, y, 10, shardColour(context, tile, cell));
  },
  rollBegan: (context, { detail: tile }, x, y) =>
    playVaried(context, context.looks.tiles[tile].sounds.step, x, y),
  rollEnded(context, _, x, y) {
    playVaried(context, SOUNDS.thud, x, y);
    context.particles.emit(PARTICLES.chip, x, y, 4);
    if (context.scene.isNearView(x, y, 0)) shakeAt(context, x, y, 1.5);
  },
  rollerBroke(context, _, x, y) {
    playVaried(context, SOUNDS.breakRock, x, y);
    context.particles.emit(PARTICLES.rockRubble, x, y);
    context.particles.emit(PARTICLES.chip, x, y, 10);
  },
  rollerSank(context, { detail: filled }, x, y) {
    const { terrain } = context.world.tiles.kinds[filled].look;
    playVaried(context, terrain === 'lava' ? SOUNDS.sizzle : SOUNDS.thud, x, y);
    context.particles.emit(terrain === 'water' ? PARTICLES.splash : PARTICLES.smoke, x, y, 4);
    context.particles.emit(PARTICLES.rockRubble, x, y);
  },
  monsterCrushed(context, _, x, y) {
    playVaried(context, SOUNDS.thud, x, y);
    if (isFelt(context, x, y))
      context.captions.add(context.scene, 'monster', () => t('descent-crushed'), GOOD_CAPTION, x, y);
  },
};
