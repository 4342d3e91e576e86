// Matches changed segments against a memory of 300,000, and checks some against an exhaustive search.
import { readFileSync } from 'node:fs';
import { matchedWords } from '../../src/memory/match-index';
import { matcherFor } from '../../src/memory/matches';
import { unalignedMemory } from '../../src/memory/memory';

const [SIZE, QUERIES, CHECKED, LEAST] = [300_000, 1000, 100, 0.7];

function score(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  a.forEach((word, i) => {
    const next = [i + 1];
    b.forEach((other, j) =>
      next.push(Math.min(row[j] + Number(word !== other), row[j + 1] + 1, next[j] + 1)),
    );
    row = next;
  });
  return 1 - row[b.length] / Math.max(a.length, b.length);
}

const [sources, targets] = process.argv
  .slice(2)
  .map((path) => readFileSync(path, 'utf8').trimEnd().split('\n'));
const pairs = Array.from({ length: SIZE }, (_, i) =>
  [sources, targets].map((lines) => ({ text: lines[i % lines.length] })),
);
const began = performance.now();
const match = await matcherFor(unalignedMemory(pairs), 0);
await match('the', LEAST, 3);
const seconds = (performance.now() - began) / 1000;

const all = pairs.map(([{ text }]) => matchedWords(text));
const times = [];
let agreed = 0;
for (let i = 0; i < QUERIES; i++) {
  const query = all[(i * 7919) % SIZE].map((word, at) => ((at + i) % 6 ? word : 'the'));
  const start = performance.now();
  const [best] = await match(query.join(' '), LEAST, 3);
  times.push(performance.now() - start);
  if (i >= CHECKED) continue;
  const near = all.filter(
    ({ length }) => Math.min(length, query.length) >= LEAST * Math.max(length, query.length) - 1e-9,
  );
  const most = near.reduce((high, words) => Math.max(high, score(query, words) || 0), 0);
  agreed += Number(best ? Math.abs(best.score - most) < 1e-9 : most < LEAST);
}
console.log(
  JSON.stringify({
    segments: SIZE,
    seconds,
    p95: times.sort((a, b) => a - b)[0.95 * QUERIES],
    agreed: (100 * agreed) / CHECKED,
  }),
);
