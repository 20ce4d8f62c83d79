import { definitionOf } from '../../modes/mode-definition.ts';
import type { Model, Update } from '../model.ts';
import { mergeProfiles } from '../storage/profile.ts';
import { mergeRecords } from '../storage/records.ts';
import { forLibrary, type Library, type LibraryMessage, type Playback } from './state.ts';

export const EMPTY_LIBRARY: Library = { entries: [], leaf: 0, doomed: '', slotName: '' };

function withLibrary(model: Model, change: Partial<Library>): Model {
  return { ...model, library: { ...model.library, ...change } };
}

function withPlayback(model: Model, change: Partial<Playback>): Model {
  const { playback } = model.library;
  return playback ? withLibrary(model, { playback: { ...playback, ...change } }) : model;
}

/** A race whose board has been studied with the clock stopped is only practice. */
function afterPeeking(model: Model): Model {
  const { game, definitions, ending } = model;
  return game && !ending && definitionOf(definitions, game.setup.mode).isRace
    ? { ...model, game: { ...game, isPractice: true } }
    : model;
}

export function updateLibrary(model: Model, message: LibraryMessage): Update {
  switch (message.kind) {
    case 'arrangeLibrary':
      return [withLibrary(model, message.change)];
    case 'arrangePlayback':
      return [withPlayback(model, message.change)];
    case 'replayOpened':
      return [{ ...withLibrary(model, { playback: message.playback }), page: 'replay', focus: 'play' }];
    case 'backupRead': {
      const { settings, records, profile } = message.backup;
      const merged = {
        settings,
        records: mergeRecords(model.records, records),
        profile: mergeProfiles(model.profile, profile),
      };
      return [
        { ...model, ...merged },
        ...(['settings', 'records', 'profile'] as const).map((name) => ({ kind: 'save' as const, name })),
      ];
    }
    case 'watchReplay':
    case 'exportEverything':
      return [afterPeeking(model), forLibrary(message)];
    case 'saveSlot':
      return [{ ...afterPeeking(model), page: 'paused', focus: '', isTyping: false }, forLibrary(message)];
    case 'deleteEntry':
      if (model.library.doomed !== message.key) return [withLibrary(model, { doomed: message.key })];
      return [withLibrary(model, { doomed: '' }), forLibrary(message)];
    case 'seekReplay':
      return [message.plays ? withPlayback(model, { direction: 1 }) : model, forLibrary(message)];
    case 'stepReplay':
      return [withPlayback(model, { direction: 0 }), forLibrary(message)];
    case 'startClip':
      return [{ ...withPlayback(model, { direction: 1 }), page: 'clip', notice: '' }, forLibrary(message)];
    case 'stopClip':
      return [
        { ...withPlayback(model, { direction: 0 }), page: 'replay', focus: 'play' },
        forLibrary(message),
      ];
    case 'dropReplay': {
      const page = !model.game ? 'replays' : model.ending ? 'ended' : 'paused';
      return [{ ...withLibrary(model, { playback: undefined }), page, focus: 'replay' }, forLibrary(message)];
    }
    default:
      return [model, forLibrary(message)];
  }
}
