// The page that asks before a step that loses something. It covers another page, and goes back to it.
import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { ButtonName } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import type { Answer, Message, Model, Question, Update } from '../model.ts';
import { backButton, buttonId, labelledButton, type Rows, text } from './widgets.ts';

export function answer(name: ButtonName, ...messages: Message[]): Answer {
  return { id: buttonId(name), label: t(`button-${name}`), messages };
}

export function ask(model: Model, question: Question): Update {
  const isAsking = model.page === 'confirm' && model.question;
  const askedAt = isAsking ? model.question.askedAt : { page: model.page, focus: model.focus };
  return [
    { ...model, question: { ...question, askedAt }, page: 'confirm', focus: 'cancel', isTyping: false },
  ];
}

export function closeQuestion(model: Model): Model {
  return model.page === 'confirm' ? { ...model, ...model.question?.askedAt, question: undefined } : model;
}

export function questionPage(model: Model): Rows {
  if (!model.question) return [];
  const { title, lines, answers, refusal = t('button-cancel') } = model.question;
  return [
    [text(title, GOLD_HEADING)],
    ...lines.map((line) => [text(line)]),
    [
      ...answers.map(({ id, label, messages }) => labelledButton(id, label, { kind: 'answer', messages })),
      { ...backButton(model, 'cancel'), label: refusal },
    ],
  ];
}
