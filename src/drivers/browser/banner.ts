const MOST_LINES = 8;

/** Plain text over the page, for what must be readable when the game's own drawing cannot be trusted. */
export class Banner {
  private readonly element: HTMLElement;
  private readonly bySource = new Map<string, readonly string[]>();

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Replaces what `source` said before. No lines withdraws it. */
  say(source: string, lines: readonly string[]): void {
    this.bySource.set(source, lines);
    const all = [...this.bySource.values()].flat();
    const more = all.length > MOST_LINES ? [`...and ${all.length - MOST_LINES} more`] : [];
    this.element.textContent = [...all.slice(0, MOST_LINES), ...more].join('\n');
    this.element.hidden = all.length === 0;
  }
}
