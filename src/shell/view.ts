import { deviceConfigOf } from './devices/configure.ts';
import { controls } from './devices/controls-page.ts';
import { ended, endingChoices, paused, playing, toolButtons } from './game/pages.ts';
import type { Lobby } from './lobby/lobby.ts';
import { localLobby, start } from './lobby/page.ts';
import { switchesPage } from './lobby/switches-page.ts';
import { teamsPage } from './lobby/teams-page.ts';
import { journal } from './menus/journal-page.ts';
import { records } from './menus/records-page.ts';
import { display, settings } from './menus/settings-pages.ts';
import { farewell, title } from './menus/title-page.ts';
import type { Model } from './model.ts';
import { joinPage } from './online/join-page.ts';
import { roomUi } from './online/room-ui-slot.ts';
import { replay, replayExport } from './replay/pages.ts';
import { replaysPage, saveAsPage, savesPage } from './saves/pages.ts';
import { isControl, type Screen } from './screen.ts';
import type { Page } from './ui/page.ts';
import { questionPage } from './ui/question.ts';
import { currentDefinition, hasMenu, type Rows } from './ui/widgets.ts';

function openLobby(model: Model): Lobby {
  return model.online.room ? roomUi().roomLobby(model, model.online.room) : localLobby(model);
}

const PAGES: Readonly<Record<Page, (model: Model) => Rows>> = {
  title,
  start,
  online: joinPage,
  room: (model) => roomUi().room(model),
  invite: (model) => roomUi().invitePage(model),
  teams: (model) => teamsPage(model, openLobby(model)),
  switches: (model) => switchesPage(model, openLobby(model)),
  playing,
  paused,
  ending: endingChoices,
  ended,
  settings,
  display,
  controls,
  records,
  journal,
  confirm: questionPage,
  saves: savesPage,
  saveAs: saveAsPage,
  replays: replaysPage,
  replay,
  replayExport,
  clip: () => [],
  farewell,
};

const ONLINE_PAGES: typeof PAGES = {
  ...PAGES,
  playing: (model) => roomUi().playingOnline(model),
  paused: (model) => roomUi().pausedOnline(model),
  ended: (model) => roomUi().endedOnline(model),
};

/** Where the focus starts on a page with no primary button, if not on its first control. */
const USUAL_FOCUS: Partial<Record<Page, (model: Model) => string>> = {
  title: ({ variant }) => variant.mode,
  start: () => 'start',
  paused: () => 'resume',
};

function layoutOf(model: Model): Screen['layout'] {
  const { page, ending, widgets } = model;
  if (page === 'playing')
    return widgets.menu ? 'dialog' : widgets.prompt || widgets.advice?.text ? 'banner' : 'footer';
  if (page === 'replay') return model.playback?.showsControls ? 'banner' : 'footer';
  const leavesSceneClear =
    page === 'clip' ||
    page === 'title' ||
    page === 'ending' ||
    (page === 'paused' && currentDefinition(model).presentation?.drawsPauseScreen) ||
    (page === 'ended' && ending?.summary.isDrawnByView);
  return leavesSceneClear ? 'footer' : 'dialog';
}

/** The shell's view: what the model looks like. */
export function screenOf(model: Model): Screen {
  const { page, notice } = model;
  const rows = model.language ? (model.game?.isOnline ? ONLINE_PAGES : PAGES)[page](model) : [];
  const widgets = rows.flat().filter(isControl);
  const focused =
    widgets.find(({ id }) => id === model.focus) ??
    widgets.find((widget) => widget.kind === 'button' && widget.isPrimary) ??
    widgets.find(({ id }) => id === USUAL_FOCUS[page]?.(model)) ??
    widgets.at(0);
  return {
    name: page,
    stage: [page, model.game?.id, hasMenu(model), model.question?.title].join(),
    layout: layoutOf(model),
    rows,
    tools: page === 'playing' || page === 'ending' ? toolButtons(model) : [],
    focus: focused?.id ?? '',
    notice: page === 'clip' ? '' : notice,
    isNews: model.isNews,
    // The status is that of the open game, which a replay hides.
    status: model.game && !model.playback ? model.status : '',
    deviceConfig: deviceConfigOf(model),
  };
}
