import { GOLD_HEADING } from '../../scene/text/text.ts';
import { formatPercent } from '../../text/format.ts';
import { languageName, offeredLanguages } from '../../text/languages.ts';
import { findMessage, t, translate } from '../../text/messages.ts';
import { device } from '../devices/state.ts';
import { hasTutorialProgress } from '../devices/update.ts';
import { chosenLanguage } from '../loading/language-loader.ts';
import type { Model } from '../model.ts';
import type { Choice, Widget } from '../screen.ts';
import { CALM_CHOICES, LOUDEST, QUALITIES, type Settings, SPEEDS, ZOOMS } from '../storage/settings.ts';
import { backButton, button, change, open, type Rows, text } from '../ui/widgets.ts';

function choice<Name extends keyof Settings>(
  { settings }: Model,
  name: Name,
  values: readonly Settings[Name][],
  nameOf: (value: Settings[Name]) => string,
  label = translate(`setting-${name}`),
): Choice {
  const options = values.map((value) => ({ label: nameOf(value), pick: change({ [name]: value }) }));
  return { kind: 'choice', id: name, label, options, index: values.indexOf(settings[name]) };
}

const SWITCH = [false, true];
const onOrOff = (isOn: boolean): string => t(isOn ? 'switch-on' : 'switch-off');
const calmName = (calm: Settings['motion']): string => t(`setting-calm.${calm}`);

function volume(model: Model, name: 'music' | 'effects'): Choice {
  const levels = Array.from({ length: LOUDEST + 1 }, (_, level) => level);
  return { ...choice(model, name, levels, String), kind: 'slider' };
}

function fullScreen({ devices }: Model): Choice[] {
  if (devices.isFullScreen === undefined) return [];
  const options = SWITCH.map((isFullScreen) => ({
    label: onOrOff(isFullScreen),
    pick: device({ kind: 'noted', facts: { isFullScreen } }),
  }));
  return [
    {
      kind: 'choice',
      id: 'isFullScreen',
      label: t('setting-isFullScreen'),
      options,
      index: Number(devices.isFullScreen),
    },
  ];
}

function language(model: Model): Choice {
  const nameOf = (tag: string): string =>
    tag === 'system' ? t('language-setting.system') : languageName(tag);
  const tags = ['system', ...offeredLanguages()];
  const control = choice(model, 'language', tags, nameOf, t('language-setting'));
  return { ...control, index: Math.max(0, tags.indexOf(chosenLanguage(model))) };
}

function explanation(id: string): Widget {
  return {
    kind: 'paragraph',
    text: id === 'language' ? t('language-setting.help') : (findMessage(`setting-${id}.help`) ?? ''),
  };
}

export function settings(model: Model): Rows {
  const lessons = button('lessons', device({ kind: 'resetTutorials' }));
  const focus = model.focus || 'music';
  return [
    [text(t('button-settings'), GOLD_HEADING)],
    [volume(model, 'music')],
    [volume(model, 'effects')],
    [choice(model, 'speed', SPEEDS, (percent) => formatPercent(percent / 100))],
    [choice(model, 'rumbles', SWITCH, onOrOff)],
    ...fullScreen(model).map((control) => [control]),
    [language(model)],
    [
      focus === lessons.id && !hasTutorialProgress(model)
        ? {
            kind: 'paragraph',
            text: t('setting-lessons.reset'),
          }
        : explanation(focus),
    ],
    [button('display', open('display')), button('controls', open('controls')), lessons, backButton(model)],
  ];
}

export function display(model: Model): Rows {
  return [
    [text(t('button-display'), GOLD_HEADING)],
    [choice(model, 'zoom', ZOOMS, (zoom) => t(`setting-zoom.${zoom}`))],
    [choice(model, 'quality', QUALITIES, (quality) => t(`setting-quality.${quality}`))],
    [choice(model, 'shakes', SWITCH, onOrOff)],
    [
      choice(model, 'isColourSafe', SWITCH, (isSafe) =>
        t(isSafe ? 'setting-isColourSafe.safe' : 'setting-isColourSafe.usual'),
      ),
    ],
    [choice(model, 'motion', CALM_CHOICES, calmName)],
    [choice(model, 'flashes', CALM_CHOICES, calmName)],
    [explanation(model.focus || 'zoom')],
    [backButton(model)],
  ];
}
