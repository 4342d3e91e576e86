/** Credits as `#` comments, which Perl and OmegaT pass over. */
export function creditComments(credits: string | undefined): string {
  const lines = credits ? credits.split(/\r\n?|\n/) : [];
  return lines.map((line) => `# ${line.replace(/\s+/g, ' ')}\n`).join('');
}
