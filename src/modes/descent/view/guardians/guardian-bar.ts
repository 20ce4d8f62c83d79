// The guardian's name, its hearts and what is asked of the player, which stay under the HUD for the whole fight.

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
import { hudBottomBetween } from '../hud/hud.ts';
import { drawLines, lineHeightOf, wrapToView } from '../hud/wrapped-text.ts';
import type { DescentViewContext } from '../view-context.ts';
import { isParty } from '../view-context.ts';
import { titleOf } from '../words.ts';

const HINT = captionStyle(Colour.white);
const HEART_PITCH = 11;
/** In a wide view, a party's cards are at the sides, and the middle is free from here down. */
const UNDER_PARTY_SCORE = 34;
const PANEL = { height: 19, side: 8, gap: 5, margin: 3 };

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
export function guardianBarHeight({ world, scene }: DescentViewContext): number {
  return guardianOf(world) === NO_ENTITY || scene.textScreen
    ? 0
    : PANEL.height + lineHeightOf(scene, HINT.font);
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

/** Returns where the room under it begins. */
function drawHearts(context: DescentViewContext, guardian: number, hudHeight: number): number {
  const { world, scene, biome } = context;
  const name = titleOf('monster', guardianKind(world, guardian));
  const nameWidth = scene.metrics.width(name, biome.title.font);
  const fullHearts = fullHeartsOf(world, guardian);
  const width = 2 * PANEL.side + nameWidth + PANEL.gap + fullHearts * HEART_PITCH;
  const left = (scene.width - width) >> 1;
  const underParty = isNarrow(scene) ? hudHeight : Math.min(hudHeight, UNDER_PARTY_SCORE);
  const top = isParty(world) ? underParty : hudBottomBetween(context, left, left + width);
  drawPanel(scene.overlay, PANELS.plain, left, top, width, PANEL.height);
  scene.text(name, biome.title, left + PANEL.side, top + 5);
  for (let heart = 0; heart < fullHearts; heart++) {
    const x = left + PANEL.side + nameWidth + PANEL.gap + heart * HEART_PITCH + 6;
    const isFull = heart < world.components.Health.hearts[guardian];
    scene.overlay.add(isFull ? ICONS.heart : ICONS['heart-empty'], x, top + 9);
  }
  return top + PANEL.height + PANEL.margin;
}
