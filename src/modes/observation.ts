// What the observations of all modes share. The package ships these types, so this file imports nothing.

/** A cell, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export type Direction = 'up' | 'right' | 'down' | 'left';

/** Something that moves smoothly. `x` and `y` are the cell that its middle is in. */
export interface Body extends Point {
  /** How far it is from the centre of that cell, from -0.5 to 0.5. */
  offsetX: number;
  offsetY: number;
}

export interface BaseObservation {
  seat: number;
  tick: number;
  isOver: boolean;
  width: number;
  height: number;
}
