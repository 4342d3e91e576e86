import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const base = resolve(dirname(file), fileName);
    const target = [`${base}.ts`, `${base}/index.ts`, base].find(
      (path) => fileName.startsWith('.') && existsSync(path) && statSync(path).isFile(),
    );
    return target ? [{ target, pos }] : [];
  });
}

const known = new Map();

function wayBack(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  if (!known.has(from)) known.set(from, importsIn(from, readFileSync(from, 'utf8')));
  for (const { target } of known.get(from)) {
    const way = wayBack(target, to, seen);
    if (way) return [from, ...way];
  }
}

/** An ESLint rule. The published ones pass over imports of types, which tangle a design just as much. */
export const noImportCycle = {
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      const seen = new Set();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const way = wayBack(target, filename, seen)?.map((path) => relative(context.cwd, path));
        if (way)
          context.report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `This import makes a cycle: ${way.join(' → ')}.`,
          });
      }
    },
  }),
};
