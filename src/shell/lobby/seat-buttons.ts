// The seats of a match on one machine, and what pressing one does.
import type { Rules } from '../../engine/mode.ts';
import { t } from '../../text/messages.ts';
import { type Controller, isPad, KEYBOARD, LEFT_KEYS } from '../devices/bindings.ts';
import { keyLabelsFor } from '../devices/key-labels.ts';
import { BOT, giveSeat, humansIn, type Seats } from '../devices/seats.ts';
import type { Answer, Message, Model } from '../model.ts';
import type { SeatButton } from '../screen.ts';
import { answer } from '../ui/question.ts';
import { currentDefinition } from '../ui/widgets.ts';

export function holderOf(
  controller: Controller,
  model: Model,
  isAlone: boolean,
): Pick<Answer, 'id' | 'label'> {
  const named = (id: 'bot' | 'you' | 'touch' | 'arrows' | 'left' | 'right') => ({
    id,
    label: t(`seat-holder.${id}`),
  });
  if (controller === BOT) return named('bot');
  const number = model.pads.indexOf(controller) + 1;
  if (isPad(controller)) return { id: `pad ${number}`, label: t('pad-number', { number }) };
  if (isAlone) return named('you');
  if (controller === LEFT_KEYS && model.devices.usesTouch) return named('touch');
  const caps = keyLabelsFor(model, controller, 'move').join('');
  if (caps === '↑←↓→') return named('arrows');
  return caps.length <= 4
    ? { id: caps.toLowerCase(), label: caps }
    : named(controller === LEFT_KEYS ? 'left' : 'right');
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
  const answers = others.map((other) =>
    other === BOT
      ? answer('let-a-bot-play', giveTo(other))
      : { ...holderOf(other, model, false), messages: [giveTo(other)] },
  );
  const line =
    holder === BOT
      ? t('seat-question.full')
      : isAloneOnKeys
        ? t('seat-question.own')
        : t('seat-question.swap');
  const refusal = holder === BOT ? t('button-cancel') : t('seat-question.keep');
  return {
    kind: 'ask',
    question: { title: t('seat-question', { seat: label }), lines: [line], answers, refusal },
  };
}

export function seatButtons(model: Model, rules: Rules, seats: Seats): SeatButton[] {
  const { lobby, mode } = currentDefinition(model);
  if (!lobby || rules.seats === 1) return [];
  return seats.map((controller, seat) => {
    const badge = lobby.seatBadge(rules, seat, model.settings.isColourSafe, mode.content?.content);
    return {
      kind: 'seat',
      id: `seat ${seat + 1}`,
      ...badge,
      holder: holderOf(controller, model, humansIn(seats).length === 1).label,
      isTaken: controller !== BOT,
      press: seatPress(model, seats, seat, badge.label),
    };
  });
}
