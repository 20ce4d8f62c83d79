import { ANIMATIONS } from '../../scene/animation-ref.ts';
import type { Scene } from '../../scene/scene.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../../scene/sprite-list.ts';
import type { DriverMessage } from '../../shell/driver-messages.ts';
import type { Banner } from './banner.ts';
import type { PackedArt } from './packed-art.ts';
import { untilLoaded } from './retry.ts';

/** A wait shorter than this passes without a word. */
const QUIET_MS = 400;

/** Whether a message acts on what the player sees, and so must be dropped while he sees nothing new. */
export function isPress(message: DriverMessage): boolean {
  if (message.kind === 'control') return message.down;
  if (message.kind === 'pointer') return message.buttons !== 0;
  return message.kind === 'pressed' || message.kind === 'picked';
}

/** The modes whose art is wanted. */
export interface Demand {
  inPlay(): string | undefined;
  /** The one that is about to be played. */
  chosen(): string | undefined;
}

/** Holds the game, its clock and its picture for as long as art that they need is on its way. */
export class ArtGate {
  hasAdmittedGame = false;
  private readonly art: PackedArt;
  private readonly banner: Banner;
  private readonly demand: Demand;
  private isWaiting = false;
  private lastChosen: string | undefined;

  constructor(art: PackedArt, banner: Banner, demand: Demand) {
    this.art = art;
    this.banner = banner;
    this.demand = demand;
  }

  isShut(): boolean {
    const chosen = this.demand.chosen();
    // If this fails, it is tried again, and reported, when the art is needed.
    if (chosen && chosen !== this.lastChosen) this.art.load(chosen).catch(() => {});
    this.lastChosen = chosen;
    this.require(this.demand.inPlay());
    return this.isWaiting;
  }

  /** Whether all of the scene can be drawn. A menu too may show a mode's art, as a journal does. */
  admits(scene: Scene): boolean {
    const isInGame = this.demand.inPlay() !== undefined;
    // The world of a game in play holds only its own mode's art, and may hold thousands of sprites.
    if (!isInGame) this.requireLooks(scene.sprites);
    this.requireLooks(scene.overlay);
    if (this.isShut()) return false;
    this.hasAdmittedGame ||= isInGame;
    return true;
  }

  private requireLooks({ count, words }: SpriteList): void {
    if (this.art.awaited.size === 0) return;
    for (let index = 0; index < count; index++) {
      const { sheet } = ANIMATIONS[words[index * SPRITE_WORDS + Word.animationAndFlags] & 0xffff];
      this.require(this.art.awaited.get(sheet));
    }
  }

  private require(mode: string | undefined): void {
    if (mode && !this.isWaiting && this.art.lacks(mode)) this.waitFor(mode);
  }

  private async waitFor(mode: string): Promise<void> {
    this.isWaiting = true;
    const timer = setTimeout(() => this.banner.say('loading', ['Loading...']), QUIET_MS);
    await untilLoaded(this.banner, "this mode's art", () =>
      this.art.load(mode).finally(() => clearTimeout(timer)),
    );
    this.isWaiting = false;
  }
}
