import type { Model, Update } from '../model.ts';
import { type Controller, isPad } from './bindings.ts';
import {
  beginTour,
  catchPress,
  listen,
  resetBindings,
  stopListening,
  withDevices,
  withoutPad,
} from './rebinding.ts';
import { peopleIn } from './seats.ts';
import type { DeviceEvent } from './state.ts';

/** The marks that a mode sets as it teaches. */
const LESSON_MARK = /^[^/]+\/learnt\//;

export function updateDevices(model: Model, event: DeviceEvent): Update {
  const { devices, profile } = model;
  switch (event.kind) {
    case 'noted':
      return [withDevices(model, event.facts)];
    case 'pointed':
      if (devices.usesTouch === event.isTouch && !model.usesPad) return [model];
      return [withDevices({ ...model, usesPad: false }, { usesTouch: event.isTouch })];
    case 'plugged':
      return [
        withDevices(model, {
          padKinds: { ...devices.padKinds, [event.pad]: event.padKind },
          toured: devices.toured.filter((pad) => pad !== event.pad),
        }),
      ];
    case 'idlePadGone':
      return [withoutPad(model, event.pad)];
    case 'caught':
      return catchPress(model, event.code);
    case 'listen':
      return listen(model, { controller: devices.shown, intent: event.intent });
    case 'beginTour':
      return beginTour(model, devices.shown);
    case 'stopListening':
      return stopListening(model);
    case 'resetBindings':
      return resetBindings(model);
    case 'forgetLessons':
      return [
        { ...model, profile: { ...profile, marks: profile.marks.filter((mark) => !LESSON_MARK.test(mark)) } },
        { kind: 'save', name: 'profile' },
      ];
  }
}

export function hasLearnt({ profile }: Model): boolean {
  return profile.marks.some((mark) => LESSON_MARK.test(mark));
}

/** Has the prompts follow a press. */
export function noteUse(model: Model, controller: Controller, isTouch: boolean): Model {
  const { devices, game } = model;
  const usesPad = isPad(controller);
  const lastPad = usesPad ? controller : devices.lastPad;
  // A friend's pad must not take the controls from under a player's thumbs.
  const usesTouch = isTouch || (devices.usesTouch && usesPad && peopleIn(game?.seats ?? []).length > 1);
  if (usesPad === model.usesPad && usesTouch === devices.usesTouch && lastPad === devices.lastPad)
    return model;
  return withDevices({ ...model, usesPad }, { usesTouch, lastPad });
}
