import { GOLD_HEADING } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import { continueButtons } from '../saves/pages.ts';
import { forSaves } from '../saves/state.ts';
import type { Widget } from '../screen.ts';
import { answer } from '../ui/question.ts';
import {
  backButton,
  button,
  compact,
  HIGHLIGHT,
  labelledButton,
  open,
  type Rows,
  recordsButton,
  text,
} from '../ui/widgets.ts';
import { type PackInfo, packRequest } from './packs.ts';

// The title, and the pages that it leads to other than a game's.

const BENCH = { bench: '' };
const LIST_PACKS = packRequest({ kind: 'list' });

function credit({ title, author }: PackInfo, canSwitch = false): Widget {
  const named = t('packs-credit', { title });
  if (canSwitch) return compact(labelledButton('this pack', named, LIST_PACKS));
  return text(author ? t('packs-credit.by', { title, author }) : named, HIGHLIGHT);
}

function quit({ saves }: Model): Message {
  if (!saves.trouble) return open('farewell');
  const question = {
    title: t('quit-unsaved'),
    lines: [t('storage-trouble', { cause: saves.trouble.cause })],
    answers: [answer('export-all', forSaves({ kind: 'exportEverything' })), answer('quit', open('farewell'))],
  };
  return { kind: 'ask', question };
}

export function title(model: Model): Rows {
  const cards = model.modes.map(
    ({ id, title, titleStyle, blurb, picture, rulesets: [{ rules }] }): Widget => ({
      kind: 'card',
      id,
      label: translate(title),
      style: titleStyle,
      blurb: translate(blurb),
      picture,
      press: {
        kind: 'chooseVariant',
        variant:
          id === model.variant.mode ? model.variant : { mode: id, rules: model.lastRules[id] ?? rules },
      },
    }),
  );
  const { playing, canSwitch } = model.packs;
  return [
    ...(playing ? [[credit(playing, canSwitch)]] : []),
    ...continueButtons(model).map((primary) => [primary]),
    cards,
    [
      button('saves', open('saves')),
      button('replays', open('replays')),
      recordsButton(),
      ...(canSwitch ? [labelledButton('packs', t('packs'), LIST_PACKS)] : []),
      button('workshop', { kind: 'openWorkshop' }),
      { ...button('bench', { kind: 'followLink', parameters: BENCH }), link: BENCH },
      button('settings', open('settings')),
      // It shows the language's own name, which anyone can recognise.
      labelledButton('language', t('language-name'), open('settings', 'language')),
      button('quit', quit(model)),
    ].map((wide) => compact(wide)),
  ];
}

export function farewell(model: Model): Rows {
  return [
    [text(t('farewell'), GOLD_HEADING)],
    [text(t('farewell.text'))],
    [backButton(model, 'back-to-the-title')],
  ];
}
