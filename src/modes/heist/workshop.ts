import type { WorkshopSupport } from '../workshop.ts';
import type { HeistRules } from './sim/rules.ts';

// biome-ignore format: a table reads best in rows
export const WORKSHOP_SUPPORT: WorkshopSupport<HeistRules> = {
  sliders: () => ({
    Thief: { hearts: [1, 9], vaultTurns: [1, 20, 'between leaps'], earshot: [1, 12], extraCharges: [0, 3, 'for each gadget found'] },
    Guards: { guards: [1, 10], moreGuards: [0, 2, 'on each floor'], sleepPercent: [0, 60], huntTimePercent: [50, 150, 'lower is faster'],
              searchTurns: [1, 20], alarmTurns: [5, 60] },
    Floors: { foodPercent: [0, 100] },
  }),
};
