// F3 as plain text in the scene, for a platform that has no inspector, such as a terminal.

import type { AnyWorld } from '../../ecs/world.ts';
import { Colour } from '../../scene/palette.ts';
import { drawPanel, PANELS } from '../../scene/panel.ts';
import type { Scene } from '../../scene/scene.ts';
import { LINE_HEIGHT } from '../../scene/text/metrics.ts';
import { LABEL, type TextStyle } from '../../scene/text/text.ts';
import { CHARACTER } from '../../scene/text/text-screen.ts';
import type { Screen } from '../screen.ts';
import { type Figure, formatMicroseconds, type Profiler, systemLabel } from './profiler.ts';

const VALUE: TextStyle = { font: 'small', colour: Colour.white };
const PIXEL_FONT_CHARACTER = { width: 4, height: LINE_HEIGHT };
const COLUMN_CHARACTERS = 26;
/** The lines at the bottom that are left to the HUD, and to a lesson's prompt. */
const LINES_BELOW = { hud: 1, banner: 6 };

/** Fills columns from the left. If they run out, it is the last components that are not shown. */
export function drawProfilerTable(
  scene: Scene,
  { layout }: Screen,
  profiler: Profiler,
  { entities }: AnyWorld,
  nextKey: string,
): void {
  const rows: Figure[] = [
    [nextKey, ''],
    ...profiler.figures(scene),
    ...profiler.reading.systems.map(
      ({ name, microseconds }): Figure => [systemLabel(name), formatMicroseconds(microseconds)],
    ),
    ['Entities', String(entities.count())],
    ...entities.census().flatMap(([name, count]): Figure[] => (count > 0 ? [[name, String(count)]] : [])),
  ];
  const { width, height } = scene.textScreen ? CHARACTER : PIXEL_FONT_CHARACTER;
  const linesBelow = layout === 'banner' ? LINES_BELOW.banner : LINES_BELOW.hud;
  const lines = Math.max(1, Math.min(rows.length, Math.floor(scene.height / height) - 1 - linesBelow));
  const columnWidth = COLUMN_CHARACTERS * width;
  const columns = Math.max(
    1,
    Math.min(Math.ceil(rows.length / lines), Math.floor(scene.width / columnWidth)),
  );
  // Texts and notes are drawn after every panel, so the game's own would show through this one.
  scene.hideTextsIn(0, height, columns * columnWidth, lines * height);
  scene.notes.length = 0;
  drawPanel(scene.overlay, PANELS.plain, 0, height, columns * columnWidth, lines * height);
  for (const [index, [label, value]] of rows.slice(0, columns * lines).entries()) {
    const left = Math.floor(index / lines) * columnWidth + width;
    const y = (1 + (index % lines)) * height;
    scene.text(label.slice(0, COLUMN_CHARACTERS - 2 - value.length), LABEL, left, y);
    scene.text(value, VALUE, left + columnWidth - width, y, 'right');
  }
}
