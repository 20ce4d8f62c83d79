import type { Advice, Widgets } from '../../../scene/view.ts';
import { currentCatalogue, t } from '../../../text/messages.ts';
import { Phase } from '../sim/components.ts';
import { POWERS, powerOf } from '../sim/mechanics/powers.ts';
import { POWER_ANIMATIONS } from './animations.ts';
import type { Ghost } from './ghost/ghost.ts';
import { isReady, shopMenu } from './hud/shop.ts';
import { isReading, isStoryDue, storyMenu } from './hud/story.ts';
import type { Tutorial } from './hud/tutorial.ts';
import { LANTERN } from './party/lanterns.ts';
import type { PartyShop } from './party/party-shop.ts';
import { adviceFor } from './party/words.ts';
import { type DescentViewContext, isLantern } from './view-context.ts';
import { titleOf } from './words.ts';

/** The miner climbs down for this long before the shop opens, so that a key pressed on the way buys nothing. */
export const CLIMB_MS = 800;

/** Several people's powers differ, so their controls keep the usual names. */
function controlsOf({ world, miner, followed }: DescentViewContext): Widgets['controls'] {
  if (followed.length > 1) return undefined;
  if (isLantern(world, miner))
    return {
      action: { label: t('descent-party-keys.bell'), picture: LANTERN.bell },
      special: { label: t('descent-party-keys.mark'), picture: LANTERN.mark },
    };
  const power = powerOf(world, miner);
  return { power: { label: titleOf('power', power), picture: POWER_ANIMATIONS[POWERS.indexOf(power)] } };
}

/** What the view shows through the shell: the shop's dialog, a story, a lesson or advice. */
export class ShellWidgets {
  current: Widgets;
  /** In a race. The shop tells the lead over it. */
  ghost: Ghost | undefined;
  private readonly context: DescentViewContext;
  private readonly isHuman: boolean;
  private readonly tutorial: Tutorial | undefined;
  private readonly partyShop: PartyShop | undefined;
  private catalogue = currentCatalogue();
  private wasLantern = false;

  constructor(
    context: DescentViewContext,
    isHuman: boolean,
    tutorial: Tutorial | undefined,
    partyShop: PartyShop | undefined,
  ) {
    this.context = context;
    this.isHuman = isHuman;
    this.tutorial = tutorial;
    this.partyShop = partyShop;
    this.current = { controls: controlsOf(context) };
  }

  /** One person at a screen shops in a dialog, also in a party, until he is ready to leave. */
  get shopsInDialog(): boolean {
    const { world, miner, followed } = this.context;
    return (
      this.isHuman && world.state.phase === Phase.shop && followed.length === 1 && !isReady(world, miner)
    );
  }

  /** Call after each event, which may have changed a price or the purse. */
  refreshShop(): void {
    const { world, miner } = this.context;
    if (this.current.menu && world.state.phase === Phase.shop)
      this.current = { ...this.current, menu: shopMenu(world, miner, this.ghost?.figure()) };
  }

  /** Returns the same object for as long as nothing has changed. */
  update(): Widgets {
    const { context, tutorial } = this;
    const { world, miner } = context;
    const hasFallen = isLantern(world, miner);
    // The widgets hold words, so a new language makes them all again.
    if (this.catalogue !== currentCatalogue() || this.wasLantern !== hasFallen) {
      this.catalogue = currentCatalogue();
      this.wasLantern = hasFallen;
      this.current = { controls: controlsOf(context) };
      tutorial?.refreshPrompt();
    }
    const { current } = this;
    const hasMenu = isReading(world)
      ? this.isHuman && isStoryDue(context) && !isReady(world, miner)
      : this.shopsInDialog && context.timeMs - context.endedAtMs >= CLIMB_MS;
    // A lair has its own line of advice, and no room for a lesson.
    const prompt =
      world.state.phase === Phase.floor && !hasFallen && !world.state.isLair ? tutorial?.prompt : undefined;
    const advice = this.advice();
    if (hasMenu !== (current.menu !== undefined) || prompt !== current.prompt || advice !== current.advice) {
      const menu = !hasMenu
        ? undefined
        : isReading(world)
          ? storyMenu(context)
          : shopMenu(world, miner, this.ghost?.figure());
      this.current = { menu, prompt, advice, controls: current.controls };
    }
    return this.current;
  }

  private advice(): Advice | undefined {
    const { partyShop, current } = this;
    if (!partyShop || !this.isHuman) return undefined;
    const advice = adviceFor(this.context, partyShop.isOpen && !this.shopsInDialog);
    return JSON.stringify(advice) === JSON.stringify(current.advice) ? current.advice : advice;
  }
}
