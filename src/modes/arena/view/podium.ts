// Draws the end of a match: the headline, and each team on its step over a card of its figures. podium-layout.ts
// decides who stands where, and podium-stage.ts draws the hall.

import { clamp } from '../../../core/numbers.ts';
import { defineAnimations } from '../../../scene/animation-ref.ts';
import { MARKS } from '../../../scene/effects/common-effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { Depth } from '../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import { GOLD_HEADING, headingStyle, type TextStyle, WHITE_HEADING } from '../../../scene/text/text.ts';
import { t } from '../../../text/messages.ts';
import { NO_TEAM } from '../sim/components.ts';
import { TEAM_LETTERS } from '../sim/rules.ts';
import { CHARACTERS, coloursOf, nameOf, resultText, tagOf } from './characters.ts';
import { FIGHTER_HEIGHT, MEDALS, type PodiumLayout, type Spot } from './podium-layout.ts';
import { drawConfetti, drawFireworks, drawRays, drawStage } from './podium-stage.ts';
import { knockoutsText, matchText, survivalText, teamTitle } from './results.ts';
import { drawTally, tallyLength, tallyPitch } from './seat-panels.ts';
import type { ArenaViewContext } from './view-context.ts';

const ART = defineAnimations('arena/podium', [
  'step-gold',
  'step-silver',
  'step-bronze',
  'step-stone',
  'cup',
  'crown',
  'laurel',
  'cloud',
  'ribbon',
]);
/** By medal. A fighter hops so many pixels high, once in so many milliseconds. */
// biome-ignore format: a table reads best in rows
const MEDAL_STYLES = [
  { step: ART['step-gold'],   numeral: headingStyle(Colour.white, Colour.yellow), hop: 7, hopMs: 620 },
  { step: ART['step-silver'], numeral: WHITE_HEADING,                             hop: 3, hopMs: 1100 },
  { step: ART['step-bronze'], numeral: headingStyle(Colour.sand, Colour.peach),   hop: 2, hopMs: 1500 },
  { step: ART['step-stone'],  numeral: { font: 'small', colour: Colour.silver } satisfies TextStyle, hop: 0, hopMs: 1 },
];
const NAME: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
const FIGURE: TextStyle = { font: 'small', colour: Colour.silver };
const OVER_WALL: TextStyle = { font: 'small', colour: Colour.sand, outlined: true };

/** Fighters drop onto their steps one place after another, the winners last. */
const ENTRANCE = { placeMs: 260, fallMs: 300, fallPixels: 70 };
const WINNER_LANDS_MS = MEDALS * ENTRANCE.placeMs + ENTRANCE.fallMs;
/** The moment that is shown under reduced motion: all have landed, and the confetti fills the view. */
const STILL_MS = 20_000;
const AIRBORNE_MS = 420;
/** The frame of a portrait whose eyes are shut, which in a leap reads as joy. */
const EYES_SHUT = 1;
const BANNER_HEIGHT = 11;
const LOSER_TINT = 0xb4b4cc;

export function drawPodium(context: ArenaViewContext, layout: PodiumLayout, shownMs: number): void {
  const { world, scene } = context;
  const { reducesMotion, reducesFlashes } = scene.preferences;
  const { top, spots, cardHeight } = layout;
  const timeMs = reducesMotion ? STILL_MS : shownMs;
  const [best] = spots;
  const hasWinner = world.state.winner !== NO_TEAM;
  const partyMs = hasWinner ? timeMs - WINNER_LANDS_MS : -1;
  const bestY = best.y - best.stepHeight - FIGHTER_HEIGHT / 2;

  if (partyMs >= 0) {
    drawRays(scene, best.x, bestY, coloursOf(world.rules, best.seats[0], scene.preferences).bright, timeMs);
    if (!reducesMotion && !reducesFlashes) drawFireworks(scene, top + 40, bestY, partyMs);
  }
  // A crowd that has no winner to cheer keeps still.
  drawStage(scene, world.state.theme, top, best.y - 4, Math.max(0, partyMs));
  for (const spot of spots) {
    drawStep(context, spot, hasWinner);
    for (const seat of spot.seats) drawFighter(context, spot, seat, timeMs);
  }
  if (partyMs >= 0) drawConfetti(scene, partyMs);
  for (const spot of spots) drawCard(context, spot, cardHeight);
  drawHeadline(context, top + 6, hasWinner, timeMs);
}

function drawHeadline(context: ArenaViewContext, top: number, hasWinner: boolean, timeMs: number): void {
  const { world, scene } = context;
  const { overlay } = scene;
  const middle = scene.width >> 1;
  const headline = scene.metrics.fit(resultText(context), 'bold', scene.width - 32);
  const reach = Math.max(48, (scene.metrics.width(headline, 'bold') >> 1) + 16);
  for (const side of [-1, 1]) {
    overlay.add(ART.ribbon, middle + side * (reach + 7), top + 16.5).flipX(side > 0);
    if (hasWinner) overlay.add(ART.cup, middle + side * (reach + 33), top + 13.5, 0, timeMs);
  }
  drawPanel(overlay, PANELS['card-focus'], middle - reach, top, 2 * reach, 24);
  scene.text(headline, GOLD_HEADING, middle, top + 8, 'centre');
  scene.text(matchText(world), OVER_WALL, middle, top + 28, 'centre');
}

function drawStep({ scene }: ArenaViewContext, spot: Spot, showsPlace: boolean): void {
  const { x, y, width, stepHeight, medal, place } = spot;
  const { step, numeral } = MEDAL_STYLES[medal];
  drawPanel(scene.sprites, step, x - width / 2, y - stepHeight, width, stepHeight);
  if (!showsPlace) return;
  const middle = y - (stepHeight >> 1) + 1;
  scene.text(String(place), numeral, x, medal < MEDALS ? middle - 4 : middle - 1, 'centre');
  if (medal > 0) return;
  for (const side of [-1, 1])
    scene.sprites
      .add(ART.laurel, x + side * 9.5, middle + 0.5, Depth.marks)
      .flipX(side > 0)
      .glow(1);
}

function memberX({ x, seats, pitch }: Spot, seat: number): number {
  return x + Math.round((seats.indexOf(seat) - (seats.length - 1) / 2) * pitch);
}

/** How far a fighter is above his step, so long after he has landed on it, or before. */
function heightAt(landedMs: number, medal: number): number {
  if (landedMs < 0) return ENTRANCE.fallPixels * (1 - (1 + landedMs / ENTRANCE.fallMs) ** 2);
  const { hop, hopMs } = MEDAL_STYLES[medal];
  // Each hop comes at the end of its wait.
  const leapMs = Math.max(0, (landedMs % hopMs) - (hopMs - AIRBORNE_MS));
  return hop * Math.sin((Math.PI * leapMs) / AIRBORNE_MS);
}

function drawFighter({ scene }: ArenaViewContext, spot: Spot, seat: number, timeMs: number): void {
  const { sprites, preferences } = scene;
  const { medal, seats } = spot;
  const landedMs = timeMs - (MEDALS - medal) * ENTRANCE.placeMs - ENTRANCE.fallMs - seats.indexOf(seat) * 90;
  if (landedMs < -ENTRANCE.fallMs) return;
  const height = preferences.reducesMotion ? 0 : Math.round(heightAt(landedMs, medal));
  const x = memberX(spot, seat);
  const stepTop = spot.y - spot.stepHeight;
  const y = stepTop + 4 - FIGHTER_HEIGHT / 2 - height;
  // In a crowded team, every other fighter stands behind.
  const depth = Depth.standing - (seats.indexOf(seat) % 2);
  sprites.add(MARKS.shadow, x, stepTop - 3, Depth.shadows);
  sprites
    .add(CHARACTERS[seat].portrait, x, y, depth, preferences.reducesMotion ? 0 : timeMs + seat * 900)
    .glow(1);
  if (medal === MEDALS) {
    sprites.tint(LOSER_TINT);
    sprites.add(ART.cloud, x, y - 21, Depth.air, timeMs + seat * 110).glow(1);
  } else if (medal === 0) {
    if (height > 2) sprites.frame(EYES_SHUT);
    sprites.add(ART.crown, x + 0.5, y - 23 - (height >> 2), Depth.air).glow(1, 0.25);
  }
}

/** A narrow card has only a team's letter, or a fighter's name. */
function cardTitle(context: ArenaViewContext, spot: Spot, width: number): string {
  const { rules } = context.world;
  const { metrics } = context.scene;
  const name = teamTitle(context, spot);
  const whole = rules.teams > 0 ? name : `${tagOf(rules, spot.seats[0])} ${name}`;
  if (metrics.width(whole, 'small') <= width - 6) return whole;
  return rules.teams > 0 ? TEAM_LETTERS[spot.team] : metrics.fit(name, 'small', width - 2);
}

/** Who a team or a lone fighter is, and the figures that the ranking went by. */
function drawCard(context: ArenaViewContext, spot: Spot, height: number): void {
  const { world, scene } = context;
  const { overlay, metrics } = scene;
  const { x, y, seats } = spot;
  const width = spot.width - 2;
  const left = x - width / 2;
  const { banner, bright } = coloursOf(world.rules, seats[0], scene.preferences);
  drawPanel(overlay, PANELS.button, left, y, width, height);
  drawRectangle(overlay, left + 1, y + 1, width - 2, BANNER_HEIGHT).tint(banner);
  drawRectangle(overlay, left + 2, y + 1, width - 4, 1).tint(bright);
  scene.text(cardTitle(context, spot, width), NAME, x, y + 4, 'centre');

  if (world.rules.teams > 0) drawMemberNames(context, spot, y + BANNER_HEIGHT + 5);
  const figuresTop = y + height - 2 * LINE_HEIGHT - 2;
  const gaps = tallyLength(world.rules) - 1;
  const pitch = tallyPitch(world.rules, width);
  drawTally(world, scene, seats[0], x - ((gaps * pitch) >> 1), figuresTop - 7, pitch);
  scene.text(knockoutsText(spot), FIGURE, x, figuresTop, 'centre');
  const labelled = t('arena-podium-survival', { time: survivalText(spot) });
  const survival = metrics.width(labelled, 'small') <= width - 6 ? labelled : survivalText(spot);
  scene.text(survival, FIGURE, x, figuresTop + LINE_HEIGHT, 'centre');
}

/** Each under its fighter, on two lines in turn if they would touch on one. */
function drawMemberNames(context: ArenaViewContext, spot: Spot, top: number): void {
  const { scene } = context;
  const cardRoom = spot.width - 4;
  const nameRoom = Math.min(cardRoom, Math.max(FIGHTER_HEIGHT, 2 * spot.pitch - 4));
  const names = spot.seats.map((seat) => scene.metrics.fit(nameOf(context, seat), 'small', nameRoom));
  const isCrowded =
    names.length > 1 && names.some((name) => scene.metrics.width(name, 'small') > spot.pitch - 4);
  for (const [index, seat] of spot.seats.entries()) {
    const line = isCrowded ? index % 2 : 0.5;
    const slack = (cardRoom - scene.metrics.width(names[index], 'small')) >> 1;
    const x = clamp(memberX(spot, seat), spot.x - slack, spot.x + slack);
    scene.text(names[index], NAME, x, top + Math.floor(line * LINE_HEIGHT), 'centre');
  }
}
