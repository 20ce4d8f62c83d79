import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { cellAt, NO_CELL } from '../../../../grid/grid.ts';
import type { PointerMessage } from '../../../../scene/pointer.ts';
import type { Note } from '../../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { t } from '../../../../text/messages.ts';
import { guardianKind, guardianOf, isHidden } from '../../sim/guardians/guardian.ts';
import { signAt } from '../../sim/mechanics/hatch-signs.ts';
import { isMonsterShown, passesForGem } from '../../sim/mechanics/sight.ts';
import { isSmudged, isTurned } from '../../sim/mechanics/stains.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import { markCountedCells } from '../floor/numbers.ts';
import { WALL_RISE } from '../floor/terrain.ts';
import { cardItemAt } from '../party/cards.ts';
import { describeSign } from '../route-words.ts';
import { type DescentViewContext, isParty } from '../view-context.ts';
import { type Description, describe, describeTile } from '../words.ts';
import { hudItemAt } from './hud.ts';
import type { RouteBadges } from './route-badges.ts';

/** The tooltip closes when the mouse has been still for this long. */
const TIMEOUT_MS = 4000;
const MONSTER_HALF_WIDTH = 9;
const CLEARANCE = 20;

/** Shows the journal's text for what the mouse is over. It reveals nothing that the miner does not know. */
export class Tooltip {
  private readonly context: DescentViewContext;
  private readonly badges: RouteBadges;
  private mouse: { readonly x: number; readonly y: number; readonly atMs: number } | undefined;
  private note: Note | undefined;

  constructor(context: DescentViewContext, badges: RouteBadges) {
    this.context = context;
    this.badges = badges;
  }

  handlePointer(pointer: PointerMessage): void {
    if (pointer.kind === 'wheel') return;
    this.note = undefined;
    this.mouse =
      pointer.kind === 'pointer' && !pointer.isTouch ? { ...pointer, atMs: this.context.timeMs } : undefined;
  }

  draw(): void {
    const { context, mouse } = this;
    if (!mouse || context.timeMs - mouse.atMs > TIMEOUT_MS) return;
    const { scene } = context;
    const pane = scene.paneAt(mouse.x, mouse.y);
    const subject =
      this.badges.itemAt(mouse.x, mouse.y) ??
      (isParty(context.world) ? cardItemAt : hudItemAt)(context, mouse.x, mouse.y) ??
      this.subjectAt(mouse.x - pane.left + pane.cameraX, mouse.y - pane.top + pane.cameraY);
    if (!subject) return;
    if (this.note?.title !== subject.title || this.note.text !== subject.lore) {
      // The note goes on the side away from the miner.
      const hangsAbove = mouse.y < context.tweens.y(context.miner) - scene.cameraY;
      const y = mouse.y + (hangsAbove ? -CLEARANCE : CLEARANCE);
      const { title, lore: text } = subject;
      this.note = { title, titleStyle: GOLD_HEADING, text, x: mouse.x, y, hangsAbove, widest: 190 };
    }
    scene.notes.push(this.note);
  }

  private subjectAt(x: number, y: number): Description | undefined {
    const { context } = this;
    const { world, tweens } = context;
    const { Monster } = world.components;
    for (const eid of world.entities.inIdOrder(Monster)) {
      const above = tweens.y(eid) - y;
      const isOver =
        Math.abs(tweens.x(eid) - x) < MONSTER_HALF_WIDTH &&
        above > -8 &&
        above < context.looks.monsters[Monster.kind[eid]].height - 4;
      if (isOver && isMonsterShown(world, eid))
        return passesForGem(world, eid)
          ? describeTile(world.tiles, Tile.gem)
          : describe('monster', world.monsters[Monster.kind[eid]]);
    }
    const guardian = guardianOf(world);
    if (guardian !== NO_ENTITY && !isHidden(world, guardian)) {
      const kind = guardianKind(world, guardian);
      const above = tweens.y(guardian) - y;
      if (Math.abs(tweens.x(guardian) - x) < 2 * MONSTER_HALF_WIDTH && above > -8 && above < kind.look.height)
        return describe('monster', kind);
    }
    const cellUnder = (lift: number): number =>
      cellAt(world, Math.floor(x / TILE_PIXELS), Math.floor((y + lift) / TILE_PIXELS));
    const raised = cellUnder(WALL_RISE);
    const cell = raised !== NO_CELL && world.tiles.opaque[world.cells.tile[raised]] ? raised : cellUnder(0);
    if (cell === NO_CELL || world.cells.sight[cell] === Sight.unknown) return undefined;
    const { tile, number } = world.cells;
    markCountedCells(context, cell);
    // A sign stands in the cell behind its hatch.
    const sign =
      signAt(world, cell) ?? (tile[cell] === Tile.floor ? signAt(world, cell + world.width) : undefined);
    if (sign && world.cells.sight[sign.cell] !== Sight.unknown) return describeSign(world, sign);
    if (isTurned(world, cell)) return { title: t('descent-turned'), lore: t('descent-turned.lore') };
    if (isSmudged(world, cell)) return { title: t('descent-smudge'), lore: t('descent-smudge.lore') };
    if (tile[cell] !== Tile.floor) return describeTile(world.tiles, tile[cell]);
    if (number[cell] === 0) return undefined;
    return { title: t('descent-number', { count: number[cell] }), lore: t('descent-number.lore') };
  }
}
