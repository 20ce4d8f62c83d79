import { NO_INPUT } from '../../../engine/mode.ts';
import { Phase } from '../sim/components.ts';
import { DEFUSE, LEAVE } from '../sim/input.ts';
import type { DescentWorld } from '../sim/world.ts';
import { FloorBot } from './floor-bot.ts';
import { ticksToPlunge } from './plunger.ts';
import type { DigCounts } from './route-follower.ts';
import { chooseShopOrder } from './shopping.ts';
import type { Skills } from './skills.ts';

/** Between its orders in the shop, so that they can be followed. */
const SHOP_TICKS = 45;

/** Plays a whole run of the expedition rules. It starts each floor knowing nothing of it. */
export class ExpeditionBot {
  readonly digCounts: DigCounts = { deductions: 0, guesses: 0 };
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly skills: Skills;
  private floorBot: FloorBot | undefined;
  private shopTicks = 0;
  /** What it may still spend in this shop. */
  private budget: number | undefined;

  constructor(world: DescentWorld, miner: number, skills: Skills) {
    this.world = world;
    this.miner = miner;
    this.skills = skills;
  }

  input(): number {
    const { world, miner, skills } = this;
    if (world.state.phase === Phase.story || world.state.phase === Phase.ending) return LEAVE;
    if (world.state.phase === Phase.shop) {
      this.floorBot = undefined;
      return this.shop();
    }
    this.budget = undefined;
    if (this.floorBot?.isLair !== world.state.isLair)
      this.floorBot = new FloorBot(world, miner, skills, this.digCounts);
    const plunges = ticksToPlunge(world, miner) === 1 && !world.entities.has(miner, world.components.Down);
    return this.floorBot.input() | (plunges ? DEFUSE : 0);
  }

  /** It spends only its own share of the purse, unless it is on its last heart. */
  private shop(): number {
    const { world, miner } = this;
    this.budget ??= Math.floor(world.state.purse / world.rules.seats);
    if (++this.shopTicks % SHOP_TICKS !== 0 || world.entities.has(miner, world.components.Ready))
      return NO_INPUT;
    const { order, price } = chooseShopOrder(world, miner, this.skills, this.budget);
    this.budget -= price;
    return order;
  }
}
