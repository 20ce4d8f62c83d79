// How Arena's files of earlier versions are brought up to date.

import type { Migrations } from '../../../engine/files/migrations.ts';
import type { StoredWorld } from '../../../engine/files/stored-world.ts';
import type { Moment } from '../../../engine/replay/chapter.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import { Curse, Phase, Power } from './components.ts';
import { type ArenaRules, teamOf } from './rules.ts';

/** In version 1, a fighter's id followed from his seat. */
const fighterIdOf = (seat: number): number => seat + 1;

/** The bits of version 1's `Kit.powers`, lowest first. */
const POWER_BITS = [Power.kick, Power.throw, Power.remote, Power.pierce, Power.shield, Power.row];

/** Version 1's `Fighter.life` became the components Invulnerable, Dying and Out. */
function migrateFighter(world: StoredWorld, rules: ArenaRules, seat: number): void {
  const fighter = fighterIdOf(seat);
  const field = (name: string): number => world.column(name)[fighter];
  world.add(fighter, 'Player', { seat });
  world.add(fighter, 'Fighter', { team: teamOf(rules, seat) });
  world.add(fighter, 'Loadout', {
    bombs: field('Fighter.bombs'),
    range: field('Fighter.range'),
    speedSteps: field('Kit.speedSteps'),
  });
  const life = world.rowName('Fighter.life', fighter);
  if (life === 'invulnerable') world.add(fighter, 'Invulnerable', { ticks: field('Fighter.lifeTicks') });
  if (life === 'dying') world.add(fighter, 'Dying', { ticks: field('Fighter.lifeTicks') });
  if (life === 'dead')
    world.add(fighter, 'Out', { downedBy: rules.isClassic ? 0 : field('Fighter.downedBy') });
  if (!rules.isClassic) splitKit(world, fighter);
}

function splitKit(world: StoredWorld, fighter: number): void {
  const field = (name: string): number => world.column(`Kit.${name}`)[fighter];
  world.add(fighter, 'Teleport', { lastCell: field('lastCell') });
  world.add(fighter, 'CurseCooldown', { ticks: field('tagTicks') });
  if (field('curse') !== Curse.none)
    world.add(fighter, 'Cursed', { kind: field('curse'), ticks: field('curseTicks') });
  for (const [bit, power] of POWER_BITS.entries())
    if (field('powers') & (1 << bit)) world.add(fighter, power);
  world.remove(fighter, 'Kit');
}

function splitBomb(world: StoredWorld, bomb: number): void {
  const field = (name: string): number => world.column(`Bomb.${name}`)[bomb];
  if (field('speed') > 0) world.add(bomb, 'Slide', { direction: field('direction'), speed: field('speed') });
  if (field('isRemote')) world.add(bomb, 'Remote');
  if (world.has(bomb, 'Aloft')) world.add(bomb, 'Thrown', { cellsToFly: field('cellsToFly') });
  world.remove(bomb, 'Bomb');
}

/** The first and last tick of a round's fight, and by seat the tick at which each fighter went out. */
interface Fight {
  readonly first: number;
  last: number;
  readonly outAt: number[];
}

function fightsOf(world: StoredWorld, rules: ArenaRules, moments: readonly Moment[]): Fight[] {
  const fightAfter = (roundStart: number): Fight => ({
    // A countdown also takes the tick in which it reads 0.
    first: rules.isClassic ? 1 : roundStart + rules.countdownTicks + 2,
    last: world.value('state.tick'),
    outAt: Array(rules.seats).fill(Infinity),
  });
  const fights = [fightAfter(0)];
  for (const { tick, kind, label } of moments) {
    const fight = fights[fights.length - 1];
    if (kind === 'round') {
      fight.last = tick - Math.max(1, rules.intervalTicks);
      fights.push(fightAfter(tick));
    } else {
      // In version 1, the label of a knock-out is "Player 3 is down".
      const seat = Number(label.split(' ')[1]) - 1;
      if (!rules.isClassic) fight.outAt[seat] = tick;
      else if (world.column('Fighter.lives')[fighterIdOf(seat)] === 0)
        fight.outAt[seat] = tick + rules.dyingTicks;
    }
  }
  if (!rules.isClassic && world.value('state.phase') > Phase.fight)
    fights[fights.length - 1].last -= world.value('state.phaseTicks') - 1;
  return fights;
}

/** Version 1 did not count survival, but its recording marks every round and every knock-out. */
function addSurvival(world: StoredWorld, rules: ArenaRules, moments: readonly Moment[]): void {
  const survivalTicks = world.addColumn('Scorecard.survivalTicks');
  for (const { first, last, outAt } of fightsOf(world, rules, moments)) {
    for (let seat = 0; seat < rules.seats; seat++) {
      const teamOutAt = Math.max(...outAt.filter((_, other) => teamOf(rules, other) === teamOf(rules, seat)));
      survivalTicks[fighterIdOf(seat)] += Math.max(0, Math.min(last + 1, teamOutAt) - first);
    }
  }
}

export const MIGRATIONS: Migrations<ArenaRules> = {
  2: {
    header({ setup }) {
      // Version 1 had no rim, and an option that is not stored is on.
      if (setup.rules === 'party') setup.rim = 'off';
    },
    world(world, rules, moments) {
      migrateSharedToVersion2(world, fighterIdOf);
      world.renameComponent('Order', 'Steering');
      world.renameComponent('Standing', 'Scorecard');
      for (let seat = 0; seat < rules.seats; seat++) migrateFighter(world, rules, seat);
      for (const bomb of world.entitiesWith('Bomb')) splitBomb(world, bomb);
      addSurvival(world, rules, moments);
    },
  },
};
