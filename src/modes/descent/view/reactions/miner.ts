import type { Sound } from '../../../../audio/sound.ts';
import { PARTICLES } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { shakeScreen } from '../../../../scene/view-context.ts';
import { cellOf } from '../../../../systems/position.ts';
import { t } from '../../../../text/messages.ts';
import { causeOfTile } from '../../sim/mechanics/causes.ts';
import { signsOf } from '../../sim/mechanics/hatch-signs.ts';
import { POWERS } from '../../sim/mechanics/powers.ts';
import type { PowerName } from '../../sim/tables/kits.ts';
import { BAD_CAPTION, GOOD_CAPTION, RULE_BANNER_MS } from '../hud/captions.ts';
import { signTitle, withGuardianWarning } from '../route-words.ts';
import { SOUNDS } from '../sounds.ts';
import { announceFloor } from '../summary.ts';
import { changeFloor, type DescentViewContext, heroLookOf, isLantern } from '../view-context.ts';
import { describeCause } from '../words.ts';
import { captionOverMiner, playFor, type Reactions, soundReaction } from './reaction.ts';

const POWER_SOUNDS: Readonly<Record<PowerName, Sound>> = {
  slow: SOUNDS.slowTime,
  block: SOUNDS.placeBlock,
  decoy: SOUNDS.decoyRattle,
};

/** A tile's own sound, or else the hero's. */
function hurtSound(context: DescentViewContext, miner: number, cause: number): Sound {
  const tileSound = context.looks.tiles[cause - causeOfTile(context.world, 0)]?.sounds.hurt;
  return tileSound ?? heroLookOf(context, miner).sounds.hurt;
}

export const MINER_REACTIONS: Reactions = {
  minerHurt(context, { entity: miner, detail: cause }, x, y) {
    const { world } = context;
    context.hurtAtMs[miner] = context.timeMs;
    if (world.components.Health.hearts[miner] > 0) playFor(context, miner, hurtSound(context, miner, cause));
    context.particles.emit(PARTICLES.goo, x, y, 8, Colour.red);
    captionOverMiner(context, miner, () => describeCause(world, cause), BAD_CAPTION);
    if (context.followed.includes(miner)) shakeScreen(context, 3, 70);
  },
  hatDented(context, { entity: miner }, x, y) {
    context.scene.play(SOUNDS.shielded);
    context.particles.emit(PARTICLES.hit, x, y - 10);
    captionOverMiner(context, miner, () => t('descent-caption.hat-dented'), GOOD_CAPTION);
  },
  healed(context, { entity: miner }, x, y) {
    context.scene.play(SOUNDS.heal);
    context.particles.emit(PARTICLES.shard, x, y, 10, Colour.red);
    captionOverMiner(context, miner, () => t('descent-caption.heart-gained'), GOOD_CAPTION);
  },
  lampDimmed(context, { cell }) {
    // This event's entity is the moth, so the miner is found by his cell.
    const miner = context.followed.find((other) => cellOf(context.world, other) === cell);
    if (miner === undefined) return;
    context.scene.play(SOUNDS.snuff);
    captionOverMiner(context, miner, () => t('descent-caption.lamp-dimmed'), BAD_CAPTION);
  },
  lampRestored: soundReaction(SOUNDS.torchTaken),
  powerUsed(context, { entity: miner, detail: row }, x, y) {
    playFor(context, miner, POWER_SOUNDS[POWERS[row].name]);
    context.particles.emit(PARTICLES.shard, x, y, 12, Colour.ice);
  },
  powerRefused(context, { entity: miner }) {
    context.scene.play(SOUNDS.refuse);
    const isRecharging =
      isLantern(context.world, miner) || context.world.components.Power.rechargeTicks[miner] > 0;
    const key = isRecharging ? 'descent-caption.power-recharging' : 'descent-caption.power-blocked';
    captionOverMiner(context, miner, () => t(key), BAD_CAPTION);
  },
  powerReady: soundReaction(SOUNDS.powerReady),
  powerEnded: ({ particles }, _, x, y) => particles.emit(PARTICLES.dust, x, y),

  hatchOpened(context, { cell }, x, y) {
    const { world, captions, biome } = context;
    context.hatchOpenedAtMs = context.timeMs;
    context.particles.emit(PARTICLES.shard, x, y, 14, Colour.yellow);
    // Both hatches open at once, and are announced as one.
    if (cell === world.state.riskyHatch && world.state.safeHatch) return;
    context.scene.play(SOUNDS.hatchOpens);
    const signs = signsOf(world);
    const isChoice = signs.length > 1;
    const text = () =>
      isChoice
        ? t('descent-hatches-opened.text', {
            safe: signTitle(world, signs[0]),
            risky: signTitle(world, signs[1]),
          })
        : t('descent-hatch-opened.text');
    captions.announce(
      () => t(isChoice ? 'descent-hatches-opened' : 'descent-hatch-opened'),
      biome.title,
      () => withGuardianWarning(world, text()),
      isChoice ? RULE_BANNER_MS : undefined,
    );
  },
  floorCleared(context) {
    context.endedAtMs = context.timeMs;
    context.scene.play(SOUNDS.descend);
  },
  purchaseRefused: soundReaction(SOUNDS.refuse),
  floorBegan(context) {
    changeFloor(context);
    announceFloor(context);
  },
  storyEnded: announceFloor,
  endingBegan(context) {
    context.endedAtMs = context.timeMs;
    context.scene.play(SOUNDS.unlock);
  },
  won(context, _, x, y) {
    context.endedAtMs = context.timeMs;
    context.scene.play(SOUNDS.win);
    for (const colour of [Colour.ice, Colour.pink, Colour.yellow])
      context.particles.emit(PARTICLES.shard, x, y, 14, colour);
  },
  lost(context, { entity: miner }) {
    context.lastFallen = miner;
    context.endedAtMs = context.actionAtMs[miner] = context.timeMs;
    context.scene.play(heroLookOf(context, miner).sounds.die);
    context.scene.play(SOUNDS.lose);
  },
};
