import { type Card, packOf } from '../../modes/mode-pack.ts';
import { formatTime, GOLD_HEADING, LABEL } from '../../scene/text.ts';
import type { Model, Variant } from '../model.ts';
import { recordFor } from '../records.ts';
import type { Choice, Widget } from '../screen.ts';
import { LOUDEST } from '../settings.ts';
import {
  backButton,
  button,
  capitalised,
  cardId,
  change,
  difficultyChoice,
  open,
  type Rows,
  text,
} from './widgets.ts';

// The title, and the pages that it leads to other than a game's.

const BENCH = { bench: '' };

function allCards({ packs }: Model): { card: Card; variant: Variant }[] {
  return packs.flatMap(({ mode, cards }) =>
    cards.map((card) => ({ card, variant: { mode: mode.id, rules: card.rules } })),
  );
}

export function title(model: Model): Rows {
  const cards = allCards(model).map(
    ({ card, variant }): Widget => ({
      kind: 'card',
      id: cardId(variant),
      label: card.title,
      style: card.titleStyle,
      blurb: card.blurb,
      picture: card.picture,
      press: { kind: 'chooseVariant', variant },
    }),
  );
  return [
    cards,
    [
      button('Records', open('records')),
      { ...button('Bench', { kind: 'followLink', parameters: BENCH }), link: BENCH },
      button('Settings', open('settings')),
      button('Quit', open('farewell')),
    ],
  ];
}

function volumeSlider(model: Model, name: 'music' | 'effects'): Choice {
  const options = Array.from({ length: LOUDEST + 1 }, (_, level) => ({
    label: String(level),
    pick: change({ [name]: level }),
  }));
  return { kind: 'slider', id: name, label: capitalised(name), options, index: model.settings[name] };
}

export function settings(model: Model): Rows {
  const shake: Choice = {
    kind: 'choice',
    id: 'shake',
    label: 'Screen shake',
    options: [false, true].map((shakes) => ({ label: shakes ? 'On' : 'Off', pick: change({ shakes }) })),
    index: Number(model.settings.shakes),
  };
  return [
    [text('Settings', GOLD_HEADING)],
    [volumeSlider(model, 'music')],
    [volumeSlider(model, 'effects')],
    [shake],
    [backButton(model)],
  ];
}

function recordRow(model: Model, card: Card, variant: Variant): Widget[] {
  const difficulty = model.recordsOf;
  const { played, won, bestScore, fastestWinTicks } = recordFor(model.records, { ...variant, difficulty });
  const { ticksPerSecond } = packOf(model.packs, variant.mode).mode.rules[variant.rules][difficulty];
  const fastest = fastestWinTicks === undefined ? '-' : formatTime(fastestWinTicks / ticksPerSecond);
  const cells = played === 0 ? ['-', '-', '-'] : [String(bestScore), `${won} of ${played}`, fastest];
  return [text(card.title, card.titleStyle), ...cells.map((cell) => text(cell))];
}

export function records(model: Model): Rows {
  return [
    [text('Records', GOLD_HEADING)],
    [
      difficultyChoice('Difficulty', model.recordsOf, (recordsOf) => ({
        kind: 'arrange',
        change: { recordsOf },
      })),
    ],
    ['', 'Best score', 'Won', 'Fastest win'].map((heading) => text(heading, LABEL)),
    ...allCards(model).map(({ card, variant }) => recordRow(model, card, variant)),
    [text('')],
    [text('Games count when you play alone, with the usual options.', LABEL)],
    [backButton(model)],
  ];
}

export function farewell(model: Model): Rows {
  return [
    [text('Thanks for playing', GOLD_HEADING)],
    [text('The lamps are out. You can close this page.')],
    [backButton(model, 'Back to the title')],
  ];
}
