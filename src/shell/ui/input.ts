// What a key, a pad's button or a press on a widget means on the page that is showing.

import type { Sound } from '../../audio/sound.ts';
import type { Intent } from '../../scene/view.ts';
import { type BoundIntent, type Controller, isPad, type Jump, LEFT_KEYS } from '../devices/bindings.ts';
import { addPad, joinLobby } from '../devices/pads.ts';
import { trackActiveDevice } from '../devices/update.ts';
import { forGame } from '../game/state.ts';
import { typeInto } from '../lobby/page.ts';
import { andThen, type Message, type Model, type Update } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { turnListPage } from '../saves/pages.ts';
import { controlOf } from '../screen.ts';
import { screenOf } from '../view.ts';
import { jumpInMenu, navigate, pressMessageOf } from './navigation.ts';
import { MENU_SOUNDS } from './sounds.ts';
import { backMessageOf, hasMenu } from './widgets.ts';

/** The shell's `update`, which carries out what an input turns out to mean. */
type UpdateFunction = (model: Model, message: Message) => Update;

function withSound(update: UpdateFunction, model: Model, message: Message | undefined, sound: Sound): Update {
  return message ? [...update(model, message), { kind: 'sound', sound }] : [model];
}

export function handlePress(
  update: UpdateFunction,
  model: Model,
  { intent, controller, isTouch = false }: BoundIntent,
): Update {
  if (!isPad(controller) || model.pads.includes(controller))
    return handleIntent(update, trackActiveDevice(model, controller, isTouch), intent, controller);
  // The press that joins does nothing else, or it would start the match.
  const joined = joinLobby(model, controller);
  if (joined) return [joined, { kind: 'sound', sound: MENU_SOUNDS.confirm }];
  return andThen(addPad(trackActiveDevice(model, controller, false), controller), (withPad) =>
    handleIntent(update, withPad, intent, controller),
  );
}

function nextProfiler({ profiler, game }: Model): Model['profiler'] {
  if (profiler === 'off') return 'figures';
  return profiler === 'figures' && game?.hasFlowField ? 'flow' : 'off';
}

function handleIntent(update: UpdateFunction, model: Model, intent: Intent, controller: Controller): Update {
  const { page, ending } = model;
  const forwardToView = forGame({ kind: 'tellView', intent });
  if (intent === 'monitor') return [model.game ? { ...model, profiler: nextProfiler(model) } : model];
  if (page === 'clip') return update(model, forReplay({ kind: 'stopClip' }));
  const leaves = intent === 'back' || intent === 'pause';
  if (page === 'playing' || page === 'ending') {
    // Backspace and a pad's back button lie too near a bomb button to pause on.
    const pauses = intent === 'pause' || (leaves && controller === LEFT_KEYS);
    const picksChoice = ending?.offersChoices && ['left', 'right', 'action'].includes(intent);
    if (!pauses)
      return hasMenu(model) || picksChoice ? steerMenu(update, model, intent) : [model, forwardToView];
    // Keys that are still being mashed must not cut an ending short.
    if (ending && ending.summary.holdMs !== Infinity) return [model];
    return withSound(
      update,
      model,
      { kind: 'open', page: page === 'playing' ? 'paused' : 'ended' },
      MENU_SOUNDS.back,
    );
  }
  if ((intent === 'again' || intent === 'undo') && page === 'ended') return [model, forwardToView];
  if (intent === 'back' && model.isTyping) return [{ ...model, isTyping: false }];
  if (intent === 'back' || (leaves && page === 'paused'))
    return withSound(update, model, backMessageOf(model), MENU_SOUNDS.back);
  // On a menu, a pad's start button confirms.
  return steerMenu(update, model, intent === 'pause' && isPad(controller) ? 'action' : intent);
}

function steerMenu(update: UpdateFunction, model: Model, intent: Intent): Update {
  const message = navigate(screenOf(model), intent, model.devices.lineStarts);
  return message ? update(model, message) : [model];
}

/** Page Up, Page Down, Home and End turn the pages of a list. Elsewhere they move the focus, or a bar's knob. */
export function handleJump(update: UpdateFunction, model: Model, jump: Jump): Update {
  const turned = turnListPage(model, jump);
  if (turned) return [turned, { kind: 'sound', sound: MENU_SOUNDS.move }];
  const message = jumpInMenu(screenOf(model), jump, model.devices.lineStarts);
  return message ? update(model, message) : [model];
}

export function handleWidget(
  update: UpdateFunction,
  model: Model,
  message: Extract<Message, { widget: string }>,
): Update {
  const screen = screenOf(model);
  const control = controlOf(screen, message.widget);
  const tool = screen.tools.find(({ id }) => id === message.widget);
  if (tool && message.kind === 'pressed')
    return tool.id === 'pause' ? handleIntent(update, model, 'pause', LEFT_KEYS) : update(model, tool.press);
  if (!control) return [model];
  const focused = { ...model, focus: control.id, isTyping: model.isTyping && control.id === screen.focus };
  switch (message.kind) {
    case 'focused':
      return control.id === screen.focus ? [model] : [focused, { kind: 'sound', sound: MENU_SOUNDS.move }];
    case 'pressed':
      return withSound(update, focused, pressMessageOf(control), MENU_SOUNDS.confirm);
    case 'picked': {
      const isChange = 'options' in control && message.index !== control.index;
      const pick = isChange ? control.options[message.index]?.pick : undefined;
      return withSound(update, focused, pick, MENU_SOUNDS.move);
    }
    case 'typed':
      return control.kind === 'field'
        ? update({ ...focused, isTyping: true }, typeInto(model, control.id, message.text))
        : [model];
  }
}
