import { definitionOf, type ModeDefinition } from '../../modes/mode-definition.ts';
import { type Hint, infoOf, type ModeInfo, type RulesInfo } from '../../modes/mode-info.ts';
import type { Unlocks } from '../../modes/progression.ts';
import { Colour } from '../../scene/palette.ts';
import type { TextStyle } from '../../scene/text/text.ts';
import type { ButtonName } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import { forGame } from '../game/state.ts';
import type { Variant } from '../lobby/state.ts';
import type { Message, Model } from '../model.ts';
import { forOnline } from '../online/state.ts';
import { forReplay } from '../replay/state.ts';
import type { Button, Screen, Widget } from '../screen.ts';
import type { Settings } from '../storage/settings.ts';
import type { Page } from './page.ts';

// The small parts that pages are made of.

export type Rows = Screen['rows'];

const BODY: TextStyle = { font: 'small', colour: Colour.silver };
export const HIGHLIGHT: TextStyle = { font: 'small', colour: Colour.yellow, outlined: true };

export const text = (words: string, style: TextStyle = BODY): Widget => ({
  kind: 'text',
  text: words,
  style,
});
export const labelledButton = (id: string, label: string, press: Message): Button => ({
  kind: 'button',
  id,
  label,
  press,
});

/** The button `copy-link` has the id `copy link` in every language. */
export const buttonId = (name: ButtonName): string => name.replaceAll('-', ' ');
export const button = (name: ButtonName, press: Message): Button =>
  labelledButton(buttonId(name), t(`button-${name}`), press);
/** For a row of many buttons: only as wide as `widestLabel` needs. */
export const compact = (wide: Button, widestLabel = wide.label): Button => ({
  ...wide,
  widestLabel,
  isCompact: true,
});
export const change = (settings: Partial<Settings>): Message => ({
  kind: 'changeSettings',
  change: settings,
});
export const open = (page: Page, focus?: string): Message => ({ kind: 'open', page, focus });

export const variantId = ({ mode, rules }: Variant): string => `${mode}/${rules}`;

/** In an online room, its mode has the server's content. */
export function currentDefinition(
  { definitions, variant, online }: Model,
  id = variant.mode,
): ModeDefinition {
  const definition = definitionOf(definitions, id);
  return online.mode?.id === id ? { ...definition, mode: online.mode } : definition;
}

export function currentInfo({ modes, variant }: Model): ModeInfo {
  return infoOf(modes, variant.mode);
}

export function unlocksOf(model: Model, { mode, rules } = model.variant): Unlocks | undefined {
  const definition = currentDefinition(model, mode);
  return definition.progression?.unlocks?.(model.profile.marks, rules, definition.mode.content?.content);
}

export function rulesInfoOf({ modes }: Model, { mode, rules }: Variant): RulesInfo {
  const { rulesets } = infoOf(modes, mode);
  return rulesets.find((other) => other.rules === rules) ?? rulesets[0];
}

export function currentRulesInfo(model: Model): RulesInfo {
  return rulesInfoOf(model, model.variant);
}

/** The hints of the current rules, under the names that an open game gives its controls. */
export function currentHints(model: Model): Hint[] {
  const controls = model.game && model.widgets.controls;
  return currentRulesInfo(model).hints.map((hint) => ({ ...hint, ...controls?.[hint.intent] }));
}

/** Whether the game shows a menu of its own, such as a shop. */
export function hasMenu({ page, widgets }: Model): boolean {
  return page === 'playing' && widgets.menu !== undefined;
}

/** Where the back key leads from each page. */
export function backMessageOf({
  page,
  game,
  variant,
  ending,
  online,
  recordsFrom,
}: Model): Message | undefined {
  if (page === 'start') return open('title', variant.mode);
  if (page === 'online' && !online.isInRoom) return forOnline({ kind: 'closeJoinPage' });
  if (page === 'invite') return open(game ? 'paused' : 'room', 'qr code');
  if (page === 'online' || page === 'room') return forOnline({ kind: 'leave' });
  if (page === 'teams' || page === 'switches') return open(online.room ? 'room' : 'start', page);
  if (page === 'records') return open(recordsFrom, page);
  if (page === 'settings') return open(game ? 'paused' : 'title', page);
  if (page === 'display' || page === 'controls') return open('settings', page);
  if (page === 'confirm') return { kind: 'answer', messages: [] };
  if (page === 'saves' || page === 'replays')
    return open(!game ? 'title' : ending ? 'ended' : 'paused', page);
  if (page === 'saveAs') return open('paused', 'save');
  if (page === 'replay') return forReplay({ kind: 'closeReplay' });
  if (page === 'replayExport') return open('replay', 'export');
  if (page === 'journal') return open(game ? 'paused' : 'start', page);
  if (page === 'paused') return open('playing');
  if (page === 'farewell') return open('title');
  if (page !== 'ended') return undefined;
  if (game?.isOnline) return forOnline({ kind: 'toLobby', isReady: false });
  // Results that were asked for go back to the board that they cover.
  return ending?.summary.holdMs === Infinity ? open('ending') : forGame({ kind: 'quitGame' });
}

export const recordsButton = (): Button => button('records', open('records'));

/** The journal leads on to the records. A race has no journal, and offers them at once. */
export function journalButtons(model: Model): Button[] {
  if (currentDefinition(model).progression) return [button('journal', open('journal'))];
  return currentInfo(model).isRace ? [recordsButton()] : [];
}

export function backButton(model: Model, name: ButtonName = 'back'): Button {
  return button(name, backMessageOf(model) ?? open('title'));
}
