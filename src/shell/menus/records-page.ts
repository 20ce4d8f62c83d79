import { dailySeed } from '../../engine/daily.ts';
import { DIFFICULTIES } from '../../engine/mode.ts';
import { difficultyName, infoOf, rulesName } from '../../modes/mode-info.ts';
import { formatExactTime, GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { formatNumber } from '../../text/format.ts';
import { findMessage, t, translate } from '../../text/messages.ts';
import { shortDay } from '../dates.ts';
import { divisionOf } from '../game/divisions.ts';
import { contestOf, partiesOf, partyName, partyOf } from '../game/parties.ts';
import type { Model } from '../model.ts';
import type { Choice, Widget } from '../screen.ts';
import { BEST_KEPT, bestScoresOf, type Contest, isSameContest, recordFor } from '../storage/records.ts';
import { difficultyOf } from '../storage/settings.ts';
import { backButton, HIGHLIGHT, type Rows, rulesInfoOf, text, variantId } from '../ui/widgets.ts';

// The five best of each contest: on a page of their own, and in short for the results.

interface Best {
  readonly figure: string;
  readonly day: string;
  /** It is the game that has just ended. */
  readonly isNew: boolean;
}

function bestOf(model: Model, contest: Contest, kind: 'score' | 'time'): Best[] {
  const { game, ending, records } = model;
  const entry = recordFor(records, contest);
  const newPlace =
    game && isSameContest(contestOf(model, game), contest) ? ending?.places?.[kind] : undefined;
  const listed =
    kind === 'time'
      ? entry.bestTimes.map(({ ms, day }) => ({ figure: formatExactTime(ms), day }))
      : bestScoresOf(entry).map(({ score, day }) => ({ figure: formatNumber(score), day }));
  return listed.map((best, place) => ({ ...best, isNew: place === newPlace }));
}

/** A figure and its date. The new one is marked by its words too, since a terminal may have no colour. */
function cellsOf(best: Best | undefined, dateOf: (day: string) => string): [Widget, Widget] {
  if (!best) return [text('-', LABEL), text('')];
  if (best.isNew) return [text(best.figure, HIGHLIGHT), text(t('records-new'), HIGHLIGHT)];
  return [text(best.figure), text(best.day && dateOf(best.day), LABEL)];
}

const PLACES = Array.from({ length: BEST_KEPT }, (_, place) => place);

/** The five best side by side, over their dates. Another year's date is only the year, so that five fit a phone. */
export function fiveBestRows(model: Model, contest: Contest, heading: Widget): Rows {
  const best = bestOf(model, contest, infoOf(model.modes, contest.mode).isRace ? 'time' : 'score');
  const dateOf = (day: string): string =>
    model.today.startsWith(day.slice(0, 4)) ? shortDay(day, model.today) : day.slice(0, 4);
  const columns = PLACES.map((place) => cellsOf(best[place], dateOf));
  return best.length === 0
    ? []
    : [[heading], columns.map(([figure]) => figure), columns.map(([, date]) => date)];
}

/** The records open on the game that is being played, or else on the one that Start would begin. */
export function contestAtHand(model: Model): Contest {
  const { game, variant, settings } = model;
  const { mode, rules, difficulty } = game?.setup ?? {
    ...variant,
    difficulty: difficultyOf(settings, variant.mode),
  };
  const party = game && partyOf(model, game);
  const options = game ? game.setup.options : model.options[variantId(variant)];
  const division = divisionOf(model, { mode, rules }, options);
  return { mode, rules, difficulty, ...(party && { party }), ...(division && { division }) };
}

/** A choice between contests, of which `shown` is the one on the page. */
function choice(
  id: string,
  label: string,
  contests: readonly (readonly [string, Contest])[],
  shown: number,
): Choice {
  return {
    kind: 'choice',
    id,
    label,
    options: contests.map(([name, recordsOf]) => ({
      label: name,
      pick: { kind: 'changeMenus', change: { recordsOf } },
    })),
    index: shown,
  };
}

function contestChoices(model: Model): Choice[] {
  const { modes, recordsOf: shown } = model;
  const info = infoOf(modes, shown.mode);
  const { rulesets } = info;
  return [
    choice(
      'mode',
      t('records-mode'),
      modes.map(({ id, title, rulesets: [{ rules }] }) => [
        translate(title),
        { mode: id, rules, difficulty: shown.difficulty },
      ]),
      modes.indexOf(info),
    ),
    choice(
      'rules',
      t('rules'),
      rulesets.map(({ rules }) => [
        rulesName(info, rules),
        { mode: shown.mode, rules, difficulty: shown.difficulty },
      ]),
      rulesets.indexOf(rulesInfoOf(model, shown)),
    ),
    choice(
      'difficulty',
      t('difficulty'),
      DIFFICULTIES.map((difficulty) => [difficultyName(info, difficulty), { ...shown, difficulty }]),
      DIFFICULTIES.indexOf(shown.difficulty),
    ),
  ];
}

/** Nothing, for rules that have no parties. */
function partyChoices(model: Model): Choice[] {
  const { recordsOf: shown } = model;
  const contests = [undefined, ...partiesOf(model, shown)].map(
    (party) => [partyName(party), { ...shown, party }] as const,
  );
  const index = contests.findIndex(([, contest]) => isSameContest(contest, shown));
  return contests.length > 1
    ? [{ ...choice('party', partyName(shown.party), contests, index), isStepper: true }]
    : [];
}

/** A stepper for each option that has records of its own. */
function divisionChoices(model: Model): Choice[] {
  const { recordsOf: shown } = model;
  const { optionNames } = infoOf(model.modes, shown.mode);
  return Object.entries(rulesInfoOf(model, shown).recordOptions ?? {}).map(([name, listed]) => {
    const key = optionNames?.[name] ?? name;
    const chosen = shown.division?.[name] ?? listed[0];
    // A pack may have values that the game does not.
    const values = [...new Set([...listed, chosen])];
    const contests = values.map((value): [string, Contest] => [
      t('labelled-value', { label: translate(key), value: findMessage(`${key}.${value}`) ?? value }),
      { ...shown, division: divisionOf(model, shown, { ...shown.division, [name]: value }) },
    ]);
    const index = values.indexOf(chosen);
    return { ...choice(name, contests[index][0], contests, index), isStepper: true };
  });
}

export function records(model: Model): Rows {
  const { recordsOf: contest, today } = model;
  const kinds = infoOf(model.modes, contest.mode).isRace ? (['time'] as const) : (['score', 'time'] as const);
  const lists = kinds.map((kind) => bestOf(model, contest, kind));
  const headings = kinds.flatMap((kind) => [
    kind === 'score' ? t('figure-score') : t('records-fastest'),
    t('records-date'),
  ]);
  const { played, won } = recordFor(model.records, contest);
  const [daily] = bestOf(model, { ...contest, seed: dailySeed(today) }, kinds[0]);
  const steppers = [...partyChoices(model), ...divisionChoices(model)];

  return [
    [text(t('button-records'), GOLD_HEADING)],
    ...contestChoices(model).map((widget) => [widget]),
    ...(steppers.length > 0 ? [steppers] : []),
    ['', ...headings].map((heading) => text(heading, LABEL)),
    ...PLACES.map((place) => [
      text(`${place + 1}.`, LABEL),
      ...lists.flatMap((list) => cellsOf(list[place], (day) => shortDay(day, today))),
    ]),
    [
      text(
        daily
          ? t('records-tally.daily', { won, played, best: daily.figure })
          : t('records-tally', { won, played }),
      ),
    ],
    [text(t(contest.party ? 'records-party-terms' : 'records-terms'), LABEL)],
    [backButton(model)],
  ];
}
