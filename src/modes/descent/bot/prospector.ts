import { NO_INPUT } from '../../../engine/mode.ts';
import { Phase } from '../sim/components.ts';
import type { DescentWorld } from '../sim/world.ts';
import { Explorer } from './explorer.ts';
import { shopOrder } from './shopping.ts';
import type { Skills } from './skills.ts';
import type { Tally } from './stepper.ts';

/** Between its orders in the shop, so that they can be followed. */
const SHOP_TICKS = 45;

/** Plays a whole run of the expedition rules. It starts each floor knowing nothing of it. */
export class Prospector {
  readonly tally: Tally = { deductions: 0, guesses: 0 };
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly skills: Skills;
  private explorer: Explorer | undefined;
  private shopTicks = 0;

  constructor(world: DescentWorld, miner: number, skills: Skills) {
    this.world = world;
    this.miner = miner;
    this.skills = skills;
  }

  input(): number {
    const { world, miner, skills } = this;
    if (world.state.phase === Phase.shop) {
      this.explorer = undefined;
      return ++this.shopTicks % SHOP_TICKS === 0 ? shopOrder(world, miner, skills) : NO_INPUT;
    }
    if (world.entities.has(miner, world.components.Down)) return NO_INPUT;
    this.explorer ??= new Explorer(world, miner, skills, this.tally);
    return this.explorer.input();
  }
}
