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
    .filter(
      ({ tag, name }, i, all) => name !== tag && all.findIndex((each) => each.name === name) === i,
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
</script>

<script lang="ts">
  import type { Languages } from '../../ptd/languages';

  interface Props {
    languages: Languages;
    /** Offered at the top. */
    first?: readonly string[];
    onchange: (languages: Languages) => void;
  }

  const { languages, first = [], onchange }: Props = $props();
  const SIDES = [
    ['from', 'Words are in'],
    ['to', 'Translations are in'],
  ] as const;

  /** Typing “Por” in a menu passes through other languages, so a choice by keys waits for a pause. */
  const TYPING_PAUSE_MS = 700;
  let unsent = $state.raw<Languages | null>(null);
  let isTyping = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = $derived(languages);

  function choose(chosen: Languages): void {
    unsent = chosen;
    clearTimeout(timer);
    if (isTyping) timer = setTimeout(send, TYPING_PAUSE_MS);
    else send();
  }

  function send(): void {
    const chosen = unsent;
    if (!chosen) return;
    shown = chosen;
    unsent = null;
    onchange(chosen);
  }
</script>

<div class={['fields', { long: `${languages.from}${languages.to}`.includes('-') }]}>
  {#each SIDES as [side, label] (side)}
    {const current = $derived((unsent ?? shown)[side])}
    <label class="field">
      {label}
      <select
        value={current ?? ''}
        onchange={(event) =>
          choose({ ...(unsent ?? shown), [side]: event.currentTarget.value || null })}
        onkeydown={() => (isTyping = true)}
        onpointerdown={() => (isTyping = false)}
        onblur={() => queueMicrotask(send)}
      >
        <option value="">Unknown</option>
        {#each new Set( [...first, ...(current && !CHOICES.some(({ tag }) => tag === current) ? [current] : [])] ) as tag (tag)}<option
            value={tag}
          >
            {languageName(tag)}
          </option>{/each}
        {#each CHOICES.filter(({ tag }) => !first.includes(tag)) as { tag, name } (tag)}<option
            value={tag}
          >
            {name}
          </option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  /* A name with a region needs a phone's whole width. */
  .long {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  }
</style>
