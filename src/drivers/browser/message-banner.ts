import { t } from '../../text/messages.ts';

const MAX_LINES = 8;

/** Plain DOM text over the page, for errors and loading messages that must show even if WebGL cannot draw. */
export class MessageBanner {
  private readonly element: HTMLElement;
  private readonly bySource = new Map<string, { readonly lines: readonly string[]; isClosed: boolean }>();
  private closeButton: HTMLElement | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Replaces the lines last shown for `source`. An empty list removes them. Lines that were closed stay so until they change. */
  show(source: string, lines: readonly string[]): void {
    if (this.bySource.get(source)?.lines.join('\n') === lines.join('\n')) return;
    this.bySource.set(source, { lines, isClosed: false });
    this.render();
  }

  /** Lets a click or Esc close the banner. Call once there is a game behind it. */
  allowClosing(): void {
    // Esc stands in for Tab and Enter, since the game takes Enter. index.html draws the cross.
    const button = Object.assign(document.createElement('button'), { tabIndex: -1 });
    button.addEventListener('click', () => this.close());
    // The menu keeps the focus.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== 'Escape' || this.element.hidden) return;
      event.stopImmediatePropagation();
      this.close();
    };
    addEventListener('keydown', onKey, { capture: true });
    this.closeButton = button;
    this.render();
  }

  private close(): void {
    for (const message of this.bySource.values()) message.isClosed = true;
    this.render();
  }

  private render(): void {
    const labels = { ariaLabel: t('page-banner.close'), title: t('page-banner.close-key') };
    if (this.closeButton) Object.assign(this.closeButton, labels);
    const all = [...this.bySource.values()].flatMap(({ lines, isClosed }) => (isClosed ? [] : lines));
    const more = all.length > MAX_LINES ? [t('page-banner.more', { count: all.length - MAX_LINES })] : [];
    this.element.textContent = [...all.slice(0, MAX_LINES), ...more].join('\n');
    if (this.closeButton) this.element.prepend(this.closeButton);
    this.element.hidden = all.length === 0;
  }
}
