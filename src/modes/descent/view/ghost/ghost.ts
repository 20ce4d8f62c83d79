// A race against a replay. It shows where the replay's miners were and how the two runs compare, and nothing else of
// the replay's world: no light, no sound and no digging. A page loads this file only when a race begins.

import type { Game } from '../../../../engine/game.ts';
import type { Replay } from '../../../../engine/replay/replay.ts';
import { WEST } from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, PANELS } from '../../../../scene/panel.ts';
import { Depth } from '../../../../scene/scene.ts';
import { ICE_HEADING } from '../../../../scene/text/text.ts';
import { rowsIn, writeLine } from '../../../../scene/text/text-screen.ts';
import { Tweens } from '../../../../scene/tweens.ts';
import type { Menu } from '../../../../scene/view.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { formatNumber } from '../../../../text/format.ts';
import { t } from '../../../../text/messages.ts';
import { Phase } from '../../sim/components.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { GHOST_MARK } from '../animations.ts';
import { captionStyle } from '../hud/captions.ts';
import { BADGE_LIFT, heroInSeat } from '../party/seats.ts';
import { type DescentViewContext, isParty } from '../view-context.ts';
import { depthOfStage, GhostRun, noteSplits, type Splits, stageOf } from './ghost-run.ts';

/** A terminal draws what is under a half dim. */
const OPACITY = { picture: 0.6, text: 0.45 };
const PALE_BLUE = 0xa8dcff;
const CHIP = { left: 4, height: 17, icon: 18, padding: 6 };
const STYLES = {
  ahead: captionStyle(Colour.lime),
  behind: captionStyle(Colour.peach),
  level: captionStyle(Colour.ice),
};

export class Ghost {
  private readonly run: GhostRun;
  private readonly tweens: Tweens;
  private readonly world: DescentWorld;
  private readonly splits: Splits;
  /** As of the last tick. */
  private stage: number;
  private wasHere: boolean;

  /** `game` has the replay's own setup, and may be under way. */
  constructor(replay: Replay, game: Game) {
    this.world = game.world as DescentWorld;
    this.run = new GhostRun(replay);
    this.splits = this.run.splitsOf(game.recording.chapters.map(({ keyframe }) => keyframe));
    this.run.keepUp(this.world.state.playTicks);
    this.tweens = new Tweens(this.run.world);
    noteSplits(this.splits, this.world);
    this.stage = stageOf(this.world);
    this.wasHere = this.isHere;
  }

  /** Another hatch leads to another floor of the same depth, but to the same lair. */
  private get isOnSameFloor(): boolean {
    const [own, its] = [this.world.state, this.run.world.state];
    if (own.depth !== its.depth || own.isLair !== its.isLair) return false;
    return (
      own.isLair > 0 || (own.mood === its.mood && own.reward === its.reward && own.isRisky === its.isRisky)
    );
  }

  private get isHere(): boolean {
    const { world, hasEnded } = this.run;
    // A recording that began in the middle of a run waits for the clock to get there.
    const isLevel = world.state.playTicks <= this.world.state.playTicks;
    return !hasEnded && isLevel && world.state.phase === Phase.floor && this.isOnSameFloor;
  }

  /** Call once a frame, before anything of it is drawn. */
  update(context: DescentViewContext): void {
    const { world, run, tweens } = this;
    const { playTicks } = world.state;
    if (run.world.state.playTicks < playTicks && !run.hasEnded) {
      // A frame may hold several ticks, and the ghost is drawn between the last two.
      run.keepUp(playTicks - 1);
      tweens.remember();
      run.keepUp(playTicks);
    }
    noteSplits(this.splits, world);
    const { isHere } = this;
    const stage = stageOf(world);
    if (stage !== this.stage) this.announceLead(context, this.stage);
    else if (this.wasHere && !isHere && world.state.phase === Phase.floor) this.announceLeaving(context);
    this.stage = stage;
    this.wasHere = isHere;
  }

  private announceLead({ captions }: DescentViewContext, stage: number): void {
    // A lair has enough to read, so there only the HUD tells it.
    if (this.leadAt(stage) === undefined || this.world.state.isLair) return;
    const hasParted = stageOf(this.run.world) === stageOf(this.world) && !this.isOnSameFloor;
    const key = hasParted ? 'descent-ghost.parted' : 'descent-ghost.at-hatch';
    captions.announce(
      () => t('descent-ghost'),
      ICE_HEADING,
      () => t(key, { lead: this.leadWords(stage), depth: depthOfStage(stage) }),
    );
  }

  private announceLeaving({ captions }: DescentViewContext): void {
    const hasFallen = this.run.world.state.progress === Progress.lost;
    const hasCleared = this.run.splits[this.stage] !== undefined;
    const key = hasCleared
      ? 'descent-ghost.cleared'
      : hasFallen
        ? 'descent-ghost.fell'
        : 'descent-ghost.stopped';
    captions.announce(
      () => t('descent-ghost'),
      ICE_HEADING,
      () => t(key),
    );
  }

  /** In seconds, to a tenth, and above 0 if the player was there first. Undefined unless both cleared that floor. */
  private leadAt(stage: number): number | undefined {
    const [own, its] = [this.splits[stage], this.run.splits[stage]];
    if (own === undefined || its === undefined) return undefined;
    return Math.round((10 * (its - own)) / this.world.rules.ticksPerSecond) / 10;
  }

  private leadWords(stage: number): string {
    if (stage < 0) return t('descent-ghost');
    const lead = this.leadAt(stage);
    if (lead === undefined)
      return t(this.run.splits.length <= stage ? 'descent-lead.outlasted' : 'descent-ghost');
    if (lead === 0) return t('descent-lead.level');
    return t(lead > 0 ? 'descent-lead.ahead' : 'descent-lead.behind', {
      seconds: formatNumber(Math.abs(lead), 1),
    });
  }

  /** The stage of the player's last hatch, or -1. */
  private get lastCleared(): number {
    return this.splits.length - 1;
  }

  drawMiners(context: DescentViewContext): void {
    if (!this.isHere || this.world.state.phase !== Phase.floor) return;
    const { scene, timeMs } = context;
    const { tweens } = this;
    const { world } = this.run;
    const { Miner, Walker, Down } = world.components;
    const miners = allMiners(world);
    const opacity = scene.textScreen ? OPACITY.text : OPACITY.picture;
    tweens.fraction = context.tweens.fraction;
    for (let seat = 0; seat < miners.length; seat++) {
      const miner = miners[seat];
      if (world.entities.has(miner, Down)) continue;
      const x = tweens.x(miner);
      const y = tweens.y(miner);
      const hero = heroInSeat(world.tables, Miner.kit[miner], seat);
      const facing = Walker.facing[miner];
      // It lies under all that is real, so that it hides no number, warning or monster.
      scene.sprites
        .add((tweens.hasMoved(miner) ? hero.walk : hero.idle)[facing], x, y, Depth.ground, timeMs)
        .flipX(facing === WEST)
        .glow(1)
        .tint(PALE_BLUE, opacity);
      scene.sprites
        .add(GHOST_MARK, x, scene.textScreen ? y : y - BADGE_LIFT, Depth.ground)
        .glow(1)
        .tint(Colour.none, opacity);
    }
  }

  /** The lead at the last hatch, at the left under the HUD, or at the foot of a terminal. */
  drawLead({ scene }: DescentViewContext, hudBottom: number): void {
    const { lastCleared } = this;
    const words = this.leadWords(lastCleared);
    const style = STYLES[standingOf(this.leadAt(lastCleared) ?? 0)];
    if (scene.textScreen) {
      writeLine(scene, 0, rowsIn(scene) - (isParty(this.world) ? 1 : 2), [
        [` ${GHOST_MARK.glyph} ${words} `, style],
      ]);
      return;
    }
    const top = hudBottom + 1;
    const width = CHIP.icon + scene.metrics.width(words, style.font) + CHIP.padding;
    drawPanel(scene.overlay, PANELS.plain, CHIP.left, top, width, CHIP.height);
    scene.overlay.add(GHOST_MARK, CHIP.left + 10, top + 9);
    scene.text(words, style, CHIP.left + CHIP.icon, top + 6);
  }

  /** For the shop's dialog, and for screen readers. */
  figure(): Menu['figures'][number] {
    noteSplits(this.splits, this.world);
    return { label: t('descent-ghost'), value: this.leadWords(this.lastCleared) };
  }

  /** For a screen reader. Until there is a lead, it only says that there is a ghost. */
  status(): string {
    const { label, value } = this.figure();
    return value === label ? label : t('labelled-value', { label, value });
  }

  /** The lead at the last hatch that both reached, and then at each. */
  summary(): string {
    noteSplits(this.splits, this.world);
    const stages = [...this.splits.keys()].filter((stage) => this.leadAt(stage) !== undefined);
    const last = stages.at(-1);
    if (last === undefined)
      return t(this.lastCleared > 0 ? 'descent-ghost.outlasted' : 'descent-ghost.no-hatch');
    const signed = (lead = 0): string => (lead < 0 ? '-' : '+') + formatNumber(Math.abs(lead), 1);
    const leads = stages.map((stage) => signed(this.leadAt(stage))).join('  ');
    return t('descent-ghost.summary', { lead: this.leadWords(last), depth: depthOfStage(last), leads });
  }
}

function standingOf(lead: number): keyof typeof STYLES {
  return lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
}
