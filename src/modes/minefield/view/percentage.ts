/** Only a certainty is shown as 0% or 100%. */
export function percentage(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return chance < 0.001 ? 'under 0.1%' : chance > 0.999 ? 'over 99.9%' : `${(chance * 100).toFixed(1)}%`;
}
