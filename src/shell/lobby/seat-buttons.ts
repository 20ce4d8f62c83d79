// The seats of a match on one machine, and what pressing one does.
import type { Rules } from '../../engine/mode.ts';
import { type Controller, isPad, KEYBOARD, LEFT_KEYS } from '../devices/bindings.ts';
import { keyLabelsFor } from '../devices/key-labels.ts';
import { BOT, giveSeat, humansIn, type Seats } from '../devices/seats.ts';
import type { Message, Model } from '../model.ts';
import type { SeatButton } from '../screen.ts';
import { capitalised, currentDefinition } from '../ui/widgets.ts';

function nameOf(controller: Controller, model: Model, isAlone: boolean): string {
  if (controller === BOT) return 'Bot';
  if (isPad(controller)) return `Pad ${model.pads.indexOf(controller) + 1}`;
  if (isAlone) return 'You';
  if (controller === LEFT_KEYS && model.devices.usesTouch) return 'Touch';
  const caps = keyLabelsFor(model, controller, 'move').join('');
  if (caps === '↑←↓→') return 'Arrows';
  return caps.length <= 4 ? caps : capitalised(controller);
}

/** A bot's seat goes straight to a free controller. Any other press asks first, so nobody loses a seat by accident. */
function seatPress(model: Model, seats: Seats, seat: number, label: string): Message {
  const holder = seats[seat];
  const controllers = [...KEYBOARD, ...model.pads];
  const giveTo = (controller: Controller): Message => ({
    kind: 'changeMenus',
    change: { seats: giveSeat(seats, seat, controller) },
  });
  const free = controllers.find((controller) => !seats.includes(controller));
  if (holder === BOT && free) return giveTo(free);

  // For a solo player, the two halves of the keyboard are the same choice.
  const isAloneOnKeys = humansIn(seats).length === 1 && !isPad(holder);
  const others = [...(isAloneOnKeys ? model.pads : controllers), BOT].filter((other) => other !== holder);
  const answers = others.map((other) => ({
    label: other === BOT ? 'Let a bot play' : nameOf(other, model, false),
    messages: [giveTo(other)],
  }));
  const line =
    holder === BOT
      ? 'Every controller has a seat. Choose one to move here.'
      : isAloneOnKeys
        ? "This is your seat. For a friend to join, press a bot's seat."
        : 'A controller that has another seat swaps with this one.';
  const refusal = holder === BOT ? 'Cancel' : 'Keep the seat';
  return { kind: 'ask', question: { title: `Who plays ${label}?`, lines: [line], answers, refusal } };
}

export function seatButtons(model: Model, rules: Rules, seats: Seats): SeatButton[] {
  const { lobby } = currentDefinition(model);
  if (!lobby) return [];
  return seats.map((controller, seat) => {
    const badge = lobby.seatBadge(rules, seat, model.settings.isColourSafe);
    return {
      kind: 'seat',
      id: `seat ${seat + 1}`,
      ...badge,
      holder: nameOf(controller, model, humansIn(seats).length === 1),
      isTaken: controller !== BOT,
      press: seatPress(model, seats, seat, badge.label),
    };
  });
}
