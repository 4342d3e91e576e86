import { InputError } from '../ptd/errors';

/** Links as aligners exchange them: `0-0 2-1`, source position first, from zero. */
export function parseLinks(line: string): number[] {
  return [...new Set(line.trim().split(/\s+/))].flatMap((link) => {
    const match = /^(\d+)[-?p](\d+)$/.exec(link);
    if (link && !match) throw new InputError(`“${link.slice(0, 20)}” is not a link such as 0-1`);
    return match ? [Number(match[1]), Number(match[2])] : [];
  });
}

export function printLinks(links: readonly number[]): string {
  return Array.from(
    { length: links.length / 2 },
    (_, i) => `${links[2 * i]}-${links[2 * i + 1]}`,
  ).join(' ');
}
