// The shop as a party sees it: a list, with each miner's badge for a cursor.

import { NO_INPUT } from '../../../../engine/mode.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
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
import { buy, HEAL, LEAVE } from '../../sim/input.ts';
import { mostHearts } from '../../sim/mechanics/miner.ts';
import { ownsRelic } from '../../sim/mechanics/relic-effects.ts';
import {
  canBuy,
  canHeal,
  healPriceOf,
  NO_OFFER,
  OFFERS,
  offerAt,
  priceOf,
  SHOP_ITEMS,
} from '../../sim/mechanics/shop.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS } from '../animations.ts';
import { BAD_CAPTION, captionStyle, GOOD_CAPTION } from '../hud/captions.ts';
import { isReady, shopMenu } from '../hud/shop.ts';
import { heartsPhrase } from '../text-screen.ts';
import { type DescentViewContext, seatOf } from '../view-context.ts';
import { type Description, describe } from '../words.ts';
import { BADGES, SEAT_GLYPHS, SEAT_STYLES } from './seats.ts';
import { namePhrase } from './text-bars.ts';

const WIDEST = 400;
const PADDING = 6;
const HEIGHT = { title: 18, leastRow: 24, shoppers: 14, advice: 34 };
/** From a row's left edge. */
const COLUMN = { cursors: 8, picture: 36, words: 52 };
const CURSOR_PITCH = 9;
const LORE = { ...LABEL, colour: Colour.silver };
const NAME = captionStyle(Colour.white);

interface Ware extends Description {
  readonly order: number;
  readonly picture: AnimationRef;
  readonly price?: number;
  /** The seats at this screen that have it already. */
  readonly owners?: readonly number[];
  isOpenTo(miner: number): boolean;
}

/** Those of SHOP_ITEMS that are on offer. */
export function waresOf({ world, looks, followed, miner: first }: DescentViewContext): Ware[] {
  const relics = Array.from({ length: OFFERS }, (_, slot): Ware[] => {
    const row = offerAt(world, slot);
    if (row === NO_OFFER) return [];
    const isOpenTo = (miner: number): boolean => canBuy(world, miner, slot);
    const { picture } = looks.relics[row];
    return [
      {
        ...describe('relic', world.tables.relics[row]),
        order: buy(slot),
        picture,
        price: priceOf(world, row),
        owners: followed.filter((miner) => ownsRelic(world, miner, row)).map((miner) => seatOf(world, miner)),
        isOpenTo,
      },
    ];
  });
  const { exit } = shopMenu(world, first);
  return [
    ...relics.flat(),
    {
      title: t('descent-stew'),
      lore: t('descent-stew.lore'),
      order: HEAL,
      picture: ICONS.stew,
      price: healPriceOf(world),
      isOpenTo: (miner) => canHeal(world, miner),
    },
    { title: exit.label, lore: exit.text, order: LEAVE, picture: ICONS.hatch, isOpenTo: () => true },
  ];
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
    if (this.context.scene.textScreen) this.drawAsText();
    else this.drawPanels();
  }

  private drawPanels(): void {
    const { world, scene } = this.context;
    const width = Math.min(WIDEST, scene.width - 4);
    const left = (scene.width - width) >> 1;
    const right = left + width - PADDING;
    const wares = waresOf(this.context);
    const lores = wares.map(({ lore }) =>
      scene.metrics.wrap(lore, 'small', width - 2 * PADDING - COLUMN.words - 4),
    );
    const heights = lores.map(({ length }) => Math.max(HEIGHT.leastRow, (length + 1) * LINE_HEIGHT + 6));
    const height = heights.reduce((sum, row) => sum + row, HEIGHT.title + HEIGHT.shoppers + PADDING);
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
    ware: Ware,
    lore: readonly string[],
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
    for (const seat of ware.owners ?? []) {
      x += CURSOR_PITCH;
      overlay.add(BADGES[seat], x, top + 8);
    }
    if (ware.owners?.length) scene.text(t('descent-shop.owned'), GOOD_CAPTION, x + 6, top + 5);
    for (const [line, words] of lore.entries())
      scene.text(words, LORE, left + COLUMN.words, top + 5 + (line + 1) * LINE_HEIGHT);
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

  private drawAsText(): void {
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
    for (const { order, title, lore, price, owners = [] } of waresOf(context)) {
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
      lines.push([...cursors, [` ${title}  `, NAME], [tag + owned, GOOD_CAPTION]]);
      for (const words of wrapWords(scene, lore, columnsIn(scene) - 4 - indent.length))
        lines.push([[indent + words, LABEL]]);
      this.rows.push({ order, top, bottom: (lines.length + 1) * CHARACTER.height });
    }
    const stateOf = (miner: number): Phrase =>
      isReady(world, miner) ? [t('descent-party.ready'), GOOD_CAPTION] : heartsPhrase(world, miner);
    lines.push(
      [],
      miners.flatMap((miner): Phrase[] => [namePhrase(context, miner), stateOf(miner), ['   ', LABEL]]),
    );
    drawPaper(scene, 0, 0, columnsIn(scene), rowsIn(scene));
    for (const [row, phrases] of lines.entries()) writeLine(scene, 2, row + 1, phrases);
  }
}
