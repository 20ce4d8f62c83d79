// The sign behind each of two hatches, and what it says to a miner who comes near.

import { kingDistance } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import { GOLD_HEADING, RED_HEADING } from '../../../../scene/text/text.ts';
import { Fog, pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { type HatchSign, signsOf } from '../../sim/mechanics/hatch-signs.ts';
import { SIGNS } from '../animations.ts';
import { BAD_CAPTION, GOOD_CAPTION } from '../hud/captions.ts';
import { describeSign, signTitle } from '../route-words.ts';
import type { DescentViewContext } from '../view-context.ts';
import { revealAmount } from './terrain.ts';

/** In pixels from the middle of the hatch. */
const BOARD = { lift: 22, iconLift: 21, iconSpread: 8, top: 40, arrowLift: 46 };
/** A sign is read from this many cells away. */
const READING_CELLS = 3;
const NOTE_GAP = 16;
const RISKY_LIGHT: LightStyle = { colour: Colour.red, radius: 44, strength: 0.7 };

export const moodIconOf = ({ looks }: DescentViewContext, { mood }: HatchSign): AnimationRef =>
  looks.moods[mood - 1]?.icon ?? SIGNS.calm;

/** The signs lie under all that stands or is written on the floor, so that they hide nothing. */
export function drawHatchSigns(context: DescentViewContext): void {
  const { world, scene, tiles, looks, timeMs } = context;
  const { sprites, textScreen } = scene;
  const { chosenHatch, isLair, gemsLeft } = world.state;
  // A sign would be in the way of a guardian's fight.
  if (isLair && gemsLeft > 0) return;
  const signs = signsOf(world);
  for (let index = 0; index < signs.length; index++) {
    const sign = signs[index];
    if (tiles.fog[sign.cell] === Fog.unknown) continue;
    const x = pixelX(world, sign.cell);
    const y = pixelY(world, sign.cell);
    const spread = textScreen ? 0 : BOARD.iconSpread;
    const iconY = y - (textScreen ? TILE_PIXELS : BOARD.iconLift);
    const reward = looks.rewards[sign.reward - 1];
    // Once a friend has chosen, the other sign no longer holds.
    if (chosenHatch && chosenHatch !== sign.cell) continue;
    if (sign.isRisky) {
      sprites.add(SIGNS.teeth, x, y, Depth.ground, timeMs).glow(0.9, 0.1);
      scene.light(RISKY_LIGHT, x, y, revealAmount(context, sign.cell));
    }
    sprites.add(sign.isRisky ? SIGNS['risky-board'] : SIGNS.board, x, y - BOARD.lift, Depth.ground).glow(0.8);
    sprites.add(moodIconOf(context, sign), x - spread, iconY, Depth.ground, timeMs).glow(1);
    if (reward) sprites.add(reward.icon, x + spread, iconY, Depth.ground, timeMs + 300).glow(1);
    if (chosenHatch) sprites.add(SIGNS.chosen, x, y - BOARD.arrowLift, Depth.air, timeMs).glow(1);
  }
}

/** A shut hatch gets a caption. An open one gets all that its sign means, unless another note is up. */
export function readNearSign(context: DescentViewContext): void {
  const { world, followed } = context;
  const signs = signsOf(world);
  for (let index = 0; index < signs.length && !world.state.chosenHatch; index++) {
    for (let seat = 0; seat < followed.length; seat++) {
      if (kingDistance(world, signs[index].cell, cellOf(world, followed[seat])) > READING_CELLS) continue;
      if (context.tiles.fog[signs[index].cell] !== Fog.unknown)
        showSign(context, signs[index], followed[seat]);
      break;
    }
  }
}

function showSign(
  { world, scene, tweens, captions }: DescentViewContext,
  sign: HatchSign,
  miner: number,
): void {
  const [x, y] = [pixelX(world, sign.cell), pixelY(world, sign.cell)];
  if (world.state.gemsLeft > 0) {
    const style = sign.isRisky ? BAD_CAPTION : GOOD_CAPTION;
    captions.update(scene, `sign ${sign.cell}`, () => signTitle(world, sign), style, x, y - BOARD.lift + 4);
    return;
  }
  if (scene.notes.length > 0) return;
  const pane = scene.paneNear(x, y);
  const { title, lore: text } = describeSign(world, sign);
  // It goes clear of the sign and of the miner, on the side that has more room.
  const hangsAbove = y - pane.cameraY > (pane.height * 2) / 3;
  const edge = hangsAbove
    ? Math.min(y - BOARD.top, tweens.y(miner) - NOTE_GAP)
    : Math.max(y, tweens.y(miner)) + NOTE_GAP;
  scene.notes.push({
    title,
    titleStyle: sign.isRisky ? RED_HEADING : GOLD_HEADING,
    text,
    x: pane.left + x - pane.cameraX,
    y: pane.top + edge - pane.cameraY,
    hangsAbove,
    widest: 250,
  });
}
