const SYNTAX = /(\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal)\s*,)|[{}#]/g;

/**
 * An ICU message with spaces in place of its syntax, which leaves the words of each branch:
 * `{n, plural, one {# wheel} other {# wheels}}`. Any other text comes back as it is.
 */
export function blankIcu(text: string): string {
  if (!text.includes('{')) return text;
  const open: ('choice' | 'branch' | 'argument')[] = [];
  let [plain, done] = ['', 0];
  for (const { 0: found, 1: choice, index } of text.matchAll(SYNTAX)) {
    const inside = open.at(-1);
    if (found === '}') open.pop();
    else if (choice) open.push('choice');
    else if (found === '{' && inside) open.push(inside === 'choice' ? 'branch' : 'argument');
    if (!inside && !choice) continue;
    const before = text.slice(done, index);
    plain += !inside || inside === 'branch' ? before : ' '.repeat(before.length);
    plain += ' '.repeat(found.length);
    done = index + found.length;
  }
  return open.length ? text : plain + text.slice(done);
}
