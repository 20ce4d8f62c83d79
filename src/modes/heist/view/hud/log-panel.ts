import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { t } from '../../../../text/messages.ts';
import type { HeistViewContext } from '../view-context.ts';
import { type Layout, MARGIN } from './layout.ts';
import type { LogScroll } from './log-scroll.ts';
import { Tone } from './message-log.ts';

const WIDEST = 320;
const SHORTEST_THUMB = 6;

/** The lines that fit, each with the number of its move, and a scroll bar if there are more. */
export function drawLog({ scene, log }: HeistViewContext, layout: Layout, scroll: LogScroll): void {
  const { overlay } = scene;
  const width = Math.min(WIDEST, scene.width - 2 * MARGIN);
  const [x, y] = [(scene.width - width) >> 1, layout.top + 22];
  const most = Math.max(1, Math.floor((Math.min(layout.bottom, scene.height - 28) - y - 28) / LINE_HEIGHT));
  const rows = log.lines.flatMap((line) =>
    scene.metrics
      .wrap(line.text(), 'small', width - 46)
      .map((text, index) => ({ ...line, text, isFirst: index === 0 })),
  );
  const first = scroll.fit(rows.length, most);
  const shown = rows.slice(first, first + most);
  const [rowsY, rowsHeight] = [y + 20, shown.length * LINE_HEIGHT];
  scene.hideTextsIn(x, y, width, rowsHeight + 26);
  drawRectangle(overlay, 0, y - 1, scene.width, layout.bottom - y + 1).tint(Colour.ink, 0.4);
  drawPanel(overlay, PANELS.plain, x, y, width, rowsHeight + 26);
  scene.text(t('heist-tool-log'), GOLD_HEADING, scene.width / 2, y + 6, 'centre');
  for (const [row, { text, tone, tick, isFirst }] of shown.entries()) {
    const rowY = rowsY + row * LINE_HEIGHT;
    if (isFirst) scene.text(String(tick), Tone.faint, x + 27, rowY, 'right');
    scene.text(text, tone, x + 34, rowY);
  }
  if (rows.length <= most) return;
  const thumb = Math.max(SHORTEST_THUMB, Math.round((rowsHeight * most) / rows.length));
  const thumbY = rowsY + Math.round(((rowsHeight - thumb) * first) / (rows.length - most));
  drawRectangle(overlay, x + width - 8, rowsY - 1, 3, rowsHeight).tint(Colour.ink);
  drawRectangle(overlay, x + width - 8, thumbY - 1, 3, thumb).tint(Colour.steel);
}
