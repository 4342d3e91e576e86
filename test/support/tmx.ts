export function tmx(units, languages = ['pt', 'en']) {
  const body = units.map(
    (texts) =>
      `<tu>${texts.map((text, i) => `<tuv xml:lang="${languages[i]}"><seg>${text}</seg></tuv>`).join('')}</tu>\n`,
  );
  return `<?xml version="1.0"?>\n<tmx version="1.4"><header/><body>\n${body.join('')}</body></tmx>`;
}
