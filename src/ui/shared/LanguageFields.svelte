<script lang="ts" module>
  import { COMMON_LANGUAGES, languageName } from '../../text/language-tags';

  const REGIONAL = [
    'pt-BR',
    'pt-PT',
    'en-GB',
    'en-US',
    'es-419',
    'fr-CA',
    'zh-Hans',
    'zh-Hant',
    'sr-Latn',
  ];
  const CHOICES = [...COMMON_LANGUAGES, ...REGIONAL]
    .map((tag) => ({ tag, name: languageName(tag) }))
    .filter(({ tag, name }) => name !== tag)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
</script>

<script lang="ts">
  import type { Languages } from '../../ptd/language';

  const {
    languages,
    onchange,
  }: { languages: Languages; onchange: (languages: Languages) => void } = $props();
  const SIDES = [
    ['from', 'Words are in'],
    ['to', 'Translations are in'],
  ] as const;
</script>

<div class="fields">
  {#each SIDES as [side, label] (side)}
    {const current = $derived(languages[side])}
    <label class="field">
      {label}
      <select
        value={current ?? ''}
        onchange={(event) => onchange({ ...languages, [side]: event.currentTarget.value || null })}
      >
        <option value="">Unknown</option>
        {#if current && !CHOICES.some(({ tag }) => tag === current)}<option value={current}>
            {languageName(current)}
          </option>{/if}
        {#each CHOICES as { tag, name } (tag)}<option value={tag}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</div>
