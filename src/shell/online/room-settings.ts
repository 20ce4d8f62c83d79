// A room's settings: the host's controls for them, and the words that the others read.
import { DIFFICULTIES } from '../../engine/mode.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import { type MatchSettings, NOBODY, type RoomView } from '../../net/messages.ts';
import { LABEL } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import { type Lobby, listedOptions, optionPageButtons } from '../lobby/lobby.ts';
import { optionLabel, optionMeaning, optionStepper } from '../lobby/options.ts';
import type { Model } from '../model.ts';
import type { Choice, Widget } from '../screen.ts';
import { currentDefinition, currentInfo, type Rows, text } from '../ui/widgets.ts';
import { nameField } from './join-page.ts';
import { isCooperative } from './people.ts';
import { requestOf } from './state.ts';

function settingsChoice<Value extends string>(
  { id, label }: Pick<Choice, 'id' | 'label'>,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  chosen: string,
  settingsWith: (value: Value) => MatchSettings,
): Choice {
  return {
    kind: 'choice',
    id,
    label,
    options: values.map((value) => ({
      label: nameOf(value),
      pick: requestOf({ kind: 'settings', settings: settingsWith(value) }),
    })),
    index: values.indexOf(chosen as Value),
  };
}

/** -1 for an option of the whole match. */
function seatOfOption(model: Model, name: string): number {
  return currentDefinition(model).lobby?.seatOptions?.indexOf(name) ?? -1;
}

/** Each person sets the option of their own seat, and the host those of the bots'. Undefined for one that is not theirs. */
function optionControl(model: Model, room: RoomView, lobby: Lobby, name: string): Widget | undefined {
  const { options = {} } = room.settings;
  const seat = seatOfOption(model, name);
  const holder = room.seats[seat] ?? NOBODY;
  if (holder === room.you)
    return optionStepper(model, name, options, (value) => requestOf({ kind: 'choose', seat, value }));
  if (holder !== NOBODY || !lobby.canChange) return undefined;
  return optionStepper(model, name, options, (value) => lobby.choose(name, value));
}

/** What the option in focus means, or else that of the player's own seat. */
function meaningRow(model: Model, { settings, seats, you }: RoomView, names: readonly string[]): Widget[] {
  const name = optionMeaning(model, model.focus, settings.options ?? {})
    ? model.focus
    : names.find((other) => seats[seatOfOption(model, other)] === you);
  const meaning = name && optionMeaning(model, name, settings.options ?? {});
  return meaning ? [{ kind: 'text', text: meaning, style: LABEL, isOptional: true }] : [];
}

export function settingsRows(model: Model, room: RoomView, lobby: Lobby): Rows {
  const { settings } = room;
  const { rules, difficulty, options = {} } = settings;
  const info = currentInfo(model);
  const names = listedOptions(model, lobby, options);
  const pageButtons = optionPageButtons(model, lobby);
  const controls = names.map((name) => optionControl(model, room, lobby, name));
  const listed = controls.filter((control) => control !== undefined);
  const labels = names.flatMap((name, index) =>
    controls[index]
      ? []
      : text(optionLabel(model, name, options, lobby.seats[seatOfOption(model, name)]?.label), LABEL),
  );
  const meaning = meaningRow(model, room, names);
  if (!lobby.canChange) {
    const summary = isCooperative(model)
      ? t('online-settings.cooperative', {
          rules: rulesName(info, rules),
          difficulty: difficultyName(info, difficulty),
        })
      : t(`online-settings.${difficulty}`, { rules: rulesName(info, rules) });
    return [[text(summary, LABEL)], labels, [...listed, ...pageButtons, nameField(model)], meaning];
  }
  const bots = settingsChoice(
    { id: 'bots', label: t(isCooperative(model) ? 'difficulty' : 'online-bots') },
    DIFFICULTIES,
    (value) => difficultyName(info, value),
    difficulty,
    (chosen) => ({
      ...settings,
      difficulty: chosen,
    }),
  );
  return [labels, [...listed, ...pageButtons], meaning, [bots, nameField(model)]];
}

export function rulesChoices(model: Model, { settings, host, you }: RoomView): Choice[] {
  const info = currentInfo(model);
  const names = info.rulesets.map(({ rules }) => rules);
  const { difficulty } = settings;
  return host === you && names.length > 1
    ? [
        settingsChoice(
          { id: 'rules', label: t('rules') },
          names,
          (rules) => rulesName(info, rules),
          settings.rules,
          (rules) => ({
            rules,
            difficulty,
            options: model.online.optionsByRules?.[rules],
          }),
        ),
      ]
    : [];
}
