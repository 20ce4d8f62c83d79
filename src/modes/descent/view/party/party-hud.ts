// All that is drawn over a party's floor.

import { NO_CELL } from '../../../../grid/grid.ts';
import { isNearPane, type Pane } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { allMiners } from '../../sim/queries.ts';
import { leftInTopRow } from '../guardians/guardian-bar.ts';
import { drawArrow, drawCompass, type Sign } from '../hud/compass.ts';
import { type DescentViewContext, isLantern, seatOf } from '../view-context.ts';
import { type Card, cardsBottom, drawCards, layOutCards } from './cards.ts';
import { LANTERN } from './lanterns.ts';
import { BADGES, SEAT_COLOURS, SEAT_GLYPHS, SEAT_STYLES } from './seats.ts';
import { barsBottom, drawBars } from './text-bars.ts';

const FRIEND_SIGNS = BADGES.map(
  (icon, seat): Sign => ({
    icon,
    colour: SEAT_COLOURS[seat],
    glyph: SEAT_GLYPHS[seat],
    style: SEAT_STYLES[seat],
  }),
);
const MARK_SIGNS = FRIEND_SIGNS.map((sign): Sign => ({ ...sign, icon: LANTERN.mark, glyph: '<' }));

export class PartyHud {
  private readonly context: DescentViewContext;
  private cards: readonly Card[] = [];

  constructor(context: DescentViewContext) {
    this.context = context;
  }

  /** Call in each frame, once the panes are placed. Behind a pause the cards go back to the top, clear of the map. */
  layOut(isPaused: boolean): void {
    this.cards = layOutCards(this.context, isPaused ? 0 : this.context.split.amount);
  }

  /** How far down it reaches in a pane. */
  bottomIn({ top, height }: Pane): number {
    const { world, scene } = this.context;
    return scene.textScreen ? barsBottom(world) : cardsBottom(this.cards, top + height);
  }

  /** In each pane: the compass, and an arrow to each friend and each lantern's mark that it does not show. */
  drawArrows(minY: number): void {
    const { context } = this;
    const { world, scene, tweens, followed } = context;
    // Places jump from pane to pane while the view splits or joins.
    if (scene.panes.length > 0 && context.split.amount < 1) return;
    for (const [index, pane] of (scene.panes.length > 0 ? scene.panes : [scene]).entries()) {
      const room = { pane, hudBottom: Math.max(minY, this.bottomIn(pane)), taken: [] };
      const pointTo = (sign: Sign, x: number, y: number): void => {
        if (!isNearPane(pane, x, y, 0)) drawArrow(context, room, sign, x, y);
      };
      drawCompass(context, room, followed[index]);
      for (const miner of allMiners(world)) {
        const seat = seatOf(world, miner);
        const mark = isLantern(world, miner) ? world.components.Lantern.markedCell[miner] : NO_CELL;
        pointTo(FRIEND_SIGNS[seat], tweens.x(miner), tweens.y(miner));
        if (mark !== NO_CELL) pointTo(MARK_SIGNS[seat], pixelX(world, mark), pixelY(world, mark));
      }
    }
  }

  draw(): void {
    if (this.context.scene.textScreen) drawBars(this.context);
    else drawCards(this.context, this.cards, leftInTopRow(this.context) === undefined);
  }
}
