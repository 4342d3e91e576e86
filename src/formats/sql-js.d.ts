declare module 'sql.js/dist/sql-wasm-browser.js' {
  export { default } from 'sql.js';
}

declare module '*.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
