import { GOLD_HEADING } from '../../scene/text/text.ts';
import { translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import { continueButtons } from '../saves/pages.ts';
import { forSaves } from '../saves/state.ts';
import type { Widget } from '../screen.ts';
import { backButton, button, compact, open, type Rows, recordsButton, text } from '../ui/widgets.ts';

// The title, and the pages that it leads to other than a game's.

const BENCH = { bench: '' };

function quit({ saves }: Model): Message {
  if (!saves.trouble) return open('farewell');
  const question = {
    title: 'Quit without saving?',
    lines: [`Your latest play could not be saved: ${saves.trouble.cause}`],
    answers: [
      { label: 'Export all', messages: [forSaves({ kind: 'exportEverything' })] },
      { label: 'Quit', messages: [open('farewell')] },
    ],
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
  return [
    ...continueButtons(model).map((primary) => [primary]),
    cards,
    [
      button('saves', open('saves')),
      button('replays', open('replays')),
      recordsButton(),
      button('workshop', { kind: 'openWorkshop' }),
      { ...button('bench', { kind: 'followLink', parameters: BENCH }), link: BENCH },
      button('settings', open('settings')),
      button('quit', quit(model)),
    ].map((wide) => compact(wide)),
  ];
}

export function farewell(model: Model): Rows {
  return [
    [text('Thanks for playing', GOLD_HEADING)],
    [text('The lamps are out. You can close this page.')],
    [backButton(model, 'back-to-the-title')],
  ];
}
