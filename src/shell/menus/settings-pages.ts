import { GOLD_HEADING } from '../../scene/text/text.ts';
import { LANGUAGES, languageName } from '../../text/languages.ts';
import { t } from '../../text/messages.ts';
import { device } from '../devices/state.ts';
import { hasTutorialProgress } from '../devices/update.ts';
import type { Model } from '../model.ts';
import type { Choice, Widget } from '../screen.ts';
import { CALM_CHOICES, LOUDEST, QUALITIES, type Settings, SPEEDS, ZOOMS } from '../storage/settings.ts';
import { backButton, button, capitalised, change, open, type Rows, text } from '../ui/widgets.ts';

/** By the id of a control. */
const EXPLANATIONS: Readonly<Record<string, string>> = {
  music: 'The volume of the tunes.',
  effects: 'The volume of everything else.',
  speed: 'Slows the games that run in real time. A slowed game sets no records.',
  rumbles: 'Blasts and blows shake a pad or a phone.',
  isFullScreen: 'Hides the browser round the game.',
  display: 'Zoom, quality, shake, colours, motion and flashes.',
  controls: 'Choose the keys and buttons of each player.',
  lessons: 'Take the lessons again, in the next game that has them.',
  zoom: 'The size of the pixels. A board that must be seen whole never grows past the window.',
  quality: 'Auto steps down on a slow device. Medium moves in whole pixels, and Low has no bloom either.',
  shakes: 'Blasts and blows shake the picture, unless motion is reduced.',
  isColourSafe: 'Safe gives players, numbers and the map colours that the colour-blind can tell apart.',
  motion: 'Reduced stills the menus and the scenery, and stops shake and flying debris.',
  flashes: 'Reduced stops blinking, bloom and the red flash of a wound.',
};

function choice<Name extends keyof Settings>(
  { settings }: Model,
  name: Name,
  label: string,
  values: readonly Settings[Name][],
  nameOf = (value: Settings[Name]): string => capitalised(String(value)),
): Choice {
  const options = values.map((value) => ({ label: nameOf(value), pick: change({ [name]: value }) }));
  return { kind: 'choice', id: name, label, options, index: values.indexOf(settings[name]) };
}

const SWITCH = [false, true];
const onOrOff = (isOn: boolean): string => (isOn ? 'On' : 'Off');

function volume(model: Model, name: 'music' | 'effects'): Choice {
  const levels = Array.from({ length: LOUDEST + 1 }, (_, level) => level);
  return { ...choice(model, name, capitalised(name), levels), kind: 'slider' };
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
      label: 'Full screen',
      options,
      index: Number(devices.isFullScreen),
    },
  ];
}

function language(model: Model): Choice {
  const nameOf = (tag: string): string =>
    tag === 'system' ? t('language-setting.system') : languageName(tag);
  const control = choice(model, 'language', t('language-setting'), ['system', ...LANGUAGES], nameOf);
  return { ...control, index: Math.max(0, control.index) };
}

function explanation(id: string): Widget {
  return {
    kind: 'paragraph',
    text: id === 'language' ? t('language-setting.help') : (EXPLANATIONS[id] ?? ''),
  };
}

export function settings(model: Model): Rows {
  const lessons = button('lessons', device({ kind: 'resetTutorials' }));
  const focus = model.focus || 'music';
  return [
    [text('Settings', GOLD_HEADING)],
    [volume(model, 'music')],
    [volume(model, 'effects')],
    [choice(model, 'speed', 'Game speed', SPEEDS, (percent) => `${percent}%`)],
    [choice(model, 'rumbles', 'Rumble', SWITCH, onOrOff)],
    ...fullScreen(model).map((control) => [control]),
    [language(model)],
    [
      focus === lessons.id && !hasTutorialProgress(model)
        ? {
            kind: 'paragraph',
            text: 'The lessons will start from the first, in the next game that has them.',
          }
        : explanation(focus),
    ],
    [button('display', open('display')), button('controls', open('controls')), lessons, backButton(model)],
  ];
}

export function display(model: Model): Rows {
  return [
    [text('Display', GOLD_HEADING)],
    [choice(model, 'zoom', 'Zoom', ZOOMS)],
    [choice(model, 'quality', 'Quality', QUALITIES)],
    [choice(model, 'shakes', 'Screen shake', SWITCH, onOrOff)],
    [choice(model, 'isColourSafe', 'Colours', SWITCH, (isSafe) => (isSafe ? 'Safe' : 'Usual'))],
    [choice(model, 'motion', 'Motion', CALM_CHOICES)],
    [choice(model, 'flashes', 'Flashes', CALM_CHOICES)],
    [explanation(model.focus || 'zoom')],
    [backButton(model)],
  ];
}
