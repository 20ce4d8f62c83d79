// Minefield's HUD on a screen of characters.

import { formatTime, GOLD_HEADING, LABEL, RED_HEADING, WHITE_HEADING } from '../../../scene/text/text.ts';
import { columnsIn, wrapWords, writeBar, writeLine } from '../../../scene/text/text-screen.ts';
import { t } from '../../../text/messages.ts';
import { caption, minesLeft } from './captions.ts';
import type { MinefieldViewContext } from './view-context.ts';

export function drawTextHud(context: MinefieldViewContext, isPaused: boolean): void {
  const { scene, world, playedMs } = context;
  const left = minesLeft(context);
  writeBar(
    scene,
    0,
    [
      [`${t('minefield-counter.terminal')} `, LABEL],
      [String(left), left < 0 ? RED_HEADING : WHITE_HEADING],
    ],
    [
      [`${t(world.state.isAssisted ? 'minefield-timer.aided' : 'minefield-timer')} `, LABEL],
      [formatTime(playedMs / 1000), GOLD_HEADING],
    ],
  );
  const columns = columnsIn(scene);
  const lines = isPaused ? [] : wrapWords(scene, caption(context), columns - 2);
  for (const [index, line] of lines.entries()) {
    writeBar(scene, 1 + index, []);
    writeLine(scene, columns >> 1, 1 + index, [[line, WHITE_HEADING]], 'centre');
  }
}
