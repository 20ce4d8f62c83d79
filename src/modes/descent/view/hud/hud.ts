import { clamp } from '../../../../core/numbers.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { isNarrow } from '../../../../scene/preferences.ts';
import type { Scene } from '../../../../scene/scene.ts';
import {
  GOLD_HEADING,
  ICE_HEADING,
  LABEL,
  memoizeLast,
  RED_HEADING,
  type TextStyle,
  WHITE_HEADING,
} from '../../../../scene/text/text.ts';
import { formatNumber } from '../../../../text/format.ts';
import { t } from '../../../../text/messages.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { POWERS, powerOf, rechargeTicksOf, slowTicksLeft } from '../../sim/mechanics/powers.ts';
import { ownsRelic, relicsOf } from '../../sim/mechanics/relic-effects.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, POWER_ANIMATIONS } from '../animations.ts';
import { describeOwnRelic } from '../relic-words.ts';
import type { DescentViewContext } from '../view-context.ts';
import { type Description, describe } from '../words.ts';
import { GOOD_CAPTION } from './captions.ts';

const MARGIN = 4;
const GAP = 2;
const HEIGHT = 19;
const MIDDLE = MARGIN + 9;
const VALUE_TOP = MARGIN + 5;
const LABEL_TOP = MARGIN + 7;
const SECOND_ROW = MARGIN + HEIGHT + 8;
const PITCH = { heart: 12, digit: 7, relic: 14, torch: 7 };
const WIDTH = { bombs: 34, power: 23, purse: 32, icon: 22 };
/** Inside a panel: at its sides, and between a label and its number. */
const PADDING = { side: 7, between: 5 };
/** From one row of panels to the next. */
const ROW_PITCH = HEIGHT + GAP;
const RELICS_START = {
  wide: { x: MARGIN + WIDTH.purse, y: SECOND_ROW },
  narrow: { x: MARGIN, y: SECOND_ROW + ROW_PITCH },
};
const MULTIPLIER_INSET = 4;
/** From the right edge. */
const MULTIPLIER_ROOM = { wide: 100, narrow: 20 };
export const HOP_MS = 160;
const HURT_FLASH_MS = 260;

const scoreText = memoizeLast(formatNumber);
const multiplierText = memoizeLast((multiplier) => t('descent-hud.multiplier', { multiplier }));

/** Covers the whole view with a translucent colour, for fades and flashes. */
export function tintScreen(scene: Scene, colour: number, opacity: number): void {
  if (opacity > 0)
    drawRectangle(scene.overlay, 0, 0, scene.width + 1, scene.height + 1).tint(colour, Math.min(1, opacity));
}

/** Red for a hurt, in that miner's pane, and blue while the monsters are slowed. */
export function tintForEffects({ world, scene, followed, timeMs, hurtAtMs }: DescentViewContext): void {
  for (let index = 0; index < followed.length && !scene.preferences.reducesFlashes; index++) {
    const sinceMs = timeMs - hurtAtMs[followed[index]];
    if (sinceMs >= HURT_FLASH_MS) continue;
    const { left, top, width, height } = scene.panes[index] ?? scene;
    drawRectangle(scene.overlay, left, top, width + 1, height + 1).tint(
      Colour.red,
      0.22 * (1 - sinceMs / HURT_FLASH_MS),
    );
  }
  tintScreen(scene, Colour.blue, Math.min(0.12, slowTicksLeft(world) / 200));
}

export function drawHud(context: DescentViewContext): void {
  const { world, scene } = context;
  const { state } = world;
  tintForEffects(context);
  drawHearts(context);
  const edge = scene.width - MARGIN;
  const score = scoreText(state.score);
  if (!world.rules.isExpedition) {
    const scoreLeft = drawCounter(scene, t('descent-hud.score'), score, GOLD_HEADING, edge, MARGIN, 3);
    drawGoal(context, MARGIN + heartsWidth(context) + GAP, scoreLeft - GAP);
    return;
  }
  drawBombCount(context);
  drawPower(context);
  drawInventory(context);
  const top = isNarrow(scene) ? MARGIN + ROW_PITCH : MARGIN;
  const right =
    drawCounter(scene, t('descent-hud.depth'), String(state.depth), context.biome.title, edge, top, 1) - GAP;
  const scoreLeft = drawCounter(scene, t('descent-hud.score'), score, GOLD_HEADING, right, top, 3);
  drawGoal(context, powerLeft(context) + WIDTH.power + GAP, isNarrow(scene) ? edge : scoreLeft - GAP);
  if (state.multiplier > 1)
    scene.text(
      multiplierText(state.multiplier),
      GOOD_CAPTION,
      isNarrow(scene) ? edge : right - MULTIPLIER_INSET,
      top + HEIGHT + 3,
      'right',
    );
}

/** How far down the HUD reaches. */
export function hudBottom(scene: Scene): number {
  return SECOND_ROW + 7 + (isNarrow(scene) ? ROW_PITCH : 0);
}

/** How far down the HUD reaches between two places across the view. Its second row is often empty there. */
export function hudBottomBetween(
  { world, scene, miner }: DescentViewContext,
  left: number,
  right: number,
): number {
  if (!world.rules.isExpedition) return MARGIN + HEIGHT;
  const { depth, multiplier } = world.state;
  const relics = relicsOf(world, miner).length;
  const torches = world.components.Lamp.torches[miner];
  const inventoryRight =
    relicsStart(scene).x + relics * relicPitch(world, scene, miner) + (torches + 1) * PITCH.torch;
  const multiplierLeft =
    scene.width -
    MARGIN -
    counterWidth(scene, t('descent-hud.depth'), String(depth), 1) -
    GAP -
    MULTIPLIER_INSET -
    scene.metrics.width(multiplierText(multiplier), GOOD_CAPTION.font);
  const meetsSecondRow =
    isNarrow(scene) || left < inventoryRight + GAP || (multiplier > 1 && right > multiplierLeft - GAP);
  return meetsSecondRow ? hudBottom(scene) : MARGIN + HEIGHT;
}

/** From where to where the top row of a wide view is free for the goal. */
export function goalRoom(context: DescentViewContext): [number, number] {
  const { scene, world } = context;
  const countersWidth =
    counterWidth(scene, t('descent-hud.depth'), String(world.state.depth), 1) +
    counterWidth(scene, t('descent-hud.score'), scoreText(world.state.score), 3);
  return [powerLeft(context) + WIDTH.power + GAP, scene.width - MARGIN - countersWidth - 2 * GAP];
}

/** In a narrow view, the relics go under the purse, since the score is beside it. */
function relicsStart(scene: Scene): { x: number; y: number } {
  return isNarrow(scene) ? RELICS_START.narrow : RELICS_START.wide;
}

/** Many relics overlap, so as to leave room for the torches and the multiplier. */
function relicPitch(world: DescentWorld, scene: Scene, miner: number): number {
  let count = 0;
  for (let row = 0; row < world.tables.relics.length; row++) if (ownsRelic(world, miner, row)) count++;
  const kept =
    (world.components.Lamp.torches[miner] + 1) * PITCH.torch +
    MULTIPLIER_ROOM[isNarrow(scene) ? 'narrow' : 'wide'];
  return clamp(Math.floor((scene.width - relicsStart(scene).x - kept) / Math.max(1, count)), 1, PITCH.relic);
}

function heartsWidth({ world, miner }: DescentViewContext): number {
  return mostHearts(world, miner) * PITCH.heart + 9;
}

function powerLeft(context: DescentViewContext): number {
  return MARGIN + heartsWidth(context) + WIDTH.bombs + 2 * GAP;
}

function drawHearts(context: DescentViewContext): void {
  const { world, scene } = context;
  drawPanel(scene.overlay, PANELS.plain, MARGIN, MARGIN, heartsWidth(context), HEIGHT);
  for (let heart = 0; heart < mostHearts(world, context.miner); heart++) {
    const isFull = heart < world.components.Health.hearts[context.miner];
    scene.overlay.add(isFull ? ICONS.heart : ICONS['heart-empty'], MARGIN + 11 + heart * PITCH.heart, MIDDLE);
  }
}

function drawBombCount(context: DescentViewContext): void {
  const { world, scene, timeMs, bombAtMs } = context;
  const bombs = world.components.Inventory.bombs[context.miner];
  const left = MARGIN + heartsWidth(context) + GAP;
  const hop = timeMs - bombAtMs[context.miner] < HOP_MS ? 2 : 0;
  drawPanel(scene.overlay, PANELS.plain, left, MARGIN, WIDTH.bombs, HEIGHT);
  scene.overlay.add(ICONS.bomb, left + 11, MIDDLE - hop);
  scene.text(
    String(bombs),
    hop ? GOLD_HEADING : bombs > 0 ? WHITE_HEADING : RED_HEADING,
    left + 21,
    VALUE_TOP,
  );
}

/** The icon is highlighted when the power is ready. Until then, a shrinking shade shows the cooldown. */
function drawPower(context: DescentViewContext): void {
  const { world, scene } = context;
  const left = powerLeft(context);
  const cooldownHeight = Math.ceil(
    ((HEIGHT - 6) * world.components.Power.rechargeTicks[context.miner]) /
      rechargeTicksOf(world, context.miner),
  );
  drawPanel(
    scene.overlay,
    cooldownHeight > 0 ? PANELS.plain : PANELS['button-focus'],
    left,
    MARGIN,
    WIDTH.power,
    HEIGHT,
  );
  scene.overlay.add(POWER_ANIMATIONS[POWERS.indexOf(powerOf(world, context.miner))], left + 11, MIDDLE);
  if (cooldownHeight > 0)
    drawRectangle(scene.overlay, left + 3, MARGIN + 3, WIDTH.power - 6, cooldownHeight).tint(Colour.ink, 0.8);
}

/** The purse, the relics and the torches. */
function drawInventory(context: DescentViewContext): void {
  const { world, scene } = context;
  const { x: left, y } = relicsStart(scene);
  const pitch = relicPitch(world, scene, context.miner);
  let x = left + PITCH.relic / 2;
  scene.overlay.add(ICONS.purse, MARGIN + 7, SECOND_ROW);
  scene.text(String(world.state.purse), GOOD_CAPTION, MARGIN + 15, SECOND_ROW - 2);
  for (let row = 0; row < world.tables.relics.length; row++) {
    if (!ownsRelic(world, context.miner, row)) continue;
    scene.overlay.add(context.looks.relics[row].icon, x, y);
    x += pitch;
  }
  for (let torch = 0; torch < world.components.Lamp.torches[context.miner]; torch++)
    scene.overlay.add(ICONS.torch, x + torch * PITCH.torch, y);
}

/** The power, purse or relic at a point of the view, for the tooltip. */
export function hudItemAt(context: DescentViewContext, x: number, y: number): Description | undefined {
  const { world, scene } = context;
  if (!world.rules.isExpedition || scene.textScreen || y > hudBottom(scene)) return undefined;
  if (y < MARGIN + HEIGHT)
    return x >= powerLeft(context) && x < powerLeft(context) + WIDTH.power
      ? describe('power', powerOf(world, context.miner))
      : undefined;
  if (x < MARGIN + WIDTH.purse && y <= SECOND_ROW + 7)
    return { title: t('descent-purse'), lore: t('descent-purse.lore') };
  const start = relicsStart(scene);
  if (y < start.y - 8) return undefined;
  const relic = relicsOf(world, context.miner)[
    Math.floor((x - start.x) / relicPitch(world, scene, context.miner))
  ];
  return relic && describeOwnRelic(world, context.miner, relic);
}

/**
 * The gems still needed, or the open hatch, in the room between `from` and `to`. The word is left out where it would
 * not fit, since the icon says as much.
 */
function drawGoal({ world, scene, timeMs, gemAtMs }: DescentViewContext, from: number, to: number): void {
  const { gemsLeft } = world.state;
  const isOpen = world.rules.isExpedition && gemsLeft === 0;
  // In a lair the goal is the guardian, which has a bar of its own.
  if (world.state.isLair && !isOpen) return;
  const word = t(isOpen ? 'descent-hud.hatch-open' : 'descent-hud-gems-left');
  const wordStyle = isOpen ? GOLD_HEADING : LABEL;
  const numberWidth = isOpen ? 0 : Math.max(2, String(gemsLeft).length) * PITCH.digit;
  const bareWidth = WIDTH.icon + numberWidth + 4;
  const fullWidth = bareWidth + scene.metrics.width(word, wordStyle.font) + PADDING.side;
  const hasWord = fullWidth <= to - from;
  const width = hasWord ? fullWidth : bareWidth;
  const narrowLeft = world.rules.isExpedition ? to - width : from;
  const left = isNarrow(scene) ? narrowLeft : clamp((scene.width - width) >> 1, from, to - width);
  drawPanel(scene.overlay, isOpen ? PANELS['button-focus'] : PANELS.plain, left, MARGIN, width, HEIGHT);
  if (hasWord) scene.text(word, wordStyle, left + bareWidth, isOpen ? VALUE_TOP : LABEL_TOP);
  if (isOpen) {
    scene.overlay.add(ICONS.hatch, left + 13, MIDDLE);
    return;
  }
  const hop = timeMs - gemAtMs < HOP_MS ? 2 : 0;
  const numberX = left + WIDTH.icon + (numberWidth >> 1) - 1;
  scene.overlay.add(ICONS.gem, left + 11, MIDDLE - hop);
  scene.text(String(gemsLeft), hop ? GOLD_HEADING : ICE_HEADING, numberX, VALUE_TOP, 'centre');
}

function counterWidth(scene: Scene, label: string, value: string, minDigits: number): number {
  const valueWidth = Math.max(minDigits, value.length) * PITCH.digit;
  return scene.metrics.width(label, LABEL.font) + PADDING.between + valueWidth + 2 * PADDING.side;
}

/** Draws a panel with a label and a number, and returns its left edge. */
function drawCounter(
  scene: Scene,
  label: string,
  value: string,
  style: TextStyle,
  right: number,
  top: number,
  minDigits: number,
): number {
  const width = counterWidth(scene, label, value, minDigits);
  drawPanel(scene.overlay, PANELS.plain, right - width, top, width, HEIGHT);
  scene.text(label, LABEL, right - width + PADDING.side, top + LABEL_TOP - MARGIN);
  scene.text(value, style, right - PADDING.side, top + VALUE_TOP - MARGIN, 'right');
  return right - width;
}
