// Arena's HUD and podium in a terminal.

import { Colour } from '../../../scene/palette.ts';
import { formatTime, GOLD_HEADING, LABEL, RED_HEADING, type TextStyle } from '../../../scene/text/text.ts';
import {
  CHARACTER,
  columnsIn,
  columnsOfText,
  cutToColumns,
  drawPaper,
  type Phrase,
  rowsIn,
  writeLine,
} from '../../../scene/text/text-screen.ts';

import { t } from '../../../text/messages.ts';
import { NO_TEAM, Phase, Power } from '../sim/components.ts';
import { fighterOf, hasPower, isOut } from '../sim/fighters.ts';
import { type RankedTeam, rankTeams } from '../sim/ranking.ts';
import { isRiding } from '../sim/rim.ts';
import { TEAM_LETTERS, teamOf } from '../sim/rules.ts';
import type { Pickup } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { coloursOf, nameOf, resultText } from './characters.ts';
import { ANNOUNCEMENT_MS, goalCaption, HURRY_SECONDS, roundCaption, secondsLeft } from './hud.ts';
import { slotsFor } from './layout.ts';
import { knockoutsText, matchText, survivalText, teamTitle } from './results.ts';
import { needsRimHint } from './rim.ts';
import { statOf, tallyLength } from './seat-panels.ts';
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
/** The lines of the key to the pick-ups, with the letter that stands for each on the board. */
const KEY: Readonly<Record<'classic' | 'party', readonly Readonly<Record<string, Pickup>>[]>> = {
  classic: [{ b: 'bomb', r: 'range' }],
  party: [
    { b: 'bomb', r: 'range', s: 'speed', k: 'kick', t: 'throw' },
    { d: 'remote', p: 'pierce', h: 'shield', l: 'row', c: 'curse' },
  ],
};
const POWER_NAMES = Object.keys(Power) as (keyof typeof Power)[];

function tallyOf(world: ArenaWorld, seat: number): Phrase {
  const { rules, components } = world;
  const fighter = fighterOf(world, seat);
  return rules.isClassic
    ? ['♥'.repeat(components.Fighter.lives[fighter]).padEnd(rules.lives, '·'), RED_HEADING]
    : ['★'.repeat(components.Scorecard.wins[fighter]).padEnd(rules.winsNeeded, '·'), GOLD_HEADING];
}

function labelOf(context: ArenaViewContext, seat: number, columns: number): Phrase {
  const { world, scene, isHuman } = context;
  const team = world.rules.teams > 0 ? ` ${TEAM_LETTERS[teamOf(world.rules, seat)]}` : '';
  const text = `${isHuman[seat] ? '@' : ' '}${seat + 1}${team} ${nameOf(context, seat)}`;
  return [cutToColumns(scene, text, columns), coloursOf(world.rules, seat, scene.preferences).tagStyle];
}

function statsOf(world: ArenaWorld, seat: number): Phrase {
  if (isRiding(world, fighterOf(world, seat))) return [t('arena-terminal-stats.rim'), LABEL];
  if (isOut(world, fighterOf(world, seat))) return [t('arena-terminal-stats.out'), LABEL];
  const [bombs, range, speed] = [0, 1, 2].map((index) => statOf(world, seat, index));
  return world.rules.isClassic
    ? [t('arena-terminal-stats.classic', { bombs, range }), BODY]
    : [t('arena-terminal-stats', { bombs, range, speed }), BODY];
}

/** A popup for as long as it lasts, and otherwise the curse and the powers that the fighter holds. */
function newsOf({ world, scene, timeMs, popups }: ArenaViewContext, seat: number): Phrase {
  if (timeMs - popups[seat].atMs < POPUP_MS) return [popups[seat].text(), GOLD_HEADING];
  const fighter = fighterOf(world, seat);
  const powers = POWER_NAMES.filter((name) => hasPower(world, fighter, Power[name]));
  const held = world.entities.has(fighter, world.components.Cursed) ? ['curse' as const, ...powers] : powers;
  const listOf = (form: 'word' | 'short'): string =>
    held.map((name) => t(`arena-pickup-${name}.${form}`)).join(' ');
  return [listOf(columnsOfText(scene, listOf('word')) < PANEL.width ? 'word' : 'short'), LABEL];
}

function drawSeat(context: ArenaViewContext, seat: number, column: number, row: number): void {
  const { world, scene } = context;
  drawPaper(scene, column, row, PANEL.width, PANEL.height);
  writeLine(scene, column, row, [labelOf(context, seat, PANEL.width - 2 - tallyLength(world.rules))]);
  writeLine(scene, column + PANEL.width - 1, row, [tallyOf(world, seat)], 'right');
  for (const [line, [text, style]] of [statsOf(world, seat), newsOf(context, seat)].entries())
    writeLine(scene, column + 1, row + 1 + line, [[cutToColumns(scene, text, PANEL.width - 1), style]]);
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
  const bar: Phrase[] = [
    [roundCaption(world), BODY],
    [`   ${formatTime(seconds)}   `, seconds <= HURRY_SECONDS ? RED_HEADING : GOLD_HEADING],
    [goalCaption(world, isFastForward), BODY],
  ];
  writeLine(scene, middle, top - 3, bar, 'centre');
  const message =
    state.phase > Phase.fight
      ? resultText(context)
      : timeMs - announcement.atMs <= ANNOUNCEMENT_MS
        ? announcement.text()
        : context.isHuman.some((_, seat) => needsRimHint(context, seat))
          ? t('arena-rim-hint')
          : '';
  if (message) writeLine(scene, middle, top - 1, [[`» ${message} «`, GOLD_HEADING]], 'centre');
  for (const [line, pickups] of (rules.isClassic ? KEY.classic : KEY.party).entries()) {
    const entries = Object.entries(pickups).map(
      ([letter, name]) => `${letter} ${t(`arena-pickup-${name}.word`)}`,
    );
    writeLine(scene, middle, top + world.height + 2 + line, [[entries.join('  '), LABEL]], 'centre');
  }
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
      writeLine(scene, middle - 23, row, [[place.padEnd(4), BODY], labelOf(context, seat, 18)]);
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
    write(
      names.length === 1 || columnsOfText(scene, names.join(' ')) < width - 1
        ? names.join(' ')
        : t('arena-terminal-tied', { count: names.length }),
      top - 1,
    );
    if (medal === 0) write('\\o/', top - 2);
  }
}
