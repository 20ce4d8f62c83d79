// What a mode with several seats offers its lobby, on one machine and in an online room.
import type { Content } from '../engine/content/content.ts';
import type { AnimationRef } from '../scene/animation-ref.ts';

export interface LobbySupport<R> {
  seatBadge(rules: R, seat: number, isColourSafe: boolean, content?: Content): SeatBadge;
  /** By seat: an option that each has for itself. All of them have the values of the first. */
  readonly seatOptions?: readonly string[];
  /** Without a seed, it may show several boards that could come up. */
  preview?(
    rules: R,
    seed: string | undefined,
    isColourSafe: boolean,
    content: Content | undefined,
  ): BoardPreview;
  readonly teams?: TeamsOption<R>;
  readonly switches?: SwitchesOption<R>;
}

/** How a seat is shown where players choose theirs. */
export interface SeatBadge {
  readonly label: string;
  /** The name of its team, if there are teams. */
  readonly team?: string;
  readonly colour: number;
  readonly picture: AnimationRef;
}

/** A small map. Its tiles are PREVIEW_TILE_PIXELS square. */
export interface BoardPreview {
  /** All that it shows, in words. */
  readonly description: string;
  /** Over a board that only may come up: a word or two that say so. Otherwise empty. */
  readonly caption: string;
  /** Shown in turn. They are of one size, and each symbol of their rows is in their `tiles`. */
  readonly boards: readonly {
    readonly rows: readonly string[];
    readonly tiles: Readonly<Record<string, AnimationRef>>;
  }[];
  /** Where each seat starts, in cells. A label is one character. */
  readonly starts: readonly {
    readonly x: number;
    readonly y: number;
    readonly label: string;
    readonly colour: number;
  }[];
}

export const PREVIEW_TILE_PIXELS = 5;

/** An option that puts each seat in a team. */
export interface TeamsOption<R> {
  readonly option: string;
  readonly most: number;
  /** By seat, the team's number from 0. Empty if there are no teams. */
  read(rules: R): readonly number[];
  /** The option's value for such a list. */
  write(teams: readonly number[]): string;
}

/** An option that turns each of several things on or off. Its page is also the key to them. */
export interface SwitchesOption<R> {
  readonly option: string;
  readonly title: string;
  read(rules: R): readonly SwitchItem[];
  /** The option's value that turns on just the items with these names. */
  write(rules: R, names: readonly string[]): string;
}

export interface SwitchItem {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly picture: AnimationRef;
  readonly isOn: boolean;
}
