/** With thousands marked. Estimated counts may be fractions, which matter only while they are small. */
export function formatCount(count: number): string {
  if (count < 10) return String(Number(count.toPrecision(2)));
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatPercent(p: number): string {
  if (p > 0 && p < 0.0005) return '<0.1%';
  const percent = (p * 100).toFixed(1);
  return percent === '100.0' ? '100%' : `${percent}%`;
}

export function formatWholePercent(p: number): string {
  return p < 0.005 ? '<1%' : `${Math.round(p * 100)}%`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Rounded down, so that only a whole match is 100%. */
export function formatScore(score: number): string {
  return `${Math.floor(score * 100 + 1e-9)}%`;
}
