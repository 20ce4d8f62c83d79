import { wrap } from '../../core/numbers.ts';
import type { Rules } from '../../engine/mode.ts';
import { LONGEST_SEED, optionsOf, rulesFor } from '../../engine/setup.ts';
import { packOf } from '../../modes/mode-pack.ts';
import { type Controller, capsFor, isPad, LEFT_KEYS } from '../bindings.ts';
import type { Message, Model, NewGame } from '../model.ts';
import type { Button, Field, SeatButton } from '../screen.ts';
import { BOT, gatherSeats, ONE_PERSON, passSeatOn, peopleIn, type Seats } from '../seats.ts';
import { hintRows } from './hints.ts';
import {
  backButton,
  button,
  capitalised,
  cardId,
  change,
  currentCard,
  difficultyChoice,
  type Rows,
  text,
} from './widgets.ts';

/** Each press moves an option on to its next value. */
function optionButton(model: Model, name: string): Button {
  const { values, fallback } = optionsOf(packOf(model.packs, model.variant.mode).mode, model.variant.rules)[
    name
  ];
  const { [name]: value = fallback, ...others } = model.options[cardId(model.variant)] ?? {};
  const next = values[wrap(values.indexOf(value) + 1, values.length)];
  const options = {
    ...model.options,
    [cardId(model.variant)]: next === fallback ? others : { ...others, [name]: next },
  };
  const label = (shown: string): string => `${capitalised(name)}: ${shown}`;
  const widest = values.reduce((longest, other) => (other.length > longest.length ? other : longest));
  return {
    kind: 'button',
    id: name,
    label: label(value),
    widestLabel: label(widest),
    press: { kind: 'arrange', change: { options } },
  };
}

function nameOf(controller: Controller, { keyCaps, pads }: Model, isAlone: boolean): string {
  if (controller === BOT) return 'Bot';
  if (isPad(controller)) return `Pad ${pads.indexOf(controller) + 1}`;
  if (isAlone) return 'You';
  return controller === LEFT_KEYS ? capsFor(controller, 'move', keyCaps).join('') : 'Arrows';
}

function seatButtons(model: Model, rules: Rules, seats: Seats): SeatButton[] {
  const { badgeOf } = packOf(model.packs, model.variant.mode);
  if (!badgeOf) return [];
  return seats.map((controller, seat) => ({
    kind: 'seat',
    id: `seat ${seat + 1}`,
    ...badgeOf(rules, seat),
    holder: nameOf(controller, model, peopleIn(seats).length === 1),
    isTaken: controller !== BOT,
    press: { kind: 'arrange', change: { seats: passSeatOn(seats, seat, model.pads) } },
  }));
}

function chosenSetup(model: Model): NewGame['setup'] {
  const options = model.options[cardId(model.variant)] ?? {};
  return {
    ...model.variant,
    difficulty: model.settings.difficulty,
    seed: model.typedSeed.trim() || undefined,
    ...(Object.keys(options).length > 0 && { options }),
  };
}

function chosenRules(model: Model): Rules {
  return rulesFor(packOf(model.packs, model.variant.mode).mode, chosenSetup(model));
}

/** Who would play if the game started now. */
export function lobbySeats(model: Model): Seats {
  const { seats } = chosenRules(model);
  return seats > 1 ? gatherSeats(model.seats, seats) : ONE_PERSON;
}

function seedField({ typedSeed, isTyping, focus }: Model): Field {
  return {
    kind: 'field',
    id: 'seed',
    label: 'Seed',
    text: typedSeed,
    placeholder: isTyping ? '' : focus === 'seed' ? 'Press to type one' : 'Random',
    longest: LONGEST_SEED,
    isTyping,
    press: { kind: 'arrange', change: { isTyping: !isTyping, focus: isTyping ? 'start' : 'seed' } },
  };
}

/** The page between a card and its game. With more than one seat, it is the lobby. */
export function start(model: Model): Rows {
  const card = currentCard(model);
  const setup = chosenSetup(model);
  const rules = chosenRules(model);
  const isLobby = rules.seats > 1;
  const seats = lobbySeats(model);
  const play: Message = { kind: 'startGame', setup, seats };
  const hints = hintRows(model, seats);
  const rows: Rows = [
    [text(card.title, card.titleStyle)],
    // Several people's keys need the room.
    ...(hints.length > 1 ? [] : card.briefing.map((line) => [text(line)])),
    ...hints,
    seatButtons(model, rules, seats),
    (card.options ?? []).map((name) => optionButton(model, name)),
    [
      difficultyChoice(isLobby ? 'Bots' : 'Difficulty', setup.difficulty, (difficulty) =>
        change({ difficulty }),
      ),
    ],
    [seedField(model)],
    [
      button('Start', play),
      button(isLobby ? 'Watch bots' : 'Watch the bot', { ...play, seats: [] }),
      backButton(model),
    ],
  ];
  return rows.filter((row) => row.length > 0);
}
