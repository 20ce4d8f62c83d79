import { clamp } from '../../core/numbers.ts';
import {
  DIFFICULTIES,
  type ListOption,
  type NumberOption,
  type Option,
  type OptionValues,
} from '../../engine/mode.ts';
import { optionsOf, type Setup } from '../../engine/setup.ts';
import { difficultyName } from '../../modes/mode-info.ts';
import type { KeyOrText } from '../../text/messages.ts';
import { findMessage, t, translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice, Field } from '../screen.ts';
import { difficultyOf } from '../storage/settings.ts';
import { news } from '../ui/notice.ts';
import {
  currentDefinition,
  currentInfo,
  currentRulesInfo,
  labelledButton,
  rulesInfoOf,
  unlocksOf,
  variantId,
} from '../ui/widgets.ts';

// The start page's controls for the difficulty, and for the options that a mode declares.

function chosenOptions(model: Model): OptionValues {
  return model.options[variantId(model.variant)] ?? {};
}

function optionOf(model: Model, name: string): Option {
  return optionsOf(currentDefinition(model).mode, model.variant.rules)[name];
}

function withOptions(model: Model, chosen: OptionValues): Model['options'] {
  return { ...model.options, [variantId(model.variant)]: chosen };
}

export function setOption(model: Model, name: string, value: string): Message {
  const { [name]: _, ...others } = chosenOptions(model);
  const option = optionOf(model, name);
  // A number stays even when it is empty, or its field would vanish while it is being typed in.
  const chosen = 'values' in option && value === option.fallback ? others : { ...others, [name]: value };
  return { kind: 'changeMenus', change: { options: withOptions(model, chosen) } };
}

function optionKey(model: Model, name: string): KeyOrText {
  return currentInfo(model).optionNames?.[name] ?? name;
}

/** The first seat's option, for that of another seat. Any other option stands for itself. */
function leadingOption(model: Model, name: string): string {
  const { seatOptions = [] } = currentDefinition(model).lobby ?? {};
  return seatOptions.includes(name) ? seatOptions[0] : name;
}

export function optionLabel(
  model: Model,
  name: string,
  chosen: OptionValues,
  label = translate(optionKey(model, name)),
): string {
  const value = chosen[name] ?? optionOf(model, name).fallback;
  const valueName = findMessage(`${optionKey(model, leadingOption(model, name))}.${value}`);
  return t('labelled-value', { label, value: valueName ?? value });
}

/** Steps through an option's values, either way. With only one value earned, it tells how to earn more. */
export function optionStepper(
  model: Model,
  name: string,
  chosen = chosenOptions(model),
  choose = (value: string): Message => setOption(model, name, value),
): Choice | Button {
  const { values: all, fallback } = optionOf(model, name) as ListOption;
  const earned = unlocksOf(model)?.choices[name];
  const value = chosen[name] ?? fallback;
  // A room's new host may have been left a value that he has not earned.
  const values = earned ? [...new Set([...Object.keys(earned), value])] : all;
  const label = (shown: string): string => {
    const option = optionLabel(model, name, { [name]: shown });
    return earned && leadingOption(model, name) === name && !unlocksOf(model)?.optional?.includes(name)
      ? t('start-earned', { option, count: values.length, all: all.length })
      : option;
  };
  if (values.length === 1)
    return { ...labelledButton(name, label(value), news(t('start-earned.how'))), widestLabel: label(value) };
  const options = values.map((other) => ({ label: label(other), pick: choose(other) }));
  const index = Math.max(0, values.indexOf(value));
  return { kind: 'choice', id: name, label: label(value), options, index, isStepper: true };
}

/** What the chosen value of each earned option means. Of the seats' options, only the focused one or the first is told. */
export function optionMeanings(model: Model): string[] {
  const isTold = (name: string): boolean =>
    leadingOption(model, name) === leadingOption(model, model.focus)
      ? name === model.focus
      : leadingOption(model, name) === name;
  return Object.keys(unlocksOf(model)?.choices ?? {})
    .filter(isTold)
    .flatMap((name) => optionMeaning(model, name, chosenOptions(model)) || []);
}

export function optionMeaning(model: Model, name: string, chosen: OptionValues): string | undefined {
  return unlocksOf(model)?.choices[name]?.[chosen[name] ?? optionOf(model, name).fallback];
}

/** Those of a game's options that the start page shows, and so can take back. */
export function lobbyOptionsOf(model: Model, setup: Setup): OptionValues {
  const { options = [], custom = {} } = rulesInfoOf(model, setup);
  const choices = unlocksOf(model, setup)?.choices ?? {};
  const isShown = ([name, value]: [string, string]): boolean =>
    name in custom || (options.includes(name) && (!choices[name] || value in choices[name]));
  return Object.fromEntries(Object.entries(setup.options ?? {}).filter(isShown));
}

function isCustom(model: Model): boolean {
  return Object.keys(currentRulesInfo(model).custom ?? {}).some((name) => name in chosenOptions(model));
}

export function difficultyChoice(model: Model, label: string): Choice {
  const { settings, variant } = model;
  const { custom } = currentRulesInfo(model);
  // The sizes that were typed wait under another key while a preset is chosen.
  const customKey = `${variantId(variant)}/custom`;
  const typed = isCustom(model) ? chosenOptions(model) : model.options[customKey];
  const options = DIFFICULTIES.map((difficulty): Choice['options'][number] => ({
    label: difficultyName(currentInfo(model), difficulty),
    pick: {
      kind: 'changeSettings',
      change: { difficulties: { ...settings.difficulties, [variant.mode]: difficulty } },
      ...(custom && { options: { ...withOptions(model, {}), [customKey]: typed ?? custom } }),
    },
  }));
  if (custom)
    options.push({
      label: t('difficulty.custom'),
      pick: { kind: 'changeMenus', change: { options: withOptions(model, typed ?? custom) } },
    });
  const index = isCustom(model)
    ? DIFFICULTIES.length
    : DIFFICULTIES.indexOf(difficultyOf(settings, variant.mode));
  return { kind: 'choice', id: 'difficulty', label, options, index };
}

export function typedField(model: Model, id: string, label: string, text: string, longest: number): Field {
  const isTyping = model.isTyping && model.focus === id;
  const focusAfter = { seed: 'start', name: 'save' }[id] ?? id;
  return {
    kind: 'field',
    id,
    label,
    text,
    placeholder: '',
    longest,
    isTyping,
    press: { kind: 'changeMenus', change: { isTyping: !isTyping, focus: isTyping ? focusAfter : id } },
  };
}

/** Where the focus goes when a custom game is refused: to a number out of range, or else to the last, which must fit the others. */
export function fieldAtFault(model: Model): string | undefined {
  const fields = model.page === 'start' ? customFields(model) : [];
  const isOutOfRange = ({ id, text }: Field): boolean => {
    const { least, most } = optionOf(model, id) as NumberOption;
    return text === '' || Number(text) < least || Number(text) > most;
  };
  return (fields.find(isOutOfRange) ?? fields.at(-1))?.id;
}

export function customFields(model: Model): Field[] {
  if (!isCustom(model)) return [];
  return Object.keys(currentRulesInfo(model).custom ?? {}).map((name) => {
    const { least, most } = optionOf(model, name) as NumberOption;
    const typed = chosenOptions(model)[name] ?? '';
    const stepBy = (step: number): Message =>
      setOption(model, name, String(clamp(Number(typed) + step, least, most)));
    return {
      ...typedField(model, name, translate(optionKey(model, name)), typed, String(most).length),
      steps: { up: stepBy(1), down: stepBy(-1) },
    };
  });
}
