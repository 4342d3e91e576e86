/** Few distinct values compress well, and hide the last bits that engines disagree on. */
export function rounded(factor: number): number {
  return Math.fround(Math.exp(Math.round(20 * Math.log(factor)) / 20));
}
