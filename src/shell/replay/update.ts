import { t } from '../../text/messages.ts';
import { askBeforeUnranking, exposeBoard, isRankedRace } from '../game/ranking.ts';
import { hasGhosts } from '../ghosts/buttons.ts';
import type { Model, Update } from '../model.ts';
import type { MenuLocation } from '../ui/page.ts';
import { answer, ask } from '../ui/question.ts';
import { forReplay, type Playback, type ReplayMessage } from './state.ts';

function withPlayback(model: Model, change: Partial<Playback>): Model {
  return model.playback ? { ...model, playback: { ...model.playback, ...change } } : model;
}

function placeAfterReplay({ playback, game, ending }: Model): MenuLocation {
  if (playback?.openedFrom) return playback.openedFrom;
  return { page: !game ? 'replays' : ending ? 'ended' : 'paused', focus: 'replay' };
}

export function updateReplay(model: Model, message: ReplayMessage): Update {
  switch (message.kind) {
    case 'replayOpened': {
      const openedFrom = model.page === 'replays' ? { page: model.page, focus: model.focus } : undefined;
      const opened: Model = {
        ...model,
        playback: { ...message.playback, openedFrom, canBeRaced: hasGhosts(model, message.setup.mode) },
        page: 'replay',
        focus: 'play',
      };
      // The open game's own replay shows nothing until that has begun, and by then it has asked.
      return message.isOfOpenGame ? [opened] : exposeBoard(opened, message.setup);
    }
    case 'changePlayback':
      return [withPlayback(model, message.change)];
    case 'askToTakeOver':
      return ask(withPlayback(model, { direction: 0 }), {
        title: t('button-take-over.question'),
        lines: [
          ...(model.online.room ? [t('online-take-over', { code: model.online.room.code })] : []),
          t('unranked.takenOver'),
        ],
        answers: [answer('take-over', forReplay({ kind: 'takeOver' }))],
      });
    case 'askToRace': {
      const [paused, race] = [withPlayback(model, { direction: 0 }), forReplay({ kind: 'race' })];
      if (!model.online.room) return [paused, race];
      const lines = [t('online-take-over', { code: model.online.room.code })];
      return ask(paused, { title: t('button-race'), lines, answers: [answer('race', race)] });
    }
    case 'watchGame':
      if (isRankedRace(model)) return askBeforeUnranking(model, 'watch-the-replay', forReplay(message));
      return [model, forReplay(message)];
    case 'seek':
      return [message.plays ? withPlayback(model, { direction: 1 }) : model, forReplay(message)];
    case 'step':
      return [withPlayback(model, { direction: 0 }), forReplay(message)];
    case 'startClip':
      return [{ ...withPlayback(model, { direction: 1 }), page: 'clip', notice: '' }, forReplay(message)];
    case 'stopClip':
      return [
        { ...withPlayback(model, { direction: 0 }), page: 'replay', focus: 'play' },
        forReplay(message),
      ];
    case 'closeReplay':
      return [{ ...model, ...placeAfterReplay(model), playback: undefined }, forReplay(message)];
    default:
      return [model, forReplay(message)];
  }
}
