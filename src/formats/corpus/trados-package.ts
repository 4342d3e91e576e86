/** A Trados package (`.sdlppx`, `.sdlrpx`) is a zip of a project: its settings, originals, reports and bilingual files. */
import { folderOf, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';

/** The members of packages that hold no translation. */
export function packaging(files: readonly InputFile[]): Set<InputFile> {
  const projects = files.filter(({ path, isMember }) => isMember && /\.sdlproj$/i.test(path));
  return new Set(
    projects.flatMap((project) => {
      const members = files.filter(
        ({ path, isMember }) => isMember && path.startsWith(folderOf(project.path)),
      );
      const documents = members.filter(({ path }) => /\.sdlxliff$/i.test(path));
      // The source language's folder has each document again, with no target.
      const bilingual = documents.filter((file) => /\starget-language\s*=/.test(headText(file)));
      const kept = new Set(bilingual.length ? bilingual : documents);
      return kept.size ? members.filter((file) => !kept.has(file)) : [];
    }),
  );
}
