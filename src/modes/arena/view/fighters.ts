// Draws the fighters and their bombs.

import { clamp } from '../../../core/numbers.ts';
import { WEST } from '../../../grid/grid.ts';
import { type AnimationRef, defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { drawBomb } from '../../../scene/effects/bombs.ts';
import { MARKS } from '../../../scene/effects/common-effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { CELL } from '../../../systems/position.ts';
import { pastCentre } from '../../../systems/sliding.ts';
import { allBombs, isLobbed, isRemote } from '../sim/bombs.ts';
import { Phase } from '../sim/components.ts';
import { allFighters, fighterOf, isStanding, seatOf } from '../sim/fighters.ts';
import { isRiding } from '../sim/rim.ts';
import { teamOf } from '../sim/rules.ts';
import { CHARACTERS, coloursOf, personIn, tagOf } from './characters.ts';
import type { ArenaViewContext } from './view-context.ts';

const OVERHEAD = defineAnimations('arena/marks', ['bubble', 'cursed']);
export const ARROW = defineAnimation('arena/marks', 'arrow');
const BOMBS = defineAnimations('arena/bombs', ['remote', 'pierce'], '●');
const LOBBED_BOMB = defineAnimation('arena/rim', 'bomb', '●');
const POPUP: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
const POPUP_MS = 1300;
const BLINK_MS = 90;
export const ARROW_HEIGHT = 18;
const TAG_HEIGHT = 26;
const TEXT_MARGIN = 6;
const ARC_PIXELS = { thrown: 22, bounced: 9 };

export function drawFighters(context: ArenaViewContext): void {
  const { world, scene, tweens, timeMs } = context;
  const { Invulnerable, Shielded, Cursed } = world.components;
  const fighters = allFighters(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (isRiding(world, fighter)) continue;
    const seat = seatOf(world, fighter);
    const x = tweens.x(fighter);
    const y = tweens.y(fighter);
    if (!isStanding(world, fighter)) {
      drawKnockedOut(context, seat, x, y);
      continue;
    }
    scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
    const sprite = addPose(context, seat, x, y).glow(0.9);
    const isBlinking =
      (scene.preferences.reducesFlashes || Math.floor(timeMs / BLINK_MS) % 2 === 0) &&
      world.state.phase === Phase.fight;
    if (isBlinking && world.entities.has(fighter, Invulnerable)) sprite.tint(Colour.none, 0.45);
    if (world.entities.has(fighter, Shielded))
      scene.sprites.add(OVERHEAD.bubble, x, y - 3, Depth.standing + y, timeMs).glow(1, 0.2);
    if (world.state.phase <= Phase.fight)
      drawMarker(context, seat, x, y, world.entities.has(fighter, Cursed));
  }
}

/** A fighter with another life shows the hurt animation, and one without shows the death. */
function drawKnockedOut(
  { world, scene, timeMs, hitAtMs }: ArenaViewContext,
  seat: number,
  x: number,
  y: number,
): void {
  const sinceMs = timeMs - hitAtMs[seat];
  const animation =
    world.components.Fighter.lives[fighterOf(world, seat)] > 1 ? CHARACTERS[seat].hurt : CHARACTERS[seat].die;
  scene.sprites
    .add(animation, x, y, sinceMs < 700 ? Depth.air : Depth.marks, sinceMs)
    .once()
    .glow(0.9);
}

function addPose(
  { world, scene, tweens, timeMs, isHuman }: ArenaViewContext,
  seat: number,
  x: number,
  y: number,
): SpriteList {
  const { rules, state, components } = world;
  const fighter = fighterOf(world, seat);
  const animations = CHARACTERS[seat];
  // A cell of text has room for one fighter, and a person must not lose sight of his own.
  const depth = Depth.standing + y + (scene.textScreen && isHuman[seat] ? TILE_PIXELS : 0);
  if (state.phase > Phase.fight)
    return scene.sprites.add(
      state.winner === teamOf(rules, seat) ? animations.cheer : animations.sulk,
      x,
      y,
      depth,
      timeMs,
    );
  const facing = (rules.isClassic ? components.Runner : components.Walker).facing[fighter];
  // One who is only being carried by a belt stands still.
  const isSteering =
    rules.isClassic || components.Walker.dx[fighter] !== 0 || components.Walker.dy[fighter] !== 0;
  const poses = isSteering && tweens.hasMoved(fighter) ? animations.walk : animations.idle;
  return scene.sprites.add(poses[facing], x, y, depth, timeMs + seat * 170).flipX(facing === WEST);
}

function drawMarker(context: ArenaViewContext, seat: number, x: number, y: number, isCursed: boolean): void {
  const { world, scene, timeMs, popups, isHuman } = context;
  const { bright, tagStyle } = coloursOf(world.rules, seat, scene.preferences);
  if (isCursed) scene.sprites.add(OVERHEAD.cursed, x + 8, y - 12, Depth.air, timeMs).glow(1, 0.3);
  // Only people get an arrow, which lets each find himself in a crowd of bots.
  if (isHuman[seat])
    scene.sprites
      .add(ARROW, x, y - ARROW_HEIGHT, Depth.air, timeMs)
      .glow(1)
      .tint(bright);
  // In a terminal, the fighter's glyph is his tag, and his popups go in his panel.
  if (scene.textScreen) return;
  const viewY = y - scene.cameraY - (isHuman[seat] ? TAG_HEIGHT + 2 : TAG_HEIGHT - 5);
  const age = (timeMs - popups[seat].atMs) / POPUP_MS;
  const text = age < 1 ? popups[seat].text() : personIn(context, seat) || tagOf(world.rules, seat);
  // It stays over the board, which may be as wide as the view.
  const reach = (scene.metrics.width(text, 'small') >> 1) + TEXT_MARGIN;
  const viewX = clamp(x, reach, world.width * TILE_PIXELS - reach) - scene.cameraX;
  if (age < 1) scene.text(text, POPUP, viewX, viewY - 5 * age, 'centre');
  else scene.text(text, tagStyle, viewX, viewY, 'centre');
}

export function drawBombs(context: ArenaViewContext): void {
  const { Aloft } = context.world.components;
  const bombs = allBombs(context.world);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    drawBomb(
      context,
      bomb,
      bombAnimation(context, bomb),
      context.world.entities.has(bomb, Aloft) ? flightHeight(context, bomb) : 0,
    );
  }
}

/** Undefined for a plain bomb. */
function bombAnimation({ world }: ArenaViewContext, bomb: number): AnimationRef | undefined {
  if (isLobbed(world, bomb)) return LOBBED_BOMB;
  if (isRemote(world, bomb)) return BOMBS.remote;
  return world.components.Fuse.pierces[bomb] ? BOMBS.pierce : undefined;
}

/** One long arc, and then a hop for each bounce. */
function flightHeight({ world }: ArenaViewContext, bomb: number): number {
  const { Thrown, Lobbed } = world.components;
  const past = pastCentre(world, bomb);
  const hop = (past < 0 ? past + CELL : past) / CELL;
  const cells = Lobbed.cells[bomb] || world.rules.throwCells;
  if (Thrown.cellsToFly[bomb] <= 0) return 1 + ARC_PIXELS.bounced * Math.sin(Math.PI * hop);
  return 1 + ARC_PIXELS.thrown * Math.sin((Math.PI * (cells - Thrown.cellsToFly[bomb] + hop)) / cells);
}
