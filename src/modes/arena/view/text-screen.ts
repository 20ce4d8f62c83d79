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
import type { RankedTeam } from '../sim/ranking.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { liveryOf, nameOf, tagOf, verdictOf } from './cast.ts';
import { CALL_MS, HURRY_SECONDS, secondsLeft } from './hud.ts';
import { slotsFor } from './layout.ts';
import { survivalText } from './podium.ts';
import { statOf } from './seat-panels.ts';
import type { ArenaViewContext } from './view-context.ts';

// Arena's HUD on a screen of characters.

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
const PANEL = { width: 23, height: 3, gap: 2 };
const REMARK_MS = 1300;
const STAT_NAMES = ['bomb', 'range', 'speed'];
const KEY = {
  classic: 'b bomb  r range',
  party: ['b bomb  r range  s speed  k kick  t throw', 'd remote  p pierce  h shield  l row  c curse'],
};

function tallyOf(world: ArenaWorld, seat: number): Phrase {
  const { rules, components } = world;
  const eid = fighterOf(world, seat);
  return rules.isClassic
    ? ['♥'.repeat(components.Fighter.lives[eid]).padEnd(rules.lives, '·'), RED_HEADING]
    : ['★'.repeat(components.Standing.wins[eid]).padEnd(rules.winsNeeded, '·'), GOLD_HEADING];
}

function labelOf(context: ArenaViewContext, seat: number): Phrase {
  const { world, scene, isHuman } = context;
  const text = `${isHuman[seat] ? '@' : ' '}${tagOf(world.rules, seat).slice(1)} ${nameOf(context, seat)}`;
  return [text, liveryOf(world.rules, seat, scene.preferences).tagStyle];
}

function drawSeat(context: ArenaViewContext, seat: number, column: number, row: number): void {
  const { world, scene, timeMs, remarks } = context;
  const eid = fighterOf(world, seat);
  drawPaper(scene, column, row, PANEL.width, PANEL.height);
  writeLine(scene, column, row, [labelOf(context, seat)]);
  writeLine(scene, column + PANEL.width - 1, row, [tallyOf(world, seat)], 'right');
  const stats = STAT_NAMES.slice(0, world.rules.isClassic ? 2 : 3).map(
    (name, index) => `${name} ${statOf(world, seat, index)}`,
  );
  const held = Object.entries(Power).flatMap(([name, power]) => (hasPower(world, eid, power) ? [name] : []));
  if (world.entities.has(eid, world.components.Cursed)) held.unshift('cursed');
  const list = held.join(' ').length < PANEL.width ? held : held.map((name) => name.slice(0, 3));
  const isRemarking = timeMs - remarks[seat].atMs < REMARK_MS;
  writeLine(scene, column + 1, row + 1, [isOut(world, eid) ? ['out', LABEL] : [stats.join(' '), BODY]]);
  writeLine(scene, column + 1, row + 2, [
    isRemarking ? [remarks[seat].text, GOLD_HEADING] : [list.join(' '), LABEL],
  ]);
}

export function drawTextHud(context: ArenaViewContext, isFastForward: boolean): void {
  const { world, scene, call, timeMs } = context;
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
  const news =
    state.phase > Phase.fight ? verdictOf(context) : timeMs - call.atMs <= CALL_MS ? call.text : '';
  if (news) writeLine(scene, middle, top - 1, [[`» ${news} «`, GOLD_HEADING]], 'centre');
  for (const [line, text] of (rules.isClassic ? [KEY.classic] : KEY.party).entries())
    writeLine(scene, middle, top + world.height + 2 + line, [[text, LABEL]], 'centre');
}

/** A line for each fighter, with his team's place and figures. A drawn game has no places. */
export function drawTextPodium(context: ArenaViewContext, teams: readonly RankedTeam[]): void {
  const { world, scene } = context;
  const middle = columnsIn(scene) >> 1;
  const top = (rowsIn(scene) - world.rules.seats - 6) >> 1;
  drawPaper(scene, middle - 25, top - 1, 50, world.rules.seats + 4);
  writeLine(scene, middle, top, [[`★ ${verdictOf(context)} ★`, GOLD_HEADING]], 'centre');
  let row = top + 2;
  for (const team of teams) {
    const place = world.state.winner === NO_TEAM ? '' : `${team.place}.`;
    for (const seat of team.seats) {
      writeLine(scene, middle - 23, row, [[place.padEnd(4), BODY], labelOf(context, seat)]);
      writeLine(scene, middle, row, [tallyOf(world, seat)]);
      writeLine(scene, middle + 14, row, [[`${team.knockouts} KO`, BODY]], 'right');
      writeLine(scene, middle + 23, row++, [[survivalText(team), BODY]], 'right');
    }
  }
}
