export interface ExportFormat {
  readonly extension: string;
  readonly label: string;
  /** What it is for and what it leaves out, for the user to choose by. */
  readonly description: string;
  /** Otherwise it holds the item's first direction only. */
  readonly holdsBothDirections?: boolean;
}

/** Apart from the writers, so that the page can list them without loading any. */
const FORMATS = [
  {
    extension: 'ptd',
    label: 'Pocket PTD',
    description: 'Keeps everything: both directions, the name and the languages.',
    holdsBothDirections: true,
  },
  {
    extension: 'dmp',
    label: 'Perl dump',
    description: 'For NATools and nat-ptd. Leaves out the name and the languages.',
  },
  {
    extension: 'json',
    label: 'JSON',
    description: 'For programs. Leaves out the name and the languages.',
  },
] as const satisfies readonly ExportFormat[];

export type Extension = (typeof FORMATS)[number]['extension'];

export const EXPORT_FORMATS: readonly (ExportFormat & { readonly extension: Extension })[] =
  FORMATS;

export function formatOfName(fileName: string): (typeof EXPORT_FORMATS)[number] | undefined {
  return EXPORT_FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`));
}
