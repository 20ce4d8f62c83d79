// A party's HUD: a card for each miner, and between them what they share.

import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { isNarrow } from '../../../../scene/preferences.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING, ICE_HEADING, RED_HEADING, WHITE_HEADING } from '../../../../scene/text/text.ts';
import { t } from '../../../../text/messages.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { POWERS, powerOf, rechargeTicksOf } from '../../sim/mechanics/powers.ts';
import { relicsOf } from '../../sim/mechanics/relic-effects.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, POWER_ANIMATIONS } from '../animations.ts';
import { captionStyle } from '../hud/captions.ts';
import { HOP_MS, tintForEffects } from '../hud/hud.ts';
import { describeOwnRelic } from '../relic-words.ts';
import { type DescentViewContext, isLantern, playerNameOf, seatOf } from '../view-context.ts';
import { type Description, describe } from '../words.ts';
import { drawPips, LANTERN } from './lanterns.ts';
import { BADGES, SEAT_COLOURS, SEAT_STYLES } from './seats.ts';

const MARGIN = 4;
const GAP = 2;
const HEIGHT = 19;
/** The parts of a card, from the left. */
const WIDTH = { badge: 14, heart: 11, count: 22, power: 20 };
const ITEM = { height: 14, pitch: 13, mostInOneRow: 8 };
/** More hearts than this are shown as a number. */
const MOST_HEART_ICONS = 4;
const DIGIT_WIDTH = 7;
const SCORE = captionStyle(Colour.silver);

export interface Card {
  readonly miner: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** With the name and the relics that hang under its panel. */
  readonly bottom: number;
}

const showsHeartIcons = ({ world, scene }: DescentViewContext, miner: number): boolean =>
  !isNarrow(scene) && mostHearts(world, miner) <= MOST_HEART_ICONS;

const itemCount = (world: DescentWorld, miner: number): number =>
  relicsOf(world, miner).length + world.components.Lamp.torches[miner];

/** Many relics take a second row, and then overlap, so as to stay under their card. */
const itemRows = (world: DescentWorld, miner: number): number =>
  Math.min(2, Math.ceil(itemCount(world, miner) / ITEM.mostInOneRow));

function itemGrid(
  world: DescentWorld,
  { miner, width, bottom }: Card,
): { columns: number; pitch: number; top: number } {
  const rows = itemRows(world, miner);
  const columns = Math.ceil(itemCount(world, miner) / Math.max(1, rows));
  return {
    columns,
    pitch: Math.min(ITEM.pitch, Math.floor(width / columns)),
    top: bottom - rows * ITEM.height,
  };
}

/**
 * The cards stand in two columns, with the followed miners' first. `splitAmount`, from 0 to 1, slides each of theirs
 * down to its own pane.
 */
export function layOutCards(context: DescentViewContext, splitAmount: number): Card[] {
  const { world, scene, followed } = context;
  const firstTop = isNarrow(scene) ? MARGIN + HEIGHT + GAP : MARGIN;
  const columnTops = [firstTop, firstTop];
  return [...new Set([...followed, ...allMiners(world)])].map((miner, index) => {
    const heartsWidth = showsHeartIcons(context, miner)
      ? mostHearts(world, miner) * WIDTH.heart
      : WIDTH.count;
    const width = WIDTH.badge + heartsWidth + WIDTH.count + WIDTH.power + GAP;
    const height =
      HEIGHT + (playerNameOf(context, miner) ? LINE_HEIGHT : 0) + itemRows(world, miner) * ITEM.height;
    const restTop = columnTops[index % 2];
    columnTops[index % 2] += height + GAP;
    const top =
      restTop + Math.round(splitAmount * Math.max(0, (scene.panes[index]?.top ?? 0) + MARGIN - restTop));
    return {
      miner,
      left: index % 2 ? scene.width - MARGIN - width : MARGIN,
      top,
      width,
      bottom: top + height,
    };
  });
}

/** How far down the HUD reaches, of those cards that begin above `limit`. */
export function cardsBottom(cards: readonly Card[], limit = Infinity): number {
  return Math.max(
    MARGIN + HEIGHT + LINE_HEIGHT + GAP,
    ...cards.filter(({ top }) => top < limit).map(({ bottom }) => bottom),
  );
}

/** The same between two places across the view, with no card in a lower pane. */
export function cardsBottomBetween(context: DescentViewContext, from: number, to: number): number {
  return cardsBottom(layOutCards(context, 0).filter(({ left, width }) => left < to && left + width > from));
}

/** From where to where the top row of a wide view is free of cards. */
export function sharedRoom(context: DescentViewContext): [number, number] {
  const [first, second] = layOutCards(context, 0);
  return [first.left + first.width + GAP, second.left - GAP];
}

function drawHeartsAndBombs(context: DescentViewContext, { miner, left, top, width }: Card): void {
  const { world, scene, timeMs, bombAtMs } = context;
  const hearts = world.components.Health.hearts[miner];
  const bombs = world.components.Inventory.bombs[miner];
  const heartX = left + WIDTH.badge + 5;
  if (showsHeartIcons(context, miner)) {
    for (let heart = 0; heart < mostHearts(world, miner); heart++)
      scene.overlay.add(
        heart < hearts ? ICONS.heart : ICONS['heart-empty'],
        heartX + heart * WIDTH.heart,
        top + 9,
      );
  } else {
    scene.overlay.add(ICONS.heart, heartX, top + 9);
    scene.text(String(hearts), hearts > 1 ? WHITE_HEADING : RED_HEADING, heartX + 8, top + 5);
  }
  const bombX = left + width - WIDTH.power - WIDTH.count + 5;
  const hop = timeMs - bombAtMs[miner] < HOP_MS ? 2 : 0;
  scene.overlay.add(ICONS.bomb, bombX, top + 9 - hop);
  scene.text(String(bombs), hop ? GOLD_HEADING : bombs > 0 ? WHITE_HEADING : RED_HEADING, bombX + 8, top + 5);
}

/** His power, or a lantern's bell, under a shade that shrinks as it recharges. */
function drawPower({ world, scene }: DescentViewContext, { miner, left, top, width }: Card): void {
  const { Lantern, Power } = world.components;
  const [icon, wait] = isLantern(world, miner)
    ? [LANTERN.bell, Lantern.bellTicks[miner] / world.rules.bellRechargeTicks]
    : [
        POWER_ANIMATIONS[POWERS.indexOf(powerOf(world, miner))],
        Power.rechargeTicks[miner] / rechargeTicksOf(world, miner),
      ];
  const x = left + width - 11;
  scene.overlay.add(icon, x, top + 9);
  if (wait > 0)
    drawRectangle(scene.overlay, x - 7, top + 3, 14, Math.ceil((HEIGHT - 6) * wait)).tint(Colour.ink, 0.8);
}

function drawCard(context: DescentViewContext, card: Card): void {
  const { world, scene, looks, timeMs } = context;
  const { miner, left, top, width } = card;
  const seat = seatOf(world, miner);
  drawPanel(scene.overlay, PANELS.plain, left, top, width, HEIGHT);
  if (context.followed.includes(miner))
    drawRectangle(scene.overlay, left + 3, top + HEIGHT - 2, width - 6, 1).tint(SEAT_COLOURS[seat]);
  scene.overlay.add(BADGES[seat], left + 8, top + 9);
  if (isLantern(world, miner)) {
    scene.overlay.add(LANTERN.lantern, left + WIDTH.badge + 6, top + 9, 0, timeMs);
    drawPips(scene.overlay, world, miner, left + WIDTH.badge + 26, top + 10);
  } else drawHeartsAndBombs(context, card);
  drawPower(context, card);
  const name = playerNameOf(context, miner);
  if (name)
    scene.text(scene.metrics.fit(name, 'small', width - 4), SEAT_STYLES[seat], left + 2, top + HEIGHT + 3);
  const relics = relicsOf(world, miner);
  const grid = itemGrid(world, card);
  for (let item = 0; item < itemCount(world, miner); item++) {
    const icon =
      item < relics.length ? looks.relics[world.tables.relics.indexOf(relics[item])].icon : ICONS.torch;
    scene.overlay.add(
      icon,
      left + 7 + (item % grid.columns) * grid.pitch,
      grid.top + Math.floor(item / grid.columns) * ITEM.height + 8,
    );
  }
}

export const hatchSecondsLeft = ({ state, rules }: DescentWorld): number =>
  Math.ceil(state.hatchTicks / rules.ticksPerSecond);

/** The gems still needed and the purse, and with them the depth and the score, or the hatch's count. */
function drawShared({ world, scene, timeMs, gemAtMs }: DescentViewContext): void {
  const { gemsLeft, purse, depth, score, multiplier, hatchTicks } = world.state;
  const isOpen = gemsLeft === 0;
  const wantsGems = !isOpen && !world.state.isLair;
  const goalWidth = 20 + (!wantsGems ? 2 : Math.max(2, String(gemsLeft).length) * DIGIT_WIDTH);
  const width = goalWidth + 22 + Math.max(2, String(purse).length) * DIGIT_WIDTH;
  const left = isNarrow(scene) ? MARGIN : (scene.width - width) >> 1;
  const hop = timeMs - gemAtMs < HOP_MS ? 2 : 0;
  drawPanel(scene.overlay, isOpen ? PANELS['button-focus'] : PANELS.plain, left, MARGIN, width, HEIGHT);
  scene.overlay.add(wantsGems ? ICONS.gem : ICONS.hatch, left + 11, MARGIN + 9 - hop);
  if (wantsGems) scene.text(String(gemsLeft), hop ? GOLD_HEADING : ICE_HEADING, left + 19, MARGIN + 5);
  scene.overlay.add(ICONS.purse, left + goalWidth + 8, MARGIN + 9);
  scene.text(String(purse), GOLD_HEADING, left + goalWidth + 17, MARGIN + 5);

  const [words, style] =
    hatchTicks > 0
      ? [t('descent-party.count', { seconds: hatchSecondsLeft(world) }), GOLD_HEADING]
      : [
          t(multiplier > 1 ? 'descent-party.multiplied' : 'descent-party.score', {
            depth,
            score,
            multiplier,
          }),
          SCORE,
        ];
  if (isNarrow(scene)) scene.text(words, style, scene.width - MARGIN, MARGIN + 6, 'right');
  else scene.text(words, style, scene.width >> 1, MARGIN + HEIGHT + 3, 'centre');
}

export function drawCards(context: DescentViewContext, cards: readonly Card[], showsShared: boolean): void {
  tintForEffects(context);
  if (showsShared) drawShared(context);
  for (const card of cards) drawCard(context, card);
}

/** The power or relic at a point of the view, for the tooltip. */
export function cardItemAt(context: DescentViewContext, x: number, y: number): Description | undefined {
  const { world, scene, split } = context;
  const card = layOutCards(context, split.amount).find(
    ({ left, top, width, bottom }) => x >= left && x < left + width && y >= top && y < bottom,
  );
  if (!card || scene.textScreen) return undefined;
  if (y < card.top + HEIGHT)
    return isLantern(world, card.miner)
      ? {
          title: t('descent-lantern'),
          lore: t('descent-party-revival', { count: world.components.Lantern.defusalsLeft[card.miner] }),
        }
      : describe('power', powerOf(world, card.miner));
  const { columns, pitch, top } = itemGrid(world, card);
  const column = Math.floor((x - card.left) / pitch);
  const relic = relicsOf(world, card.miner)[Math.floor((y - top) / ITEM.height) * columns + column];
  return relic && column < columns ? describeOwnRelic(world, card.miner, relic) : undefined;
}
