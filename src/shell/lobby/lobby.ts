// What the lobby of one machine and that of an online room have in common.
import type { OptionValues, Rules } from '../../engine/mode.ts';
import { t, translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Button, SeatButton, Widget } from '../screen.ts';
import type { Page } from '../ui/page.ts';
import {
  compact,
  currentDefinition,
  currentRulesInfo,
  labelledButton,
  open,
  unlocksOf,
} from '../ui/widgets.ts';

/** The match that is being set up. */
export interface Lobby {
  readonly rules: Rules;
  /** If it is known before the match. */
  readonly seed?: string;
  readonly seats: readonly SeatButton[];
  /** False for the guests of a room. */
  readonly canChange: boolean;
  /** The message that gives an option a value. */
  choose(name: string, value: string): Message;
}

/** The board's preview, and then the seats. */
export function seatsRow(model: Model, { rules, seed, seats }: Lobby): Widget[] {
  const { lobby, mode } = currentDefinition(model);
  const preview = lobby?.preview?.(rules, seed, model.settings.isColourSafe, mode.content?.content);
  return preview ? [{ kind: 'preview', ...preview }, ...seats] : [...seats];
}

export function offersOption(model: Model, name: string): boolean {
  return currentRulesInfo(model).options?.includes(name) ?? false;
}

/**
 * The options that have no page of their own, less those of seats that the match does not have, and optional ones
 * with nothing to choose. `chosen` are a room's, which its host may have earned.
 */
export function listedOptions(model: Model, { rules }: Lobby, chosen: OptionValues = {}): string[] {
  const { optional = [], choices = {} } = unlocksOf(model) ?? {};
  const isMoot = (name: string): boolean =>
    optional.includes(name) && Object.keys(choices[name]).length === 1 && !(name in chosen);
  const { teams, switches, seatOptions = [] } = currentDefinition(model).lobby ?? {};
  return (currentRulesInfo(model).options ?? []).filter(
    (name) =>
      name !== teams?.option &&
      name !== switches?.option &&
      seatOptions.indexOf(name) < rules.seats &&
      !isMoot(name),
  );
}

function pageButton(page: Page, label: string, widestLabel: string): Button {
  return compact(labelledButton(page, label, open(page)), widestLabel);
}

/** The buttons that open the other options' pages. Each says what is chosen there. */
export function optionPageButtons(model: Model, { rules }: Lobby): Button[] {
  const { teams, switches } = currentDefinition(model).lobby ?? {};
  const buttons: Button[] = [];
  if (teams && offersOption(model, teams.option)) {
    const count = new Set(teams.read(rules)).size;
    const off = t('teams.off');
    buttons.push(pageButton('teams', count > 0 ? t('teams.count', { count }) : off, off));
  }
  if (switches && offersOption(model, switches.option)) {
    const items = switches.read(rules);
    const label = (count: number): string =>
      t('labelled-value', { label: translate(switches.title), value: `${count}/${items.length}` });
    buttons.push(pageButton('switches', label(items.filter(({ isOn }) => isOn).length), label(items.length)));
  }
  return buttons;
}
