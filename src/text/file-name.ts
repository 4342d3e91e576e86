import type { Languages } from '../ptd/languages';

/**
 * A user's name for something, made safe as a file's name on any system. For a format that records
 * no languages they go last in the name, which is where an import looks for them.
 */
export function exportName(name: string, languages: Languages | null, extension: string): string {
  const safe = name
    .replace(/\s*[↔→]\s*/g, '-')
    .replace(/[\s\p{Cc}\p{Cf}<>:"/\\|?*]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  const stem = [...safe].slice(0, 80).join('') || 'dictionary';
  const pair = languages?.from && languages.to ? `${languages.from}-${languages.to}` : '';
  return [stem, ...(stem.endsWith(pair) ? [] : [pair]), extension].join('.');
}
