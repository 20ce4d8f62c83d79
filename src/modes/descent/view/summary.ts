import { isNarrow } from '../../../scene/preferences.ts';
import { formatTime } from '../../../scene/text/text.ts';
import type { Summary } from '../../../scene/view.ts';
import { Progress } from '../../../systems/run-state.ts';
import { formatList } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { biomeOf } from '../sim/mechanics/depth.ts';
import { signsOf } from '../sim/mechanics/hatch-signs.ts';
import { ranksOf } from '../sim/mechanics/modifiers.ts';
import { ownsRelic } from '../sim/mechanics/relic-effects.ts';
import { figuresOf, type ScoreSource } from '../sim/mechanics/score.ts';
import { allMiners } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import { describeGuardian } from './guardians/guardian-bar.ts';
import { ENDING_MS, hasWonTheRun } from './hud/ending.ts';
import { announceMood } from './reactions/moods.ts';
import { describeMood, rankTitle, signTitle } from './route-words.ts';
import { type DescentViewContext, isParty, nameOf } from './view-context.ts';
import { describeCause, titleOf } from './words.ts';

const ITEMS_PER_LINE = { wide: 3, narrow: 2 };

const SCORE_MESSAGES = {
  gemScore: 'descent-score.gems',
  defusalScore: 'descent-score.defusals',
  chainScore: 'descent-score.chains',
  killScore: 'descent-score.kills',
  timeScore: 'descent-score.time',
  heartScore: 'descent-score.hearts',
} as const satisfies Record<ScoreSource, string>;

function inLines(items: readonly string[], perLine: number): string[][] {
  return Array.from({ length: Math.ceil(items.length / perLine) }, (_, line) =>
    items.slice(line * perLine, (line + 1) * perLine),
  );
}

function victory(over: 'run' | 'campaign' | 'floor' | 'cave'): Pick<Summary, 'headline' | 'reason'> {
  return { headline: t(`descent-won-${over}`), reason: t(`descent-won-${over}.reason`) };
}

export function announceFloor(context: DescentViewContext): void {
  const { world, captions, biome } = context;
  const { state, rules } = world;
  if (!rules.isExpedition || state.isLair || state.phase === Phase.story) return;
  const { depth, lastDepth: floors, quota } = state;
  announceMood(context);
  captions.announce(
    () => titleOf('biome', biomeOf(world, depth)),
    biome.title,
    () => t('descent-floor-began', { depth, floors, quota }),
  );
}

export function describeStatus(world: DescentWorld, miner: number): string {
  const { Health, Inventory } = world.components;
  const { gemsLeft, depth } = world.state;
  const hearts = t('descent-status.hearts', { count: Health.hearts[miner] });
  const gems = t('descent-status.gems-left', { count: gemsLeft });
  if (!world.rules.isExpedition) return t('descent-status.classic', { hearts, goal: gems });
  const bombs = t('descent-status.bombs', { count: Inventory.bombs[miner] });
  const goal = gemsLeft === 0 ? t('descent-status.hatch-open') : (describeGuardian(world) ?? gems);
  return t('descent-status', { depth, hearts, bombs, goal });
}

/** For screen readers: the floor's mood, and the signs of two open hatches. */
export function describeRoute(world: DescentWorld): string[] {
  const { mood, gemsLeft, chosenHatch } = world.state;
  const signs = signsOf(world).filter(({ cell }) => gemsLeft === 0 && (!chosenHatch || chosenHatch === cell));
  return [...(mood ? [describeMood(world, mood).title] : []), ...signs.map((sign) => signTitle(world, sign))];
}

/** Nothing, for a full run with no rank. */
function termsOfRun(world: DescentWorld): string[] {
  const rank = ranksOf(world).length;
  const terms = [
    ...(world.rules.isShort ? [t('descent-short-run')] : []),
    ...(rank > 0 ? [rankTitle(world.tables, rank)] : []),
  ];
  return terms.length > 0 ? [terms.join('  -  ')] : [];
}

function defusalsByMiner(context: DescentViewContext): string[] {
  const { world } = context;
  const shares = allMiners(world).map((miner) =>
    t('labelled-value', {
      label: nameOf(context, miner),
      value: String(world.components.Miner.defusals[miner]),
    }),
  );
  return isParty(world) ? [t('descent-party.defused-by', { shares: formatList(shares) })] : [];
}

/** Those that any of the miners owns. */
function belongingsOf({ world, looks }: DescentViewContext): Summary['belongings'] {
  const { relics } = world.tables;
  const rows = [...relics.keys()].filter((row) =>
    allMiners(world).some((miner) => ownsRelic(world, miner, row)),
  );
  if (rows.length === 0) return undefined;
  return {
    icons: rows.map((row) => looks.relics[row].icon),
    description: t('descent-relics-held', {
      relics: formatList(rows.map((row) => titleOf('relic', relics[row]))),
    }),
  };
}

/** `unlocked` names what this run has earned, and `race` tells how it went against a ghost. */
export function summarise(context: DescentViewContext, unlocked: readonly string[], race?: string): Summary {
  const { world, lastFallen, scene } = context;
  const run = figuresOf(world);
  const isWon = world.state.progress === Progress.won;
  const gems = { label: t('descent-figure.gems'), value: String(run.gems) };
  const time = { label: t('descent-figure.time'), value: formatTime(run.seconds) };
  const loss = {
    headline: t('descent-lost'),
    reason: describeCause(world, world.components.Miner.hurtBy[lastFallen]),
  };
  if (!world.rules.isExpedition)
    return {
      ...(isWon ? victory('cave') : loss),
      figures: [gems, time],
      details: race ? [race] : undefined,
    };

  const perLine = ITEMS_PER_LINE[isNarrow(scene) ? 'narrow' : 'wide'];
  const sources = run.scoreBySource
    .filter(({ points }) => points > 0)
    .map(({ field, points }) => t(SCORE_MESSAGES[field], { points }));
  return {
    ...(isWon ? victory(world.campaign ? 'campaign' : 'floor') : loss),
    figures: [
      { label: t('descent-hud.depth'), value: String(run.depth) },
      gems,
      { label: t('descent-figure.defused'), value: String(run.defusals) },
      // A blast that sets off no other is counted as 1, but is no chain.
      {
        label: t('descent-figure.chain'),
        value: run.longestChain > 1 ? String(run.longestChain) : t('descent-figure.no-chain'),
      },
      time,
    ],
    belongings: belongingsOf(context),
    details: [
      ...inLines(sources, perLine)
        .map((line) => line.join('  +  '))
        .map((sum, index) => (index > 0 ? `+  ${sum}` : t('descent-score', { sum }))),
      ...defusalsByMiner(context),
      ...(race ? [race] : []),
      ...termsOfRun(world),
    ],
    news: inLines(unlocked, perLine).map((line) => t('descent-reward.listed', { rewards: formatList(line) })),
    timeMs: (world.state.playTicks * 1000) / world.rules.ticksPerSecond,
    ...(hasWonTheRun(world) && { ...victory('run'), holdMs: ENDING_MS }),
  };
}
