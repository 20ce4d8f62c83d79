import { dayOf } from '../../engine/daily.ts';
import { typeOut } from '../../engine/setup.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import { Colour } from '../../scene/palette.ts';
import { formatExactTime, GOLD_HEADING, LABEL, RED_HEADING } from '../../scene/text/text.ts';
import type { Menu, MenuItem, Prompt } from '../../scene/view.ts';
import { formatNumber } from '../../text/format.ts';
import { t, translate } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import { humansIn } from '../devices/seats.ts';
import { raceBestButtons } from '../ghosts/buttons.ts';
import { missingPadRows } from '../lobby/missing-pads.ts';
import { fiveBestRows } from '../menus/records-page.ts';
import type { Model } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import type { Button, PictureButton, ToolButton, Widget } from '../screen.ts';
import { hintRows, soloHint, soloKeyLabel } from '../ui/hints.ts';
import {
  backButton,
  button,
  compact,
  currentDefinition,
  currentInfo,
  HIGHLIGHT,
  journalButtons,
  labelledButton,
  open,
  type Rows,
  recordsButton,
  text,
} from '../ui/widgets.ts';
import { anotherGame, sameGame } from './new-games.ts';
import { contestOf, partyName, partyOf } from './parties.ts';
import { isRanked, whyNoRecord } from './ranking.ts';
import { type Ending, forGame, type OpenGame } from './state.ts';

// The pages that lie over a game.

const WARNING = { ...HIGHLIGHT, colour: Colour.peach };
const TIP = { ...HIGHLIGHT, colour: Colour.lime };

const replayButton = (): Button => button('replay', forReplay({ kind: 'watchGame' }));
const QUIT = forGame({ kind: 'quitGame' });
const TO_LOBBY = forGame({ kind: 'quitGame', toLobby: true });

function inPairs(buttons: readonly Button[]): Rows {
  return buttons.flatMap((_, index) => (index % 2 === 0 ? [buttons.slice(index, index + 2)] : []));
}

/** A link would start another game than one with a board from a file, or with changed rules. */
function linkButtons({ setup, isCustom }: OpenGame): Button[] {
  const parameters = typeOut(setup);
  return isCustom ? [] : [{ ...button('copy-link', { kind: 'shareLink', parameters }), link: parameters }];
}

function exportButtons(model: Model): Button[] {
  const formats = currentDefinition(model).files?.formats ?? [];
  return formats.map(({ ending }) =>
    labelledButton(
      `export .${ending}`,
      t('pause-export', { ending }),
      forGame({ kind: 'exportBoard', ending }),
    ),
  );
}

function takeBackButtons({ canTakeBack }: Model): Button[] {
  return canTakeBack ? [button('take-back-last-game', forGame({ kind: 'takeBack' }))] : [];
}

/** For someone alone, who might expect a record. */
function noRecordRow(model: Model, game: OpenGame): Widget[] {
  return humansIn(game.seats).length === 1 && !isRanked(model) ? [text(whyNoRecord(model, game), LABEL)] : [];
}

function setupLine(model: Model, { setup, level, ruleChanges }: OpenGame): Widget {
  const info = currentInfo(model);
  const mode = translate(info.title);
  if (level) return text(t('pause-setup.file', { mode }), LABEL);
  const seed = cleanName(setup.seed);
  if (ruleChanges) return text(t('pause-setup.changed', { mode, seed }), LABEL);
  const isCustom = info.rulesets.some(({ custom }) => custom) && setup.options;
  const difficulty = isCustom ? t('difficulty.custom') : difficultyName(info, setup.difficulty);
  return text(t('pause-setup', { mode, rules: rulesName(info, setup.rules), difficulty, seed }), LABEL);
}

export function toolButtons(model: Model): ToolButton[] {
  return (model.widgets.tools ?? []).map(({ intent, ...tool }) => ({
    ...tool,
    id: intent,
    cap: soloKeyLabel(model, intent),
    press: forGame({ kind: 'tellView', intent, isTool: true }),
  }));
}

function menuRows({ focus, devices }: Model, { title, portrait, figures, items, exit }: Menu): Rows {
  const exhibits = items.map(
    ({ label, picture, caption, price, warning, tip, isAvailable, input }, index): PictureButton => ({
      kind: 'exhibit',
      id: `item ${index + 1}`,
      label,
      picture,
      caption,
      price,
      notes: [warning, tip].filter((note) => note !== undefined),
      isDimmed: !isAvailable,
      press: forGame({ kind: 'order', input }),
    }),
  );
  const leave = labelledButton('leave', exit.label, forGame({ kind: 'order', input: exit.input }));
  const described: Pick<MenuItem, 'text' | 'warning' | 'tip'> =
    focus === leave.id || items.length === 0
      ? exit
      : items[
          Math.max(
            0,
            exhibits.findIndex(({ id }) => id === focus),
          )
        ];
  const rows: Rows = [
    [text(title, GOLD_HEADING)],
    [
      { kind: 'portrait', picture: portrait },
      ...figures.map((figure): Widget => ({ kind: 'figure', ...figure })),
    ],
    exhibits,
    [{ kind: 'paragraph', text: described.text }],
    // Each kind of note keeps its row while any item has one, so that the dialog keeps still.
    items.some(({ warning }) => warning) ? [text(described.warning?.text ?? '', WARNING)] : [],
    items.some(({ tip }) => tip) ? [text(described.tip?.text ?? '', TIP)] : [],
    devices.usesTouch && items.length > 0 ? [text(t('playing-tap-ware'), LABEL)] : [],
    [leave],
  ];
  return rows.filter((row) => row.length > 0);
}

function promptRows(model: Model, { text: words, key }: Prompt): Rows {
  const skip = soloHint(model, { intent: 'view', label: 'playing-skip-lessons' });
  return [[text(words, HIGHLIGHT)], key ? [soloHint(model, key), skip] : [skip]];
}

export function playing(model: Model): Rows {
  const { menu, prompt, advice } = model.widgets;
  if (menu) return menuRows(model, menu);
  if (prompt) return promptRows(model, prompt);
  const seats = model.game?.seats ?? [];
  if (advice) {
    const keys = hintRows(
      model,
      seats,
      advice.keys,
      advice.seats.map((seat) => seats[seat]),
    );
    return advice.text ? [[text(advice.text, HIGHLIGHT)], ...keys] : keys;
  }
  const people = humansIn(seats).length;
  // A game with tools or touch controls says what to do itself, and the row would lie over its board.
  const labelsItself = model.widgets.tools || model.devices.usesTouch;
  const hasRoom = people === 1 || (model.game && partyOf(model, model.game));
  if (people > 0) return hasRoom && model.showsHints && !labelsItself ? hintRows(model, seats) : [];
  const caption = text(t('playing-bots', { seats: seats.length || 1 }), HIGHLIGHT);
  if (model.devices.usesTouch) return [[caption]];
  return [[caption, soloHint(model, { intent: 'pause', label: 'hint-pause' })]];
}

export function paused(model: Model): Rows {
  const { game } = model;
  if (!game) return [];
  const [resume, restart] = [
    backButton(model, 'resume'),
    button('restart', forGame({ kind: 'restart', game: sameGame(game), action: 'restart' })),
  ];
  const [settings, quit] = [button('settings', open('settings')), button('quit-to-title', QUIT)];
  const keeping = [
    ...(humansIn(game.seats).length > 0 ? [button('save', open('saveAs'))] : []),
    replayButton(),
  ];
  const workshop = button('workshop', { kind: 'openWorkshop' });
  if (currentDefinition(model).presentation?.drawsPauseScreen) {
    const missingPad = missingPadRows(model, game);
    return [
      ...(missingPad.length > 0 ? missingPad : hintRows(model, game.seats)),
      [resume, ...journalButtons(model), settings, workshop],
      [...keeping, restart, ...linkButtons(game), quit, ...takeBackButtons(model)].map((wide) =>
        compact(wide),
      ),
      [setupLine(model, game)],
      noRecordRow(model, game),
    ].filter((row) => row.length > 0);
  }
  const rows: Rows = [
    [text(t('pause-title'), GOLD_HEADING)],
    [setupLine(model, game)],
    noRecordRow(model, game),
    ...hintRows(model, game.seats),
    ...inPairs([
      resume,
      restart,
      ...keeping,
      ...exportButtons(model),
      ...journalButtons(model),
      ...linkButtons(game),
      settings,
      workshop,
      quit,
      ...takeBackButtons(model),
    ]),
  ];
  return rows.filter((row) => row.length > 0);
}

function undoButtons({ summary }: Ending): Button[] {
  return summary.canUndo ? [button('undo', forGame({ kind: 'tellView', intent: 'undo' }))] : [];
}

/** Under a board that the player may want to study before the results cover it. */
export function endingChoices(model: Model): Rows {
  const { game, ending } = model;
  if (!game || !ending?.offersChoices) return [];
  const again = button('new-board', forGame(anotherGame(model, game)));
  return [[...undoButtons(ending), button('results', open('ended')), again].map((wide) => compact(wide))];
}

function bestHeading(model: Model, game: OpenGame, { isBest }: Ending): Widget {
  const { setup } = game;
  const kind = currentInfo(model).isRace ? 'time' : 'score';
  const party = partyOf(model, game);
  if (party)
    return text(
      t(isBest ? 'results-party.new' : 'results-party', { party: partyName(party) }),
      isBest ? HIGHLIGHT : undefined,
    );
  if (isBest) return text(t(`results-${kind}.new`), HIGHLIGHT);
  return text(t(dayOf(setup.seed) ? `results-${kind}.daily` : `results-${kind}.own`));
}

export function standing(model: Model, game: OpenGame, ending: Ending): Rows {
  if (ending.noRecord) return [[text(ending.noRecord)]];
  return fiveBestRows(model, contestOf(model, game), bestHeading(model, game, ending));
}

/** How a game went, in the words and figures of its view. */
export function summaryRows(model: Model, { result, summary, ms }: Ending): Rows {
  const headline = currentInfo(model).isRace
    ? { label: t('figure-time'), value: formatExactTime(ms) }
    : { label: t('figure-score'), value: formatNumber(result.score) };
  return [
    [text(summary.headline, result.outcome === 'won' ? GOLD_HEADING : RED_HEADING)],
    [text(summary.reason)],
    [headline, ...summary.figures].map((figure) => ({ kind: 'figure', ...figure })),
    ...(summary.belongings ? [[{ kind: 'icons', ...summary.belongings } as const]] : []),
    ...(summary.details ?? []).map((line) => [text(line, LABEL)]),
    ...(summary.news ?? []).map((line) => [text(line, HIGHLIGHT)]),
  ];
}

export function ended(model: Model): Rows {
  const { game, ending } = model;
  if (!game || !ending) return [];
  const { result, summary, isBest } = ending;
  const { isRace } = currentInfo(model);
  const again = button(isRace ? 'new-board' : 'play-again', forGame(anotherGame(model, game)));
  const toTitle = button('title', QUIT);
  if (summary.isDrawnByView) {
    // The five best would cover the view's picture, so they are a press away.
    const records = ending.places ? [recordsButton()] : [];
    const buttons = [
      again,
      button('lobby', TO_LOBBY),
      replayButton(),
      ...records,
      ...linkButtons(game),
      toTitle,
    ];
    return isBest
      ? [[text(t('results-best-score', { score: result.score }), HIGHLIGHT)], buttons]
      : [buttons];
  }

  const other =
    game.level && !isRace
      ? button('other-games', TO_LOBBY)
      : button(isRace ? 'same-board' : 'same-seed', forGame(sameGame(game)));
  const rows: Rows = [
    ...summaryRows(model, ending),
    [setupLine(model, game)],
    ...standing(model, game, ending),
    [again, other, ...raceBestButtons(model, game), ...undoButtons(ending)],
    [...exportButtons(model), ...(summary.holdMs === Infinity ? [backButton(model, 'see-the-board')] : [])],
    [replayButton(), ...linkButtons(game), toTitle],
    takeBackButtons(model),
  ];
  return rows.filter((row) => row.length > 0);
}
