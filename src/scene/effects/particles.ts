import { Pool } from '../../core/pool.ts';
import { createRandom, randomBelow } from '../../core/random.ts';
import type { AnimationRef } from '../animation-ref.ts';
import { Colour } from '../palette.ts';
import { Depth, type Scene } from '../scene.ts';

/** An animation that plays once and goes. With a `speed`, it is thrown, and falls to the ground. */
export interface ParticleStyle {
  readonly animation: AnimationRef;
  readonly lifeMs: number;
  /** The most pixels a second, along the ground and upward. */
  readonly speed?: number;
  readonly lift?: number;
  readonly ownLight?: number;
  readonly bloom?: number;
  /** Over everything, unless this says otherwise. */
  readonly depth?: number;
}

interface Particle {
  style: ParticleStyle | undefined;
  tint: number;
  ownLight: number;
  bloom: number;
  ageMs: number;
  x: number;
  y: number;
  height: number;
  speedX: number;
  speedY: number;
  speedUp: number;
}

const MOST_PARTICLES = 600;
const GRAVITY = 420;

/** Kept outside the world, with a random stream of their own: they can never change a game. */
export class Particles {
  private readonly random = createRandom('particles');
  private spareMs = 0;
  private readonly live = new Pool<Particle>(() => ({
    style: undefined,
    tint: 0,
    ownLight: 0,
    bloom: 0,
    ageMs: 0,
    x: 0,
    y: 0,
    height: 0,
    speedX: 0,
    speedY: 0,
    speedUp: 0,
  }));

  /** From 0 to 1, for anything else in a view that should vary. */
  roll(): number {
    return randomBelow(this.random, 1001) / 1000;
  }

  clear(): void {
    this.live.clear();
  }

  emit(style: ParticleStyle, x: number, y: number, count = 1, tint: number = Colour.none): void {
    for (let made = 0; made < count && this.live.count < MOST_PARTICLES; made++) {
      const angle = this.roll() * 2 * Math.PI;
      const speed = (style.speed ?? 0) * (0.35 + 0.65 * this.roll());
      const particle = this.live.add();
      particle.style = style;
      particle.tint = tint;
      particle.ownLight = style.ownLight ?? 0.4;
      particle.bloom = style.bloom ?? 0;
      particle.ageMs = 0;
      particle.x = x;
      particle.y = y;
      particle.height = 0;
      particle.speedX = Math.cos(angle) * speed;
      particle.speedY = Math.sin(angle) * speed;
      particle.speedUp = (style.lift ?? 0) * (0.5 + 0.5 * this.roll());
    }
  }

  draw(scene: Scene, elapsedMs: number): void {
    // Whole numbers pass through calls without being allocated. The fraction waits for the next frame.
    const wholeMs = Math.floor(this.spareMs + elapsedMs);
    this.spareMs += elapsedMs - wholeMs;
    for (let index = this.live.count - 1; index >= 0; index--) {
      const particle = this.live.items[index];
      const { style } = particle;
      fly(particle, wholeMs);
      if (!style || particle.ageMs >= style.lifeMs || (style.speed && scene.preferences.reducesMotion)) {
        this.live.remove(index);
        continue;
      }
      scene.sprites
        .add(
          style.animation,
          Math.round(particle.x) | 0,
          Math.round(particle.y - particle.height) | 0,
          style.depth ?? Depth.air,
          particle.ageMs,
        )
        .once()
        .tint(particle.tint)
        .glow(particle.ownLight, particle.bloom);
    }
  }
}

function fly(particle: Particle, elapsedMs: number): void {
  const seconds = elapsedMs / 1000;
  particle.ageMs += elapsedMs;
  const hasLanded = particle.height === 0 && particle.speedUp < 0;
  if (hasLanded) return;
  particle.x += particle.speedX * seconds;
  particle.y += particle.speedY * seconds;
  particle.height = Math.max(0, particle.height + particle.speedUp * seconds);
  particle.speedUp -= GRAVITY * seconds;
}
