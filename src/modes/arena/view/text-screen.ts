// Arena's HUD and podium in a terminal.

import { Colour } from '../../../scene/palette.ts';
import { formatTime, GOLD_HEADING, LABEL, RED_HEADING, type TextStyle } from '../../../scene/text/text.ts';
import {
  CHARACTER,
  columnsIn,
  drawPaper,
  type Phrase,
  rowsIn,
  writeLine,
} from '../../../scene/text/text-screen.ts';
import { NO_TEAM, Phase, Power } from '../sim/components.ts';
import { fighterOf, hasPower, isOut } from '../sim/fighters.ts';
import { type RankedTeam, rankTeams } from '../sim/ranking.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { coloursOf, nameOf, resultText, tagOf } from './characters.ts';
import { ANNOUNCEMENT_MS, HURRY_SECONDS, secondsLeft } from './hud.ts';
import { slotsFor } from './layout.ts';
import { knockoutsText, matchText, survivalText, teamTitle } from './results.ts';
import { statOf } from './seat-panels.ts';
import type { ArenaViewContext } from './view-context.ts';

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
const PANEL = { width: 23, height: 3, gap: 2 };
/** Each step is so many of their widths `across` from the middle. */
const TEXT_STEPS = {
  width: 17,
  height: 6,
  steps: [
    { across: 0, colour: Colour.gold },
    { across: -1, colour: Colour.silver },
    { across: 1, colour: Colour.orange },
  ],
};
const POPUP_MS = 1300;
const STAT_NAMES = ['bomb', 'range', 'speed'];
const KEY = {
  classic: 'b bomb  r range',
  party: ['b bomb  r range  s speed  k kick  t throw', 'd remote  p pierce  h shield  l row  c curse'],
};

function tallyOf(world: ArenaWorld, seat: number): Phrase {
  const { rules, components } = world;
  const fighter = fighterOf(world, seat);
  return rules.isClassic
    ? ['♥'.repeat(components.Fighter.lives[fighter]).padEnd(rules.lives, '·'), RED_HEADING]
    : ['★'.repeat(components.Scorecard.wins[fighter]).padEnd(rules.winsNeeded, '·'), GOLD_HEADING];
}

function labelOf(context: ArenaViewContext, seat: number): Phrase {
  const { world, scene, isHuman } = context;
  const text = `${isHuman[seat] ? '@' : ' '}${tagOf(world.rules, seat).slice(1)} ${nameOf(context, seat)}`;
  return [text, coloursOf(world.rules, seat, scene.preferences).tagStyle];
}

function drawSeat(context: ArenaViewContext, seat: number, column: number, row: number): void {
  const { world, scene, timeMs, popups } = context;
  const fighter = fighterOf(world, seat);
  drawPaper(scene, column, row, PANEL.width, PANEL.height);
  writeLine(scene, column, row, [labelOf(context, seat)]);
  writeLine(scene, column + PANEL.width - 1, row, [tallyOf(world, seat)], 'right');
  const stats = STAT_NAMES.slice(0, world.rules.isClassic ? 2 : 3).map(
    (name, index) => `${name} ${statOf(world, seat, index)}`,
  );
  const held = Object.entries(Power).flatMap(([name, power]) =>
    hasPower(world, fighter, power) ? [name] : [],
  );
  if (world.entities.has(fighter, world.components.Cursed)) held.unshift('cursed');
  const list = held.join(' ').length < PANEL.width ? held : held.map((name) => name.slice(0, 3));
  const hasPopup = timeMs - popups[seat].atMs < POPUP_MS;
  writeLine(scene, column + 1, row + 1, [isOut(world, fighter) ? ['out', LABEL] : [stats.join(' '), BODY]]);
  writeLine(scene, column + 1, row + 2, [
    hasPopup ? [popups[seat].text, GOLD_HEADING] : [list.join(' '), LABEL],
  ]);
}

export function drawTextHud(context: ArenaViewContext, isFastForward: boolean): void {
  const { world, scene, announcement, timeMs } = context;
  const { rules, state } = world;
  const slots = slotsFor(rules.seats);
  const left = -scene.cameraX / CHARACTER.width;
  const top = -scene.cameraY / CHARACTER.height;
  const middle = left + world.width;
  const pitch = slots.length > 4 ? PANEL.height + 1 : world.height - PANEL.height;
  for (const [seat, { isLeft, row }] of slots.entries()) {
    const column = isLeft
      ? left - PANEL.gap - PANEL.width
      : Math.min(middle + world.width + PANEL.gap, columnsIn(scene) - PANEL.width);
    drawSeat(context, seat, Math.max(0, column), top + row * pitch - (slots.length > 4 ? 1 : 0));
  }

  const seconds = secondsLeft(context);
  const goal = rules.winsNeeded === 1 ? 'Last one left' : `First to ${rules.winsNeeded}`;
  const bar: Phrase[] = [
    [rules.isClassic ? 'XBlast' : `Round ${state.round}`, BODY],
    [`   ${formatTime(seconds)}   `, seconds <= HURRY_SECONDS ? RED_HEADING : GOLD_HEADING],
    [isFastForward ? 'Fast forward' : goal, BODY],
  ];
  writeLine(scene, middle, top - 3, bar, 'centre');
  const message =
    state.phase > Phase.fight
      ? resultText(context)
      : timeMs - announcement.atMs <= ANNOUNCEMENT_MS
        ? announcement.text
        : '';
  if (message) writeLine(scene, middle, top - 1, [[`» ${message} «`, GOLD_HEADING]], 'centre');
  for (const [line, text] of (rules.isClassic ? [KEY.classic] : KEY.party).entries())
    writeLine(scene, middle, top + world.height + 2 + line, [[text, LABEL]], 'centre');
}

/** The winners on steps, if there is room, over a line for each fighter. A drawn game has no places. */
export function drawTextPodium(context: ArenaViewContext): void {
  const { world, scene } = context;
  const teams = rankTeams(world);
  const hasWinner = world.state.winner !== NO_TEAM;
  const tableHeight = world.rules.seats + 3;
  const stepsHeight =
    hasWinner && rowsIn(scene) >= tableHeight + TEXT_STEPS.height + 6 ? TEXT_STEPS.height : 0;
  const middle = columnsIn(scene) >> 1;
  const top = (rowsIn(scene) - tableHeight - stepsHeight - 2) >> 1;
  drawPaper(scene, middle - 27, top - 1, 54, tableHeight + stepsHeight + 2);
  writeLine(scene, middle, top, [[`★ ${resultText(context)} ★`, GOLD_HEADING]], 'centre');
  writeLine(scene, middle, top + 1, [[matchText(world), LABEL]], 'centre');
  if (stepsHeight > 0) drawTextSteps(context, teams, middle, top + 1 + stepsHeight);
  let row = top + 3 + stepsHeight;
  for (const team of teams) {
    const place = hasWinner ? `${team.place}.` : '';
    for (const seat of team.seats) {
      writeLine(scene, middle - 23, row, [[place.padEnd(4), BODY], labelOf(context, seat)]);
      writeLine(scene, middle, row, [tallyOf(world, seat)]);
      writeLine(scene, middle + 14, row, [[knockoutsText(team), BODY]], 'right');
      writeLine(scene, middle + 23, row++, [[survivalText(team), BODY]], 'right');
    }
  }
}

/** One step a place, which tied teams share. `bottom` is the row of their feet. */
function drawTextSteps(
  context: ArenaViewContext,
  teams: readonly RankedTeam[],
  middle: number,
  bottom: number,
): void {
  const { scene } = context;
  const { width, steps } = TEXT_STEPS;
  for (const [medal, { across, colour }] of steps.entries()) {
    const names = teams.filter(({ place }) => place === medal + 1).map((team) => teamTitle(context, team));
    if (names.length === 0) continue;
    const style: TextStyle = { font: 'bold', colour };
    const write = (text: string, row: number): void =>
      writeLine(scene, middle + across * width, row, [[text, style]], 'centre');
    const top = bottom - steps.length + 1 + medal;
    const half = '█'.repeat((width - 5) >> 1);
    for (let row = top; row <= bottom; row++)
      write(`${half}${row === top ? ` ${medal + 1} ` : '███'}${half}`, row);
    write(names.join(' ').length < width - 1 ? names.join(' ') : `${names.length} tied`, top - 1);
    if (medal === 0) write('\\o/', top - 2);
  }
}
