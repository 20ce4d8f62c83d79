import { NO_CELL } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import type { Scene } from '../../../../scene/scene.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import type { Tool, Widgets } from '../../../../scene/view.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import { chargesIn, GADGETS, gadgetIn } from '../../sim/player/gadgets.ts';
import { TILES } from '../../sim/tiles.ts';
import {
  cloakTurnsOf,
  heartsOf,
  isAlarmOn,
  isHunted,
  isPlayerSeen,
  leapCooldownOf,
  playerCellOf,
} from '../../sim/world.ts';
import { GADGET_ANIMATIONS, ICONS } from '../animations.ts';
import { type Aim, instructionOf, LEAP } from '../input/aim.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';
import { type Box, HEART_PITCH, type Layout, LINE_HEIGHT, MARGIN, widthOf, wrap } from './layout.ts';
import { Tone } from './message-log.ts';

const NO_TOOLS: Widgets = {};
const LINE_COLOUR = 0x363a5e;
const AIM_BAR_COLOUR = 0x6e1838;
/** A message fades after this many turns. */
export const FRESH_TURNS = 4;
const TITLED_SLOT = 50;
/** The width that a slot's icon and charges take, which the name of its key cannot use. */
const CAP_INSET = { titled: 44, bare: 22 };

/** Lists the tools, as the same object for as long as they are the same. */
export function createToolbar(context: HeistViewContext): () => Widgets {
  let last: { readonly switches: string; readonly tools: Tool[] } | undefined;
  return () => {
    const { isWatched, scene } = context;
    const showsLog = context.openLog !== undefined;
    if (isOver(context.world)) return NO_TOOLS;
    // An upright phone has room for few tools, and a finger examines and zooms without them.
    const [isExamining, isCramped] = [context.examined !== NO_CELL, scene.height > scene.width];
    const switches = `${showsLog} ${isExamining} ${isCramped}`;
    if (last?.switches === switches) return last;
    // biome-ignore format: a table reads best in rows
    const all: (Tool | false)[] = [
      !isWatched && { intent: 'action', side: 'left', label: 'Wait, or confirm', picture: ICONS.wait },
      !isWatched && { intent: 'odds', side: 'left', label: 'Explore', picture: ICONS.explore },
      !isWatched && !isCramped && { intent: 'special', side: 'left', label: 'Examine', picture: ICONS.examine, isOn: isExamining },
      !isWatched && !!scene.textScreen && { intent: 'power', side: 'left', label: 'Gadget', picture: GADGET_ANIMATIONS[0] },
      !isWatched && !!scene.textScreen && { intent: 'swap', side: 'left', label: 'Leap', picture: ICONS.bolt },
      { intent: 'view', side: 'left', label: 'Log', picture: ICONS.log, isOn: showsLog },
      !isCramped && !scene.textScreen && { intent: 'zoomOut', side: 'right', label: 'Zoom out', picture: ICONS['zoom-out'] },
      !isCramped && !scene.textScreen && { intent: 'zoomIn', side: 'right', label: 'Zoom in', picture: ICONS['zoom-in'] },
      { intent: 'pause', side: 'right', label: 'Pause', picture: ICONS.pause },
    ];
    last = { switches, tools: all.filter((tool) => tool !== false) };
    return last;
  };
}

export function drawHud(context: HeistViewContext, layout: Layout): void {
  const { overlay, width, height } = context.scene;
  drawRectangle(overlay, 0, 0, width, layout.top).tint(Colour.ink);
  drawRectangle(overlay, 0, layout.top - 1, width, 1).tint(LINE_COLOUR);
  if (layout.bottom < height) {
    drawRectangle(overlay, 0, layout.bottom, width, height - layout.bottom).tint(Colour.ink);
    drawRectangle(overlay, 0, layout.bottom, width, 1).tint(LINE_COLOUR);
  }
  if (context.aim) drawAimBar(context.scene, context.aim, layout);
  else drawMessages(context, layout);
  drawHearts(context, layout.hearts);
  drawLeapCooldown(context, layout.buttons[LEAP]);
  drawStatus(context, layout.status);
  for (let slot = 0; slot < SLOT_COUNT; slot++) drawSlot(context, slot, layout.buttons[slot]);
}

function drawBox({ overlay }: Scene, animation: AnimationRef, { x, y, width, height }: Box): void {
  drawPanel(overlay, animation, x, y, width, height);
}

/** Targets can fill the whole floor, so an aim is explained in the top bar, where it covers none. */
function drawAimBar(scene: Scene, aim: Aim, { top, isNarrow }: Layout): void {
  const instruction = instructionOf(aim);
  const room = scene.width - 2 * MARGIN;
  drawRectangle(scene.overlay, 0, 0, scene.width, top - 1).tint(AIM_BAR_COLOUR);
  drawRectangle(scene.overlay, 0, top - 1, scene.width, 1).tint(Colour.gold);
  scene.text(aim.title, Tone.wary, MARGIN, 3);
  const indent = widthOf(aim.title) + 6;
  const isBeside = indent + widthOf(instruction) <= room;
  scene.text(instruction, Tone.title, scene.width - MARGIN, isBeside ? 3 : 3 + LINE_HEIGHT, 'right');
  // The gadget's description is left out where it does not fit.
  const lore = wrap(aim.lore, isNarrow ? room : room - indent - widthOf(instruction) - 6);
  if (!isBeside || lore.length > (isNarrow ? 2 : 1)) return;
  for (const [row, text] of lore.entries())
    scene.text(
      text,
      Tone.plain,
      MARGIN + (isNarrow ? 0 : indent),
      3 + (isNarrow ? row + 1 : 0) * LINE_HEIGHT,
    );
}

/** The goal, and as many of the latest turn's messages as fit. */
function drawMessages({ scene, world, turnCache, log }: HeistViewContext, { isNarrow }: Layout): void {
  const alarm = isAlarmOn(world) ? 'Alarm! ' : '';
  const goal = `${alarm}${turnCache.goal}`;
  const goalTone = alarm ? Tone.bad : Tone.wary;
  if (isNarrow) scene.text(goal, goalTone, MARGIN, 3);
  else scene.text(goal, goalTone, scene.width - MARGIN, 3, 'right');

  const latest = log.lines.at(-1);
  if (!latest) return;
  const isFresh = world.state.tick - latest.tick < FRESH_TURNS;
  const room = scene.width - 2 * MARGIN - (isNarrow ? 0 : widthOf(goal) + 8);
  if (isNarrow) {
    for (const [row, text] of wrap(latest.text, room).slice(0, 2).entries())
      scene.text(text, isFresh ? latest.tone : Tone.faint, MARGIN, 3 + (row + 1) * LINE_HEIGHT);
    return;
  }
  let x = MARGIN;
  // Bad messages go first, so that they always fit.
  const news = log.lines.filter(({ tick }) => tick === latest.tick).reverse();
  for (const { text, tone } of news.sort(
    (a, b) => Number(b.tone === Tone.bad) - Number(a.tone === Tone.bad),
  )) {
    if (x > MARGIN && x + widthOf(text) > room) break;
    const [shown, cut] = wrap(text, room);
    scene.text(cut ? `${shown}...` : shown, isFresh ? tone : Tone.faint, x, 3);
    x += widthOf(text) + 6;
  }
}

function drawHearts({ scene, world, timeMs }: HeistViewContext, box: Box): void {
  const hearts = heartsOf(world);
  const beat = hearts === 1 && timeMs % 700 < 140 ? 1 : 0;
  drawBox(scene, PANELS.plain, box);
  for (let heart = 0; heart < world.rules.hearts; heart++) {
    const isFull = heart < hearts;
    scene.overlay.add(
      isFull ? ICONS.heart : ICONS.heartEmpty,
      box.x + 10 + heart * HEART_PITCH,
      box.y + 8 - (isFull ? beat : 0),
    );
  }
}

function drawLeapCooldown({ scene, world, aim }: HeistViewContext, box: Box): void {
  const pips = world.rules.vaultTurns;
  const vaultTurns = leapCooldownOf(world);
  const pitch = Math.max(2, Math.floor((box.width - 18) / pips));
  drawBox(scene, aim?.button === LEAP ? PANELS['button-focus'] : PANELS.plain, box);
  scene.overlay.add(ICONS.bolt, box.x + 8, box.y + 8).tint(vaultTurns > 0 ? Colour.slate : Colour.none);
  for (let pip = 0; pip < pips && (pip + 1) * pitch <= box.width - 16; pip++) {
    const [x, isFull] = [box.x + 15 + pip * pitch, pip < pips - vaultTurns];
    drawRectangle(scene.overlay, x, box.y + 5, pitch - 1, 7).tint(
      !isFull ? LINE_COLOUR : vaultTurns > 0 ? Colour.slate : Colour.blue,
    );
    if (vaultTurns === 0) drawRectangle(scene.overlay, x, box.y + 5, pitch - 1, 2).tint(Colour.ice);
  }
}

/** How exposed the player is. */
export function exposureOf({ world, turnCache }: HeistViewContext): {
  word: string;
  tone: TextStyle;
  icon: AnimationRef;
} {
  const isSeen = isPlayerSeen(world);
  const cloakTurns = cloakTurnsOf(world);
  const playerCell = playerCellOf(world);
  if (isSeen) return { word: 'Seen!', tone: Tone.bad, icon: ICONS.seen };
  if (cloakTurns > 0) return { word: `Cloak ${cloakTurns}`, tone: Tone.own, icon: ICONS.unseen };
  if (isHunted(world)) return { word: 'Hunted', tone: Tone.bad, icon: ICONS.unseen };
  if (turnCache.isPlayerLit) return { word: 'In light', tone: Tone.wary, icon: ICONS.lit };
  const isHidden =
    TILES.kinds[world.cells.knownTile[playerCell]].seenWithin !== undefined ||
    world.cells.smokeTurns[playerCell] > 0;
  return { word: isHidden ? 'Hidden' : 'Unseen', tone: Tone.own, icon: ICONS.unseen };
}

function drawStatus(context: HeistViewContext, box: Box): void {
  const { scene } = context;
  const { word, tone, icon } = exposureOf(context);
  drawBox(scene, PANELS.plain, box);
  drawRectangle(scene.overlay, box.x + 2, box.y + 2, box.width - 4, box.height - 5).tint(
    tone === Tone.own ? Colour.violet : tone.colour,
    tone === Tone.bad ? 0.6 : 0.25,
  );
  scene.overlay.add(icon, box.x + 13, box.y + 8);
  scene.text(word, tone === Tone.bad ? Tone.title : tone, box.x + 42, box.y + 6, 'centre');
}

function drawSlot({ scene, world, aim }: HeistViewContext, slot: number, box: Box): void {
  const gadget = gadgetIn(world, slot);
  const { x, y, width } = box;
  const isTitled = width >= TITLED_SLOT;
  drawBox(scene, aim?.button === slot ? PANELS['button-focus'] : gadget ? PANELS.button : PANELS.plain, box);
  // A key name that does not fit is shown in the slot's panel instead.
  const cap = scene.preferences.slotCaps[slot];
  if (cap && widthOf(cap) <= width - (gadget ? CAP_INSET[isTitled ? 'titled' : 'bare'] : 6))
    scene.text(cap, Tone.faint, x + width - 4, y + (isTitled ? 12 : 4), 'right');
  if (!gadget) return;
  scene.overlay.add(GADGET_ANIMATIONS[GADGETS.indexOf(gadget)], x + 10, y + 10);
  if (isTitled) scene.text(gadget.title, Tone.plain, x + 20, y + 4);
  const pitch = isTitled ? 4 : 2;
  for (let charge = 0; charge < chargesIn(world, slot); charge++)
    drawRectangle(scene.overlay, x + 20 + charge * pitch, y + 12, pitch - 1, 5).tint(Colour.blue);
}
