import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import { shakeScreen } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { isHidden } from '../../sim/guardians/guardian.ts';
import type { Fight } from '../../sim/tables/fights.ts';
import { BAD_CAPTION, GOOD_CAPTION, type Words } from '../hud/captions.ts';
import { SOUNDS } from '../sounds.ts';
import { changeFloor, type DescentViewContext } from '../view-context.ts';
import { startAction } from './monsters.ts';
import { captionOverMiner, type Reaction, type Reactions } from './reaction.ts';

const BURST_MS = 360;

function tellMiners(context: DescentViewContext, words: Words, style: TextStyle): void {
  // One caption serves a shared screen, since the whole lair is in view.
  captionOverMiner(context, context.miner, words, style);
}

/** The guardian has been neither hurt nor caught out. The caption says why. */
function missed(context: DescentViewContext, guardian: number, words: Words): void {
  context.scene.play(SOUNDS.golemShrug);
  startAction(context, guardian, 'shrug');
  tellMiners(context, words, BAD_CAPTION);
}

const hurt: Reaction = (context, { detail: kind }, x, y) => {
  const { sounds, goo } = context.looks.monsters[kind];
  context.scene.play(sounds.hurt);
  context.particles.emit(PARTICLES.goo, x, y - 16, 16, goo);
  context.particles.emit(PARTICLES.hit, x, y - 16);
  shakeScreen(context, 4, 110);
};

export const GUARDIAN_REACTIONS: Reactions = {
  lairEntered(context) {
    context.scene.play(SOUNDS.descend);
    changeFloor(context);
  },
  guardianWoke(context, { detail: kind }) {
    context.scene.play(context.looks.monsters[kind].sounds.alert);
    shakeScreen(context, 3);
  },
  guardianWoundUp: ({ scene, looks }, { detail: kind }) => scene.play(looks.monsters[kind].sounds.warn),
  guardianStruck(context, { entity, detail: kind }) {
    const { strike } = context.looks.monsters[kind].sounds;
    if (!isHidden(context.world, entity)) startAction(context, entity, 'strike');
    if (strike) context.scene.play(strike);
    shakeScreen(context, 2);
  },
  cellStruck({ looks, particles }, { detail: kind }, x, y) {
    const animation = looks.monsters[kind].actions.burst;
    particles.emit(
      animation ? { animation, lifeMs: BURST_MS, ownLight: 0.9, depth: Depth.standing + y } : PARTICLES.hit,
      x,
      y,
    );
  },
  guardianCrashed(context, { entity, detail: isMined }, x, y) {
    context.scene.playAt(SOUNDS.crabSlams, x, y);
    context.particles.emit(PARTICLES.clod, x, y, 10);
    shakeScreen(context, 3.5, 50);
    if (!isMined) missed(context, entity, () => t('descent-fight.no-mine'));
  },
  dirtFell({ scene, particles }, _, x, y) {
    scene.playAt(SOUNDS.digDirt, x, y, 0.7);
    particles.emit(PARTICLES.dust, x, y - 4);
    particles.emit(PARTICLES.clod, x, y, 3);
  },
  rewardFell({ particles }, _, x, y) {
    particles.emit(PARTICLES.sparkle, x, y - 10);
    particles.emit(PARTICLES.shard, x, y, 14, Colour.yellow);
  },
  roundBegan(context, { entity }) {
    context.scene.play(SOUNDS.minesLaid);
    if (isHidden(context.world, entity)) startAction(context, entity, 'work');
  },
  roundMissed(context, { entity, detail: kind }) {
    const { weakness } = context.world.monsters[kind].fight as Fight;
    missed(context, entity, () => t(`descent-fight-${weakness}.missed`));
  },
  guardianHurt: hurt,
  guardianEnraged(context, { detail: kind }) {
    context.scene.play(context.looks.monsters[kind].sounds.alert, 1.2);
    tellMiners(context, () => t('descent-fight.enraged'), GOOD_CAPTION);
  },
  guardianFell(context, event, x, y) {
    hurt(context, event, x, y);
    context.scene.play(context.looks.monsters[event.detail].sounds.die);
    shakeScreen(context, 6, 220);
  },
  guardianBeaten(context, { detail: kind }, x, y) {
    context.scene.play(SOUNDS.unlock);
    context.particles.emit(PARTICLES.shard, x, y - 8, 24, context.looks.monsters[kind].goo);
  },
};
