import { outfitOf } from '../devices/device-config.ts';
import type { Model, Page } from '../model.ts';
import { isControl, type Screen } from '../screen.ts';
import { controls } from './controls.ts';
import { door } from './door.ts';
import { ended, paused, playing, toolButtons } from './in-game.ts';
import { endedOnline, pausedOnline, playingOnline } from './in-match.ts';
import { journal } from './journal.ts';
import { replays, saveAs, saves } from './library.ts';
import { farewell, records, title } from './menus.ts';
import { replay, replayExport } from './replay.ts';
import { room } from './room.ts';
import { display, settings } from './settings.ts';
import { start } from './start.ts';
import { currentDefinition, type Rows } from './widgets.ts';

const PAGES: Readonly<Record<Page, (model: Model) => Rows>> = {
  title,
  start,
  online: door,
  room,
  playing,
  paused,
  ending: () => [],
  ended,
  settings,
  display,
  controls,
  records,
  journal,
  saves,
  saveAs,
  replays,
  replay,
  replayExport,
  clip: () => [],
  farewell,
};

const ONLINE_PAGES: typeof PAGES = {
  ...PAGES,
  playing: playingOnline,
  paused: pausedOnline,
  ended: endedOnline,
};

export function hasMenu({ page, widgets }: Model): boolean {
  return page === 'playing' && widgets.menu !== undefined;
}

function layoutOf(model: Model): Screen['layout'] {
  const { page, ending, widgets } = model;
  if (page === 'playing') return widgets.menu ? 'dialog' : widgets.prompt ? 'banner' : 'footer';
  if (page === 'replay') return model.library.playback?.showsControls ? 'banner' : 'footer';
  const leavesSceneClear =
    page === 'clip' ||
    page === 'title' ||
    page === 'ending' ||
    (page === 'paused' && currentDefinition(model).pausesOnStage) ||
    (page === 'ended' && ending?.summary.isOnStage);
  return leavesSceneClear ? 'footer' : 'dialog';
}

/** The shell's view: what the model looks like. */
export function screenOf(model: Model): Screen {
  const { page, notice } = model;
  const rows = (model.game?.isOnline ? ONLINE_PAGES : PAGES)[page](model);
  const ids = rows
    .flat()
    .filter(isControl)
    .map(({ id }) => id);
  return {
    name: page,
    layout: layoutOf(model),
    rows,
    tools: page === 'playing' || page === 'ending' ? toolButtons(model) : [],
    focus: ids.includes(model.focus) ? model.focus : (ids[0] ?? ''),
    notice: page === 'clip' ? '' : notice,
    status: model.game ? model.status : '',
    outfit: outfitOf(model),
  };
}
