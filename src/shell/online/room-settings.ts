// A room's settings: the host's controls for them, and the words that the others read.
import { DIFFICULTIES } from '../../engine/mode.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import type { MatchSettings, RoomView } from '../../net/messages.ts';
import { LABEL } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import { type Lobby, listedOptions, optionPageButtons } from '../lobby/lobby.ts';
import { optionLabel, optionStepper } from '../lobby/options.ts';
import type { Model } from '../model.ts';
import type { Choice } from '../screen.ts';
import { currentInfo, type Rows, text } from '../ui/widgets.ts';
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

export function settingsRows(model: Model, { settings }: RoomView, lobby: Lobby): Rows {
  const { rules, difficulty, options = {} } = settings;
  const info = currentInfo(model);
  const names = listedOptions(model, lobby);
  const pageButtons = optionPageButtons(model, lobby);
  if (!lobby.canChange) {
    const labels = names.map((name) => optionLabel(model, name, options));
    const summary = isCooperative(model)
      ? t('online-settings.cooperative', {
          rules: rulesName(info, rules),
          difficulty: difficultyName(info, difficulty),
        })
      : t(`online-settings.${difficulty}`, { rules: rulesName(info, rules) });
    return [
      [text(summary, LABEL)],
      labels.map((label) => text(label, LABEL)),
      [...pageButtons, nameField(model)],
    ];
  }
  const listed = names.map((name) =>
    optionStepper(model, name, options, (value) => lobby.choose(name, value)),
  );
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
  return [
    [...listed, ...pageButtons],
    [bots, nameField(model)],
  ];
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
