import { pageParameters } from '../drivers/browser/links.ts';
import { allCases } from '../tools/bench/all-cases.ts';
import { openBenchPage } from '../tools/bench/page/page.ts';
import { MODE_DEFINITIONS } from './modes.ts';

// A script of its own, so that players never load it. `?bench=blast` starts with that filter.
openBenchPage(allCases(MODE_DEFINITIONS), pageParameters().bench ?? '');
