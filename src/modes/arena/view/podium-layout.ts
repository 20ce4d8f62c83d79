// Decides where each team stands at the end of a match, in the view's pixels. Each has a step as high as its place
// earns, so tied teams stand level, and a card under it. What does not fit across the view goes in a second row.

import { clamp } from '../../../core/numbers.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import { NO_TEAM } from '../sim/components.ts';
import { type RankedTeam, rankTeams } from '../sim/ranking.ts';
import type { ArenaWorld } from '../sim/world.ts';

export const MEDALS = 3;
export const FIGHTER_HEIGHT = 42;
const MARGIN = 4;
/** A step's width: for its first fighter, and for each team-mate. */
const WIDTH = { least: 44, most: 76, leastPitch: 24, mostPitch: 42 };
/** The lowest step, and how much each better place adds. */
const STEP = { height: 16, leastRise: 3, mostRise: 12 };
/** A team's card also names its members. */
const CARD_HEIGHT = { alone: 45, team: 63 };
/** The headline, and over a fighter, a crown or a cloud. */
const HEAD_HEIGHT = 42;
const HAT_HEIGHT = 12;
/** Kept free for the shell's buttons, and a line of news over them. */
const FOOTER_HEIGHT = { wide: 44, narrow: 84 };

export interface Spot extends RankedTeam {
  /** From 0 for gold. It is MEDALS for the other places, and for everyone after a draw. */
  readonly medal: number;
  /** The middle of the step's foot. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly stepHeight: number;
  /** Between the members of the team. */
  readonly pitch: number;
}

export interface PodiumLayout {
  readonly fittedTo: ViewSize;
  /** Of the headline. */
  readonly top: number;
  readonly cardHeight: number;
  /** Best first. */
  readonly spots: readonly Spot[];
}

interface ViewSize {
  readonly width: number;
  readonly height: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const leastWidthOf = ({ seats }: RankedTeam): number => WIDTH.least + (seats.length - 1) * WIDTH.leastPitch;
const mostWidthOf = ({ seats }: RankedTeam): number => WIDTH.most + (seats.length - 1) * WIDTH.mostPitch;

/** Only an upright view has the height for a second row. The medals keep the first to themselves if they fit it. */
function breakIntoRows(teams: readonly RankedTeam[], view: ViewSize): (readonly RankedTeam[])[] {
  const fits = (row: readonly RankedTeam[]): boolean => sum(row.map(leastWidthOf)) <= view.width - 2 * MARGIN;
  if (fits(teams) || view.height < view.width) return [teams];
  const medallists = teams.filter(({ place }) => place <= MEDALS).length;
  const splitAt = (count: number) => [teams.slice(0, count), teams.slice(count)];
  const splits = [medallists, ...teams.keys()].map(splitAt);
  return splits.find((rows) => rows.every(fits)) ?? splitAt(teams.length >> 1);
}

/** The best in the middle, and the others to left and right in turn. */
function fromTheMiddle<Item>(items: readonly Item[]): Item[] {
  return [
    ...items.filter((_, index) => index % 2 === 1).reverse(),
    ...items.filter((_, index) => index % 2 === 0),
  ];
}

export function layOutPodium(world: ArenaWorld, view: ViewSize): PodiumLayout {
  const rows = breakIntoRows(rankTeams(world), view);
  const medalOf = ({ place }: RankedTeam): number =>
    world.state.winner === NO_TEAM ? MEDALS : Math.min(place - 1, MEDALS);
  const cardHeight = world.rules.teams > 0 ? CARD_HEIGHT.team : CARD_HEIGHT.alone;

  const rises = sum(rows.map(([best]) => MEDALS - medalOf(best)));
  const spare =
    view.height -
    FOOTER_HEIGHT[isNarrow(view) ? 'narrow' : 'wide'] -
    HEAD_HEIGHT -
    rows.length * (HAT_HEIGHT + FIGHTER_HEIGHT + STEP.height + cardHeight);
  const rise = clamp(Math.floor(spare / (rises || 1)), STEP.leastRise, STEP.mostRise);
  const stepHeightOf = (team: RankedTeam): number => STEP.height + rise * (MEDALS - medalOf(team));
  const top = Math.max(0, (spare - rises * rise) >> 1);

  const spots: Spot[] = [];
  let y = top + HEAD_HEIGHT;
  for (const row of rows) {
    y += HAT_HEIGHT + FIGHTER_HEIGHT + stepHeightOf(row[0]);
    const [least, most] = [sum(row.map(leastWidthOf)), sum(row.map(mostWidthOf))];
    const roominess = Math.min(1, (view.width - 2 * MARGIN - least) / (most - least));
    const widthOf = (team: RankedTeam): number =>
      2 * Math.floor((leastWidthOf(team) + roominess * (mostWidthOf(team) - leastWidthOf(team))) / 2);
    let left = (view.width - sum(row.map(widthOf))) >> 1;
    for (const team of medalOf(row[0]) === 0 ? fromTheMiddle(row) : row) {
      const width = widthOf(team);
      const pitch = Math.min(
        WIDTH.mostPitch,
        Math.floor((width - WIDTH.least) / (team.seats.length - 1 || 1)),
      );
      spots.push({
        ...team,
        medal: medalOf(team),
        x: left + width / 2,
        y,
        width,
        stepHeight: stepHeightOf(team),
        pitch,
      });
      left += width;
    }
    y += cardHeight;
  }
  spots.sort((a, b) => a.place - b.place);
  return { fittedTo: { width: view.width, height: view.height }, top, cardHeight, spots };
}
