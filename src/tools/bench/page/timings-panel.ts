import { decodeText } from '../../../core/encoding.ts';
import { InputError, messageOf } from '../../../core/input-error.ts';
import { counted } from '../../../core/numbers.ts';
import { readAs } from '../../../engine/files/file-kinds.ts';
import { element } from '../../dom.ts';
import type { Case } from '../case.ts';
import { measure, type Result } from '../measure.ts';
import { formatCount, formatRun, LARGEST_RUN_BYTES, parseRun, RUN_FILE, type SavedRun } from '../report.ts';
import { cardSections } from './cards.ts';
import { filterCases } from './descriptions.ts';

const LEGEND =
  'Each figure is the median of 15 samples after a warm-up, with the spread of the middle four fifths. A case that runs along the dotted line costs ten times as much for ten times the size.';

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The controls and the results of the timed cases. */
export class TimingsPanel {
  readonly root: HTMLElement;
  private readonly all: readonly Case[];
  private readonly filter = element('input', {
    type: 'search',
    placeholder: 'blast, grid toolkit',
    oninput: () => this.show(),
  });
  private readonly runButton = element('button', { className: 'primary', onclick: () => this.toggle() });
  private readonly saveButton = element('button', { onclick: () => this.save() }, 'Save JSON');
  private readonly picker = element('input', {
    type: 'file',
    accept: '.json',
    hidden: true,
    onchange: () => this.load(),
  });
  private readonly progress = element('progress', { value: 0, ariaLabel: 'Progress' });
  private readonly status = element('p', { role: 'status' });
  private readonly sections = element('div');
  private readonly beforeRun: () => void;
  /** The latest of each case that has been run, under any filter, by name and size. */
  private readonly results = new Map<string, Result>();
  private saved: SavedRun | undefined;
  /** A token for the run in progress. A run stops when it finds that its token has been replaced. */
  private running: object | undefined;

  constructor(cases: readonly Case[], filter: string, beforeRun: () => void) {
    this.all = cases;
    this.beforeRun = beforeRun;
    this.filter.value = filter;
    const compareButton = element(
      'button',
      { onclick: () => this.picker.click() },
      'Compare with a saved run',
    );
    this.root = element(
      'section',
      {},
      element(
        'div',
        { className: 'controls' },
        element('label', {}, 'Filter ', this.filter),
        this.runButton,
        this.saveButton,
        compareButton,
        this.picker,
        this.progress,
      ),
      this.status,
      this.sections,
      element('p', {}, LEGEND),
    );
    this.show();
  }

  stop(): void {
    if (!this.running) return;
    this.running = undefined;
    this.status.textContent = 'Stopped. These figures rest on fewer samples.';
    this.show();
  }

  private show(): void {
    const cases = filterCases(this.all, this.filter.value);
    this.runButton.textContent = this.running ? 'Stop' : `Run ${counted(cases.length, 'case')}`;
    this.runButton.disabled = !this.running && cases.length === 0;
    this.saveButton.disabled = this.running !== undefined || this.results.size === 0;
    const sections = cardSections(cases, [...this.results.values()], this.saved);
    this.sections.replaceChildren(
      ...(cases.length > 0 ? sections : [element('p', {}, 'No case has those words.')]),
    );
  }

  private async toggle(): Promise<void> {
    if (this.running) return this.stop();
    this.beforeRun();
    const thisRun = {};
    this.running = thisRun;
    let latest: readonly Result[] = [];
    for (const { done, current, results } of measure(filterCases(this.all, this.filter.value), () =>
      performance.now(),
    )) {
      latest = results;
      this.keep(results);
      this.progress.value = done;
      this.status.textContent = `Timing ${current.name} at ${formatCount(current.size)} ${current.unit}...`;
      this.show();
      await nextTask();
      if (this.running !== thisRun) return;
    }
    // The last case was timed after the last yield, into the same list.
    this.keep(latest);
    this.running = undefined;
    this.progress.value = 1;
    this.status.textContent = 'Done.';
    this.show();
  }

  private keep(results: readonly Result[]): void {
    for (const result of results) this.results.set(`${result.name} ${result.size}`, result);
  }

  private save(): void {
    const href = URL.createObjectURL(
      new Blob([formatRun([...this.results.values()])], { type: 'application/json' }),
    );
    element('a', { href, download: 'deepfuse-bench.json' }).click();
    URL.revokeObjectURL(href);
  }

  private async load(): Promise<void> {
    const [file] = this.picker.files ?? [];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, LARGEST_RUN_BYTES).arrayBuffer());
      this.saved = readAs(RUN_FILE, file.name, bytes, () => {
        if (file.size > LARGEST_RUN_BYTES)
          throw new InputError(
            `${file.name}: the file is larger than the limit of ${LARGEST_RUN_BYTES / 1024} kB`,
          );
        return parseRun(file.name, decodeText(file.name, bytes));
      });
      this.status.textContent = `Comparing with ${file.name}.`;
    } catch (error) {
      this.status.textContent = messageOf(error);
    }
    // So that choosing the same file again is a change.
    this.picker.value = '';
    this.show();
  }
}
