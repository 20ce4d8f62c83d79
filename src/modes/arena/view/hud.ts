// The parts of the HUD that belong to the match: the top bar, announcements, and the scoreboard between rounds.

import { SOUTH } from '../../../grid/grid.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import {
  formatTime,
  GOLD_HEADING,
  LABEL,
  memoizeLast,
  RED_HEADING,
  type TextStyle,
  WHITE_HEADING,
} from '../../../scene/text/text.ts';
import { Phase } from '../sim/components.ts';
import { fighterOf } from '../sim/fighters.ts';
import { teamOf } from '../sim/rules.ts';
import { CHARACTERS, coloursOf, nameOf, resultText, tagOf } from './characters.ts';
import { drawTally } from './seat-panels.ts';
import type { ArenaViewContext } from './view-context.ts';

const CAPTION: TextStyle = { font: 'small', colour: Colour.silver };
/** White, since a team's own colour is hard to read on its shade. */
const WINNER: TextStyle = { font: 'small', colour: Colour.white, outlined: true };
const BAR = { width: 170, height: 19, clockWidth: 40 };
export const ANNOUNCEMENT_MS = 900;
export const HURRY_SECONDS = 10;
const SCOREBOARD = { delayMs: 1100, width: 196, rowHeight: 20, headHeight: 32 };

const clockText = memoizeLast(formatTime);
const roundText = memoizeLast((round) => `Round ${round}`);
const goalText = memoizeLast((wins) => `First to ${wins}`);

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
  const { rules, state } = world;
  const middle = scene.width >> 1;
  const wing = (BAR.width + BAR.clockWidth) >> 2;
  const seconds = secondsLeft(context);
  drawPanel(scene.overlay, PANELS.button, middle - BAR.width / 2, y, BAR.width, BAR.height);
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
  scene.text(rules.isClassic ? 'XBlast' : roundText(state.round), CAPTION, middle - wing, y + 7, 'centre');
  const goal = rules.winsNeeded === 1 ? 'Last one left' : goalText(rules.winsNeeded);
  scene.text(isFastForward ? 'Fast forward' : goal, CAPTION, middle + wing, y + 7, 'centre');
}

/** The countdown and the alarm. */
export function drawAnnouncement({ scene, announcement, timeMs }: ArenaViewContext, middleY: number): void {
  if (timeMs - announcement.atMs > ANNOUNCEMENT_MS) return;
  const width = 28 + announcement.text.length * 7;
  const y = middleY - 14;
  drawPanel(scene.overlay, PANELS['card-focus'], (scene.width - width) >> 1, y, width, 25);
  scene.text(announcement.text, GOLD_HEADING, scene.width >> 1, y + 8, 'centre');
}

export function drawScoreboard(context: ArenaViewContext, middleY: number): void {
  const { world, scene, timeMs, roundEndedAtMs } = context;
  const { rules, state, components } = world;
  if (state.phase !== Phase.interval || timeMs - roundEndedAtMs < SCOREBOARD.delayMs) return;
  const { width, rowHeight, headHeight } = SCOREBOARD;
  const height = headHeight + rules.seats * rowHeight + 6;
  const x = (scene.width - width) >> 1;
  const top = middleY - (height >> 1);
  drawPanel(scene.overlay, PANELS.card, x, top, width, height);
  scene.text(resultText(context), GOLD_HEADING, scene.width >> 1, top + 8, 'centre');
  scene.text('Wins', LABEL, x + 100, top + 23);
  scene.text('KOs', LABEL, x + width - 10, top + 23, 'right');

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
    scene.text(nameOf(context, seat), CAPTION, x + 58, y + 7);
    drawTally(world, scene, seat, x + 105, y + 10);
    scene.text(
      String(components.Scorecard.knockouts[fighterOf(world, seat)]),
      WHITE_HEADING,
      x + width - 12,
      y + 5,
      'right',
    );
  }
}
