import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { t } from '../../../../text/messages.ts';
import { rewardOf } from '../../sim/mechanics/modifiers.ts';
import { BAD_CAPTION, GOOD_CAPTION, RULE_BANNER_MS } from '../hud/captions.ts';
import { describeMood } from '../route-words.ts';
import { SOUNDS } from '../sounds.ts';
import type { DescentViewContext } from '../view-context.ts';
import { describe } from '../words.ts';
import { captionOverMiner, isFelt, type Reactions, shakeAt } from './reaction.ts';

/** Says what the floor's mood asks, and what its reward gives. */
export function announceMood(context: DescentViewContext): void {
  const { world, scene, captions, mood } = context;
  const reward = rewardOf(world);
  if (reward) captionOverMiner(context, context.miner, () => describe('reward', reward).lore, GOOD_CAPTION);
  if (!mood) return;
  const words = () => describeMood(world, world.state.mood);
  captions.announce(
    () => words().title,
    mood.title,
    () => words().lore,
    RULE_BANNER_MS,
  );
  if (mood.ambience) scene.play(mood.ambience);
}

export const MOOD_REACTIONS: Reactions = {
  tremorBegan(context, _, x, y) {
    const { scene, particles, captions } = context;
    scene.playAt(SOUNDS.tremor, x, y);
    particles.emit(PARTICLES.clod, x, y, 9);
    shakeAt(context, x, y, 2);
    if (isFelt(context, x, y))
      captions.add(scene, 'tremor', () => t('descent-mood-caption.tremor'), BAD_CAPTION, x, y - 14);
  },
  sleepersPaid(context, { detail: gems }) {
    context.scene.play(SOUNDS.unlock);
    captionOverMiner(
      context,
      context.miner,
      () => t('descent-mood-caption.sleepers', { gems }),
      GOOD_CAPTION,
    );
  },
};
