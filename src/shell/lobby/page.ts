import { dailySeed } from '../../engine/daily.ts';
import type { Rules } from '../../engine/mode.ts';
import { TURN_BASED } from '../../engine/mode.ts';
import { LONGEST_SEED, rulesFor } from '../../engine/setup.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { rulesName } from '../../modes/mode-info.ts';
import { LABEL } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import { cutName } from '../../text/names.ts';
import { compactSeats, humansIn, ONE_HUMAN, type Seats } from '../devices/seats.ts';
import { isRace, whyNoRecord } from '../game/ranking.ts';
import { forGame, type NewGame } from '../game/state.ts';
import { raceBestButtons } from '../ghosts/buttons.ts';
import type { Message, Model } from '../model.ts';
import { forOnline } from '../online/state.ts';
import { isAutosave, LONGEST_SLOT_NAME } from '../saves/entry.ts';
import { continueButtons } from '../saves/pages.ts';
import { forSaves } from '../saves/state.ts';
import type { Button, Choice, Field, Widget } from '../screen.ts';
import { boardOf } from '../storage/profile.ts';
import { difficultyOf, FULL_SPEED } from '../storage/settings.ts';
import { hintRows } from '../ui/hints.ts';
import { answer } from '../ui/question.ts';
import {
  backButton,
  button,
  currentDefinition,
  currentInfo,
  currentRulesInfo,
  journalButtons,
  labelledButton,
  type Rows,
  text,
  unlocksOf,
  variantId,
} from '../ui/widgets.ts';
import { type Lobby, listedOptions, optionPageButtons, seatsRow } from './lobby.ts';
import {
  customFields,
  difficultyChoice,
  optionMeanings,
  optionStepper,
  setOption,
  typedField,
} from './options.ts';
import { seatButtons } from './seat-buttons.ts';

export function chosenSetup(model: Model): NewGame['setup'] {
  const options = {
    ...model.options[variantId(model.variant)],
    ...unlocksOf(model)?.granted,
  };
  return {
    ...model.variant,
    difficulty: difficultyOf(model.settings, model.variant.mode),
    seed: model.typedSeed.trim() || undefined,
    ...(Object.keys(options).length > 0 && { options }),
  };
}

function chosenRules(model: Model): Rules {
  return rulesFor(definitionOf(model.definitions, model.variant.mode).mode, chosenSetup(model));
}

/** Who would play if the game started now. */
export function lobbySeats(model: Model): Seats {
  const { seats } = chosenRules(model);
  return seats > 1 ? compactSeats(model.seats, seats) : ONE_HUMAN;
}

export function localLobby(model: Model): Lobby {
  const rules = chosenRules(model);
  return {
    rules,
    seed: chosenSetup(model).seed,
    seats: seatButtons(model, rules, lobbySeats(model)),
    canChange: true,
    choose: (name, value) => setOption(model, name, value),
  };
}

function seedField(model: Model): Field {
  const field = typedField(model, 'seed', t('start-seed'), model.typedSeed, LONGEST_SEED);
  return {
    ...field,
    placeholder: field.isTyping
      ? ''
      : model.focus === 'seed'
        ? t('start-seed.prompt')
        : t('start-seed.random'),
  };
}

export function typeInto(model: Model, field: string, typed: string): Message {
  if (model.page === 'online' || model.page === 'room')
    return forOnline({ kind: 'typed', field, text: typed });
  if (field === 'name')
    return forSaves({ kind: 'changeSaves', change: { slotName: cutName(typed, LONGEST_SLOT_NAME) } });
  if (field === 'seed') return { kind: 'changeMenus', change: { typedSeed: typed } };
  // An IME may give wide digits.
  return setOption(model, field, typed.normalize('NFKC').replace(/\D/g, ''));
}

function rulesChoice(model: Model): Choice {
  const info = currentInfo(model);
  const { id: mode, rulesets } = info;
  return {
    kind: 'choice',
    id: 'rules',
    label: t('rules'),
    options: rulesets.map(({ rules }) => ({
      label: rulesName(info, rules),
      pick: { kind: 'chooseVariant', variant: { mode, rules } },
    })),
    index: rulesets.indexOf(currentRulesInfo(model)),
  };
}

/** A race has one try a day, so Daily goes back to that, or says that it is spent. */
function dailyGame(model: Model, { setup: { options: _, ...setup }, seats }: NewGame): Message {
  const start = forGame({ kind: 'startGame', setup, seats, isDaily: true });
  const board = boardOf({ ...setup, seed: dailySeed(model.today) });
  if (!isRace(model, { setup }) || !model.profile.boards.includes(board)) return start;
  const begun = model.saves.entries.find(
    (entry) => (isAutosave(entry) || entry.notes) && entry.details && boardOf(entry.details) === board,
  );
  if (begun) return forSaves({ kind: begun.notes ? 'resumeAbandoned' : 'openEntry', key: begun.key });
  const question = {
    title: t('daily-again'),
    lines: [t('daily-again.text')],
    answers: [answer('play', start)],
  };
  return { kind: 'ask', question };
}

/** For someone alone, who might expect a record from the game that Start would begin. */
function noRecordRow(model: Model, play: NewGame, rules: Rules): Widget[] {
  const { seed } = play.setup;
  const isSlowed = model.settings.speed < FULL_SPEED && rules.ticksPerSecond !== TURN_BASED;
  const isRepeated = seed !== undefined && model.profile.boards.includes(boardOf({ ...play.setup, seed }));
  const unranked = isSlowed ? 'slowed' : isRepeated ? 'repeated' : undefined;
  const reason = humansIn(play.seats).length === 1 ? whyNoRecord(model, { ...play, unranked }) : '';
  return reason ? [text(reason, LABEL)] : [];
}

/** A bot needs no teaching. */
function withoutTutorial(model: Model, setup: NewGame['setup']): NewGame['setup'] {
  const { tutorial } = currentRulesInfo(model);
  if (!tutorial) return setup;
  const kept = Object.entries(setup.options ?? {}).filter(([name]) => !(name in tutorial));
  return { ...setup, options: Object.fromEntries(kept) };
}

/** The ways to start other than the usual one. */
function otherGames(model: Model, play: NewGame): Button[] {
  const { tutorial } = currentRulesInfo(model);
  return [
    // The daily game is for one.
    ...(currentRulesInfo(model).hasDaily && play.seats.length === 1
      ? [button('daily', dailyGame(model, play))]
      : []),
    ...(tutorial
      ? [button('tutorial', forGame({ ...play, setup: { ...play.setup, options: tutorial } }))]
      : []),
    ...(currentDefinition(model).online ? [button('online', forOnline({ kind: 'openJoinPage' }))] : []),
    ...journalButtons(model),
    ...(currentDefinition(model).files ? [button('import', { kind: 'askForFile' })] : []),
  ];
}

/** The page between a mode's card and its game. With more than one seat, it is the lobby. */
export function start(model: Model): Rows {
  const { title, titleStyle, rulesets } = currentInfo(model);
  const { briefing, titleOption, largestParty } = currentRulesInfo(model);
  const lobby = localLobby(model);
  const { rules } = lobby;
  const isLobby = rules.seats > 1;
  const seats = lobbySeats(model);
  const play: NewGame = { kind: 'startGame', setup: chosenSetup(model), seats };
  const hints = hintRows(model, seats);
  const watch = labelledButton(
    'watch',
    t('start-watch', { seats: rules.seats }),
    forGame({ ...play, setup: withoutTutorial(model, play.setup), seats: [] }),
  );
  const rows: Rows = [
    [
      text(translate(title), titleStyle),
      ...(rulesets.length > 1 ? [rulesChoice(model)] : []),
      ...(titleOption ? [optionStepper(model, titleOption)] : []),
    ],
    // Several people's keys need the room.
    ...(hints.length > 1
      ? []
      : (isLobby && largestParty ? ['start-join'] : briefing).map((line) => [
          { ...text(translate(line)), ...(isLobby && { isOptional: true }) },
        ])),
    ...hints,
    seatsRow(model, lobby),
    [
      ...listedOptions(model, lobby)
        .filter((name) => name !== titleOption)
        .map((name) => optionStepper(model, name)),
      ...optionPageButtons(model, lobby),
    ],
    ...optionMeanings(model).map((line) => [text(line, LABEL)]),
    // A lobby has no height to spare.
    ...(isLobby
      ? [[difficultyChoice(model, t(largestParty ? 'difficulty' : 'start-bots')), seedField(model)]]
      : [[difficultyChoice(model, t('difficulty'))], customFields(model), [seedField(model)]]),
    noRecordRow(model, play, rules),
    [
      ...continueButtons(model, model.variant.mode),
      button('start', forGame(play)),
      ...raceBestButtons(model, play),
      ...otherGames(model, play),
      ...(currentDefinition(model).bots ? [watch] : []),
      backButton(model),
    ],
  ];
  return rows.filter((row) => row.length > 0);
}
