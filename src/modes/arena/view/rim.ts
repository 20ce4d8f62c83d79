// Draws the fighters who ride the rim, where they aim, and where each bomb in flight will land.

import { clamp } from '../../../core/numbers.ts';
import { NO_CELL, WEST } from '../../../grid/grid.ts';
import { defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth } from '../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { t } from '../../../text/messages.ts';
import { landingCell, thrownBombs } from '../sim/bombs.ts';
import { Phase } from '../sim/components.ts';
import { fighterOf, seatOf } from '../sim/fighters.ts';
import { aimedReach, cellInFrom, isRiding, placeOf, RIM, riders } from '../sim/rim.ts';
import { teamOf } from '../sim/rules.ts';
import { CHARACTERS, coloursOf } from './characters.ts';
import { ARROW, ARROW_HEIGHT } from './fighters.ts';
import type { ArenaViewContext } from './view-context.ts';

const ART = defineAnimations('arena/rim', ['cloud', 'held', 'dot', 'aim', 'reload']);
const LANDING = defineAnimation('arena/rim', 'landing', '!');
const DEPTH = Depth.air - 100;
const RELOAD_FRAMES = 8;
const HINT: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
const HINT_MS = 6000;
const HINT_MARGIN = 18;
const BOB = { pixels: 1, periodMs: 1400 };
/** A small view may lose the outer edge of the wall, so riders keep to the inner one. */
const INSET = { side: 2, bottom: 4 };

/** A person is told what to do on reaching the rim, until he has once lobbed a bomb. */
export function needsRimHint(
  { world, timeMs, isHuman, boardedAtMs, hasLobbed }: ArenaViewContext,
  seat: number,
): boolean {
  const isNew = isHuman[seat] && !hasLobbed[seat] && timeMs - boardedAtMs[seat] < HINT_MS;
  return isNew && world.state.phase === Phase.fight && isRiding(world, fighterOf(world, seat));
}

export function drawRim(context: ArenaViewContext): void {
  const { world, scene, timeMs } = context;
  const fighters = riders(world);
  for (let index = 0; index < fighters.length; index++) drawRider(context, fighters[index]);
  if (world.state.phase !== Phase.fight) return;
  const bombs = thrownBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    const cell = landingCell(world, bombs[index]);
    if (cell !== NO_CELL)
      scene.sprites
        .add(LANDING, pixelX(world, cell), pixelY(world, cell), Depth.flames - 1, timeMs)
        .glow(1, 0.2);
  }
}

function drawRider(context: ArenaViewContext, rider: number): void {
  const { world, scene, tweens, timeMs, isHuman } = context;
  const { rules, state } = world;
  const seat = seatOf(world, rider);
  const { bright } = coloursOf(rules, seat, scene.preferences);
  const { inward } = RIM[placeOf(world, rider)];
  const edge = TILE_PIXELS / 2;
  const x = clamp(tweens.x(rider), edge + INSET.side, world.width * TILE_PIXELS - edge - INSET.side);
  const restY = Math.min(tweens.y(rider), world.height * TILE_PIXELS - edge - INSET.bottom);
  const y = restY + Math.round(BOB.pixels * Math.sin((2 * Math.PI * timeMs) / BOB.periodMs + seat));
  // Over the walls and under a bomb in flight, and a person over the bots who pass him.
  const depth = DEPTH + (isHuman[seat] ? 4 * CHARACTERS.length : 0) + 4 * seat;
  const { idle, cheer, sulk } = CHARACTERS[seat];
  const pose =
    state.phase === Phase.fight ? idle[inward] : state.winner === teamOf(rules, seat) ? cheer : sulk;
  scene.sprites
    .add(pose, x, y, depth, timeMs)
    .flipX(inward === WEST)
    .glow(0.9);
  scene.sprites
    .add(ART.cloud, x, y, depth + 1, timeMs + seat * 170)
    .glow(1)
    .tint(rules.teams > 0 ? bright : Colour.none);
  if (state.phase !== Phase.fight) return;
  if (world.components.Rider.reloadTicks[rider] === 0)
    scene.sprites
      .add(ART.held, x, y, depth + 2, timeMs)
      .flipX(inward === WEST)
      .glow(1, 0.1);
  if (!isHuman[seat]) return;
  scene.sprites
    .add(ARROW, x, restY - ARROW_HEIGHT, depth + 3, timeMs)
    .glow(1)
    .tint(bright);
  drawAim(context, rider, bright);
  if (scene.textScreen) return;
  if (aimedReach(world, rider) === 0 && world.components.Rider.way[rider] === 0)
    drawHint(context, [t('arena-rim-hint.blocked')], x, restY);
  else if (needsRimHint(context, seat))
    drawHint(context, [t('arena-rim-hint.aim'), t('arena-rim-hint.lob')], x, restY);
}

/** A dotted line to a sight, which fills up while the next bomb is on its way. */
function drawAim({ world, scene, timeMs }: ArenaViewContext, rider: number, colour: number): void {
  const reach = aimedReach(world, rider);
  const waitTicks = world.components.Rider.reloadTicks[rider];
  // An empty sight must not hide the bomb that has just left it.
  const depth = waitTicks > 0 ? Depth.shadows : Depth.flames - 2;
  for (let step = waitTicks > 0 ? Math.max(1, reach) : 1; step <= reach; step++) {
    const cell = cellInFrom(placeOf(world, rider), step);
    const animation = step < reach ? ART.dot : waitTicks > 0 ? ART.reload : ART.aim;
    const sprite = scene.sprites
      .add(animation, pixelX(world, cell), pixelY(world, cell), depth, timeMs)
      .glow(1)
      .tint(colour);
    if (waitTicks > 0)
      sprite.frame(Math.max(0, Math.floor(RELOAD_FRAMES * (1 - waitTicks / world.rules.reloadTicks))));
  }
}

/** Beside the rider, on the side of the board's middle, and clear of his line of aim where it runs across. */
function drawHint({ world, scene }: ArenaViewContext, lines: readonly string[], x: number, y: number): void {
  const reach = (Math.max(...lines.map((line) => scene.metrics.width(line, 'small'))) >> 1) + HINT_MARGIN;
  const middleX = clamp(x, reach, world.width * TILE_PIXELS - reach);
  const top = y < (world.height * TILE_PIXELS) / 2 ? y + 12 : y - lines.length * LINE_HEIGHT - 20;
  for (const [index, line] of lines.entries())
    scene.text(line, HINT, middleX - scene.cameraX, top + index * LINE_HEIGHT - scene.cameraY, 'centre');
}
