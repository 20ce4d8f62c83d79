// The parts of the HUD that belong to the match: the top bar, announcements, and the scoreboard between rounds.

import { SOUTH } from '../../../grid/grid.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { LETTER_HEIGHT } from '../../../scene/text/metrics.ts';
import {
  formatTime,
  GOLD_HEADING,
  LABEL,
  memoizeLast,
  RED_HEADING,
  type TextStyle,
  WHITE_HEADING,
} from '../../../scene/text/text.ts';
import { t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { fighterOf } from '../sim/fighters.ts';
import { teamOf } from '../sim/rules.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { CHARACTERS, coloursOf, nameOf, resultText, tagOf } from './characters.ts';
import { drawTally } from './seat-panels.ts';
import type { ArenaViewContext } from './view-context.ts';

const CAPTION: TextStyle = { font: 'small', colour: Colour.silver };
/** White, since a team's own colour is hard to read on its shade. */
const WINNER: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
/** A wing is the part on either side of the clock. */
const BAR = { leastWing: 65, padding: 14, height: 19, clockWidth: 40 };
export const ANNOUNCEMENT_MS = 900;
export const HURRY_SECONDS = 10;
const SCOREBOARD = { delayMs: 1100, rowHeight: 20, headHeight: 32 };
/** The scoreboard's columns. `figures` holds the wins and the knock-outs. */
const COLUMNS = { nameLeft: 58, leastName: 42, mostName: 72, figures: 96 };

const clockText = memoizeLast(formatTime);
const roundText = memoizeLast((round) => t('arena-round', { round }));
const goalText = memoizeLast((wins) => t('arena-hud-goal', { wins }));

/** To the left of the clock. */
export function roundCaption({ rules, state }: ArenaWorld): string {
  return rules.isClassic ? t('arena-hud-classic') : roundText(state.round);
}

/** To the right of the clock. */
export function goalCaption({ rules }: ArenaWorld, isFastForward: boolean): string {
  return isFastForward ? t('arena-hud-fast-forward') : goalText(rules.winsNeeded);
}

export function secondsLeft(context: ArenaViewContext): number {
  const { rules, state } = context.world;
  if (state.phase > Phase.fight) return context.clockSeconds;
  const fought = rules.isClassic ? state.tick : state.phase === Phase.fight ? state.phaseTicks : 0;
  context.clockSeconds = Math.max(0, Math.ceil((rules.roundTicks - fought) / rules.ticksPerSecond));
  return context.clockSeconds;
}

/** The strip over the board: the round, the clock, and what it takes to win. */
export function drawTopBar(context: ArenaViewContext, y: number, isFastForward: boolean): void {
  const { world, scene } = context;
  const { metrics } = scene;
  const middle = scene.width >> 1;
  // Both goals are measured, so that the bar keeps its size.
  const widest = Math.max(
    metrics.width(roundCaption(world), 'small'),
    metrics.width(goalCaption(world, false), 'small'),
    metrics.width(goalCaption(world, true), 'small'),
  );
  const wing = Math.max(BAR.leastWing, widest + BAR.padding);
  const reach = BAR.clockWidth / 2 + wing;
  const seconds = secondsLeft(context);
  drawPanel(scene.overlay, PANELS.button, middle - reach, y, 2 * reach, BAR.height);
  drawRectangle(scene.overlay, middle - BAR.clockWidth / 2, y + 2, BAR.clockWidth, BAR.height - 5).tint(
    0x1a1630,
  );
  scene.text(
    clockText(seconds),
    seconds <= HURRY_SECONDS ? RED_HEADING : GOLD_HEADING,
    middle,
    y + 5,
    'centre',
  );
  const offset = (BAR.clockWidth + wing) >> 1;
  scene.text(roundCaption(world), CAPTION, middle - offset, y + 7, 'centre');
  scene.text(goalCaption(world, isFastForward), CAPTION, middle + offset, y + 7, 'centre');
}

/** The countdown and the alarm. */
export function drawAnnouncement({ scene, announcement, timeMs }: ArenaViewContext, middleY: number): void {
  if (timeMs - announcement.atMs > ANNOUNCEMENT_MS) return;
  const text = announcement.text();
  const width = 32 + scene.metrics.width(text, 'bold');
  const y = middleY - 14;
  const left = (scene.width - width) >> 1;
  // A fighter's name would show through the panel.
  scene.hideTextsIn(left, y - LETTER_HEIGHT.small, width, 25 + LETTER_HEIGHT.small);
  drawPanel(scene.overlay, PANELS['card-focus'], left, y, width, 25);
  scene.text(text, GOLD_HEADING, scene.width >> 1, y + 8, 'centre');
}

export function drawScoreboard(context: ArenaViewContext, middleY: number): void {
  const { world, timeMs, roundEndedAtMs } = context;
  if (world.state.phase === Phase.interval && timeMs - roundEndedAtMs >= SCOREBOARD.delayMs)
    drawScores(context, middleY);
}

function drawScores(context: ArenaViewContext, middleY: number): void {
  const { world, scene, timeMs } = context;
  const { rules, state, components } = world;
  const { metrics } = scene;
  const { rowHeight, headHeight } = SCOREBOARD;
  const names = context.isHuman.map((_, seat) =>
    metrics.fit(nameOf(context, seat), 'small', COLUMNS.mostName),
  );
  const headline = metrics.fit(resultText(context), 'bold', scene.width - 16);
  const nameWidth = Math.max(COLUMNS.leastName, ...names.map((name) => metrics.width(name, 'small') + 4));
  const width = Math.max(
    COLUMNS.nameLeft + nameWidth + COLUMNS.figures,
    metrics.width(headline, 'bold') + 16,
  );
  const height = headHeight + rules.seats * rowHeight + 6;
  const x = (scene.width - width) >> 1;
  const winsLeft = x + width - COLUMNS.figures;
  const top = middleY - (height >> 1);
  drawPanel(scene.overlay, PANELS.card, x, top, width, height);
  scene.text(headline, GOLD_HEADING, scene.width >> 1, top + 8, 'centre');
  scene.text(t('arena-hud-wins'), LABEL, winsLeft, top + 23);
  scene.text(t('arena-hud-knockouts'), LABEL, x + width - 10, top + 23, 'right');

  for (let seat = 0; seat < rules.seats; seat++) {
    const y = top + headHeight + seat * rowHeight;
    const hasWon = teamOf(rules, seat) === state.winner;
    const colours = coloursOf(rules, seat, scene.preferences);
    drawRectangle(scene.overlay, x + 4, y, width - 8, rowHeight - 1).tint(hasWon ? colours.shade : 0x272546);
    scene.overlay.add(
      hasWon ? CHARACTERS[seat].cheer : CHARACTERS[seat].idle[SOUTH],
      x + 17,
      y + 12,
      0,
      timeMs,
    );
    scene.text(tagOf(rules, seat), hasWon ? WINNER : colours.tagStyle, x + 32, y + 7);
    scene.text(names[seat], CAPTION, x + COLUMNS.nameLeft, y + 7);
    drawTally(world, scene, seat, winsLeft + 5, y + 10);
    scene.text(
      String(components.Scorecard.knockouts[fighterOf(world, seat)]),
      WHITE_HEADING,
      x + width - 12,
      y + 5,
      'right',
    );
  }
}
