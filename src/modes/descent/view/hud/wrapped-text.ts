import { clamp } from '../../../../core/numbers.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHTS } from '../../../../scene/text/metrics.ts';
import type { Font, TextStyle } from '../../../../scene/text/text.ts';
import { CHARACTER, columnsIn, columnsOfText, wrapWords } from '../../../../scene/text/text-screen.ts';

const MARGIN = 3;

export function lineHeightOf(scene: Scene, font: Font): number {
  return scene.textScreen ? CHARACTER.height : LINE_HEIGHTS[font];
}

/** Breaks text that is wider than the view. */
export function wrapToView(scene: Scene, text: string, font: Font): string[] {
  return scene.textScreen
    ? wrapWords(scene, text, columnsIn(scene) - 2)
    : scene.metrics.wrap(text, font, scene.width - 2 * MARGIN);
}

/** Centres lines as near to `x` as keeps them inside the view. */
export function drawLines(
  scene: Scene,
  lines: readonly string[],
  style: TextStyle,
  x: number,
  top: number,
): void {
  const widths = lines.map((line) =>
    scene.textScreen ? columnsOfText(scene, line) * CHARACTER.width : scene.metrics.width(line, style.font),
  );
  const inset = Math.max(...widths) / 2 + MARGIN;
  const middle = clamp(x, inset, scene.width - inset);
  for (const [row, line] of lines.entries())
    scene.text(line, style, middle, top + row * lineHeightOf(scene, style.font), 'centre');
}
