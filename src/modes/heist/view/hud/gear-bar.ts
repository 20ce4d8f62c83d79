// A row of the HUD that shows only when it has something to show: the gear's button, and a badge for each status.

import { drawPanel, PANELS } from '../../../../scene/panel.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { CHARACTER, columnsOfText, type Phrase, writeBar } from '../../../../scene/text/text-screen.ts';
import { t } from '../../../../text/messages.ts';
import { gearOn, wornGear } from '../../sim/player/gear.ts';
import { activeStatuses, statusTurns } from '../../sim/player/statuses.ts';
import { type HeistWorld, playerCellOf } from '../../sim/world.ts';
import { EFFECT_PICTURES, STATUS_ICONS } from '../animations.ts';
import { gearTitle, statusLore } from '../gear-words.ts';
import { GEAR } from '../input/aim.ts';
import { pictureOfGear } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import type { Box } from './box.ts';
import { Tone } from './message-log.ts';

const HEIGHT = 20;
const ICON_WIDTH = 20;
const BADGE_WIDTH = 30;
const PADDING = 5;

/** What the button says. Undefined while there is no gear on or under the player. */
function labelOf(world: HeistWorld): string | undefined {
  const worn = wornGear(world);
  return gearOn(world, playerCellOf(world)) ? t('heist-wear.button') : worn && gearTitle(worn);
}

/** The button, at the right end of the row. It has no width while hidden, and no height while the row is empty. */
export function layOutGear({ world, scene }: HeistViewContext, right: number, y: number): Box {
  const label = labelOf(world);
  const isShown = label !== undefined || activeStatuses(world).length > 0;
  const widthOf = (text: string): number =>
    scene.textScreen
      ? (columnsOfText(scene, text) + 3) * CHARACTER.width
      : ICON_WIDTH + scene.metrics.width(text, 'small') + PADDING;
  const width = label === undefined ? 0 : widthOf(label);
  return { x: right - width, y, width, height: !isShown ? 0 : scene.textScreen ? CHARACTER.height : HEIGHT };
}

export function drawGearBar({ world, scene, aim }: HeistViewContext, { x, y, width, height }: Box): void {
  const { overlay } = scene;
  const [label, worn] = [labelOf(world), wornGear(world)];
  if (label !== undefined) {
    const isOffered = gearOn(world, playerCellOf(world)) !== undefined;
    drawPanel(
      overlay,
      PANELS[aim?.button === GEAR ? 'button-focus' : isOffered ? 'button' : 'plain'],
      x,
      y,
      width,
      height,
    );
    overlay.add(worn ? pictureOfGear(world.tables, worn) : EFFECT_PICTURES.hanger, x + 10, y + 9);
    scene.text(label, isOffered ? Tone.wary : Tone.plain, x + ICON_WIDTH, y + 7);
  }
  for (const [index, status] of activeStatuses(world).entries()) {
    const left = x - (index + 1) * BADGE_WIDTH;
    drawPanel(overlay, PANELS.plain, left, y, BADGE_WIDTH - 1, height);
    overlay.add(STATUS_ICONS[status], left + 9, y + 9);
    scene.text(String(statusTurns(world, status)), Tone.title, left + BADGE_WIDTH - 4, y + 7, 'right');
  }
}

export function drawTextGearBar({ world, scene, aim }: HeistViewContext, { y, height }: Box): void {
  if (height === 0) return;
  const label = labelOf(world);
  const button: Phrase = aim?.button === GEAR ? [`▸${label}◂`, GOLD_HEADING] : [`[${label}]`, Tone.title];
  const statuses = activeStatuses(world).map(
    (status): Phrase => [`${statusLore(world, status).title}  `, Tone.wary],
  );
  writeBar(scene, y / CHARACTER.height, statuses, label === undefined ? [] : [button]);
}
