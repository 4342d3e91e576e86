/** `language` matters where i has a capital of its own. */
export const capitalised = (text: string, language?: string): string =>
  (language ? text.charAt(0).toLocaleUpperCase(language) : text.charAt(0).toUpperCase()) +
  text.slice(1);
