// The HUD's reminder of the run's rank, and of the floor's risk, reward and mood.

import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { drawPanel, PANELS } from '../../../../scene/panel.ts';
import { isNarrow } from '../../../../scene/preferences.ts';
import { GOLD_HEADING, LABEL, RED_HEADING } from '../../../../scene/text/text.ts';
import { columnsIn, type Phrase, rowsIn, writeLine } from '../../../../scene/text/text-screen.ts';
import type { TileLayer } from '../../../../scene/tile-layer.ts';
import { t } from '../../../../text/messages.ts';
import { modifiersOf, rewardOf } from '../../sim/mechanics/modifiers.ts';
import { sleeperPayOf } from '../../sim/mechanics/sleepers.ts';
import { SIGNS } from '../animations.ts';
import { describeMood, describeRank, describeRisk } from '../route-words.ts';
import { type DescentViewContext, isParty } from '../view-context.ts';
import { type Description, describe } from '../words.ts';
import { GOOD_CAPTION } from './captions.ts';

const MARGIN = 4;
const HEIGHT = 20;
const PADDING = 3;
const WIDTH = { icon: 15, digit: 5 };
/** Under the depth, where a lone miner's wide HUD has room for this many pixels. */
const UNDER_DEPTH = { top: 25, width: 56 };

interface Badge {
  readonly icon: AnimationRef;
  /** Shown after the icon. */
  count?(): number;
  describe(): Description;
}

export class RouteBadges {
  private readonly context: DescentViewContext;
  private badges: readonly Badge[] = [];
  /** The floor that they were listed for. */
  private floor: TileLayer | undefined;
  private left = 0;
  private top = 0;

  constructor(context: DescentViewContext) {
    this.context = context;
  }

  /** `hudBottom` is how far down the rest of the HUD reaches. Returns how far it does with these. */
  draw(hudBottom: number): number {
    const { world, scene, tiles, timeMs } = this.context;
    if (this.floor !== tiles) this.badges = badgesOf(this.context);
    this.floor = tiles;
    const { badges } = this;
    if (badges.length === 0) return hudBottom;
    if (scene.textScreen) {
      writeBadges(this.context);
      return hudBottom;
    }
    let width = 2 * PADDING;
    for (let index = 0; index < badges.length; index++) width += widthOf(badges[index]);
    const isUnderDepth = !isParty(world) && !isNarrow(scene) && width <= UNDER_DEPTH.width;
    this.left = scene.width - MARGIN - width;
    this.top = isUnderDepth ? UNDER_DEPTH.top : hudBottom + 1;
    drawPanel(scene.overlay, PANELS.plain, this.left, this.top, width, HEIGHT);
    for (let index = 0, x = this.left + PADDING; index < badges.length; x += widthOf(badges[index++])) {
      const { icon, count } = badges[index];
      scene.overlay.add(icon, x + 7, this.top + HEIGHT / 2, 0, timeMs);
      if (count) scene.text(String(count()), GOOD_CAPTION, x + WIDTH.icon, this.top + 8);
    }
    return this.top + HEIGHT;
  }

  /** Where announcements may begin. Only in a narrow view would one reach across to the badges. */
  clearOf(hudBottom: number): number {
    const { scene } = this.context;
    return this.badges.length > 0 && isNarrow(scene) && !scene.textScreen
      ? hudBottom + 1 + HEIGHT
      : hudBottom;
  }

  /** For the tooltip. */
  itemAt(x: number, y: number): Description | undefined {
    if (this.context.scene.textScreen || x < this.left || y < this.top || y >= this.top + HEIGHT)
      return undefined;
    let right = this.left + PADDING;
    for (const badge of this.badges) {
      right += widthOf(badge);
      if (x < right) return badge.describe();
    }
    return undefined;
  }
}

const widthOf = ({ count }: Badge): number =>
  WIDTH.icon + (count ? String(count()).length * WIDTH.digit + 1 : 0);

const rankOf = ({ world }: DescentViewContext): number =>
  Math.min(world.rules.rank, world.tables.ranks.length);

function badgesOf(context: DescentViewContext): Badge[] {
  const { world, looks, mood } = context;
  const { state } = world;
  const reward = rewardOf(world);
  const badges: Badge[] = [];
  if (rankOf(context) > 0)
    badges.push({ icon: SIGNS.rank, count: () => rankOf(context), describe: () => describeRank(world) });
  if (state.isRisky) badges.push({ icon: SIGNS.risky, describe: () => describeRisk(world) });
  if (reward)
    badges.push({ icon: looks.rewards[state.reward - 1].icon, describe: () => describe('reward', reward) });
  const count = modifiersOf(world).sleeperGems > 0 ? () => sleeperPayOf(world) : undefined;
  if (mood) badges.push({ icon: mood.icon, count, describe: () => describeMood(world, state.mood) });
  return badges;
}

/** In a terminal they are words, at the bottom right. */
function writeBadges(context: DescentViewContext): void {
  const { world, scene, mood } = context;
  const pay = sleeperPayOf(world);
  const phrases: Phrase[] = [];
  if (rankOf(context) > 0)
    phrases.push([` ${t('descent-option-rank')} `, LABEL], [`${rankOf(context)} `, GOLD_HEADING]);
  if (world.state.isRisky) phrases.push([` ! ${t('descent-risky-hatch.floor')} `, RED_HEADING]);
  if (mood) phrases.push([` ${mood.glyph} ${describeMood(world, world.state.mood).title} `, mood.title]);
  if (pay > 0) phrases.push([`+${pay} `, GOOD_CAPTION]);
  writeLine(scene, columnsIn(scene), rowsIn(scene) - (isParty(world) ? 1 : 2), phrases, 'right');
}
