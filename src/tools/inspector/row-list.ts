import { element } from '../dom.ts';

export interface Row {
  readonly label: string;
  readonly value?: string;
  readonly look?: 'heading' | 'inner' | 'faded' | 'chosen';
  /** From 0 to 1: the length of a bar behind the row. */
  readonly share?: number;
  /** Gives the row a tick box. */
  readonly isOn?: boolean;
  readonly onPress?: () => void;
}

interface RowElements {
  readonly root: HTMLElement;
  readonly box: HTMLInputElement | undefined;
  readonly value: HTMLElement;
}

/** Labels and values that change many times a second. It keeps its elements, so that a click or the focus is not lost. */
export class RowList {
  readonly root: HTMLElement;
  private rows: readonly Row[] = [];
  private byKey = new Map<string, RowElements>();

  constructor(className: string) {
    this.root = element('div', { className: `rows ${className}` });
  }

  /** With `marksChanges`, a value that is not what it was stands out. Without, the marks stay as they are. */
  show(rows: readonly Row[], marksChanges = false): void {
    const before = this.byKey;
    this.rows = rows;
    this.byKey = new Map();
    let heading = '';
    const shown = rows.map((row, index) => {
      if (row.look === 'heading') heading = row.label;
      const key = [heading, row.label, row.isOn === undefined, !row.onPress].join();
      const elements = before.get(key) ?? this.create(row);
      const { root, box, value } = elements;
      const text = row.value ?? '';
      this.byKey.set(key, elements);
      if (marksChanges) value.className = before.has(key) && value.textContent !== text ? 'changed' : '';
      if (value.textContent !== text) value.textContent = text;
      if (box) box.checked = row.isOn === true;
      root.className = row.look ?? '';
      root.dataset.index = String(index);
      root.style.setProperty('--share', `${Math.round(100 * (row.share ?? 0))}%`);
      return root;
    });
    for (const [key, { root }] of before) if (!this.byKey.has(key)) root.remove();
    for (const [index, root] of shown.entries())
      if (this.root.children[index] !== root) this.root.insertBefore(root, this.root.children[index] ?? null);
  }

  private create({ label, isOn, onPress }: Row): RowElements {
    const value = element('b');
    const box = isOn === undefined ? undefined : element('input', { type: 'checkbox', ariaLabel: label });
    const root = element(
      box ? 'label' : onPress ? 'button' : 'div',
      {},
      box ?? '',
      element('span', {}, label),
      value,
    );
    if (onPress) (box ?? root).onclick = () => this.rows[Number(root.dataset.index)].onPress?.();
    return { root, box, value };
  }
}
