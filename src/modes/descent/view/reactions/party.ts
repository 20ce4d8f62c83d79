import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { t } from '../../../../text/messages.ts';
import { BAD_CAPTION, GOOD_CAPTION } from '../hud/captions.ts';
import { SEAT_COLOURS } from '../party/seats.ts';
import { withChosenSign } from '../route-words.ts';
import { SOUNDS } from '../sounds.ts';
import { type DescentViewContext, heroLookOf, nameOf, seatOf } from '../view-context.ts';
import { captionOverMiner, noteRate, playFor, type Reactions } from './reaction.ts';

const BODY_MS = 1400;
/** The count's last seconds are a note higher each. */
const RISING_SECONDS = 4;

/** Call once a tick. */
export function playHatchCount({ world: { state, rules }, scene }: DescentViewContext): void {
  if (state.hatchTicks === 0 || state.hatchTicks % rules.ticksPerSecond !== 0) return;
  scene.play(SOUNDS.tick, noteRate(Math.max(0, RISING_SECONDS - state.hatchTicks / rules.ticksPerSecond)));
}

export const PARTY_REACTIONS: Reactions = {
  minerDown(context, { entity: miner }, x, y) {
    const { die, sounds } = heroLookOf(context, miner);
    const count = context.world.rules.revivingDefusals;
    context.actionAtMs[miner] = context.timeMs;
    context.scene.play(sounds.die);
    // The lantern flies off at once, so his fall is left behind as a particle.
    context.particles.emit(
      { animation: die, lifeMs: BODY_MS, ownLight: 0.95, depth: Depth.standing + y },
      x,
      y,
    );
    // With no friend at this screen, the advice says it all.
    if (context.followed.length === 1 && miner === context.miner) return;
    context.captions.announce(
      () => t('descent-party-down', { name: nameOf(context, miner) }),
      GOLD_HEADING,
      () => t('descent-party-revival', { count }),
    );
  },
  minerStunned(context, { entity: miner }, x, y) {
    playFor(context, miner, SOUNDS.stunned);
    context.particles.emit(PARTICLES.hit, x, y - 6);
    context.particles.emit(PARTICLES.dust, x, y + 4);
    captionOverMiner(context, miner, () => t('descent-party.stunned'), BAD_CAPTION);
  },
  bellRang(context, { entity: miner }, x, y) {
    playFor(context, miner, SOUNDS.bell);
    context.particles.emit(PARTICLES.shard, x, y, 8, Colour.yellow);
  },
  cellMarked: ({ scene }, { detail: isSet }, x, y) => scene.playAt(SOUNDS.tick, x, y, isSet ? 2 : 1.5),
  lanternBrightened(context, { entity: miner, detail: count }, x, y) {
    playFor(context, miner, SOUNDS.powerReady);
    context.particles.emit(PARTICLES.sparkle, x, y - 8);
    captionOverMiner(context, miner, () => t('descent-party.defusals-left', { count }), GOOD_CAPTION);
  },
  minerRevived(context, { entity: miner }, x, y) {
    context.scene.play(SOUNDS.revived);
    context.particles.emit(PARTICLES.shard, x, y, 18, SEAT_COLOURS[seatOf(context.world, miner)]);
    const words = () => t('descent-party.revived', { name: nameOf(context, miner) });
    // He comes back beside the defuser, whose own caption is above.
    if (context.scene.isNearView(x, y, 0))
      context.captions.add(context.scene, `revived ${miner}`, words, GOOD_CAPTION, x, y + 36 + 9 * miner);
  },
  hatchCountBegan(context, { entity: miner, detail: count }) {
    context.captions.dismiss();
    context.captions.announce(
      () => t('descent-party-hatch', { name: nameOf(context, miner) }),
      GOLD_HEADING,
      () => withChosenSign(context.world, t('descent-party-hatch.text', { count })),
    );
  },
  cursorMoved: ({ scene }, { detail: item }) => scene.play(SOUNDS.tick, noteRate(item)),
  minerReady: ({ scene }) => scene.play(SOUNDS.powerReady),
};
