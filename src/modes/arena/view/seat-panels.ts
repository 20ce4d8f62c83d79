// A panel for each seat, with its fighter's name, wins and pick-ups, in one of three sizes.

import { SOUTH } from '../../../grid/grid.ts';
import { type AnimationRef, defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import type { Scene } from '../../../scene/scene.ts';
import { LABEL, type TextStyle, WHITE_HEADING } from '../../../scene/text/text.ts';
import { t } from '../../../text/messages.ts';
import { Power } from '../sim/components.ts';
import { fighterOf, hasPower, isOut } from '../sim/fighters.ts';
import type { ArenaRules } from '../sim/rules.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { CHARACTERS, coloursOf, nameOf, tagOf } from './characters.ts';
import { CHIP, type Layout, PANEL_WIDTH as WIDTH } from './layout.ts';
import type { ArenaViewContext } from './view-context.ts';

const ICONS = {
  ...defineAnimations('arena/icons', [
    'bomb',
    'range',
    'speed',
    'kick',
    'throw',
    'remote',
    'pierce',
    'shield',
    'row',
    'curse',
    'trophy',
    'trophy-empty',
    'bot',
  ]),
  ...defineAnimations('ui/icons', ['heart', 'heart-empty']),
};
const POWER_ICONS = Object.entries(Power).map(([name, power]) => ({
  power,
  icon: ICONS[name as keyof typeof Power],
}));
const NAME: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
const FIGURE: TextStyle = { font: 'small', colour: Colour.white };
const INSET_COLOUR = 0x1a1630;
const DIMMED = 0x70708c;

const BANNER_HEIGHT = 11;
const ICON_PITCH = 11;

export function drawSeatPanels(context: ArenaViewContext, { boxes, size }: Layout): void {
  for (let seat = 0; seat < boxes.length; seat++) {
    const { x, y, height } = boxes[seat];
    if (size === 'chip') {
      drawChip(context, seat, x, y);
      continue;
    }
    drawFrame(context, seat, x, y, height);
    if (size === 'roomy') drawRoomy(context, seat, x, y + BANNER_HEIGHT + 4);
    else drawCompact(context, seat, x, y + BANNER_HEIGHT + 2);
  }
}

/** The seat's tag and tally on its banner, and its pick-ups below. */
function drawChip({ world, scene }: ArenaViewContext, seat: number, x: number, y: number): void {
  const { overlay } = scene;
  const { banner, bright } = coloursOf(world.rules, seat, scene.preferences);
  const { isClassic } = world.rules;
  const isDimmed = isOut(world, fighterOf(world, seat));
  drawPanel(overlay, isDimmed ? PANELS.field : PANELS.button, x, y, CHIP.width, CHIP.height);
  drawRectangle(overlay, x + 1, y + 1, CHIP.width - 2, BANNER_HEIGHT).tint(isDimmed ? INSET_COLOUR : banner);
  drawRectangle(overlay, x + 2, y + 1, CHIP.width - 4, 1).tint(bright);
  scene.text(tagOf(world.rules, seat), NAME, x + 5, y + 4);
  overlay.add(isClassic ? ICONS.heart : ICONS.trophy, x + CHIP.width - 16, y + 7);
  scene.text(String(tallyOf(world, seat)), NAME, x + CHIP.width - 5, y + 4, 'right');
  for (let index = 0; index < statCount(world); index++) {
    overlay.add(STAT_ICONS[index], x + 7 + index * 17, y + 19).tint(isDimmed ? DIMMED : Colour.none);
    scene.text(String(statOf(world, seat, index)), isDimmed ? LABEL : FIGURE, x + 13 + index * 17, y + 17);
  }
  drawPowers(world, scene, seat, x + 7, y + 29, 7);
}

function tallyOf(world: ArenaWorld, seat: number): number {
  const { rules, components } = world;
  return (rules.isClassic ? components.Fighter.lives : components.Scorecard.wins)[fighterOf(world, seat)];
}

function drawFrame(context: ArenaViewContext, seat: number, x: number, y: number, height: number): void {
  const { world, scene, isHuman, roster } = context;
  const { banner, bright } = coloursOf(world.rules, seat, scene.preferences);
  drawPanel(scene.overlay, PANELS.button, x, y, WIDTH, height);
  drawRectangle(scene.overlay, x + 1, y + 1, WIDTH - 2, BANNER_HEIGHT).tint(banner);
  drawRectangle(scene.overlay, x + 2, y + 1, WIDTH - 4, 1).tint(bright);
  const tag = tagOf(world.rules, seat);
  const tagLeft = WIDTH - 6 - scene.metrics.width(tag, 'small');
  scene.text(tag, NAME, x + tagLeft, y + 4);
  const isBot = roster ? (roster.botSeats & (1 << seat)) !== 0 : !isHuman[seat];
  if (isBot) scene.overlay.add(ICONS.bot, x + tagLeft - 8, y + 7);
  const nameRoom = tagLeft - 9 - (isBot ? ICON_PITCH : 0);
  scene.text(scene.metrics.fit(nameOf(context, seat), 'small', nameRoom), NAME, x + 6, y + 4);
}

/** Bombs, the cells that a flame reaches, and speed. */
export function statOf(world: ArenaWorld, seat: number, index: number): number {
  const { Loadout } = world.components;
  const fighter = fighterOf(world, seat);
  return index === 0
    ? Loadout.bombs[fighter]
    : index === 1
      ? Loadout.range[fighter] - 1
      : Loadout.speedSteps[fighter] + 1;
}

const STAT_ICONS = [ICONS.bomb, ICONS.range, ICONS.speed];
/** By classic rules, nobody gets faster. */
const statCount = ({ rules }: ArenaWorld): number => STAT_ICONS.length - Number(rules.isClassic);

function drawRoomy({ world, scene, timeMs }: ArenaViewContext, seat: number, x: number, y: number): void {
  const { overlay } = scene;
  drawRectangle(overlay, x + 4, y, 44, 44).tint(Colour.ink);
  drawRectangle(overlay, x + 5, y + 1, 42, 42).tint(
    isOut(world, fighterOf(world, seat)) ? INSET_COLOUR : CHARACTERS[seat].shade,
  );
  overlay.add(CHARACTERS[seat].portrait, x + 26, y + 22, 0, timeMs + seat * 900);
  if (isOut(world, fighterOf(world, seat))) overlay.frame(0).tint(DIMMED);
  for (let index = 0; index < statCount(world); index++) {
    const top = y + index * 15;
    drawRectangle(overlay, x + 51, top, 35, 14).tint(INSET_COLOUR);
    overlay.add(STAT_ICONS[index], x + 59, top + 7);
    scene.text(String(statOf(world, seat, index)), WHITE_HEADING, x + 76, top + 3, 'centre');
  }
  drawPowers(world, scene, seat, x + 10, y + 53, ICON_PITCH);
  const label = t(world.rules.isClassic ? 'arena-hud-lives' : 'arena-hud-wins');
  const tallyLeft = Math.max(29, 8 + scene.metrics.width(label, 'small'));
  const tallyWidth = WIDTH - 4 - tallyLeft;
  drawRectangle(overlay, x + tallyLeft, y + 63, tallyWidth, 16).tint(INSET_COLOUR);
  scene.text(label, LABEL, x + 5, y + 69);
  drawTally(world, scene, seat, x + tallyLeft + 7, y + 71, tallyPitch(world.rules, tallyWidth));
}

function drawCompact({ world, scene, timeMs }: ArenaViewContext, seat: number, x: number, y: number): void {
  const { overlay } = scene;
  drawRectangle(overlay, x + 3, y + 1, 22, 33).tint(
    isOut(world, fighterOf(world, seat)) ? INSET_COLOUR : CHARACTERS[seat].shade,
  );
  overlay.add(CHARACTERS[seat].idle[SOUTH], x + 14, y + 21, 0, timeMs + seat * 900);
  if (isOut(world, fighterOf(world, seat))) overlay.frame(0).tint(DIMMED);
  for (let index = 0; index < statCount(world); index++) {
    overlay.add(STAT_ICONS[index], x + 32 + index * 20, y + 6);
    scene.text(String(statOf(world, seat, index)), FIGURE, x + 39 + index * 20, y + 4);
  }
  drawPowers(world, scene, seat, x + 32, y + 18, 8);
  drawTally(world, scene, seat, x + 32, y + 29);
}

function drawPowers(
  world: ArenaWorld,
  scene: Scene,
  seat: number,
  left: number,
  y: number,
  pitch: number,
): void {
  const fighter = fighterOf(world, seat);
  let x = left;
  for (const { power, icon } of POWER_ICONS) {
    if (!hasPower(world, fighter, power)) continue;
    scene.overlay.add(icon, x, y);
    x += pitch;
  }
  if (world.entities.has(fighter, world.components.Cursed)) scene.overlay.add(ICONS.curse, x, y);
}

export function tallyLength({ isClassic, lives, winsNeeded }: ArenaRules): number {
  return isClassic ? lives : winsNeeded;
}

/** The icons of a tally close up to fit `width`. */
export function tallyPitch(rules: ArenaRules, width: number): number {
  return Math.min(ICON_PITCH, Math.floor((width - ICON_PITCH - 2) / (tallyLength(rules) - 1 || 1)));
}

/** Trophies towards the match, or, by classic rules, the lives left. */
export function drawTally(
  world: ArenaWorld,
  scene: Scene,
  seat: number,
  x: number,
  y: number,
  pitch = ICON_PITCH,
): void {
  const { rules } = world;
  const count = tallyOf(world, seat);
  const full: AnimationRef = rules.isClassic ? ICONS.heart : ICONS.trophy;
  const empty: AnimationRef = rules.isClassic ? ICONS['heart-empty'] : ICONS['trophy-empty'];
  for (let index = 0; index < tallyLength(rules); index++)
    scene.overlay.add(index < count ? full : empty, x + index * pitch, y);
}
