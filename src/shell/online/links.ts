import { resolveSetup } from '../../engine/setup.ts';
import { definitionOf, isOnline } from '../../modes/mode-definition.ts';
import type { RoomView } from '../../net/messages.ts';
import { readCode } from '../../net/names.ts';
import type { LinkParameters } from '../driver-messages.ts';
import { modesOwning } from '../loading/needed-modes.ts';
import type { Message, Model } from '../model.ts';
import { forOnline } from './state.ts';

export function serverOf({ online, settings }: Model): string {
  return (online.linkedServer ?? settings.server).trim();
}

export function linkToRoom(model: Model, { mode, code }: Pick<RoomView, 'mode' | 'code'>): LinkParameters {
  const server = serverOf(model);
  return { mode, room: code, ...(server && { server }) };
}

/** The link's mode, rules and options are those of the room only if it has to be made. Throws an InputError. */
export function joinOfLink(model: Model, link: LinkParameters): Message {
  const { definitions } = model;
  const [usual = model.variant.mode] = modesOwning(model, 'room');
  const modes = definitions.map((definition) => definition.mode);
  const { mode, rules, difficulty, options } = resolveSetup(modes, { mode: usual, ...link }, '');
  const code = readCode(link.room);
  const join = { kind: 'joinRoom', watches: 'watch' in link, server: link.server ?? '' } as const;
  // A mode that has no rooms can make none, but the code may still be right.
  if (!isOnline(definitionOf(definitions, mode)))
    return forOnline({ ...join, mode: usual, destination: { to: 'existing', code } });
  const settings = { rules, difficulty, ...(options && { options }) };
  return forOnline({ ...join, mode, destination: { to: 'open', code, settings } });
}
