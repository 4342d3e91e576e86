/** From the loosest binding to the tightest, as in C. */
const OPERATORS: readonly Readonly<Record<string, (a: number, b: number) => number | boolean>>[] = [
  { '||': (a, b) => a !== 0 || b !== 0 },
  { '&&': (a, b) => a !== 0 && b !== 0 },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

/** The form that a catalogue's header gives for the number `n`. Without a sound rule it is English's, as in gettext. */
export function pluralForm(header: string, n: number): number {
  const rule = /^Plural-Forms:.{0,100}?\bplural *=([^;\n]{1,1000})/im.exec(header)?.[1] ?? '';
  const tokens: string[] = rule.match(/\d+|[=!<>]=|&&|\|\||\S/g) ?? [];
  const takes = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());

  function choice(): number {
    const test = binary(0);
    if (!takes('?')) return test;
    const [yes, no] = [choice(), takes(':') ? choice() : NaN];
    return test ? yes : no;
  }
  function binary(level: number): number {
    if (level === OPERATORS.length) return operand();
    let value = binary(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[0]))
      value = Number(OPERATORS[level][tokens.shift() ?? ''](value, binary(level + 1)));
    return value;
  }
  function operand(): number {
    if (takes('!')) return Number(!operand());
    if (takes('n')) return n;
    if (!takes('(')) return Number(tokens.shift());
    const value = choice();
    return takes(')') ? value : NaN;
  }

  const form = choice();
  return Number.isInteger(form) && form >= 0 && tokens.length === 0 ? form : Number(n !== 1);
}
