import { InputError } from '../../core/input-error.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { onlineDefinitionOf } from '../../modes/mode-definition.ts';
import { readCode } from '../../net/names.ts';
import { t, translate } from '../../text/messages.ts';
import type { LinkParameters } from '../driver-messages.ts';
import type { Message, Model } from '../model.ts';
import { forOnline } from './state.ts';

export function serverOf({ online, settings }: Model): string {
  return (online.linkedServer ?? settings.server).trim();
}

export function linkToRoom(model: Model, code: string): LinkParameters {
  const server = serverOf(model);
  return { mode: onlineDefinitionOf(model.definitions).mode.id, room: code, ...(server && { server }) };
}

/** The link's rules and options are those of the room, if it has to be made. Throws an InputError. */
export function joinOfLink({ definitions }: Model, link: LinkParameters): Message {
  const { mode, info } = onlineDefinitionOf(definitions);
  const modes = definitions.map((definition) => definition.mode);
  const { mode: linked, seed: _seed, ...settings } = resolveSetup(modes, { mode: mode.id, ...link }, '');
  if (linked !== mode.id) throw new InputError(t('online-link-no-rooms', { mode: translate(info.title) }));
  const destination = { to: 'open', code: readCode(link.room), settings } as const;
  return forOnline({ kind: 'joinRoom', destination, watches: 'watch' in link, server: link.server ?? '' });
}
