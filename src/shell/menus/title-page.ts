import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { Message, Model } from '../model.ts';
import { continueButtons } from '../saves/pages.ts';
import { forSaves } from '../saves/state.ts';
import type { Widget } from '../screen.ts';
import { backButton, button, compact, open, RECORDS_BUTTON, type Rows, text } from '../ui/widgets.ts';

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
      label: title,
      style: titleStyle,
      blurb,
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
      button('Saves', open('saves')),
      button('Replays', open('replays')),
      RECORDS_BUTTON,
      button('Workshop', { kind: 'openWorkshop' }),
      { ...button('Bench', { kind: 'followLink', parameters: BENCH }), link: BENCH },
      button('Settings', open('settings')),
      button('Quit', quit(model)),
    ].map((wide) => compact(wide)),
  ];
}

export function farewell(model: Model): Rows {
  return [
    [text('Thanks for playing', GOLD_HEADING)],
    [text('The lamps are out. You can close this page.')],
    [backButton(model, 'Back to the title')],
  ];
}
