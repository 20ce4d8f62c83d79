import { dailySeed } from '../../engine/daily.ts';
import { DIFFICULTIES } from '../../engine/mode.ts';
import type { ModeInfo } from '../../modes/mode-info.ts';
import { formatExactTime, formatTime, GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import type { Message, Model } from '../model.ts';
import { continueButtons } from '../saves/pages.ts';
import { forSaves } from '../saves/state.ts';
import type { Choice, Widget } from '../screen.ts';
import { type RecordEntry, recordFor } from '../storage/records.ts';
import { backButton, button, capitalised, compact, open, type Rows, text } from '../ui/widgets.ts';

// The title, and the pages that it leads to other than a game's.

const BENCH = { bench: '' };

function quit({ saves }: Model): Message {
  if (!saves.trouble) return open('farewell');
  const question = {
    title: 'Quit without saving?',
    lines: [`Your latest play could not be saved: ${saves.trouble.cause}`],
    answers: [
      { label: 'Export all', messages: [forSaves({ kind: 'exportEverything' })] },
      { label: 'Quit', messages: [open('farewell')] },
    ],
  };
  return { kind: 'ask', question };
}

export function title(model: Model): Rows {
  const cards = model.modes.map(
    ({ id, title, titleStyle, blurb, picture, rulesets: [{ rules }] }): Widget => ({
      kind: 'card',
      id,
      label: title,
      style: titleStyle,
      blurb,
      picture,
      press: {
        kind: 'chooseVariant',
        variant:
          id === model.variant.mode ? model.variant : { mode: id, rules: model.lastRules[id] ?? rules },
      },
    }),
  );
  return [
    ...continueButtons(model).map((primary) => [primary]),
    cards,
    [
      button('Saves', open('saves')),
      button('Replays', open('replays')),
      button('Records', open('records')),
      button('Workshop', { kind: 'openWorkshop' }),
      { ...button('Bench', { kind: 'followLink', parameters: BENCH }), link: BENCH },
      button('Settings', open('settings')),
      button('Quit', quit(model)),
    ].map((wide) => compact(wide)),
  ];
}

function recordRow(
  model: Model,
  { id, title, titleStyle, rulesets, isRace }: ModeInfo,
  rules: string,
): Widget[] {
  const contest = { mode: id, rules, difficulty: model.recordsOf };
  const bestOf = ({ played, bestScore, bestTimes }: RecordEntry): string => {
    if (!isRace) return played > 0 ? String(bestScore) : '-';
    return bestTimes.length > 0 ? formatExactTime(bestTimes[0].ms) : '-';
  };
  const entry = recordFor(model.records, contest);
  const daily = recordFor(model.records, { ...contest, seed: dailySeed(model.today) });
  const fastest = entry.bestTimes.length > 0 ? formatTime(entry.bestTimes[0].ms / 1000) : '-';
  const cells = [
    rules,
    bestOf(entry),
    entry.played > 0 ? `${entry.won} of ${entry.played}` : '-',
    fastest,
    bestOf(daily),
  ];
  return [text(rules === rulesets[0].rules ? title : '', titleStyle), ...cells.map((cell) => text(cell))];
}

export function records(model: Model): Rows {
  const difficulty: Choice = {
    kind: 'choice',
    id: 'difficulty',
    label: 'Difficulty',
    options: DIFFICULTIES.map((recordsOf) => ({
      label: capitalised(recordsOf),
      pick: { kind: 'changeMenus', change: { recordsOf } },
    })),
    index: DIFFICULTIES.indexOf(model.recordsOf),
  };
  return [
    [text('Records', GOLD_HEADING), difficulty],
    ['', 'Rules', 'Best', 'Won', 'Fastest', 'Daily'].map((heading) => text(heading, LABEL)),
    ...model.modes.flatMap((info) => info.rulesets.map(({ rules }) => recordRow(model, info, rules))),
    [text('')],
    [text('Games count when you play alone and unaided, with the usual options.', LABEL)],
    [backButton(model)],
  ];
}

export function farewell(model: Model): Rows {
  return [
    [text('Thanks for playing', GOLD_HEADING)],
    [text('The lamps are out. You can close this page.')],
    [backButton(model, 'Back to the title')],
  ];
}
