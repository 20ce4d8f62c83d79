import { formatTime, GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import { readLabel } from '../../text/stored-labels.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice } from '../screen.ts';
import {
  backButton,
  button,
  compact,
  HIGHLIGHT,
  labelledButton,
  open,
  type Rows,
  text,
} from '../ui/widgets.ts';
import { forReplay, type Playback, SPEEDS } from './state.ts';

// The replay viewer's controls.

const TIMELINE_STOPS = 200;
/** A jump lands this long before its moment, so that what led to it is seen. */
const LEAD_MS = 1500;
const NAMED_FOR_MS = 4000;
const SPEED_NAMES: Readonly<Partial<Record<number, string>>> = { 0.25: '1/4', 0.5: '1/2' };

function stopAt(ms: number, lengthMs: number): number {
  return lengthMs > 0 ? Math.round((ms / lengthMs) * TIMELINE_STOPS) : 0;
}

/** Differs between two times only if the screen would. */
export function shownTime(ms: number, lengthMs: number): number {
  return Math.floor(ms / 1000) + stopAt(ms, lengthMs);
}

const change = (changed: Partial<Playback>): Message =>
  forReplay({ kind: 'changePlayback', change: changed });
const seek = (ms: number): Message => forReplay({ kind: 'seek', ms });

function timeline({ lengthMs, atMs, moments }: Playback): Choice {
  const options = Array.from({ length: TIMELINE_STOPS + 1 }, (_, stop) => {
    const ms = (stop / TIMELINE_STOPS) * lengthMs;
    return { label: formatTime(ms / 1000), pick: seek(ms) };
  });
  const marks = moments.map(({ ms, kind }) => ({ index: stopAt(ms, lengthMs), kind }));
  return {
    kind: 'timeline',
    id: 'timeline',
    label: t('replay-control.timeline'),
    options,
    index: stopAt(atMs, lengthMs),
    marks,
  };
}

function named(id: string, label: string, press: Message, widest = label): Button {
  return compact(labelledButton(id, label, press), widest);
}

function widestPlayLabel(): string {
  const [play, pause] = [t('replay-control.play'), t('hint-pause')];
  return play.length > pause.length ? play : pause;
}

/** Goes from all the seats to each in turn. */
function followButtons({ followable, followed }: Playback): Button[] {
  if (!followable) return [];
  const next = (followed ?? -1) + 1;
  const all = t('replay-follow.all');
  const label = followed === undefined ? all : t('replay-follow', { number: followed + 1 });
  return [named('follow', label, change({ followed: next < followable ? next : undefined }), all)];
}

export function replay(model: Model): Rows {
  const { playback } = model;
  if (!playback?.showsControls) return [];
  const { atMs, lengthMs, moments, direction, speed, title } = playback;
  const near = moments.findLast(({ ms }) => ms - LEAD_MS <= atMs + 1 && atMs < ms + NAMED_FOR_MS);
  const before = moments.findLast(({ ms }) => ms < atMs)?.ms ?? 0;
  const after = moments.find(({ ms }) => ms - LEAD_MS > atMs + 1000)?.ms ?? lengthMs + LEAD_MS;
  const speedName = SPEED_NAMES[SPEEDS[speed]] ?? SPEEDS[speed];
  const position = t('replay-position', { at: formatTime(atMs / 1000), length: formatTime(lengthMs / 1000) });
  const play =
    direction === 0 && atMs >= lengthMs
      ? forReplay({ kind: 'seek', ms: 0, plays: true })
      : change({ direction: direction === 0 ? 1 : 0 });
  return [
    [text(`${position} - ${near ? readLabel(near.label) : title}`, HIGHLIGHT)],
    [timeline(playback)],
    [
      named('last event', t('replay-control.last-event'), seek(before - LEAD_MS)),
      named('reverse', t('replay-control.reverse'), change({ direction: direction < 0 ? 0 : -1 })),
      named('step back', t('replay-control.step-back'), forReplay({ kind: 'step', steps: -1 })),
      named('play', t(direction === 0 ? 'replay-control.play' : 'hint-pause'), play, widestPlayLabel()),
      named('step', t('replay-control.step'), forReplay({ kind: 'step', steps: 1 })),
      named('next event', t('replay-control.next-event'), seek(after - LEAD_MS)),
    ],
    [
      named('slower', t('replay-control.slower'), change({ speed: Math.max(0, speed - 1) })),
      named('speed', `${speedName}x`, change({ speed: SPEEDS.indexOf(1) }), '1/4x'),
      named('faster', t('replay-control.faster'), change({ speed: Math.min(SPEEDS.length - 1, speed + 1) })),
      ...followButtons(playback),
      named('take over', t('button-take-over'), forReplay({ kind: 'askToTakeOver' })),
      ...(playback.canBeRaced ? [compact(button('race', forReplay({ kind: 'askToRace' })))] : []),
      named('export', t('replay-control.export'), open('replayExport')),
      compact(backButton(model)),
    ],
  ];
}

export function replayExport(model: Model): Rows {
  return [
    [text(t('replay-control.export'), GOLD_HEADING)],
    [button('replay-file', forReplay({ kind: 'exportFile' }))],
    [button('screenshot', forReplay({ kind: 'takeScreenshot' }))],
    [button('video-clip', forReplay({ kind: 'startClip' }))],
    [text(t('clip-help'), LABEL)],
    [backButton(model)],
  ];
}
