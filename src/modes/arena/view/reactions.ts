// Turns each event of the simulation into sounds, particles and words.

import type { GameEvent } from '../../../engine/events.ts';
import { defineAnimation } from '../../../scene/animation-ref.ts';
import { explode } from '../../../scene/effects/bombs.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import type { ParticleStyle } from '../../../scene/effects/particles.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { LONG_AGO, playVaried, shakeScreen } from '../../../scene/view-context.ts';
import { type PlainKey, t } from '../../../text/messages.ts';
import { Curse, NO_TEAM, Phase } from '../sim/components.ts';
import { seatOf } from '../sim/fighters.ts';
import { TILES, Tile } from '../sim/tiles.ts';
import type { ArenaEvent } from '../sim/world.ts';
import { CHARACTERS } from './characters.ts';
import { SOUNDS } from './sounds.ts';
import { type ArenaViewContext, showPopup } from './view-context.ts';

const WARP: ParticleStyle = {
  animation: defineAnimation('arena/marks', 'warp'),
  lifeMs: 300,
  ownLight: 1,
  bloom: 0.6,
};

const CURSE_POPUPS: Readonly<Record<number, PlainKey>> = {
  [Curse.slow]: 'arena-curse-slow',
  [Curse.reversed]: 'arena-curse-reversed',
  [Curse.dropsy]: 'arena-curse-dropsy',
  [Curse.dud]: 'arena-curse-dud',
};

/** `x` and `y` are the middle of the event's cell. */
type Reaction = (context: ArenaViewContext, event: GameEvent, x: number, y: number) => void;

const REACTIONS: Readonly<Record<ArenaEvent, Reaction>> = {
  roundBegan(context) {
    context.changedAtMs.fill(LONG_AGO);
    for (const popup of context.popups) popup.atMs = LONG_AGO;
  },
  counted(context, { detail: secondsLeft }) {
    showPopup(context, context.announcement, () =>
      secondsLeft > 1
        ? t('arena-round', { round: context.world.state.round })
        : t(secondsLeft === 1 ? 'arena-ready' : 'arena-go'),
    );
    context.scene.play(secondsLeft === 0 ? SOUNDS.go : SOUNDS.count);
  },
  bombLaid: (context, _, x, y) => playVaried(context, SOUNDS.bombDrop, x, y),
  detonated: (context, _, x, y) => explode(context, x, y, 1.8),
  scorched(context, { cell, detail: tile }, x, y) {
    context.changedAtMs[cell] = context.timeMs;
    context.particles.emit(
      tile === Tile.crate ? PARTICLES.clod : PARTICLES.smoke,
      x,
      y,
      tile === Tile.crate ? 6 : 2,
    );
  },
  pickedUp(context, { entity, detail: tile }, x, y) {
    const { pickup } = TILES.kinds[tile];
    if (!pickup || pickup === 'curse') return;
    context.scene.playAt(SOUNDS.pickUp, x, y);
    context.particles.emit(PARTICLES.sparkle, x, y - 6);
    // Each pick-up says what it is for, since an icon cannot.
    if (context.isHuman[seatOf(context.world, entity)])
      showPopup(context, context.popups[seatOf(context.world, entity)], () =>
        t(`arena-pickup-${pickup}.popup`),
      );
  },
  cursed(context, { entity, detail }, x, y) {
    // Online, the event was made without the random state, and only the world has the true curse.
    const curse = context.world.components.Cursed.kind[entity] || detail;
    context.scene.playAt(SOUNDS.curse, x, y);
    showPopup(context, context.popups[seatOf(context.world, entity)], () => t(CURSE_POPUPS[curse]));
  },
  kicked(context, _, x, y) {
    playVaried(context, SOUNDS.kick, x, y);
    context.particles.emit(PARTICLES.dust, x, y);
  },
  bombStopped: (context, _, x, y) => playVaried(context, SOUNDS.bombStops, x, y),
  thrown: (context, _, x, y) => playVaried(context, SOUNDS.toss, x, y),
  bounced: (context, _, x, y) => playVaried(context, SOUNDS.bounce, x, y),
  warped(context, { detail: from }, x, y) {
    context.scene.playAt(SOUNDS.warp, x, y);
    context.particles.emit(WARP, x, y - 3);
    context.particles.emit(WARP, pixelX(context.world, from), pixelY(context.world, from) - 3);
  },
  shieldBroke(context, _, x, y) {
    context.scene.playAt(SOUNDS.shieldPops, x, y);
    context.particles.emit(PARTICLES.shard, x, y, 14);
  },
  downed(context, { entity }, x, y) {
    context.hitAtMs[seatOf(context.world, entity)] = context.timeMs;
    context.scene.playAt(SOUNDS.knockedOut, x, y);
    context.particles.emit(PARTICLES.goo, x, y, 12, CHARACTERS[seatOf(context.world, entity)].bright);
    shakeScreen(context, 3, 60);
  },
  boarded(context, { entity, detail: fellAt }, x, y) {
    const { world, particles } = context;
    context.boardedAtMs[seatOf(world, entity)] = context.timeMs;
    context.scene.playAt(SOUNDS.board, x, y);
    particles.emit(PARTICLES.smoke, pixelX(world, fellAt), pixelY(world, fellAt), 3);
    particles.emit(WARP, x, y - 3);
  },
  lobbed(context, { entity }, x, y) {
    context.hasLobbed[seatOf(context.world, entity)] = true;
    playVaried(context, SOUNDS.lob, x, y);
  },
  reloaded(context, { entity }, x, y) {
    if (context.isHuman[seatOf(context.world, entity)]) context.scene.playAt(SOUNDS.reload, x, y);
  },
  hurried(context) {
    showPopup(context, context.announcement, () => t('arena-sudden-death'));
    context.scene.play(SOUNDS.hurry);
  },
  slabLanded(context, { cell }, x, y) {
    context.changedAtMs[cell] = context.timeMs;
    playVaried(context, SOUNDS.slab, x, y);
    context.particles.emit(PARTICLES.chip, x, y + 6, 4);
    shakeScreen(context, 0.8);
  },
  roundEnded(context, { detail: winner }) {
    context.roundEndedAtMs = context.timeMs;
    const fanfare = context.world.state.phase === Phase.over ? SOUNDS.matchWon : SOUNDS.roundWon;
    context.scene.play(winner === NO_TEAM ? SOUNDS.roundDrawn : fanfare);
  },
};

export function react(context: ArenaViewContext, event: GameEvent): void {
  REACTIONS[event.kind as ArenaEvent](
    context,
    event,
    pixelX(context.world, event.cell),
    pixelY(context.world, event.cell),
  );
}
