import { explode } from '../../../../scene/effects/bombs.ts';
import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { headingStyle } from '../../../../scene/text/text.ts';
import { shakeScreen } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { BAD_CAPTION } from '../hud/captions.ts';
import { SOUNDS } from '../sounds.ts';
import { shardColour } from './ground.ts';
import { captionOverMiner, isFelt, noteRate, playFor, type Reaction, type Reactions } from './reaction.ts';

const CHAIN = headingStyle(Colour.yellow, Colour.orange);
/** Keeps the count clear of the captions over the miner, who is seldom far from the first blast. */
const CHAIN_DROP_PIXELS = 40;
const SHAKE = { least: 3.5, perLink: 0.4, most: 7 };

/** Each link of a chain is a note higher, and rumbles a little harder. */
const blast: Reaction = (context, { detail: links }, x, y) => {
  const isNear = isFelt(context, x, y);
  explode(context, x, y, isNear ? Math.min(SHAKE.most, SHAKE.least + SHAKE.perLink * (links - 1)) : 0);
  if (links < 2 || !isNear) return;
  context.scene.play(SOUNDS.chainLink, noteRate(links - 2));
  // A caption that jumped from link to link would flicker over the fire.
  context.captions.update(
    context.scene,
    'chain',
    () => t('descent-caption.chain', { links }),
    CHAIN,
    x,
    y + CHAIN_DROP_PIXELS,
  );
  shakeScreen(context, 0, 25);
};

export const BLAST_REACTIONS: Reactions = {
  bombLaid: (context, _, x, y) => context.scene.playAt(SOUNDS.bombDrop, x, y),
  bombRefused(context, { entity: miner }) {
    context.scene.play(SOUNDS.noBomb);
    if (context.world.components.Inventory.bombs[miner] === 0)
      captionOverMiner(context, miner, () => t('descent-caption.no-bombs'), BAD_CAPTION);
  },
  bombKicked: (context, _, x, y) => context.scene.playAt(SOUNDS.kickBomb, x, y),
  plunged: (context, { entity: miner }) => playFor(context, miner, SOUNDS.mineClick),
  minePrimed: (context, _, x, y) => context.scene.playAt(SOUNDS.mineClick, x, y),
  detonated: blast,
  mineBlew: blast,
  scorched(context, { cell, detail: tile }, x, y) {
    const { particles } = context;
    const { worth, solid, holdsRelic, look } = context.world.tiles.kinds[tile];
    if (worth) particles.emit(PARTICLES.shard, x, y, 6, shardColour(context, tile, cell));
    if (holdsRelic) {
      particles.emit(PARTICLES.shard, x, y, 18, shardColour(context, tile, cell));
      context.scene.playAt(SOUNDS.glassBreaks, x, y);
      if (isFelt(context, x, y))
        context.captions.add(context.scene, 'reliquary', () => t('descent-shattered'), BAD_CAPTION, x, y);
    }
    if (!solid) return;
    particles.emit(look.isStony ? PARTICLES.rockRubble : PARTICLES.dirtRubble, x, y);
    particles.emit(look.isStony ? PARTICLES.chip : PARTICLES.clod, x, y, 6);
  },
};
