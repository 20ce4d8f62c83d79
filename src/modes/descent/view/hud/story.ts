// A campaign's story before a floor, and its ending. The game stands still until they have been read.

import { SOUTH } from '../../../../grid/grid.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import type { Menu } from '../../../../scene/view.ts';
import { t } from '../../../../text/messages.ts';
import { storyText } from '../../../../text/row-words.ts';
import { Phase } from '../../sim/components.ts';
import { LEAVE } from '../../sim/input.ts';
import { biomeOf, campaignFloorOf } from '../../sim/mechanics/depth.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { type DescentViewContext, heroLookOf } from '../view-context.ts';
import { titleOf } from '../words.ts';

/** A story waits this long before it shows, so that a key pressed on the way does not skip it. */
const PAUSE_MS = 600;

export const isReading = ({ state }: DescentWorld): boolean =>
  state.phase === Phase.story || state.phase === Phase.ending;

export function isStoryDue({ world, timeMs, endedAtMs, floorAtMs }: DescentViewContext): boolean {
  return isReading(world) && timeMs - Math.max(endedAtMs, floorAtMs) >= PAUSE_MS;
}

function storyOf(world: DescentWorld): { title: string; text: string } {
  return world.state.phase === Phase.ending
    ? { title: t('descent-won-campaign'), text: storyText(world.campaign?.ending ?? '') }
    : { title: titleOf('biome', biomeOf(world)), text: storyText(campaignFloorOf(world)?.story ?? '') };
}

export function storyMenu(context: DescentViewContext): Menu {
  const { phase, depth, lastDepth: floors } = context.world.state;
  const { title, text } = storyOf(context.world);
  const hero = heroLookOf(context, context.miner);
  return {
    title,
    portrait: phase === Phase.ending ? hero.cheer : hero.idle[SOUTH],
    figures: [{ label: t('descent-story'), value: t('descent-story.place', { depth, floors }) }],
    items: [],
    exit: { label: t('descent-story.go-on'), text, input: LEAVE },
  };
}

/** For a replay, which shows no dialogs, and for a player who has read it and waits for the others. */
export function drawStory({ world, scene }: DescentViewContext, hudBottom: number): void {
  const place = { x: scene.width / 2, y: hudBottom + 8, widest: 400 };
  scene.notes.push({ ...storyOf(world), titleStyle: GOLD_HEADING, ...place });
}
