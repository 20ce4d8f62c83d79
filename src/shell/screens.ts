import { DIFFICULTIES, type Difficulty } from '../engine/mode.ts';
import { LONGEST_SEED, type Setup, typeOut } from '../engine/setup.ts';
import { type Card, packOf } from '../modes/mode-pack.ts';
import { Colour } from '../scene/palette.ts';
import {
  formatTime,
  GOLD_HEADING,
  LABEL,
  RED_HEADING,
  type TextStyle,
  WHITE_HEADING,
} from '../scene/text.ts';
import { capsFor } from './bindings.ts';
import type { Message, Model, Page, Variant } from './model.ts';
import { recordFor } from './records.ts';
import { type Button, type Choice, isControl, type Screen, type Widget } from './screen.ts';
import { LOUDEST, type Settings } from './settings.ts';

type Rows = Screen['rows'];

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
const HIGHLIGHT: TextStyle = { font: 'small', colour: Colour.yellow, outlined: true };

const text = (words: string, style: TextStyle = BODY): Widget => ({ kind: 'text', text: words, style });
const figure = (label: string, value: string): Widget => ({ kind: 'figure', label, value });
const button = (label: string, press: Message): Button => ({
  kind: 'button',
  id: label.toLowerCase(),
  label,
  press,
});
const change = (settings: Partial<Settings>): Message => ({ kind: 'changeSettings', change: settings });
const open = (page: Page, focus?: string): Message => ({ kind: 'open', page, focus });
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const cardId = ({ mode, rules }: Variant): string => `${mode}/${rules}`;

function allCards(model: Model): { card: Card; variant: Variant }[] {
  return model.packs.flatMap(({ mode, cards }) =>
    cards.map((card) => ({ card, variant: { mode: mode.id, rules: card.rules } })),
  );
}

function currentCard({ packs, variant }: Model): Card {
  const { cards } = packOf(packs, variant.mode);
  return cards.find((card) => card.rules === variant.rules) ?? cards[0];
}

function hints(model: Model): Widget[] {
  return currentCard(model).hints.map(({ intent, label }) => ({
    kind: 'hint',
    caps: capsFor(model, intent),
    label,
  }));
}

/** Where the back key leads from each page. */
export function backFrom(model: Model): Message | undefined {
  const { page, game } = model;
  if (page === 'start') return open('title', cardId(model.variant));
  if (page === 'settings' || page === 'records') return open(game ? 'paused' : 'title', page);
  if (page === 'paused') return open('playing');
  if (page === 'farewell') return open('title');
  return page === 'ended' ? { kind: 'quitGame' } : undefined;
}

function backButton(model: Model, label = 'Back'): Button {
  return button(label, backFrom(model) ?? open('title'));
}

function title(model: Model): Rows {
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
      button('Settings', open('settings')),
      button('Quit', open('farewell')),
    ],
  ];
}

function start(model: Model): Rows {
  const card = currentCard(model);
  const { difficulty } = model.settings;
  const play = (isWatched: boolean): Message => ({
    kind: 'play',
    difficulty,
    seed: model.typedSeed || undefined,
    isWatched,
  });
  const difficulties: Choice = {
    kind: 'choice',
    id: 'difficulty',
    label: 'Difficulty',
    options: DIFFICULTIES.map((name) => ({ label: capitalised(name), pick: change({ difficulty: name }) })),
    index: DIFFICULTIES.indexOf(difficulty),
  };
  return [
    [text(card.title, card.titleStyle)],
    ...card.briefing.map((line) => [text(line)]),
    hints(model),
    [difficulties],
    [
      {
        kind: 'field',
        id: 'seed',
        label: 'Seed',
        text: model.typedSeed,
        placeholder: 'Random',
        longest: LONGEST_SEED,
        press: play(false),
      },
    ],
    [button('Start', play(false)), button('Watch the bot', play(true)), backButton(model)],
  ];
}

function playing(model: Model): Rows {
  if (model.game?.isWatched)
    return [
      [
        text('The bot is playing', HIGHLIGHT),
        { kind: 'hint', caps: capsFor(model, 'pause'), label: 'Pause' },
      ],
    ];
  return model.showsHints ? [hints(model)] : [];
}

function linkButton(setup: Setup): Button {
  const parameters = typeOut(setup);
  return { ...button('Copy link', { kind: 'shareLink', parameters }), link: parameters };
}

function setupLine(model: Model, setup: Setup): Widget {
  return text(`${currentCard(model).title} - ${setup.difficulty} - seed ${setup.seed}`, LABEL);
}

function paused(model: Model): Rows {
  if (!model.game) return [];
  const { setup, isWatched } = model.game;
  return [
    [text('Paused', GOLD_HEADING)],
    [setupLine(model, setup)],
    hints(model),
    [backButton(model, 'Resume')],
    [button('Restart', { kind: 'play', difficulty: setup.difficulty, seed: setup.seed, isWatched })],
    [linkButton(setup)],
    [button('Settings', open('settings'))],
    [button('Quit to title', { kind: 'quitGame' })],
  ];
}

function ended(model: Model): Rows {
  if (!model.game || !model.ending) return [];
  const { setup, isWatched } = model.game;
  const { result, summary, isBest } = model.ending;
  const again = (seed?: string): Message => ({ kind: 'play', difficulty: setup.difficulty, seed, isWatched });
  const best = isWatched
    ? "The bot's games set no records"
    : `Best score ${recordFor(model.records, setup).bestScore}`;
  return [
    [text(summary.headline, result.outcome === 'won' ? GOLD_HEADING : RED_HEADING)],
    [text(summary.reason)],
    [
      figure('Score', String(result.score)),
      ...summary.figures.map(({ label, value }) => figure(label, value)),
    ],
    [isBest ? text('A new best score!', HIGHLIGHT) : text(best)],
    [setupLine(model, setup)],
    [button('Play again', again()), button('Same seed', again(setup.seed))],
    [linkButton(setup), backButton(model, 'Title')],
  ];
}

function volumeSlider(model: Model, name: 'music' | 'effects'): Choice {
  const options = Array.from({ length: LOUDEST + 1 }, (_, level) => ({
    label: String(level),
    pick: change({ [name]: level }),
  }));
  return { kind: 'slider', id: name, label: capitalised(name), options, index: model.settings[name] };
}

function settings(model: Model): Rows {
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

function recordRow(model: Model, variant: Variant, difficulty: Difficulty): Widget[] {
  const { played, won, bestScore, fastestWinTicks } = recordFor(model.records, { ...variant, difficulty });
  const { ticksPerSecond } = packOf(model.packs, variant.mode).mode.rules[variant.rules][difficulty];
  const fastest = fastestWinTicks === undefined ? '-' : formatTime(fastestWinTicks / ticksPerSecond);
  const cells = played === 0 ? ['-', '-', '-'] : [String(bestScore), `${won} of ${played}`, fastest];
  return [text(difficulty, LABEL), ...cells.map((cell) => text(cell))];
}

function records(model: Model): Rows {
  const tables = allCards(model).flatMap(({ card, variant }) => [
    [
      text(card.title, card.titleStyle),
      text('Best score', LABEL),
      text('Won', LABEL),
      text('Fastest', LABEL),
    ],
    ...DIFFICULTIES.map((difficulty) => recordRow(model, variant, difficulty)),
  ]);
  return [[text('Records', WHITE_HEADING)], ...tables, [backButton(model)]];
}

function farewell(model: Model): Rows {
  return [
    [text('Thanks for playing', GOLD_HEADING)],
    [text('The lamps are out. You can close this page.')],
    [backButton(model, 'Back to the title')],
  ];
}

const PAGES: Readonly<Record<Page, (model: Model) => Rows>> = {
  title,
  start,
  playing,
  paused,
  ending: () => [],
  ended,
  settings,
  records,
  farewell,
};

/** The shell's view: what the model looks like. */
export function screenOf(model: Model): Screen {
  const { page, notice } = model;
  const rows = PAGES[page](model);
  const ids = rows
    .flat()
    .filter(isControl)
    .map(({ id }) => id);
  return {
    name: page,
    layout: page === 'title' || page === 'playing' || page === 'ending' ? 'footer' : 'dialog',
    rows,
    focus: ids.includes(model.focus) ? model.focus : (ids[0] ?? ''),
    notice,
    status: model.game ? model.status : '',
  };
}
