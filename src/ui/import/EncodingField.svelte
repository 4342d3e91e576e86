<script lang="ts">
  const ENCODINGS = [
    ['windows-1252', 'Western European (Windows-1252, Latin-1)'],
    ['iso-8859-15', 'Western European (ISO 8859-15)'],
    ['macintosh', 'Western European (old Mac)'],
    ['windows-1250', 'Central European (Windows-1250)'],
    ['iso-8859-2', 'Central European (ISO 8859-2)'],
    ['windows-1257', 'Baltic (Windows-1257)'],
    ['windows-1251', 'Cyrillic (Windows-1251)'],
    ['koi8-r', 'Cyrillic (KOI8-R)'],
    ['windows-1253', 'Greek (Windows-1253)'],
    ['windows-1254', 'Turkish (Windows-1254)'],
    ['windows-1255', 'Hebrew (Windows-1255)'],
    ['windows-1256', 'Arabic (Windows-1256)'],
    ['windows-1258', 'Vietnamese (Windows-1258)'],
    ['windows-874', 'Thai (Windows-874)'],
    ['shift_jis', 'Japanese (Shift JIS)'],
    ['euc-jp', 'Japanese (EUC-JP)'],
    ['gb18030', 'Simplified Chinese (GBK, GB 18030)'],
    ['big5', 'Traditional Chinese (Big5)'],
    ['euc-kr', 'Korean (EUC-KR)'],
    ['utf-16le', 'Unicode (UTF-16 LE)'],
    ['utf-16be', 'Unicode (UTF-16 BE)'],
    ['utf-8', 'Unicode (UTF-8)'],
  ];

  const { encoding = '', onchange }: { encoding?: string; onchange: (encoding: string) => void } =
    $props();
</script>

<label class="field">
  Encoding
  <select value={encoding} onchange={(event) => onchange(event.currentTarget.value)}>
    {#if !ENCODINGS.some(([value]) => value === encoding)}<option value={encoding} disabled>
        {encoding || 'Choose…'}
      </option>{/if}
    {#each ENCODINGS as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
</label>
