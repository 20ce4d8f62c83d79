import type { GameEvent } from '../engine/events.ts';
import type { DistanceMap } from '../grid/distance-map.ts';

/** What a player means, whatever the key or button. */
export type Intent = 'up' | 'right' | 'down' | 'left' | 'action' | 'special' | 'back' | 'pause' | 'monitor';

/** One seat's controls, as they stand for the coming tick. */
export interface Controls {
  /** -1, 0 or 1. Of two opposite keys, the later wins; a tap shorter than a tick still counts for one. */
  readonly dx: number;
  readonly dy: number;
  wasPressed(intent: Intent): boolean;
}

export interface Frame {
  /** 0 while the game is paused. */
  elapsedMs: number;
  /** How far the frame lies past the last tick, in ticks. It passes 1 once the game is over. */
  lateTicks: number;
  shakes: boolean;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Summary {
  readonly headline: string;
  readonly reason: string;
  readonly figures: readonly Figure[];
  /** The view draws the result itself, as a podium does, so the shell adds only its buttons. */
  readonly isOnStage?: boolean;
  /** For how long the ending plays before any button can be pressed, if it needs longer than usual. */
  readonly holdMs?: number;
}

/** A mode's face: it turns controls into the input word, and the world into a scene. It never writes the world. */
export interface View {
  input(controls: Controls, seat: number): number;
  /** How many times faster than usual the game should run just now. */
  pace?(): number;
  beforeTick(): void;
  react(event: GameEvent): void;
  draw(frame: Frame): void;
  /** The field that its monsters follow, if it has one. */
  flowField?(): DistanceMap;
  /** What the HUD shows, in words, for screen readers. */
  status(): string;
  /** For the screen that ends a game. */
  summary(): Summary;
}
