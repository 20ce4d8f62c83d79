// The guardian's name, its hearts and what is asked of the player, which stay under the HUD for the whole fight.

import { clamp } from '../../../../core/numbers.ts';
import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { isNarrow } from '../../../../scene/preferences.ts';
import { RED_HEADING } from '../../../../scene/text/text.ts';
import { CHARACTER, type Phrase, rowsIn } from '../../../../scene/text/text-screen.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { t } from '../../../../text/messages.ts';
import { Stage } from '../../sim/components.ts';
import { fightOf, fullHeartsOf, guardianKind, guardianOf, phaseOf } from '../../sim/guardians/guardian.ts';
import { standingMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS } from '../animations.ts';
import { captionStyle } from '../hud/captions.ts';
import { goalRoom, hudBottomBetween } from '../hud/hud.ts';
import { drawLines, lineHeightOf, wrapToView } from '../hud/wrapped-text.ts';
import { sharedRoom } from '../party/cards.ts';
import type { DescentViewContext } from '../view-context.ts';
import { isParty } from '../view-context.ts';
import { titleOf } from '../words.ts';

const HINT = captionStyle(Colour.white);
const HEART_PITCH = 11;
/** In a wide view, a party's cards are at the sides, and the middle is free from here down. */
const UNDER_PARTY_SCORE = 34;
const PANEL = { top: 4, height: 19, side: 8, gap: 5, margin: 3 };

const heartsText = (world: DescentWorld, guardian: number): string => {
  const hearts = world.components.Health.hearts[guardian];
  return '♥'.repeat(hearts) + '·'.repeat(Math.max(0, fullHeartsOf(world, guardian) - hearts));
};

/** A miner with no bomb cannot start a chain, so he is told first how to get one. */
export function hintFor(world: DescentWorld, guardian: number): string {
  const { weakness } = fightOf(world, guardian);
  const { bombs } = world.components.Inventory;
  if (
    weakness === 'chain' &&
    burningBombs(world).length === 0 &&
    standingMiners(world).every((miner) => bombs[miner] === 0)
  )
    return t('descent-fight.no-bombs');
  const isAmongMines = weakness === 'defusal' && phaseOf(world, guardian).amount + world.rules.seats > 2;
  return t(isAmongMines ? 'descent-fight.among-mines' : `descent-fight-${weakness}`);
}

/** For a screen reader, in place of the gems left. Undefined if no guardian stands. */
export function describeGuardian(world: DescentWorld): string | undefined {
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY) return undefined;
  const hearts = t('descent-status.hearts', { count: world.components.Health.hearts[guardian] });
  return t('labelled-value', { label: titleOf('monster', guardianKind(world, guardian)), value: hearts });
}

/** For a text screen's top line, in place of the gems left. */
export function guardianPhrase(world: DescentWorld): Phrase | undefined {
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY) return undefined;
  return [
    `  ${titleOf('monster', guardianKind(world, guardian))} ${heartsText(world, guardian)}`,
    RED_HEADING,
  ];
}

/** The room that captions must leave for it under the HUD. */
export function guardianBarHeight(context: DescentViewContext): number {
  const { world, scene } = context;
  if (guardianOf(world) === NO_ENTITY || scene.textScreen) return 0;
  return (leftInTopRow(context) === undefined ? PANEL.height : 0) + lineHeightOf(scene, HINT.font);
}

/** `hudHeight` is how far down a party's cards reach. */
export function drawGuardianBar(context: DescentViewContext, hudHeight: number): void {
  const { world, scene } = context;
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY || world.state.progress !== Progress.playing) return;
  const isOver = world.components.Guardian.stage[guardian] === Stage.dying;
  const lines = isOver ? [] : wrapToView(scene, hintFor(world, guardian), HINT.font);
  // A text screen has the name and hearts in its top line, and keeps the line under that for the number underfoot.
  const top = scene.textScreen
    ? (rowsIn(scene) - 1 - lines.length) * CHARACTER.height
    : drawHearts(context, guardian, hudHeight);
  if (!scene.textScreen && lines.length > 0) {
    const width = Math.max(...lines.map((line) => scene.metrics.width(line, HINT.font))) + PANEL.side;
    const height = lines.length * lineHeightOf(scene, HINT.font) + PANEL.margin;
    drawRectangle(scene.overlay, (scene.width - width) >> 1, top - PANEL.margin, width, height).tint(
      Colour.ink,
      0.8,
    );
  }
  drawLines(scene, lines, HINT, scene.width >> 1, top);
}

const nameWidthOf = ({ world, scene, biome }: DescentViewContext, guardian: number): number =>
  scene.metrics.width(titleOf('monster', guardianKind(world, guardian)), biome.title.font);

const widthOf = (context: DescentViewContext, guardian: number): number =>
  2 * PANEL.side +
  nameWidthOf(context, guardian) +
  PANEL.gap +
  fullHeartsOf(context.world, guardian) * HEART_PITCH;

/**
 * In a lair the bar takes the place of the goal in the HUD's top row, so that the hint under it does not hide the mines
 * in the top wall. Returns its left edge, or undefined if it does not fit there.
 */
export function leftInTopRow(context: DescentViewContext): number | undefined {
  const { world, scene } = context;
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY || !world.state.isLair || isNarrow(scene)) return undefined;
  const width = widthOf(context, guardian);
  const [from, to] = (isParty(world) ? sharedRoom : goalRoom)(context);
  return width > to - from ? undefined : clamp((scene.width - width) >> 1, from, to - width);
}

/** Returns where the hint begins. */
function drawHearts(context: DescentViewContext, guardian: number, hudHeight: number): number {
  const { world, scene, biome } = context;
  const name = titleOf('monster', guardianKind(world, guardian));
  const nameWidth = nameWidthOf(context, guardian);
  const fullHearts = fullHeartsOf(world, guardian);
  const width = widthOf(context, guardian);
  const raisedLeft = leftInTopRow(context);
  const left = raisedLeft ?? (scene.width - width) >> 1;
  const underParty = isNarrow(scene) ? hudHeight : Math.min(hudHeight, UNDER_PARTY_SCORE);
  const underHud = isParty(world) ? underParty : hudBottomBetween(context, left, left + width);
  const top = raisedLeft === undefined ? underHud : PANEL.top;
  drawPanel(scene.overlay, PANELS.plain, left, top, width, PANEL.height);
  scene.text(name, biome.title, left + PANEL.side, top + 5);
  for (let heart = 0; heart < fullHearts; heart++) {
    const x = left + PANEL.side + nameWidth + PANEL.gap + heart * HEART_PITCH + 6;
    const isFull = heart < world.components.Health.hearts[guardian];
    scene.overlay.add(isFull ? ICONS.heart : ICONS['heart-empty'], x, top + 9);
  }
  const lowest = underHud + PANEL.height + PANEL.margin;
  return raisedLeft === undefined
    ? lowest
    : Math.min(lowest, hudHeight + (isParty(world) ? PANEL.margin : -1));
}
