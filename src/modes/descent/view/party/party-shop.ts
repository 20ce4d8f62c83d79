// The shop as a party sees it: a list, with each miner's badge for a cursor.

import { NO_INPUT } from '../../../../engine/mode.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, PANELS } from '../../../../scene/panel.ts';
import { MouseButton, type PointerMessage } from '../../../../scene/pointer.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING, LABEL } from '../../../../scene/text/text.ts';
import {
  CHARACTER,
  columnsIn,
  drawPaper,
  type Phrase,
  rowsIn,
  wrapWords,
  writeLine,
} from '../../../../scene/text/text-screen.ts';
import { t } from '../../../../text/messages.ts';
import { LEAVE } from '../../sim/input.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { SHOP_ITEMS } from '../../sim/mechanics/shop.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, SHOP_MARKS } from '../animations.ts';
import { BAD_CAPTION, captionStyle, GOOD_CAPTION } from '../hud/captions.ts';
import { isReady } from '../hud/shop.ts';
import { type Ware, waresOf } from '../hud/wares.ts';
import { heartsPhrase } from '../text-screen.ts';
import { type DescentViewContext, seatOf } from '../view-context.ts';
import { BADGES, SEAT_GLYPHS, SEAT_STYLES } from './seats.ts';
import { namePhrase } from './text-bars.ts';

const WIDEST = 400;
const PADDING = 6;
const HEIGHT = { title: 18, leastRow: 24, shoppers: 14, advice: 34 };
/** From a row's left edge. */
const COLUMN = { cursors: 8, picture: 36, words: 52 };
/** What the shell's advice takes of a terminal. */
const ADVICE_ROWS = 3;
const CURSOR_PITCH = 9;
const LORE = { ...LABEL, colour: Colour.silver };
const DRAWBACK = { ...LABEL, colour: Colour.peach };
const PAIRING = { ...LABEL, colour: Colour.lime };
const NAME = captionStyle(Colour.white);

/** A ware as the people at this screen see it. */
interface SharedWare extends Ware {
  /** The seats that have it already, and those for whom it makes a pair. */
  readonly owners: readonly number[];
  readonly pairers: readonly number[];
  /** What to read under its name, each part in its own colour. */
  readonly notes: readonly Phrase[];
  isOpenTo(miner: number): boolean;
}

/** With little room, only the wares under these people's cursors are described. */
function sharedWares({ world, followed }: DescentViewContext, isBrief: boolean): SharedWare[] {
  const bySeat = allMiners(world).map((miner) => waresOf(world, miner));
  const seats = followed.map((miner) => seatOf(world, miner));
  return bySeat[0].map((ware, index) => {
    const seen = seats.map((seat) => bySeat[seat][index]);
    const notes: Phrase[] = [
      [ware.lore, LORE],
      [seen.find(({ drawback }) => drawback)?.drawback ?? '', DRAWBACK],
      [seen.find(({ pairing }) => pairing)?.pairing ?? '', PAIRING],
    ];
    const isChosen = followed.some((miner) => chosenOrder(world, miner) === ware.order);
    return {
      ...ware,
      drawback: notes[1][0],
      owners: seats.filter((seat) => bySeat[seat][index].isOwned),
      pairers: seats.filter((seat) => bySeat[seat][index].pairing),
      notes: isBrief && !isChosen ? [] : notes.filter(([words]) => words),
      isOpenTo: (miner) => bySeat[seatOf(world, miner)][index].isAvailable,
    };
  });
}

/** The order under his cursor. One who has left by a named order is shown at the way out. */
export function chosenOrder(world: DescentWorld, miner: number): number {
  return isReady(world, miner) ? LEAVE : SHOP_ITEMS[world.components.ShopCursor.item[miner]];
}

export class PartyShop {
  private readonly context: DescentViewContext;
  /** Where the wares were last drawn. */
  private rows: { readonly order: number; readonly top: number; readonly bottom: number }[] = [];
  private sides = { left: 0, right: 0 };
  private isPointerDown = false;
  private clicked = NO_INPUT;

  constructor(context: DescentViewContext) {
    this.context = context;
  }

  /** It opens when the cursors begin to move. */
  get isOpen(): boolean {
    const { world, miner } = this.context;
    const { ShopCursor } = world.components;
    return world.entities.has(miner, ShopCursor) && ShopCursor.waitTicks[miner] === 0;
  }

  handlePointer(pointer: PointerMessage): void {
    if (pointer.kind === 'wheel') return;
    const isDown = pointer.kind === 'pointer' && pointer.buttons === MouseButton.left;
    if (
      isDown &&
      !this.isPointerDown &&
      this.isOpen &&
      pointer.x >= this.sides.left &&
      pointer.x < this.sides.right
    )
      this.clicked =
        this.rows.find(({ top, bottom }) => pointer.y >= top && pointer.y < bottom)?.order ?? NO_INPUT;
    this.isPointerDown = isDown;
  }

  /** The order of the ware that was clicked since the last call, or NO_INPUT. */
  takeClick(): number {
    const { clicked } = this;
    this.clicked = NO_INPUT;
    return clicked;
  }

  draw(): void {
    this.rows = [];
    if (this.context.scene.textScreen) this.drawAsText(false);
    else this.drawPanels(false);
  }

  private drawPanels(isBrief: boolean): void {
    const { world, scene } = this.context;
    const width = Math.min(WIDEST, scene.width - 4);
    const left = (scene.width - width) >> 1;
    const right = left + width - PADDING;
    const wares = sharedWares(this.context, isBrief);
    const room = width - 2 * PADDING - COLUMN.words - 4;
    const lores = wares.map(({ notes }) =>
      notes.flatMap(([words, style]) =>
        scene.metrics.wrap(words, 'small', room).map((line): Phrase => [line, style]),
      ),
    );
    const heights = lores.map(({ length }) => Math.max(HEIGHT.leastRow, (length + 1) * LINE_HEIGHT + 6));
    const height = heights.reduce((sum, row) => sum + row, HEIGHT.title + HEIGHT.shoppers + PADDING);
    if (!isBrief && height + HEIGHT.advice > scene.height) {
      this.drawPanels(true);
      return;
    }
    let top = Math.max(0, (scene.height - HEIGHT.advice - height) >> 1);
    this.sides = { left, right };
    drawPanel(scene.overlay, PANELS.plain, left, top, width, height);
    scene.text(
      t('descent-shop', { depth: world.state.depth }),
      GOLD_HEADING,
      left + PADDING + 2,
      top + PADDING,
    );
    scene.text(String(world.state.purse), GOLD_HEADING, right - 16, top + PADDING, 'right');
    scene.overlay.add(ICONS.purse, right - 8, top + PADDING + 4);
    top += HEIGHT.title;
    for (const [index, ware] of wares.entries()) {
      this.rows.push({ order: ware.order, top, bottom: top + heights[index] });
      this.drawWare(ware, lores[index], left + PADDING, top, width - 2 * PADDING, heights[index]);
      top += heights[index];
    }
    this.drawShoppers(left + PADDING, top + 8, width - 2 * PADDING);
  }

  /** A cursor is dim on what its miner cannot buy. */
  private drawWare(
    ware: SharedWare,
    lore: readonly Phrase[],
    left: number,
    top: number,
    width: number,
    height: number,
  ): void {
    const { world, scene, followed } = this.context;
    const { overlay } = scene;
    const choosers = allMiners(world).filter((miner) => chosenOrder(world, miner) === ware.order);
    const middle = top + (height >> 1);
    drawPanel(
      overlay,
      choosers.some((miner) => followed.includes(miner)) ? PANELS['button-focus'] : PANELS.field,
      left,
      top,
      width,
      height,
    );
    for (const miner of choosers) {
      const seat = seatOf(world, miner);
      const y = middle + (world.rules.seats > 2 ? (seat >> 1) * CURSOR_PITCH - 5 : 0);
      overlay
        .add(BADGES[seat], left + COLUMN.cursors + (seat % 2) * CURSOR_PITCH, y)
        .tint(Colour.none, ware.isOpenTo(miner) ? 1 : 0.55);
    }
    overlay.add(ware.picture, left + COLUMN.picture, middle);
    scene.text(ware.title, NAME, left + COLUMN.words, top + 5);
    let x = left + COLUMN.words + scene.metrics.width(ware.title, NAME.font);
    const marks = [
      ...(ware.drawback ? [SHOP_MARKS.drawback] : []),
      ...ware.pairers.flatMap((seat) => [SHOP_MARKS.pair, BADGES[seat]]),
      ...ware.owners.map((seat) => BADGES[seat]),
    ];
    for (const mark of marks) {
      x += CURSOR_PITCH + 1;
      overlay.add(mark, x, top + 7);
    }
    if (ware.owners.length > 0) scene.text(t('descent-shop.owned'), GOOD_CAPTION, x + 6, top + 5);
    for (const [line, [words, style]] of lore.entries())
      scene.text(words, style, left + COLUMN.words, top + 5 + (line + 1) * LINE_HEIGHT);
    if (ware.price === undefined) return;
    scene.text(
      String(ware.price),
      ware.price > world.state.purse ? BAD_CAPTION : GOOD_CAPTION,
      left + width - 16,
      top + 5,
      'right',
    );
    overlay.add(ICONS.gem, left + width - 9, top + 8);
  }

  /** Each one's hearts, for the stew, or that he is ready. */
  private drawShoppers(left: number, y: number, width: number): void {
    const { world, scene } = this.context;
    for (const [seat, miner] of allMiners(world).entries()) {
      const x = left + 5 + Math.floor((seat * width) / world.rules.seats);
      scene.overlay.add(BADGES[seat], x, y);
      if (isReady(world, miner)) scene.text(t('descent-party.ready'), SEAT_STYLES[seat], x + 7, y - 2);
      else {
        scene.overlay.add(ICONS.heart, x + 12, y);
        scene.text(
          `${world.components.Health.hearts[miner]}/${mostHearts(world, miner)}`,
          NAME,
          x + 20,
          y - 2,
        );
      }
    }
  }

  private drawAsText(isBrief: boolean): void {
    const { context } = this;
    const { world, scene } = context;
    const miners = allMiners(world);
    const indent = ' '.repeat(miners.length + 1);
    const lines: Phrase[][] = [
      [
        [t('descent-shop', { depth: world.state.depth }), GOLD_HEADING],
        [`   ${t('descent-shop.purse')} `, LABEL],
        [String(world.state.purse), GOOD_CAPTION],
      ],
      [],
    ];
    this.sides = { left: 0, right: scene.width };
    for (const { order, title, notes, price, owners, pairers, drawback } of sharedWares(context, isBrief)) {
      const top = (lines.length + 1) * CHARACTER.height;
      const cursors = miners.map(
        (miner, seat): Phrase => [
          chosenOrder(world, miner) === order ? SEAT_GLYPHS[seat] : ' ',
          SEAT_STYLES[seat],
        ],
      );
      const tag = price === undefined ? '' : t('descent-shop.price', { count: price });
      const owned =
        owners.length > 0
          ? `  ${owners.map((seat) => SEAT_GLYPHS[seat]).join('')} ${t('descent-shop.owned')}`
          : '';
      const marks = [drawback ? ' !' : '', ...pairers.map((seat) => ` +${SEAT_GLYPHS[seat]}`)].join('');
      lines.push([...cursors, [` ${title}${marks}  `, NAME], [tag + owned, GOOD_CAPTION]]);
      for (const [note, style] of notes)
        for (const words of wrapWords(scene, note, columnsIn(scene) - 4 - indent.length))
          lines.push([[indent + words, style]]);
      this.rows.push({ order, top, bottom: (lines.length + 1) * CHARACTER.height });
    }
    const stateOf = (miner: number): Phrase =>
      isReady(world, miner) ? [t('descent-party.ready'), GOOD_CAPTION] : heartsPhrase(world, miner);
    lines.push(
      [],
      miners.flatMap((miner): Phrase[] => [namePhrase(context, miner), stateOf(miner), ['   ', LABEL]]),
    );
    if (!isBrief && lines.length + 1 + ADVICE_ROWS > rowsIn(scene)) {
      this.rows = [];
      this.drawAsText(true);
      return;
    }
    drawPaper(scene, 0, 0, columnsIn(scene), rowsIn(scene));
    for (const [row, phrases] of lines.entries()) writeLine(scene, 2, row + 1, phrases);
  }
}
