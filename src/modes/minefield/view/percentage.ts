import { formatNumber, formatPercent } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';

/** Only a certainty is shown as 0% or 100%. */
export function percentage(chance: number): string {
  if (chance === 0 || chance === 1) return formatPercent(chance);
  if (chance < 0.001) return t('minefield-chance.least');
  if (chance > 0.999) return t('minefield-chance.most');
  return t('minefield-chance', { percent: formatNumber(chance * 100, 1) });
}
