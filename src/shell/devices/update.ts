import type { Model, Update } from '../model.ts';
import { type Controller, isPad } from './bindings.ts';
import {
  awaitInput,
  beginPadSetup,
  capturePress,
  resetBindings,
  stopRebinding,
  withDevices,
  withoutPad,
} from './rebinding.ts';
import { humansIn } from './seats.ts';
import type { DeviceEvent } from './state.ts';

/** The profile marks that record a tutorial's progress. */
const TUTORIAL_MARK = /^[^/]+\/learnt\//;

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
          setupOffered: devices.setupOffered.filter((pad) => pad !== event.pad),
        }),
      ];
    case 'idlePadGone':
      return [withoutPad(model, event.pad)];
    case 'captured':
      return capturePress(model, event.code);
    case 'listen':
      return awaitInput(model, { controller: devices.shown, intent: event.intent });
    case 'beginPadSetup':
      return beginPadSetup(model, devices.shown);
    case 'stopRebinding':
      return stopRebinding(model);
    case 'resetBindings':
      return resetBindings(model);
    case 'resetTutorials':
      return [
        {
          ...model,
          profile: { ...profile, marks: profile.marks.filter((mark) => !TUTORIAL_MARK.test(mark)) },
        },
        { kind: 'save', name: 'profile' },
      ];
  }
}

export function hasTutorialProgress({ profile }: Model): boolean {
  return profile.marks.some((mark) => TUTORIAL_MARK.test(mark));
}

/** Records which device was pressed last, so that prompts show its buttons. */
export function trackActiveDevice(model: Model, controller: Controller, isTouch: boolean): Model {
  const { devices, game } = model;
  const usesPad = isPad(controller);
  const lastPad = usesPad ? controller : devices.lastPad;
  // A second player's pad must not hide the touch controls that the first is using.
  const usesTouch = isTouch || (devices.usesTouch && usesPad && humansIn(game?.seats ?? []).length > 1);
  if (usesPad === model.usesPad && usesTouch === devices.usesTouch && lastPad === devices.lastPad)
    return model;
  return withDevices({ ...model, usesPad }, { usesTouch, lastPad });
}
