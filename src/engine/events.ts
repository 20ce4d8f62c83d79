import { Pool } from '../core/pool.ts';

export interface GameEvent<Kind extends string = string> {
  kind: Kind;
  entity: number;
  cell: number;
  /** What this means is told where the kind is declared. */
  detail: number;
}

/** How a system reports what happened, instead of drawing it or playing a sound. */
export interface EventSink<Kind extends string> {
  emit(kind: Kind, entity: number, cell: number, detail?: number): void;
}

/** The events of one tick. They are output only: no system reads them. */
export class Events<Kind extends string = string> extends Pool<GameEvent<Kind>> implements EventSink<Kind> {
  constructor() {
    super(() => ({ kind: '' as Kind, entity: 0, cell: 0, detail: 0 }));
  }

  emit(kind: Kind, entity: number, cell: number, detail = 0): void {
    const event = this.add();
    event.kind = kind;
    event.entity = entity;
    event.cell = cell;
    event.detail = detail;
  }
}
