import { NO_CELL } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import type { Tool, Widgets } from '../../../../scene/view.ts';
import { currentCatalogue, t } from '../../../../text/messages.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import { chargesIn, gadgetIn } from '../../sim/player/gadgets.ts';
import { leapTurnsOf } from '../../sim/player/gear.ts';
import { heartsOf, leapCooldownOf } from '../../sim/world.ts';
import { ICONS } from '../animations.ts';
import { GEAR, LEAP } from '../input/aim.ts';
import { lookOfGadget } from '../looks.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';
import { gadgetTitle } from '../words.ts';
import type { Box } from './box.ts';
import { exposureOf } from './exposure.ts';
import { drawGearBar } from './gear-bar.ts';
import { HEART_PITCH, type Layout, MARGIN, WORD_INSET } from './layout.ts';
import { Tone } from './message-log.ts';
import { scoreText } from './top-bar.ts';

const NO_TOOLS: Widgets = {};
const LINE_COLOUR = 0x363a5e;
const AIM_BAR_COLOUR = 0x6e1838;
const TITLED_SLOT = 50;
/** The width that a slot's icon and charges take, which the name of its key cannot use. */
const CAP_INSET = { titled: 44, bare: 22 };

/** Lists the tools, as the same object for as long as they are the same. */
export function createToolbar(context: HeistViewContext): () => Widgets {
  let last: { readonly switches: string; readonly tools: Tool[] } | undefined;
  return () => {
    const { isWatched, isMapOpen, scene } = context;
    const showsLog = context.openLog !== undefined;
    if (isOver(context.world)) return NO_TOOLS;
    // An upright phone has room for few tools, and a finger examines and zooms without them.
    const [isExamining, isCramped] = [context.examined !== NO_CELL, scene.height > scene.width];
    const confirms = isExamining || context.aim !== undefined || context.offer !== undefined;
    const switches = `${confirms} ${showsLog} ${isMapOpen} ${isExamining} ${isCramped} ${currentCatalogue().language}`;
    if (last?.switches === switches) return last;
    // biome-ignore format: a table reads best in rows
    const all: (Tool | false)[] = [
      !isWatched && { intent: 'action', side: 'left', label: t(scene.textScreen ? 'heist-tool-wait.terminal' : confirms ? 'heist-tool-wait' : 'heist-control.wait'), picture: ICONS.wait },
      !isWatched && { intent: 'odds', side: 'left', label: t('heist-tool-explore'), picture: ICONS.explore },
      !isWatched && !isCramped && { intent: 'special', side: 'left', label: t('heist-tool-examine'), picture: ICONS.examine, isOn: isExamining },
      !isWatched && !!scene.textScreen && { intent: 'power', side: 'left', label: t('heist-tool-gadget'), picture: ICONS.gadget },
      !isWatched && !!scene.textScreen && { intent: 'swap', side: 'left', label: t('heist-leap'), picture: ICONS.bolt },
      { intent: 'view', side: 'left', label: t('heist-tool-log'), picture: ICONS.log, isOn: showsLog },
      { intent: 'hint', side: 'right', label: t('heist-tool-map'), picture: ICONS.map, isOn: isMapOpen },
      !isCramped && !scene.textScreen && { intent: 'zoomOut', side: 'right', label: t('hint-zoom-out'), picture: ICONS['zoom-out'] },
      !isCramped && !scene.textScreen && { intent: 'zoomIn', side: 'right', label: t('hint-zoom-in'), picture: ICONS['zoom-in'] },
      { intent: 'pause', side: 'right', label: t('hint-pause'), picture: ICONS.pause },
    ];
    last = { switches, tools: all.filter((tool) => tool !== false) };
    return last;
  };
}

export function drawHud(context: HeistViewContext, layout: Layout): void {
  const { overlay, width, height } = context.scene;
  drawTopBar(context, layout);
  if (layout.bottom < height) {
    drawRectangle(overlay, 0, layout.bottom, width, height - layout.bottom).tint(Colour.ink);
    drawRectangle(overlay, 0, layout.bottom, width, 1).tint(LINE_COLOUR);
  }
  drawHearts(context, layout.hearts);
  drawLeapCooldown(context, layout.buttons[LEAP]);
  drawStatus(context, layout.status);
  if (layout.score) drawScore(context, layout.score);
  drawGearBar(context, layout.buttons[GEAR]);
  for (let slot = 0; slot < SLOT_COUNT; slot++) drawSlot(context, slot, layout.buttons[slot]);
}

function drawBox({ overlay }: Scene, animation: AnimationRef, { x, y, width, height }: Box): void {
  drawPanel(overlay, animation, x, y, width, height);
}

function drawTopBar({ scene, aim }: HeistViewContext, { top, bar }: Layout): void {
  drawRectangle(scene.overlay, 0, 0, scene.width, top - 1).tint(aim ? AIM_BAR_COLOUR : Colour.ink);
  drawRectangle(scene.overlay, 0, top - 1, scene.width, 1).tint(aim ? Colour.gold : LINE_COLOUR);
  for (const { text, tone, x, row } of bar.texts) scene.text(text, tone, MARGIN + x, 3 + row * LINE_HEIGHT);
}

function drawHearts({ scene, world }: HeistViewContext, box: Box): void {
  const hearts = heartsOf(world);
  const beat = hearts === 1 && scene.timeMs % 700 < 140 ? 1 : 0;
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
  const pips = leapTurnsOf(world);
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

function drawStatus(context: HeistViewContext, box: Box): void {
  const { scene } = context;
  const { word, tone, icon } = exposureOf(context);
  drawBox(scene, PANELS.plain, box);
  drawRectangle(scene.overlay, box.x + 2, box.y + 2, box.width - 4, box.height - 5).tint(
    tone === Tone.own ? Colour.violet : tone.colour,
    tone === Tone.bad ? 0.6 : 0.25,
  );
  scene.overlay.add(icon, box.x + 13, box.y + 8);
  scene.text(word, tone === Tone.bad ? Tone.title : tone, box.x + 9 + (box.width >> 1), box.y + 6, 'centre');
}

function drawScore({ scene, world }: HeistViewContext, box: Box): void {
  drawBox(scene, PANELS.plain, box);
  scene.text(scoreText(world), Tone.wary, box.x + (box.width >> 1), box.y + 6, 'centre');
}

function drawSlot({ scene, world, aim }: HeistViewContext, slot: number, box: Box): void {
  const gadget = gadgetIn(world, slot);
  const { x, y, width } = box;
  const title = gadget ? gadgetTitle(gadget) : '';
  const isTitled = width >= Math.max(TITLED_SLOT, scene.metrics.width(title, 'small') + WORD_INSET.slot);
  drawBox(scene, aim?.button === slot ? PANELS['button-focus'] : gadget ? PANELS.button : PANELS.plain, box);
  // A key name that does not fit is shown in the slot's panel instead.
  const cap = scene.preferences.slotCaps[slot];
  if (
    cap &&
    scene.metrics.width(cap, 'small') <= width - (gadget ? CAP_INSET[isTitled ? 'titled' : 'bare'] : 6)
  )
    scene.text(cap, Tone.faint, x + width - 4, y + (isTitled ? 12 : 4), 'right');
  if (!gadget) return;
  scene.overlay.add(lookOfGadget(world.tables, gadget).picture, x + 10, y + 10);
  if (isTitled) scene.text(title, Tone.plain, x + 20, y + 4);
  const pitch = isTitled ? 4 : 2;
  for (let charge = 0; charge < chargesIn(world, slot); charge++)
    drawRectangle(scene.overlay, x + 20 + charge * pitch, y + 12, pitch - 1, 5).tint(Colour.blue);
}
