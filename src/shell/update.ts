// The shell's one transition. It is pure: all that it wants done, it returns as commands. This file only routes each
// message to the feature that owns it.

import { markedFormat } from '../engine/files/file-kinds.ts';
import type { LazyMode, ModeDefinition } from '../modes/mode-definition.ts';
import { t } from '../text/messages.ts';
import { removePad } from './devices/pads.ts';
import { ONE_HUMAN } from './devices/seats.ts';
import { NO_DEVICES } from './devices/state.ts';
import { updateDevices } from './devices/update.ts';
import { gameOfFile } from './game/new-games.ts';
import { modesOfFile } from './game/opened-files.ts';
import { NO_GAME } from './game/state.ts';
import { pause, updateGame } from './game/update.ts';
import { missingModes } from './loading/needed-modes.ts';
import { packRequest } from './menus/packs.ts';
import { contestAtHand } from './menus/records-page.ts';
import { andThen, type Message, type Model, type Update } from './model.ts';
import { OFFLINE } from './online/state.ts';
import { updateOnline } from './online/update.ts';
import { updateReplay } from './replay/update.ts';
import { NO_SAVES } from './saves/state.ts';
import { arriveAtPage, updateSaves } from './saves/update.ts';
import { NEW_PLAYER } from './storage/player-data.ts';
import { withFlag } from './storage/profile.ts';
import { handleJump, handlePress, handleWidget } from './ui/input.ts';
import { notify } from './ui/notice.ts';
import { ask, closeQuestion } from './ui/question.ts';

export function firstModel(sources: readonly (ModeDefinition | LazyMode)[], today: string): Model {
  const modes = sources.map(({ info }) => info);
  const variant = { mode: modes[0].id, rules: modes[0].rulesets[0].rules };
  return {
    ...NO_GAME,
    ...NEW_PLAYER,
    modes,
    definitions: sources.filter((source) => 'mode' in source),
    today,
    page: 'title',
    focus: '',
    variant,
    lastRules: {},
    typedSeed: '',
    options: {},
    seats: ONE_HUMAN,
    isTyping: false,
    recordsOf: { ...variant, difficulty: NEW_PLAYER.settings.difficulty },
    recordsFrom: 'title',
    journalSection: 0,
    journalPage: 0,
    notice: '',
    language: 'en',
    linkLanguage: undefined,
    isNews: false,
    saves: NO_SAVES,
    packs: {},
    online: OFFLINE,
    usesPad: false,
    pads: [],
    devices: NO_DEVICES,
    keyCaps: {},
  };
}

export function update(model: Model, message: Message): Update {
  const updated = route(model, message);
  return updated[0].page === model.page ? updated : andThen(updated, arriveAtPage);
}

/** If one of these modes is not loaded yet, the update that loads it and then sends the message again. */
function loadFirst(
  model: Model,
  needed: readonly (string | undefined)[],
  reply: Message,
): Update | undefined {
  const ids = missingModes(model, needed);
  return ids.length > 0 ? [model, { kind: 'loadModes', ids, reply }] : undefined;
}

function route(model: Model, message: Message): Update {
  switch (message.kind) {
    case 'intent':
      return handlePress(route, model, message);
    case 'jump':
      return handleJump(route, model, message.jump);
    case 'focused':
    case 'pressed':
    case 'picked':
    case 'typed':
      return handleWidget(route, model, message);
    case 'game':
      return updateGame(model, message.inner);
    case 'saves':
      return updateSaves(model, message.inner);
    case 'replay':
      return updateReplay(model, message.inner);
    case 'online':
      return updateOnline(model, message.inner);
    case 'device':
      return updateDevices(model, message.event);
    case 'ask':
      return ask(model, message.question);
    case 'answer':
      return message.messages.reduce<Update>(
        (soFar, next) => andThen(soFar, (answered) => route(answered, next)),
        [closeQuestion(model)],
      );
    case 'notify':
      return notify(model, message.notice, message.isNews);
    case 'interrupted':
      return model.page === 'clip' ? updateReplay(model, { kind: 'stopClip' }) : pause(model);
    case 'unplugged':
      return pause(removePad(model, message.pad), t('notice-unplugged'));
    case 'fileOpened':
      if (model.online.isInRoom) return notify(model, t('notice-file-in-room'));
      // A file dropped by mistake must not take the player out of a game.
      if (model.page === 'playing') return pause(model, t('notice-file-in-game'), true);
      if (model.packs.canSwitch && markedFormat(message.bytes) === 'pack')
        return [model, packRequest({ kind: 'open', name: message.name, bytes: message.bytes })];
      return (
        loadFirst(model, modesOfFile(model, message.name, message.bytes), message) ??
        route(model, gameOfFile(model, message.name, message.bytes))
      );
    case 'open': {
      const opened = { ...model, page: message.page, focus: message.focus ?? '', isTyping: false };
      return [
        message.page === 'records'
          ? { ...opened, recordsOf: contestAtHand(model), recordsFrom: model.page }
          : opened,
      ];
    }
    case 'chooseVariant': {
      const { variant } = message;
      const lastRules = { ...model.lastRules, [model.variant.mode]: model.variant.rules };
      if (model.page === 'start') return [{ ...model, variant }];
      return (
        loadFirst(model, [variant.mode], message) ?? [
          { ...model, variant, lastRules, page: 'start', focus: '', typedSeed: '' },
        ]
      );
    }
    case 'changeMenus':
      return [{ ...model, ...message.change }];
    case 'changeSettings':
      return [
        {
          ...model,
          settings: { ...model.settings, ...message.change },
          options: message.options ?? model.options,
          linkLanguage: message.change.language ? undefined : model.linkLanguage,
        },
        { kind: 'save', name: 'settings' },
      ];
    case 'flagSet':
      return [
        { ...model, profile: withFlag(model.profile, message.name, message.isSet) },
        { kind: 'save', name: 'profile' },
      ];
    case 'loaded':
      return [{ ...model, ...message.stored }];
    case 'languageLinked':
      return [{ ...model, linkLanguage: message.language }];
    case 'languageChanged':
      // News would linger in the old language. A warning is worth keeping even so.
      return [{ ...model, language: message.language, notice: model.isNews ? '' : model.notice }];
    case 'modeLoaded': {
      const loaded = [message.definition, ...model.definitions];
      const definitions = model.modes.flatMap(({ id }) => loaded.find(({ info }) => info.id === id) ?? []);
      return [{ ...model, definitions }];
    }
    case 'packsChanged':
      return [{ ...model, packs: message.packs }];
    case 'keyCaps':
      return [{ ...model, keyCaps: { ...model.keyCaps, ...message.caps } }];
    case 'askForFile':
    case 'openWorkshop':
    case 'packRequest':
    case 'openLink':
    case 'followLink':
    case 'shareLink':
      return [model, message];
  }
}
