import { rulesFor } from '../../engine/setup.ts';
import { t } from '../../text/messages.ts';
import { KEYBOARD } from '../devices/bindings.ts';
import { isMissing } from '../devices/pads.ts';
import { BOT, humansIn } from '../devices/seats.ts';
import { forGame, type OpenGame } from '../game/state.ts';
import type { Model } from '../model.ts';
import { compact, currentDefinition, HIGHLIGHT, labelledButton, type Rows, text } from '../ui/widgets.ts';
import { holderOf } from './seat-buttons.ts';

/** For the pause menu. A party's seat waits for its pad, as after a reload, until it is given to keys or to a bot. */
export function missingPadRows(model: Model, { seats, setup }: OpenGame): Rows {
  const { lobby, mode } = currentDefinition(model);
  const seat = seats.findIndex((holder) => isMissing(model, holder));
  if (!lobby || seat < 0 || humansIn(seats).length === 1) return [];
  const { label } = lobby.seatBadge(rulesFor(mode, setup), seat, false, mode.content?.content);
  const free = [...KEYBOARD, ...model.pads].filter((controller) => !seats.includes(controller));
  const buttons = [...free, BOT].map((controller) => {
    const holder = holderOf(controller, model, false);
    return compact(labelledButton(holder.id, holder.label, forGame({ kind: 'reseat', seat, controller })));
  });
  return [[text(t('missing-pad', { seat: label }), HIGHLIGHT), ...buttons]];
}
