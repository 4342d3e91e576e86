/** Brings what format 1 stored, in a library or in a file, up to date. */
import { linesOfPage, mapPairs, type PackedMemory } from '../memory/pages';
import { TOKEN_BREAK } from '../memory/segment';
import { baseLanguage, type Languages } from '../ptd/languages';
import { EXTRACTED, EXTRACTED_FROM_TREES, languagesOfSide, type About } from './item';

/** It wrote the names of files into the origin. Each form is here with the origin that it has now. */
const NAMED_ORIGINS: readonly (readonly [RegExp, string])[] = [
  [/^Extracted from (?<names>.+)/s, EXTRACTED],
  [/^Lemmas and formemes of (?<names>.+)/s, EXTRACTED_FROM_TREES],
  [/^(?:Terms\. |The accepted terms of )(?:Extracted from )?(?<names>.+)/s, 'Terms of a memory'],
  [/^(?<names>.+?) \((?<label>[^()]+(?:\([^()]+\))?)\)$/s, '$<label>'],
];

export function upgradeAbout(about: About): About {
  for (const [form, origin] of NAMED_ORIGINS) {
    const names = form.exec(about.origin)?.groups?.names;
    if (names)
      return {
        ...about,
        origin: about.origin.replace(form, origin),
        files: [names],
        ...(origin === EXTRACTED && { hasCleanedSegments: true }),
      };
  }
  return about;
}

/** It recorded no analyser, and chose one by the language alone. These ids must never change. */
export function analyserOfModel(name: string, languages: Languages): string {
  if (name.startsWith('tree-')) return 'conllu/1';
  const base = baseLanguage(languagesOfSide(languages, Number(name.at(-1))).from);
  return base === 'en' ? 'wink-en/1' : `stems-${base ?? 'und'}/1`;
}

/** It did not record who made the links. A person's own came with text that was split at spaces only. */
export function upgradeMemory(memory: PackedMemory): PackedMemory {
  const hasOurTokens = memory.pages.some((page) =>
    linesOfPage(page).some((line) => line.includes(TOKEN_BREAK)),
  );
  return hasOurTokens ? memory : mapPairs(memory, (pair) => ({ ...pair, linkedBy: 'owner' }));
}
