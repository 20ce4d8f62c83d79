// Full-screen effects: the fade into a floor, the pulse of the last heart, and the ending.

import { clamp } from '../../../../core/numbers.ts';
import { EAST, SOUTH, WEST } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawRectangle } from '../../../../scene/panel.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING, RED_HEADING } from '../../../../scene/text/text.ts';
import { CHARACTER } from '../../../../scene/text/text-screen.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { conditionOf } from '../../sim/conditions.ts';
import { DamageSource } from '../../sim/guards/kinds.ts';
import { Tile } from '../../sim/tiles.ts';
import { heartsOf, isEscape } from '../../sim/world.ts';
import { GROUND, MINER, PLAYER, PROP_OF } from '../animations.ts';
import { endingOf, endsAlone, lastBlowOf } from '../ending.ts';
import { Tint, variantOf } from '../floor/terrain.ts';
import { conditionLore, lookOfCondition } from '../floor-looks.ts';
import { guardLooksOf } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import { floorName } from '../words.ts';
import { Tone } from './message-log.ts';

export const ENDING_MS = 3400;
const FADE_MS = 380;
const TITLE_MS = 1500;
/** The ending waits for the last blow or step to be seen. */
const ENDING_DELAY_MS = 700;
const BAND_HEIGHT = 76;
const [CAGE, BRAZIER, MUSHROOMS, HOARD] = [Tile.cage, Tile.brazier, Tile.foliage, Tile.hoard].map(
  (tile) => PROP_OF[tile] as AnimationRef,
);

export function drawFloorIntro({ scene, world, timeMs, floorAtMs }: HeistViewContext): void {
  const sinceMs = timeMs - floorAtMs;
  if (sinceMs < FADE_MS)
    drawRectangle(scene.overlay, 0, 0, scene.width, scene.height).tint(
      Colour.ink,
      0.9 * (1 - sinceMs / FADE_MS),
    );
  if (sinceMs >= TITLE_MS) return;
  const condition = conditionOf(world);
  if (condition && !scene.textScreen) {
    const { emblem } = lookOfCondition(world.tables, condition);
    const { title } = conditionLore(condition);
    const y = (scene.height >> 2) + 14;
    scene.overlay.add(emblem, (scene.width - scene.metrics.width(title, 'small')) / 2 - 11, y + 3, 0, timeMs);
    scene.text(title, Tone.title, scene.width / 2, y, 'centre');
  }
  scene.text(
    floorName(world, world.state.depth),
    isEscape(world) ? RED_HEADING : GOLD_HEADING,
    scene.width / 2,
    scene.height >> 2,
    'centre',
  );
}

/** The edges of the view throb while one heart is left. */
export function drawLastHeart({ scene }: HeistViewContext, top: number, bottom: number): void {
  const opacity = 0.12 + 0.08 * Math.sin(scene.timeMs * 0.009);
  for (const inset of [2, 5, 9]) {
    for (const x of [0, scene.width - inset])
      drawRectangle(scene.overlay, x, top, inset, bottom - top).tint(Colour.red, opacity);
    for (const y of [top, bottom - inset])
      drawRectangle(scene.overlay, 0, y, scene.width, inset).tint(Colour.red, opacity);
  }
}

/** A band across the view, in which the two run out and cheer, or the player is caged too. */
export function drawEnding({ scene, world, timeMs, endedAtMs }: HeistViewContext): void {
  const { overlay, width, height } = scene;
  const sinceMs = timeMs - endedAtMs - ENDING_DELAY_MS;
  const open = Math.round(BAND_HEIGHT * clamp(sinceMs / 200, 0, 1));
  if (open === 0) return;
  const isWon = world.state.progress === Progress.won;
  const [middle, top] = [width >> 1, (height - open) >> 1];
  drawRectangle(overlay, 0, top - 1, width, open + 2).tint(isWon ? Colour.gold : Colour.red);
  drawRectangle(overlay, 0, top, width, open).tint(0x1a1630);
  if (open < BAND_HEIGHT) return;
  const y = top + 54;
  overlay
    .add(isWon ? GROUND.cave : GROUND.flags, 0, y - 10)
    .frame(0)
    .fill(width, 32)
    .tint(isWon ? Tint.cave : Tint.flags);
  for (let place = 3; place * 17 < middle + 16; place++) {
    for (const x of [middle - place * 17, middle + place * 17]) {
      if (isWon && world.state.hasHoard)
        overlay.add(HOARD, x, y - 3 + variantOf(x, 0, 14), 0, timeMs + 7 * x);
      else if (isWon) overlay.add(MUSHROOMS, x, y - 9 + variantOf(x, 0, 20)).frame(variantOf(x, 1, 6));
      else if (place % 3 === 1) overlay.add(BRAZIER, x, y - 4, 0, timeMs + x);
    }
  }
  // The results screen covers the text once the ending has played.
  if (sinceMs < ENDING_MS - ENDING_DELAY_MS) {
    const { headline, remark } = endingOf(world);
    scene.text(headline, isWon ? GOLD_HEADING : RED_HEADING, middle, top + 9, 'centre');
    for (const [row, line] of scene.metrics.wrap(remark, 'small', width - 8).entries())
      scene.text(
        line,
        Tone.plain,
        middle,
        top + 23 + row * (scene.textScreen ? CHARACTER.height : LINE_HEIGHT),
        'centre',
      );
  }
  if (isWon) {
    const left = Math.round(Math.max(0, 1400 - sinceMs) * 0.09);
    overlay.add(left > 0 ? PLAYER.walk[EAST] : PLAYER.cheer, middle + 11 - left, y, 0, timeMs);
    if (!endsAlone(world))
      overlay.add(left > 0 ? MINER.walk[EAST] : MINER.cheer, middle - 11 - left, y, 0, timeMs);
    return;
  }
  overlay.add(PLAYER.idle[SOUTH], middle, y, 0, timeMs);
  overlay.add(CAGE, middle, y - Math.round(Math.max(0, 450 - sinceMs) * 0.08));
  const { guards } = world.tables;
  const [first, second = first] = guardLooksOf(guards).filter((_, kind) => !guards[kind].row.off);
  if (!first) return;
  const captor =
    heartsOf(world) === 0 ? guardLooksOf(guards)[lastBlowOf(world) - DamageSource.guard] : undefined;
  overlay.add((captor ?? first).idle[EAST], middle - 28, y, 0, timeMs);
  overlay.add(second.idle[WEST], middle + 28, y, 0, timeMs).flipX();
}
