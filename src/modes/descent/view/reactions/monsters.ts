import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { ICE_HEADING } from '../../../../scene/text/text.ts';
import { playVaried, shakeScreen } from '../../../../scene/view-context.ts';
import { t } from '../../../../text/messages.ts';
import { BAD_CAPTION } from '../hud/captions.ts';
import type { MonsterAction } from '../looks/monsters.ts';
import { SOUNDS } from '../sounds.ts';
import type { DescentViewContext } from '../view-context.ts';
import { isFelt, type Reactions, shakeAt } from './reaction.ts';

export function startAction(
  { actions, actionAtMs, timeMs }: DescentViewContext,
  eid: number,
  action: MonsterAction,
): void {
  actions[eid] = action;
  actionAtMs[eid] = timeMs;
}

export const MONSTER_REACTIONS: Reactions = {
  monsterAlerted(context, { entity, detail: kind }, x, y) {
    context.alertedAtMs[entity] = context.timeMs;
    playVaried(context, context.looks.monsters[kind].sounds.alert, x, y);
  },
  monsterGaveUp: (context, _, x, y) => playVaried(context, SOUNDS.giveUp, x, y),
  monsterWoundUp(context, { entity, detail: kind }, x, y) {
    startAction(context, entity, 'warn');
    // A pitch for each kind, so that the ear can tell what is coming.
    context.scene.playAt(context.looks.monsters[kind].sounds.warn, x, y, 1.25 - 0.06 * (kind % 9));
  },
  monsterStruck(context, { entity, detail: kind }, x, y) {
    const { strike } = context.looks.monsters[kind].sounds;
    startAction(context, entity, 'strike');
    context.particles.emit(PARTICLES.dust, x, y + 4);
    if (!strike) return;
    context.scene.playAt(strike, x, y);
    context.particles.emit(PARTICLES.chip, x, y, 20);
    shakeAt(context, x, y, 4);
  },
  monsterCrashed(context, { detail: kind }, x, y) {
    context.particles.emit(PARTICLES.hit, x, y);
    if (!context.world.monsters[kind].rams) return;
    context.scene.playAt(SOUNDS.crabSlams, x, y);
    context.particles.emit(PARTICLES.chip, x, y, 6);
    if (context.scene.isNearView(x, y, 0)) shakeScreen(context, 1.5);
  },
  monsterDug(context, { entity }, x, y) {
    startAction(context, entity, 'work');
    context.scene.playAt(SOUNDS.digDirt, x, y, 1.4);
    context.particles.emit(PARTICLES.clod, x, y, 6);
  },
  torchSnuffed(context, { entity }, x, y) {
    startAction(context, entity, 'work');
    context.scene.playAt(SOUNDS.snuff, x, y);
    context.particles.emit(PARTICLES.smoke, x, y - 8, 2);
  },
  monsterShrugged(context, { entity }, x, y) {
    startAction(context, entity, 'shrug');
    context.scene.playAt(SOUNDS.golemShrug, x, y);
    if (!isFelt(context, x, y)) return;
    context.captions.add(
      context.scene,
      'monster',
      () => t('descent-caption.armoured'),
      BAD_CAPTION,
      x,
      y - 32,
    );
  },
  monsterHurt(context, { entity, detail: kind }, x, y) {
    startAction(context, entity, 'hurt');
    context.scene.playAt(context.looks.monsters[kind].sounds.hurt, x, y);
    context.particles.emit(PARTICLES.goo, x, y, 5, context.looks.monsters[kind].goo);
  },
  monsterKilled(context, { entity, detail: kind }) {
    const x = context.tweens.lastX(entity);
    const y = context.tweens.lastY(entity);
    const { sounds, death, goo } = context.looks.monsters[kind];
    playVaried(context, sounds.die, x, y);
    context.particles.emit(death, x, y);
    context.particles.emit(PARTICLES.goo, x, y, 12, goo);
    if (context.scene.isNearView(x, y, 0)) shakeScreen(context, 2, 50);
  },
  hauntWarned(context) {
    context.scene.play(SOUNDS.wispWarning);
    context.captions.announce(
      () => t('descent-wisp-warning'),
      ICE_HEADING,
      () => t('descent-wisp-warning.text'),
    );
  },
  monsterAppeared(context, { entity, detail: kind }) {
    startAction(context, entity, 'appear');
    context.scene.play(context.looks.monsters[kind].sounds.alert);
  },
};
