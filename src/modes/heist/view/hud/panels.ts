import { clamp } from '../../../../core/numbers.ts';
import { NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import type { Note, Scene } from '../../../../scene/scene.ts';
import { GOLD_HEADING, ICE_HEADING, RED_HEADING } from '../../../../scene/text/text.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { isFirstFloor, TUTORIAL_HINTS } from '../../sim/generation/first-floor.ts';
import { GADGETS } from '../../sim/player/gadgets.ts';
import { Item } from '../../sim/tiles.ts';
import { heartsOf, playerCellOf } from '../../sim/world.ts';
import { drawTextDescription } from '../text-screen.ts';
import { focusOf, type HeistViewContext } from '../view-context.ts';
import { type Description, describeButton, describeCell } from './describe.ts';
import { type Box, type Layout, LINE_HEIGHT, MARGIN, widthOf, wrap } from './layout.ts';
import { Tone } from './message-log.ts';

const PADDING = 6;
const WIDEST_TEXT = 116;
const PORTRAIT = { size: 24, colour: 0x363a5e };
const WIDEST_NOTE = 340;
const WIDEST_LOG = 320;

/** Sizes the panel, has `place` put it somewhere, and draws it there. */
function drawDescription(
  scene: Scene,
  { title, picture, state, lines }: Description,
  place: (width: number, height: number) => { x: number; y: number },
): void {
  const rows = lines.flatMap(({ text, tone }) => wrap(text, WIDEST_TEXT).map((row) => ({ text: row, tone })));
  const indent = picture ? PORTRAIT.size + 3 : 0;
  const head = picture ? PORTRAIT.size + 3 : 2 * LINE_HEIGHT + 2;
  const widths = [
    indent + widthOf(title),
    indent + widthOf(state.text),
    ...rows.map(({ text }) => widthOf(text)),
  ];
  const [width, height] = [Math.max(...widths) + 2 * PADDING, head + rows.length * LINE_HEIGHT + PADDING + 2];
  const corner = place(width, height);
  const x = Math.round(clamp(corner.x, 2, scene.width - width - 2));
  const y = Math.round(clamp(corner.y, 2, scene.height - height - 2));
  scene.hideTextsIn(x - 12, y - 4, width + 24, height + 4);
  drawPanel(scene.overlay, PANELS.plain, x, y, width, height);
  if (picture) {
    drawRectangle(scene.overlay, x + 4, y + 4, PORTRAIT.size, PORTRAIT.size).tint(PORTRAIT.colour);
    scene.overlay.add(picture, x + 4 + PORTRAIT.size / 2, y + 6 + PORTRAIT.size / 2, 0, scene.timeMs);
  }
  const titleY = y + (picture ? 8 : 5);
  scene.text(title, Tone.title, x + PADDING + indent, titleY);
  scene.text(state.text, state.tone, x + PADDING + indent, titleY + (picture ? 10 : LINE_HEIGHT));
  for (const [row, { text, tone }] of rows.entries())
    scene.text(text, tone, x + PADDING, y + 5 + head + row * LINE_HEIGHT);
}

/** Beside a cell, in whichever corner hides least of the player, the way there and the watched cells. */
function placeBeside(
  context: HeistViewContext,
  layout: Layout,
  cell: number,
  width: number,
  height: number,
): Box {
  const { camera, scene, turnCache, world } = context;
  const gap = (0.5 * TILE_PIXELS) / camera.density + 6;
  const [atX, atY] = [camera.viewX(cell), camera.viewY(cell)];
  const top = layout.hearts.y + layout.hearts.height + 2;
  const boxes = [atX + gap, atX - gap - width].flatMap((x) =>
    [atY + gap, atY - gap - height, atY - height / 2].map((y) => ({
      x: clamp(x, 2, scene.width - width - 2),
      y: clamp(y, top, layout.bottom - height - 2),
      width,
      height,
    })),
  );
  const costOf = ({ x, y }: Box): number => {
    const hides = (other: number): number =>
      Number(
        Math.abs(camera.viewX(other) - x - width / 2) < width / 2 + gap - 7 &&
          Math.abs(camera.viewY(other) - y - height / 2) < height / 2 + gap - 7,
      );
    let cost = 1000 * hides(cell) + 100 * hides(playerCellOf(world));
    for (const step of turnCache.path) cost += 3 * hides(step);
    for (let other = 0; other < turnCache.tinted.length; other++)
      if (turnCache.tinted[other]) cost += hides(other);
    return cost;
  };
  const costs = boxes.map(costOf);
  return boxes[costs.indexOf(Math.min(...costs))];
}

/** Describes whatever is in focus. Returns whether there was anything. */
export function drawFocus(context: HeistViewContext, layout: Layout): boolean {
  const { scene, hoveredButton, isPointing, aim, turnCache } = context;
  const cell = focusOf(context);
  const draw = scene.textScreen ? drawTextDescription : drawDescription;
  if (isPointing && hoveredButton !== undefined && !aim) {
    const box = layout.buttons[hoveredButton];
    const isLow = box.y > scene.height / 2;
    draw(scene, describeButton(context, hoveredButton), (_, height) => ({
      x: box.x,
      y: isLow ? box.y - height - 4 : box.y + box.height + 2,
    }));
  } else if (cell !== NO_CELL && (!aim || turnCache.guard))
    draw(scene, describeCell(context, cell), (width, height) =>
      placeBeside(context, layout, cell, width, height),
    );
  else return false;
  return true;
}

type Advice = Pick<Note, 'title' | 'titleStyle' | 'text'>;

function tutorialHintOf({ world }: HeistViewContext): string | undefined {
  const [x, y] = [xOf(world, playerCellOf(world)), yOf(world, playerCellOf(world))];
  if (!isFirstFloor(world)) return undefined;
  return TUTORIAL_HINTS.find(
    (area) => x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height,
  )?.text;
}

/** The one thing that the player most needs to be told. A tutorial hint is hidden while a panel shows. */
export function adviceOf(context: HeistViewContext, hasPanel: boolean): Advice | undefined {
  const { world, aim, warning, turnAnimation } = context;
  if (warning) return { title: 'Careful', titleStyle: RED_HEADING, text: warning.text };
  if (aim) {
    const how = aim.targets.length > 1 ? 'Pick a marked cell, and confirm.' : 'Choose it again to confirm.';
    return { title: aim.title, titleStyle: ICE_HEADING, text: `${aim.lore} ${how}` };
  }
  if (heartsOf(world) === 1 && turnAnimation.isHurt)
    return {
      title: 'Last heart!',
      titleStyle: RED_HEADING,
      text: 'One more blow ends the heist. Leap, use a gadget or get out of sight.',
    };
  const found = GADGETS[world.cells.item[playerCellOf(world)] - Item.gadget];
  if (found)
    return {
      title: found.title,
      titleStyle: GOLD_HEADING,
      text: `${found.lore} Choose a slot to trade for it.`,
    };
  const hint = hasPanel ? undefined : tutorialHintOf(context);
  return hint ? { title: '', titleStyle: GOLD_HEADING, text: hint } : undefined;
}

/** Advice keeps to the half of the view that the player is not in. */
export function drawAdvice({ scene, camera, world }: HeistViewContext, layout: Layout, advice: Advice): void {
  const hangsAbove = camera.viewY(playerCellOf(world)) < scene.height * 0.6;
  const y = hangsAbove ? layout.bottom - 3 : layout.hearts.y + layout.hearts.height + 2;
  scene.notes.push({
    ...advice,
    x: scene.width / 2,
    y,
    hangsAbove,
    widest: Math.min(WIDEST_NOTE, scene.width - 2 * MARGIN),
  });
}

/** The latest lines that fit, each with the number of its move. */
export function drawLog({ scene, log }: HeistViewContext, layout: Layout): void {
  const width = Math.min(WIDEST_LOG, scene.width - 2 * MARGIN);
  const [x, y] = [(scene.width - width) >> 1, layout.top + 22];
  const most = Math.floor((Math.min(layout.bottom, scene.height - 28) - y - 28) / LINE_HEIGHT);
  const rows = log.lines
    .flatMap((line) =>
      wrap(line.text, width - 42).map((text, index) => ({ ...line, text, isFirst: index === 0 })),
    )
    .slice(-most);
  const height = rows.length * LINE_HEIGHT + 26;
  scene.hideTextsIn(x, y, width, height);
  drawRectangle(scene.overlay, 0, y - 1, scene.width, layout.bottom - y + 1).tint(Colour.ink, 0.4);
  drawPanel(scene.overlay, PANELS.plain, x, y, width, height);
  scene.text('Log', GOLD_HEADING, scene.width / 2, y + 6, 'centre');
  for (const [row, { text, tone, tick, isFirst }] of rows.entries()) {
    const rowY = y + 20 + row * LINE_HEIGHT;
    if (isFirst) scene.text(String(tick), Tone.faint, x + 27, rowY, 'right');
    scene.text(text, tone, x + 34, rowY);
  }
}
