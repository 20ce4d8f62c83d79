import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { playVaried } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { BAD_CAPTION, GOOD_CAPTION } from '../hud/captions.ts';
import { describePair, describeRelic } from '../relic-words.ts';
import { SOUNDS } from '../sounds.ts';
import { type DescentViewContext, isParty, nameOf } from '../view-context.ts';
import { titleOf } from '../words.ts';
import { isFelt, playFor, type Reactions, soundReaction } from './reaction.ts';

/** Keeps a sum of gems clear of the captions over the miner. */
const GEMS_DROP_PIXELS = 34;

/** In a party, a card's title says whose it is. */
function titleFor(context: DescentViewContext, miner: number, title: string): string {
  return isParty(context.world)
    ? t('labelled-value', { label: nameOf(context, miner), value: title })
    : title;
}

function showRelicCard(context: DescentViewContext, miner: number, row: number): void {
  const relic = context.world.tables.relics[row];
  context.captions.showCard(
    () => titleFor(context, miner, titleOf('relic', relic)),
    () => describeRelic(relic).lore,
    context.looks.relics[row].picture,
  );
}

export const RELIC_REACTIONS: Reactions = {
  relicBought(context, { entity: miner, detail: row }) {
    context.scene.play(context.looks.relics[row].buySound);
    // For a spectator, who is not shown the shop.
    showRelicCard(context, miner, row);
  },
  relicFound(context, { entity: miner, detail: row }, x, y) {
    playFor(context, miner, SOUNDS.relicFound);
    context.particles.emit(PARTICLES.shard, x, y, 16, Colour.pink);
    showRelicCard(context, miner, row);
  },
  pairMade(context, { entity: miner, detail: row }) {
    const pair = context.world.tables.pairs[row];
    playFor(context, miner, SOUNDS.pairMade);
    context.captions.showCard(
      () => t('descent-pairing.title', { pair: titleOf('pair', pair) }),
      () => describePair(pair).lore,
      context.looks.pairs[row].picture,
    );
  },
  shopRerolled: soundReaction(SOUNDS.reroll),
  gemsEarned(context, { detail: gems }, x, y) {
    if (!isFelt(context, x, y)) return;
    playVaried(context, SOUNDS.coins, x, y);
    const words = () => t('descent-purse-change.earned', { gems });
    context.captions.add(context.scene, 'purse', words, GOOD_CAPTION, x, y + GEMS_DROP_PIXELS);
  },
  gemsSpilt(context, { detail: gems }, x, y) {
    context.scene.playAt(SOUNDS.coins, x, y, 0.6);
    context.particles.emit(PARTICLES.shard, x, y, Math.min(20, 2 * gems), Colour.ice);
    const words = () => t('descent-purse-change.spilt', { gems });
    context.captions.add(context.scene, 'purse', words, BAD_CAPTION, x, y + GEMS_DROP_PIXELS);
  },
};
