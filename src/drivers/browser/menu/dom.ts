import { clamp } from '../../../core/numbers.ts';
import type { DriverMessage } from '../../../shell/driver-messages.ts';
import { type Control, isControl, seatMarkText, steppedIndex, type Widget } from '../../../shell/screen.ts';
import { formatList } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { linkTo } from '../links.ts';
import { type Layout, type PlacedTool, type PlacedWidget, type Rectangle, valueBox } from './layout.ts';
import { Scroller } from './scroller.ts';
import { timelineIndexAt } from './timeline.ts';

function textOf(widget: Exclude<Widget, Control>): string {
  if (widget.kind === 'text' || widget.kind === 'paragraph') return widget.text;
  if (widget.kind === 'portrait' || widget.kind === 'gap') return '';
  if (widget.kind === 'preview' || widget.kind === 'qrCode' || widget.kind === 'icons')
    return widget.description;
  if (widget.kind === 'figure') return t('labelled-value', { label: widget.label, value: widget.value });
  if (widget.caps.length === 0) return widget.label;
  const keys = widget.caps.map((group) => group.join(' '));
  return t('labelled-value', { label: widget.label, value: formatList(keys, 'or') });
}

function tagFor(widget: Widget): string {
  if (!isControl(widget)) return 'p';
  if (widget.kind === 'field') return 'input';
  if ('options' in widget) return 'div';
  return widget.kind === 'button' && widget.link ? 'a' : 'button';
}

/** Transparent elements over the drawn menu, which give it a pointer, Tab, text entry and screen readers. */
export class MenuDom {
  /** The id of the tool under the mouse, or empty. */
  hovered = '';
  readonly scroller: Scroller;
  private readonly root: HTMLElement;
  private readonly send: (message: DriverMessage) => void;
  private readonly status = document.createElement('p');
  private readonly notice = document.createElement('p');
  private readonly menu = document.createElement('div');
  private readonly heading = document.createElement('h1');
  private readonly tools = document.createElement('div');
  private toolIds = '';
  private placed: readonly PlacedWidget[] = [];
  /** Tells whether the elements can be kept, and with them the focus and the text cursor. */
  private structure = '';
  private cssPerPixel = 1;
  private stage = '';
  /** The id of the picture that a finger last tapped, on this stage. */
  private tappedId = '';
  /** The field in which an IME or a dead key is building a character. To move it or set its text would end that. */
  private composing: HTMLInputElement | undefined;

  constructor(root: HTMLElement, send: (message: DriverMessage) => void) {
    this.root = root;
    this.send = send;
    this.status.role = 'status';
    this.notice.ariaLive = 'polite';
    // A click on the backdrop must not take the focus from the menu.
    addEventListener('mousedown', (event) => {
      if (event.target instanceof HTMLCanvasElement && document.hasFocus()) event.preventDefault();
    });
    this.heading.textContent = 'Deepfuse';
    const scrollPort = document.createElement('div');
    scrollPort.append(this.menu);
    this.scroller = new Scroller(scrollPort);
    root.replaceChildren(this.heading, scrollPort, this.tools, this.status, this.notice);
  }

  get caret(): number {
    return document.activeElement instanceof HTMLInputElement
      ? (document.activeElement.selectionStart ?? 0)
      : 0;
  }

  show(layout: Layout): void {
    const { screen, placed, tools, view } = layout;
    const structure = [
      screen.stage,
      ...placed.map(({ widget }) => (isControl(widget) ? widget.id : widget.kind)),
    ].join();
    if (structure !== this.structure) this.rebuild(placed);
    this.structure = structure;
    if (screen.stage !== this.stage || screen.focus !== this.tappedId) this.tappedId = '';
    this.stage = screen.stage;
    this.placed = placed;
    this.cssPerPixel = view.cssPerPixel;
    this.root.dataset.screen = screen.name;
    if (this.status.textContent !== screen.status) this.status.textContent = screen.status;
    if (this.notice.textContent !== screen.notice) this.notice.textContent = screen.notice;

    for (const [index, box] of placed.entries()) {
      const element = this.menu.children[index] as HTMLElement;
      this.position(element, box.widget.kind === 'field' ? valueBox(box) : box);
      if (element !== this.composing) updateElement(element, box.widget);
      const isFocused = isControl(box.widget) && box.widget.id === screen.focus;
      // A tool beside the game keeps the keys until the game is clicked.
      if (isFocused && !document.activeElement?.closest('[data-tool]'))
        element.focus({ preventScroll: true });
    }
    this.scroller.applyLayout(layout, this.menu);
    this.showTools(tools);
  }

  private rebuild(placed: readonly PlacedWidget[]): void {
    const { composing, menu } = this;
    const elements = placed.map(({ widget }, index) => this.create(widget, index));
    const kept = elements.findIndex(({ dataset }) => dataset.widget === composing?.dataset.widget);
    if (!composing || kept < 0) {
      this.composing = undefined;
      menu.replaceChildren(...elements);
      return;
    }
    for (const child of [...menu.children]) if (child !== composing) child.remove();
    composing.before(...elements.slice(0, kept));
    composing.after(...elements.slice(kept + 1));
  }

  private position({ style }: HTMLElement, { x, y, width, height }: Rectangle): void {
    const css = (pixels: number): string => `${pixels * this.cssPerPixel}px`;
    Object.assign(style, { left: css(x), top: css(y), width: css(width), height: css(height) });
  }

  private showTools(tools: readonly PlacedTool[]): void {
    const ids = tools.map(({ tool }) => tool.id);
    if (ids.join() !== this.toolIds) {
      this.tools.replaceChildren(...ids.map((id) => this.createTool(id)));
      this.hovered = '';
    }
    this.toolIds = ids.join();
    for (const [index, box] of tools.entries()) {
      const element = this.tools.children[index] as HTMLElement;
      this.position(element, box);
      Object.assign(element, { textContent: box.tool.label, ariaPressed: box.tool.isOn?.toString() ?? null });
    }
  }

  private createTool(id: string): HTMLElement {
    const element = Object.assign(document.createElement('button'), { tabIndex: -1 });
    element.dataset.widget = id;
    element.addEventListener('mousedown', (event) => event.preventDefault());
    element.addEventListener('click', () => this.send({ kind: 'pressed', widget: id }));
    element.addEventListener('pointerenter', () => (this.hovered = id));
    element.addEventListener('pointerleave', () => (this.hovered = ''));
    return element;
  }

  private create(widget: Widget, index: number): HTMLElement {
    const element = document.createElement(tagFor(widget));
    if (!isControl(widget)) return element;
    const { id } = widget;
    const focus = (): void => this.send({ kind: 'focused', widget: id });
    element.tabIndex = 0;
    element.dataset.widget = id;
    element.addEventListener('focus', focus);
    // A finger cannot hover, so its first tap on an item only shows what that is, even if the item has the focus.
    let isPreviewTap = false;
    element.addEventListener('pointerdown', ({ pointerType }) => {
      this.scroller.pointedId = id;
      isPreviewTap = widget.kind === 'exhibit' && pointerType !== 'mouse' && this.tappedId !== id;
    });
    // Uses pointermove and not pointerenter, so a menu that opens under a still pointer keeps its focus.
    element.addEventListener('pointermove', (event) => {
      const hasMoved = event.pointerType === 'mouse' && (event.movementX || event.movementY);
      if (!hasMoved || this.placed.some(({ widget }) => widget.kind === 'field' && widget.isTyping)) return;
      this.scroller.pointedId = id;
      focus();
    });
    if (element instanceof HTMLInputElement) {
      const type = (): void => this.send({ kind: 'typed', widget: id, text: element.value });
      element.addEventListener('input', type);
      element.addEventListener('compositionstart', () => (this.composing = element));
      element.addEventListener('compositionend', () => {
        this.composing = undefined;
        type();
      });
      // A number is usually replaced, and a text added to.
      element.addEventListener('focus', () =>
        element.setSelectionRange(
          element.inputMode === 'numeric' ? 0 : element.value.length,
          element.value.length,
        ),
      );
      element.addEventListener('click', () => {
        const field = this.placed.find(({ widget }) => isControl(widget) && widget.id === id)?.widget;
        if (field?.kind !== 'field' || field.isTyping) return;
        this.send({ kind: 'pressed', widget: id });
        // A phone shows its keyboard only for a field that takes the focus during the tap.
        element.blur();
        element.focus({ preventScroll: true });
        element.select();
      });
      return element;
    }
    const click = ({ clientX }: MouseEvent): void => {
      const offsetX = (clientX - element.getBoundingClientRect().left) / this.cssPerPixel;
      this.send(this.messageForClick(this.placed[index], id, offsetX));
    };
    if (widget.kind === 'timeline') {
      element.style.touchAction = 'none';
      element.addEventListener('pointerdown', (event) => element.setPointerCapture(event.pointerId));
      element.addEventListener(
        'pointermove',
        (event) => element.hasPointerCapture(event.pointerId) && click(event),
      );
    }
    element.addEventListener('click', (event) => {
      event.preventDefault();
      if (widget.kind === 'exhibit') this.tappedId = id;
      if (isPreviewTap) focus();
      else click(event);
      isPreviewTap = false;
    });
    return element;
  }

  /** `offsetX` is from the widget's left edge. */
  private messageForClick(box: PlacedWidget, id: string, offsetX: number): DriverMessage {
    if (!('options' in box.widget)) return { kind: 'pressed', widget: id };
    if (box.widget.kind === 'timeline')
      return { kind: 'picked', widget: id, index: timelineIndexAt(box, box.widget, box.x + offsetX) };
    const value = valueBox(box);
    const x = box.x + offsetX - value.x;
    // Most of a stepper goes forwards, as a press by key does.
    const stepped = steppedIndex(box.widget, x < value.width / (box.widget.isStepper ? 3 : 2) ? -1 : 1);
    const option = box.optionEdges?.findLastIndex((edge) => edge <= x) ?? stepped;
    if (option < 0) return { kind: 'focused', widget: id };
    return { kind: 'picked', widget: id, index: clamp(option, 0, box.widget.options.length - 1) };
  }
}

function updateElement(element: HTMLElement, widget: Widget): void {
  if (!isControl(widget)) {
    element.textContent = textOf(widget);
  } else if (widget.kind === 'field') {
    const input = element as HTMLInputElement;
    if (input.value !== widget.text) input.value = widget.text;
    Object.assign(input, {
      ariaLabel: widget.label,
      maxLength: widget.longest,
      inputMode: widget.steps ? 'numeric' : 'text',
      spellcheck: false,
      autocomplete: 'off',
    });
  } else if ('options' in widget) {
    Object.assign(element, {
      role: 'slider',
      ariaLabel: widget.description ?? widget.label,
      ariaValueMin: '0',
      ariaValueMax: String(widget.options.length - 1),
      ariaValueNow: String(widget.index),
      ariaValueText: widget.options[widget.index].label,
    });
  } else {
    element.textContent = [
      widget.label,
      'blurb' in widget && widget.blurb,
      'holder' in widget && widget.holder,
      'team' in widget && widget.team,
      'description' in widget && widget.description,
      widget.kind === 'seat' && seatMarkText(widget),
      widget.kind === 'seat' && widget.isHost && t('online-host'),
      'caption' in widget && (widget.price?.inWords ?? widget.caption),
      'cap' in widget && (widget.cap || t('page-key-not-set')),
    ]
      .filter(Boolean)
      .join(': ');
    if (widget.kind === 'switch')
      Object.assign(element, { role: 'switch', ariaChecked: String(widget.isOn) });
    if (widget.kind === 'button' && widget.toggle) element.ariaPressed = String(widget.toggle.isOn);
    if (widget.kind === 'button' && widget.link) element.setAttribute('href', linkTo(widget.link));
  }
}
