/** The packs that come with the product. `npm run packs` writes the list. */
import { baseLanguage, type LanguageTag } from '../../ptd/languages';
import list from './shipped.json' with { type: 'json' };

export const PACK_PARTS = ['words', 'tagger', 'parser'] as const;
export type PackPart = (typeof PACK_PARTS)[number];

export interface PackFile {
  /** Among the app's own files. */
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
}

const PACKS: Readonly<Record<string, Record<PackPart, Omit<PackFile, 'path'>> | undefined>> = list;

export const PACK_LANGUAGES = Object.keys(PACKS);

export function packFile(tag: LanguageTag, part: PackPart): PackFile | undefined {
  const base = baseLanguage(tag);
  const file = PACKS[base ?? '']?.[part];
  return file && { ...file, path: `packs/${base}.${part}.pack` };
}

export const stemsId = (tag: LanguageTag): string => `stems-${baseLanguage(tag) ?? 'und'}/1`;

/** It follows from the files that analyse, so a pack that is built anew is never taken for the old one. */
export function packId(tag: LanguageTag): string | undefined {
  const hashes = [packFile(tag, 'words'), packFile(tag, 'tagger')].map((file) =>
    file?.sha256.slice(0, 6),
  );
  return hashes[0] && `pack-${baseLanguage(tag)}/${hashes.join('')}`;
}
