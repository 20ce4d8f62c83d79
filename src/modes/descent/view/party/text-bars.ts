// A party's HUD for a terminal: a line for what they share, and one for each miner.

import { GOLD_HEADING, ICE_HEADING, LABEL } from '../../../../scene/text/text.ts';
import {
  CHARACTER,
  columnsIn,
  columnsOfText,
  cutToColumns,
  type Phrase,
  writeBar,
} from '../../../../scene/text/text-screen.ts';
import { t } from '../../../../text/messages.ts';
import { facesSuspectDirt, numberUnderfoot } from '../../sim/mechanics/miner.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { GOOD_CAPTION } from '../hud/captions.ts';
import { bombsAndPower, drawGoalBar, heartsPhrase, inventoryText } from '../text-screen.ts';
import { type DescentViewContext, isLantern, nameOf, seatOf } from '../view-context.ts';
import { hatchSecondsLeft } from './cards.ts';
import { SEAT_GLYPHS, SEAT_STYLES } from './seats.ts';

/** By direction. */
const ARROWS = '↑→↓←';

export const barsBottom = (world: DescentWorld): number => (world.rules.seats + 1) * CHARACTER.height;

export function namePhrase(context: DescentViewContext, miner: number): Phrase {
  const seat = seatOf(context.world, miner);
  return [`${SEAT_GLYPHS[seat]} ${nameOf(context, miner)} `, SEAT_STYLES[seat]];
}

/** The number underfoot, with an arrow to the dirt that he would defuse. Off a number, what he carries. */
function noteOn(world: DescentWorld, miner: number): Phrase {
  const count = isLantern(world, miner) ? 0 : numberUnderfoot(world, miner);
  if (count === 0) return [inventoryText(world, miner), LABEL];
  const facing = facesSuspectDirt(world, miner) ? `${ARROWS[world.components.Walker.facing[miner]]} ` : '';
  return [facing + t('descent-terminal.mines', { count }), ICE_HEADING];
}

export function drawBars(context: DescentViewContext): void {
  const { world, scene } = context;
  drawGoalBar(
    context,
    world.state.hatchTicks > 0
      ? [[t('descent-party.count', { seconds: hatchSecondsLeft(world) }), GOLD_HEADING]]
      : [
          [`${t('descent-purse')} `, LABEL],
          [String(world.state.purse), GOOD_CAPTION],
        ],
  );
  for (const [seat, miner] of allMiners(world).entries()) {
    const count = world.components.Lantern.defusalsLeft[miner];
    const state: Phrase[] = isLantern(world, miner)
      ? [
          [`° ${t('descent-lantern')}  `, GOOD_CAPTION],
          [t('descent-party.defusals-left', { count }), LABEL],
        ]
      : [heartsPhrase(world, miner), ...bombsAndPower(world, miner)];
    const left = [namePhrase(context, miner), ...state];
    const [note, style] = noteOn(world, miner);
    const room = columnsIn(scene) - 4 - columnsOfText(scene, left.map(([text]) => text).join(''));
    writeBar(scene, seat + 1, left, [[cutToColumns(scene, note, room), style]]);
  }
}
