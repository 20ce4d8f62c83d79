// Heist on a screen of characters.

import { cellAt, NO_CELL } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Scene } from '../../../scene/scene.ts';
import { GOLD_HEADING } from '../../../scene/text/text.ts';
import {
  CHARACTER,
  columnsIn,
  columnsOfText,
  drawPaper,
  type Phrase,
  rowsIn,
  wrapWords,
  writeBar,
  writeLine,
} from '../../../scene/text/text-screen.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { t } from '../../../text/messages.ts';
import { SLOT_COUNT } from '../sim/components.ts';
import { chargesIn, gadgetIn } from '../sim/player/gadgets.ts';
import { Item, Plane, Tile } from '../sim/tiles.ts';
import { heartsOf, leapCooldownOf } from '../sim/world.ts';
import { GROUND, Layer, PROP_OF, PROPS } from './animations.ts';
import { joins, knownAt, lightAt, middleOf, UNKNOWN } from './floor/terrain.ts';
import { fixturePictureOn } from './floor-looks.ts';
import type { Description } from './hud/description.ts';
import { exposureOf } from './hud/exposure.ts';
import { drawTextGearBar } from './hud/gear-bar.ts';
import type { Layout, Placement } from './hud/layout.ts';
import type { LogScroll } from './hud/log-scroll.ts';
import { Tone } from './hud/message-log.ts';
import { goalPhraseOf, scoreText } from './hud/top-bar.ts';
import { GEAR, LEAP } from './input/aim.ts';
import { animationOfItem } from './looks.ts';
import type { HeistViewContext } from './view-context.ts';
import { gadgetTitle } from './words.ts';

/** The opacity at which a text screen draws a sprite as remembered. */
const REMEMBERED = 0.45;
const PANEL_COLUMNS = 30;
const LOG_COLUMNS = 70;

function groundOf(context: HeistViewContext, x: number, y: number, tile: number): AnimationRef {
  if (joins(tile, Plane.rock)) return GROUND.rock;
  if (joins(tile, Plane.masonry)) return GROUND.cap;
  if (tile === Tile.water) return GROUND.ripple;
  return lightAt(context, x, y) === NO_CELL ? GROUND.flags : GROUND.pool;
}

export function drawTextGround(context: HeistViewContext): void {
  const { world, scene } = context;
  const { left, top, right, bottom } = context.camera.bounds;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const tile = knownAt(world, x, y);
      if (tile === UNKNOWN) continue;
      const cell = cellAt(world, x, y);
      const isSeen = isVisible(world, cell);
      const item = world.cells.item[cell];
      const smoke = isSeen && world.cells.smokeTurns[cell] > 0 && PROPS.smoke;
      for (const animation of [
        groundOf(context, x, y, tile),
        smoke,
        fixturePictureOn(world, cell) ?? PROP_OF[tile],
        item !== Item.none && animationOfItem(world.tables, item),
      ])
        if (animation)
          scene.sprites
            .add(animation, middleOf(x), middleOf(y), Layer.floor)
            .tint(Colour.none, isSeen ? 1 : REMEMBERED);
    }
  }
}

function buttonOf({ world, aim, scene }: HeistViewContext, button: number): Phrase {
  const vaultTurns = leapCooldownOf(world);
  const gadget = button < SLOT_COUNT ? gadgetIn(world, button) : undefined;
  const leap =
    vaultTurns > 0 ? t('heist-button.leap-resting', { turns: vaultTurns }) : t('heist-button.leap-ready');
  const label =
    button === LEAP
      ? leap
      : gadget
        ? `${scene.preferences.slotCaps[button] ?? ''} ${gadgetTitle(gadget)} x${chargesIn(world, button)}`
        : t('heist-slot.empty');
  if (aim?.button === button) return [`▸${label}◂`, GOLD_HEADING];
  return [`[${label}]`, gadget || (button === LEAP && vaultTurns === 0) ? Tone.title : Tone.faint];
}

export function drawTextHud(context: HeistViewContext, { bar, buttons }: Layout): void {
  const { scene, world } = context;
  const { word, tone } = exposureOf(context);
  const goal = goalPhraseOf(context);
  const health: Phrase = ['♥'.repeat(heartsOf(world)).padEnd(world.rules.hearts, '·'), Tone.bad];
  writeBar(
    scene,
    0,
    [health, [`  ${word}`, tone], [`  ${scoreText(world)}`, Tone.title]],
    [[goal.text, goal.tone]],
  );
  drawPaper(scene, 0, 1, columnsIn(scene), bar.rows);
  for (const { text, tone, x, row } of bar.texts) writeLine(scene, 1 + x, 1 + row, [[text, tone]]);

  drawTextGearBar(context, buttons[GEAR]);

  const row = buttons[0].y / CHARACTER.height;
  writeBar(scene, row, []);
  for (const [button, { x, width }] of buttons.slice(0, GEAR).entries())
    writeLine(
      scene,
      Math.floor((x + width / 2) / CHARACTER.width),
      row,
      [buttonOf(context, button)],
      'centre',
    );
}

function writePanel(
  scene: Scene,
  column: number,
  row: number,
  columns: number,
  lines: readonly Phrase[],
): void {
  const { width, height } = CHARACTER;
  const edge = '─'.repeat(columns - 2);
  scene.hideTextsIn(column * width, row * height, columns * width, (lines.length + 1) * height);
  drawPaper(scene, column, row, columns, lines.length + 1);
  const [[title, titleStyle], ...body] = lines;
  writeLine(scene, column, row, [[`╭${edge}╮`, Tone.faint]]);
  writeLine(scene, column + 1, row, [[` ${title} `, titleStyle]]);
  for (const [index, [text, style]] of body.entries())
    writeLine(scene, column, row + 1 + index, [
      ['│ ', Tone.faint],
      [text + ' '.repeat(Math.max(0, columns - 3 - columnsOfText(scene, text))), style],
      ['│', Tone.faint],
    ]);
  writeLine(scene, column, row + lines.length, [[`╰${edge}╯`, Tone.faint]]);
}

export function drawTextDescription(
  scene: Scene,
  { title, state, lines }: Description,
  place: Placement,
): void {
  const body = [state, ...lines].flatMap(({ text, tone }) =>
    wrapWords(scene, text, PANEL_COLUMNS).map((row): Phrase => [row, tone]),
  );
  const columns =
    Math.max(columnsOfText(scene, title), ...body.map(([text]) => columnsOfText(scene, text))) + 4;
  const corner = place(columns * CHARACTER.width, (body.length + 2) * CHARACTER.height);
  if (!corner) return;
  const { x, y } = corner;
  const column = Math.max(0, Math.min(columnsIn(scene) - columns, Math.round(x / CHARACTER.width)));
  writePanel(scene, column, Math.round(y / CHARACTER.height), columns, [[title, GOLD_HEADING], ...body]);
}

export function drawTextLog(
  { scene, log }: HeistViewContext,
  { top, bottom }: Layout,
  scroll: LogScroll,
): void {
  const columns = Math.max(20, Math.min(LOG_COLUMNS, columnsIn(scene)));
  const most = Math.max(
    1,
    (Math.min(bottom, (rowsIn(scene) - 2) * CHARACTER.height) - top) / CHARACTER.height - 2,
  );
  const lines = log.lines.flatMap(({ text, tone, tick }) =>
    wrapWords(scene, text(), columns - 10).map(
      (row, index): Phrase => [`${String(index === 0 ? tick : '').padStart(4)}  ${row}`, tone],
    ),
  );
  const first = scroll.fit(lines.length, most);
  const arrows = `${first > 0 ? ' ↑' : ''}${first + most < lines.length ? ' ↓' : ''}`;
  writePanel(scene, (columnsIn(scene) - columns) >> 1, top / CHARACTER.height, columns, [
    [`${t('heist-tool-log')}${arrows}`, GOLD_HEADING],
    ...lines.slice(first, first + most),
  ]);
}
