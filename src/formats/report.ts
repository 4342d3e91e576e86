import { formatCount } from '../text/numbers';

const LINES_KEPT = 5;

interface Skipped {
  readonly reason: string;
  readonly count: number;
  /** The first few places, where the format has lines. */
  readonly lines: readonly number[];
}

/** What a reader left out, and what it had to assume. */
export class Report {
  private readonly byReason = new Map<string, { reason: string; count: number; lines: number[] }>();
  private readonly remarks = new Set<string>();

  skip(reason: string, line?: number, count = 1): void {
    if (count === 0) return;
    const skipped = this.byReason.get(reason) ?? { reason, count: 0, lines: [] };
    this.byReason.set(reason, skipped);
    skipped.count += count;
    if (line && skipped.lines.length < LINES_KEPT) skipped.lines.push(line);
  }

  remark(text: string): void {
    this.remarks.add(text);
  }

  /** One sentence for each remark and each kind of thing skipped. */
  sentences(): string[] {
    return [...this.remarks, ...[...this.byReason.values()].map(describe)];
  }
}

function describe({ reason, count, lines }: Skipped): string {
  const more = count > lines.length ? ', …' : '';
  const where = lines.length ? ` (line${count > 1 ? 's' : ''} ${lines.join(', ')}${more})` : '';
  return `Skipped ${formatCount(count)}: ${reason}${where}.`;
}
