import type { Moment } from '../../../engine/replay/chapter.ts';
import { formatTime } from '../../../scene/text/text.ts';
import type { Summary } from '../../../scene/view.ts';
import { Progress } from '../../../systems/run-state.ts';
import { formatList, formatNumber } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { readLabel } from '../../../text/stored-labels.ts';
import { MOMENTS } from '../sim/moments.ts';
import type { HeistWorld } from '../sim/world.ts';
import { endingOf } from './ending.ts';
import { featLore, featsOf } from './feats.ts';
import { campaignEndingOf } from './hud/story.ts';
import { floorName } from './words.ts';

function tallyOf(moves: number, moments: readonly Moment[]): string {
  const [seen, alarm, hurt, treasure, key, rescue, lost] = [
    'seen',
    'alarm',
    'hurt',
    'treasure',
    'key',
    'rescue',
    'lost',
  ].map((kind) => moments.filter((moment) => moment.kind === kind).length);
  // The hoard has a chest's mark on a replay's timeline.
  const hoard = moments.filter(({ label }) => label === MOMENTS.hoardTaken.label()).length;
  const items = [
    t('heist-timeline.moves', { count: moves }),
    seen > 0 ? t('heist-timeline.seen', { count: seen }) : t('heist-timeline.unseen'),
    alarm > 0 && t('heist-timeline.alarm'),
    hurt > 0 && t('heist-timeline.hurt', { count: hurt }),
    treasure > hoard && t('heist-timeline.treasure', { count: treasure - hoard }),
    hoard > 0 && t('heist-timeline.hoard'),
    key > 0 && t('heist-timeline.key'),
    rescue > 0 && t('heist-timeline.rescue'),
    lost > 0 && t('heist-timeline.lost'),
  ];
  return formatList(
    items.filter((item) => item !== false),
    'commas',
  );
}

/** The timeline of the run, with one line for each floor. A move is any input, even a refused one. */
function timelineOf(world: HeistWorld, moments: readonly Moment[]): string[] {
  const floors = [{ name: floorName(world, world.rules.firstDepth), tick: 0, moments: [] as Moment[] }];
  for (const moment of moments) {
    if (moment.kind === 'floor')
      floors.push({ name: readLabel(moment.label), tick: moment.tick, moments: [] });
    else floors[floors.length - 1].moments.push(moment);
  }
  return floors.map(({ name, tick, moments }, index) => {
    const moves = (floors[index + 1]?.tick ?? world.state.tick) - tick;
    return t('heist-timeline', { floor: name, tally: tallyOf(moves, moments) });
  });
}

export function summarise(world: HeistWorld, clockMs: number, moments: readonly Moment[]): Summary {
  const { progress, turns, timesSeen, floorsGhosted } = world.state;
  const isWon = progress === Progress.won;
  const { headline, remark, reason } = endingOf(world);
  const feats = featsOf(world).map((feat) => featLore(feat).title);
  return {
    headline,
    reason: isWon ? (campaignEndingOf(world) ?? reason) : `${reason} ${remark}`,
    figures: [
      { label: t('heist-figure.turns'), value: formatNumber(turns) },
      { label: t('heist-figure.seen'), value: formatNumber(timesSeen) },
      { label: t('heist-figure.ghosted'), value: formatNumber(floorsGhosted) },
      { label: t('heist-figure.time'), value: formatTime(clockMs / 1000) },
    ],
    details: timelineOf(world, moments),
    news: feats.length > 0 ? [t('heist-feats', { feats: formatList(feats, 'commas') })] : [],
  };
}
