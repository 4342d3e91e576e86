import { parseSync, Visitor, type Plugin } from 'vite';

/**
 * In Node 20, `{ ...a, b }` gives every result a hidden class of its own. That is 15 times slower than
 * any other way to copy, and slows all the code that reads the result. V8 does so only where the spread comes first.
 */
export const quickSpreads = (): Plugin => ({
  name: 'quick-spreads',
  renderChunk(code) {
    const starts: number[] = [];
    new Visitor({
      ObjectExpression({ properties: [first] }) {
        if (first?.type === 'SpreadElement') starts.push(first.start);
      },
    }).visit(parseSync('chunk.js', code).program);
    const pieces = [0, ...starts].map((start, i) => code.slice(start, starts[i]));
    return { code: pieces.join('__proto__: Object.prototype, '), map: null };
  },
});
