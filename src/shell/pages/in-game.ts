import { type Setup, typeOut } from '../../engine/setup.ts';
import { GOLD_HEADING, LABEL, RED_HEADING } from '../../scene/text.ts';
import type { Model } from '../model.ts';
import { recordFor, setsRecords } from '../records.ts';
import type { Button, Widget } from '../screen.ts';
import { peopleIn } from '../seats.ts';
import { hintRows, loneHint } from './hints.ts';
import { backButton, button, currentCard, HIGHLIGHT, open, type Rows, text } from './widgets.ts';

// The pages that lie over a game.

function linkButton(setup: Setup): Button {
  const parameters = typeOut(setup);
  return { ...button('Copy link', { kind: 'shareLink', parameters }), link: parameters };
}

function setupLine(model: Model, setup: Setup): Widget {
  return text(`${currentCard(model).title} - ${setup.difficulty} - seed ${setup.seed}`, LABEL);
}

export function playing(model: Model): Rows {
  const seats = model.game?.seats ?? [];
  const people = peopleIn(seats).length;
  if (people > 0) return people === 1 && model.showsHints ? hintRows(model, seats) : [];
  const caption = text(seats.length > 1 ? 'Bots are playing' : 'The bot is playing', HIGHLIGHT);
  return [[caption, loneHint(model, { intent: 'pause', label: 'Pause' })]];
}

export function paused(model: Model): Rows {
  if (!model.game) return [];
  const { setup, seats } = model.game;
  return [
    [text('Paused', GOLD_HEADING)],
    [setupLine(model, setup)],
    ...hintRows(model, seats),
    [backButton(model, 'Resume')],
    [button('Restart', { kind: 'startGame', setup, seats })],
    [linkButton(setup)],
    [button('Settings', open('settings'))],
    [button('Quit to title', { kind: 'quitGame' })],
  ];
}

export function ended(model: Model): Rows {
  if (!model.game || !model.ending) return [];
  const { setup, seats } = model.game;
  const { result, summary, isBest } = model.ending;
  const again = button('Play again', { kind: 'startGame', setup: { ...setup, seed: undefined }, seats });
  if (summary.isOnStage) {
    const buttons = [
      again,
      button('Lobby', { kind: 'quitGame', toLobby: true }),
      linkButton(setup),
      backButton(model, 'Title'),
    ];
    return isBest ? [[text(`A new best score: ${result.score}`, HIGHLIGHT)], buttons] : [buttons];
  }

  const figures = [{ label: 'Score', value: String(result.score) }, ...summary.figures];
  const best = setsRecords(model.game)
    ? `Best score ${recordFor(model.records, setup).bestScore}`
    : "The bot's games set no records";
  return [
    [text(summary.headline, result.outcome === 'won' ? GOLD_HEADING : RED_HEADING)],
    [text(summary.reason)],
    figures.map((figure) => ({ kind: 'figure', ...figure })),
    [isBest ? text('A new best score!', HIGHLIGHT) : text(best)],
    [setupLine(model, setup)],
    [again, button('Same seed', { kind: 'startGame', setup, seats })],
    [linkButton(setup), backButton(model, 'Title')],
  ];
}
