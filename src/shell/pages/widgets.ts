import { DIFFICULTIES, type Difficulty } from '../../engine/mode.ts';
import { type Card, packOf } from '../../modes/mode-pack.ts';
import { Colour } from '../../scene/palette.ts';
import type { TextStyle } from '../../scene/text.ts';
import type { Message, Model, Page, Variant } from '../model.ts';
import type { Button, Choice, Screen, Widget } from '../screen.ts';
import type { Settings } from '../settings.ts';

// The small parts that pages are made of.

export type Rows = Screen['rows'];

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
export const HIGHLIGHT: TextStyle = { font: 'small', colour: Colour.yellow, outlined: true };

export const text = (words: string, style: TextStyle = BODY): Widget => ({
  kind: 'text',
  text: words,
  style,
});
export const button = (label: string, press: Message): Button => ({
  kind: 'button',
  id: label.toLowerCase(),
  label,
  press,
});
export const change = (settings: Partial<Settings>): Message => ({
  kind: 'changeSettings',
  change: settings,
});
export const open = (page: Page, focus?: string): Message => ({ kind: 'open', page, focus });
export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const cardId = ({ mode, rules }: Variant): string => `${mode}/${rules}`;

export function currentCard({ packs, variant }: Model): Card {
  const { cards } = packOf(packs, variant.mode);
  return cards.find((card) => card.rules === variant.rules) ?? cards[0];
}

/** Where the back key leads from each page. */
export function backFrom({ page, game, variant }: Model): Message | undefined {
  if (page === 'start') return open('title', cardId(variant));
  if (page === 'settings' || page === 'records') return open(game ? 'paused' : 'title', page);
  if (page === 'paused') return open('playing');
  if (page === 'farewell') return open('title');
  return page === 'ended' ? { kind: 'quitGame' } : undefined;
}

export function backButton(model: Model, label = 'Back'): Button {
  return button(label, backFrom(model) ?? open('title'));
}

export function difficultyChoice(
  label: string,
  chosen: Difficulty,
  pick: (difficulty: Difficulty) => Message,
): Choice {
  return {
    kind: 'choice',
    id: 'difficulty',
    label,
    options: DIFFICULTIES.map((difficulty) => ({
      label: capitalised(difficulty),
      pick: pick(difficulty),
    })),
    index: DIFFICULTIES.indexOf(chosen),
  };
}
