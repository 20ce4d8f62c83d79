const MAX_LINES = 8;

/** Plain DOM text over the page, for errors and loading messages that must show even if WebGL cannot draw. */
export class MessageBanner {
  private readonly element: HTMLElement;
  private readonly bySource = new Map<string, readonly string[]>();

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Replaces the lines last shown for `source`. An empty list removes them. */
  show(source: string, lines: readonly string[]): void {
    this.bySource.set(source, lines);
    const all = [...this.bySource.values()].flat();
    const more = all.length > MAX_LINES ? [`...and ${all.length - MAX_LINES} more`] : [];
    this.element.textContent = [...all.slice(0, MAX_LINES), ...more].join('\n');
    this.element.hidden = all.length === 0;
  }
}
