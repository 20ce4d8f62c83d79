import { SOUTH, WEST } from '../../../../grid/grid.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { Fog } from '../../../../scene/tile-layer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { AiState } from '../../sim/components.ts';
import { isAsleep } from '../../sim/mechanics/ai-state.ts';
import { isMonsterShown, passesForGem } from '../../sim/mechanics/sight.ts';
import { allMonsters } from '../../sim/queries.ts';
import { forEachStrikeCell } from '../../sim/traits/striking.ts';
import { ICONS } from '../animations.ts';
import { hudBottom } from '../hud/hud.ts';
import type { MonsterAction } from '../looks/monsters.ts';
import type { DescentViewContext } from '../view-context.ts';
import { markDanger } from './bombs.ts';
import { drawLoot } from './tile-objects.ts';

const ALERT_MS = 700;
/** How long each action is shown. `warn`, `lunge` and `laden` last as long as their state does. */
const ACTION_MS: Readonly<Record<MonsterAction, number>> = {
  warn: 0,
  lunge: 0,
  laden: 0,
  strike: 400,
  work: 450,
  shrug: 300,
  appear: 700,
  hurt: 300,
  enraged: 0,
  burst: 0,
};
/** The length of the sheets' warnings, of which the first part is a crouch that plays only once. */
const WARN_MS = { whole: 400, crouch: 100 };
/** Keeps a crowd from bouncing in step. */
const PHASE_MS = 137;
/** A monster that is heard or sensed, but not seen. */
const UNSEEN = { tint: 0x9a8ce0, opacity: 0.7 };
const HEART_PITCH = 10;

export function drawMonsters(context: DescentViewContext): void {
  const { world, scene, tiles, tweens } = context;
  const { Monster, Flying } = world.components;
  const monsters = allMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const x = tweens.x(eid);
    const y = tweens.y(eid);
    if (Monster.aiState[eid] === AiState.windingUp) markStrike(context, eid);
    if (!scene.isNearView(x, y, 48)) continue;
    const cell = cellOf(world, eid);
    const animations = context.looks.monsters[Monster.kind[eid]];
    // The map is remembered, but monsters are not.
    const opacity = (tiles.fog[cell] - Fog.remembered) / (Fog.clear - Fog.remembered);
    if (passesForGem(world, eid)) {
      if (isMonsterShown(world, eid)) drawLoot(context, animations.sleep, cell, x, y).glow(1, 0.3);
    } else if (opacity > 0) {
      const bodyOpacity = isMonsterShown(world, eid) ? Math.max(opacity, UNSEEN.opacity) : opacity;
      const shadow = world.entities.has(eid, Flying) ? MARKS['shadow-small'] : MARKS.shadow;
      scene.sprites.add(shadow, x, y, Depth.shadows).tint(Colour.none, opacity);
      addPose(context, scene.sprites, eid, x, y, Depth.standing + y)
        .glow(0.92)
        .tint(Colour.none, bodyOpacity);
      drawStatus(context, eid, x, y - animations.height);
      drawSwallowedGem(context, eid, x, y - animations.height);
      if (animations.light) scene.light(animations.light, x, y);
    } else if (isMonsterShown(world, eid)) {
      // It goes on the overlay, since the fog would hide it among the sprites of the world.
      addPose(context, scene.overlay, eid, x - scene.cameraX, y - scene.cameraY, 0).tint(
        UNSEEN.tint,
        UNSEEN.opacity,
      );
    }
  }
}

function markStrike(context: DescentViewContext, eid: number): void {
  forEachStrikeCell(context.world, eid, (cell) => markDanger(context, cell));
}

function addPose(
  context: DescentViewContext,
  list: SpriteList,
  eid: number,
  x: number,
  y: number,
  depth: number,
): SpriteList {
  const { Monster, Strider } = context.world.components;
  const animations = context.looks.monsters[Monster.kind[eid]];
  const aiState = Monster.aiState[eid];
  const timeMs = context.timeMs + eid * PHASE_MS;
  const action = context.actions[eid];
  const sinceMs = context.timeMs - context.actionAtMs[eid];
  const actionAnimation = action && animations.actions[action];
  // A hurt monster is drawn above the flames that hit it.
  if (actionAnimation && sinceMs < ACTION_MS[action])
    return list.add(actionAnimation, x, y, action === 'hurt' && depth > 0 ? Depth.air : depth, sinceMs);
  if (aiState === AiState.windingUp && animations.actions.warn) {
    const { whole, crouch } = WARN_MS;
    return list.add(
      animations.actions.warn,
      x,
      y,
      depth,
      sinceMs < whole ? sinceMs : crouch + (sinceMs % (whole - crouch)),
    );
  }
  if (isAsleep(context.world, eid)) {
    const isRevealed = context.world.monsters[Monster.kind[eid]].isDisguised;
    return list.add(isRevealed ? animations.idle : animations.sleep, x, y, depth, timeMs);
  }
  if (aiState === AiState.charging && animations.actions.lunge)
    return list.add(animations.actions.lunge, x, y, depth, timeMs);
  if (animations.actions.laden && context.world.entities.has(eid, context.world.components.SwallowedBomb))
    return list.add(animations.actions.laden, x, y, depth, timeMs);
  const hasMoved = context.tweens.hasMoved(eid);
  const facing = Strider.facing[eid];
  // An idle pose faces south, and a shield must always show which way it points.
  const showsShield = facing !== SOUTH && context.world.monsters[Monster.kind[eid]].hasShield;
  if (!hasMoved && !showsShield) return list.add(animations.idle, x, y, depth, timeMs);
  return list.add(animations.walk[facing], x, y, depth, hasMoved ? timeMs : 0).flipX(facing === WEST);
}

/** The gem that it has eaten shows over its head, so that the player can tell what a chase is worth. */
function drawSwallowedGem(
  { world, scene, looks, timeMs }: DescentViewContext,
  eid: number,
  x: number,
  top: number,
): void {
  const { SwallowedGem } = world.components;
  const gem = world.entities.has(eid, SwallowedGem) && looks.tiles[SwallowedGem.tile[eid]].animations[0];
  if (gem) scene.sprites.add(gem, x, top + 2, Depth.air, timeMs).glow(1, 0.3);
}

/** Draws the state's icon over the head, at `top`, and a guardian's hearts above that. */
function drawStatus(
  { world, scene, timeMs, alertedAtMs }: DescentViewContext,
  eid: number,
  x: number,
  top: number,
): void {
  const { Monster, Health } = world.components;
  const { sprites } = scene;
  const aiState = Monster.aiState[eid];
  const sinceAlertMs = timeMs - alertedAtMs[eid];
  const { hearts, guards } = world.monsters[Monster.kind[eid]];
  // Text is drawn over the HUD, so this mark must keep clear of it.
  const markTop = top - 3 - scene.cameraY;
  if (isAsleep(world, eid))
    sprites.add(MARKS.sleep, x + 6, top + 4, Depth.air, timeMs + eid * PHASE_MS).glow(1);
  else if (aiState === AiState.dazed) sprites.add(MARKS.stars, x, top + 5, Depth.air, timeMs).glow(1);
  else if (sinceAlertMs < ALERT_MS) sprites.add(MARKS.alert, x, top, Depth.air, sinceAlertMs).once().glow(1);
  else if (aiState === AiState.searching && markTop >= hudBottom(scene))
    scene.text('?', GOLD_HEADING, x - scene.cameraX, markTop, 'centre');
  for (let heart = 0; guards && heart < hearts; heart++) {
    const animation = heart < Health.hearts[eid] ? ICONS.heart : ICONS['heart-empty'];
    sprites.add(animation, x + (heart - (hearts - 1) / 2) * HEART_PITCH, top - 10, Depth.air).glow(1);
  }
}
