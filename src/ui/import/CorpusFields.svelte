<script lang="ts">
  import type { Preview } from '../../engine/importing/preview';
  import { canCountBy } from '../../item/count-by';
  import { joining } from '../../item/item';
  import { arrow, baseLanguage, type Languages } from '../../ptd/languages';
  import { languageName } from '../../text/language-tags';
  import { counted, formatCount } from '../../text/numbers';
  import LanguageFields from '../shared/LanguageFields.svelte';
  import Remarks from '../shared/Remarks.svelte';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import { importing, takesSentences } from './importing.svelte';

  let { preview = $bindable() }: { preview: Preview & { kind: 'corpus' } } = $props();
  const { found, languages, sample, usable, isComplete, problem } = $derived(preview);
  const joinable = $derived(
    preview.hasTrees
      ? []
      : library.items.filter((item) => takesSentences(item) && joining(item.languages, languages)),
  );

  const COUNTINGS = [
    ['forms', 'As they are written'],
    ['lemmas', 'By dictionary form (lemmas)'],
    ['trees', 'As parsed trees'],
  ] as const;
  const countings = $derived(
    COUNTINGS.filter(
      ([kind]) => canCountBy(kind, languages) && !(preview.hasLinks && kind === 'trees'),
    ),
  );

  function choose({ from, to }: Languages): void {
    // Picking the other side's language swaps the two.
    const chosen = from !== to ? { from, to } : { from: languages.to, to: languages.from };
    void importing.readAgain(preview, {
      from: chosen.from ?? undefined,
      to: chosen.to ?? undefined,
    });
  }

  /** A dictionary takes only its own varieties, so the file is read again for those. */
  function join(id: string | null): void {
    preview.addTo = id;
    const item = joinable.find((each) => each.id === id);
    const joined = item && joining(item.languages, languages)?.languages;
    if (joined && arrow(joined) !== arrow(languages)) choose(joined);
  }

  $effect(() => {
    if (preview.addTo && !joinable.some(({ id }) => id === preview.addTo)) preview.addTo = null;
  });
</script>

<p class="note">
  {preview.formats.join(', ')} · {isComplete
    ? counted(usable, 'translated sentence')
    : `over ${formatCount(usable)} translated sentences`}{preview.hasLinks
    ? ' · with your word links'
    : ''}
</p>
{#if problem}
  <p class="problem" role="alert">Nothing to extract: {problem}.</p>
  {#if found.length > 1 && !preview.hasPair}
    {const [from, to] = $derived(found.map(({ language }) => language))}
    <div class="row">
      <button onclick={() => choose({ from, to })}>
        Use {languageName(from)} and {languageName(to)}
      </button>
    </div>
  {/if}
{/if}
<ul class="stack">
  {#each sample as [source, target], i (i)}
    <li>
      <p><Word word={source.slice(0, 200)} language={languages.from} /></p>
      <p class="note"><Word word={target.slice(0, 200)} language={languages.to} /></p>
    </li>
  {/each}
</ul>
{#if found.length}
  <p class="note">
    Languages found: {found
      .map(({ language, units }) => `${languageName(language)} (${formatCount(units)})`)
      .join(', ')}.
  </p>
{/if}
<Remarks
  title={isComplete ? 'What will be left out' : 'What will be left out of the first part'}
  remarks={preview.remarks}
/>
<LanguageFields
  {languages}
  first={[
    ...new Set(found.flatMap(({ language }) => [language, baseLanguage(language) ?? language])),
  ]}
  onchange={choose}
/>
{#if joinable.length}
  <label class="field">
    Put the sentences in
    <select bind:value={() => preview.addTo, join}>
      <option value={null}>A new dictionary</option>
      {#each joinable as { id, about } (id)}<option value={id}>{about.name}</option>{/each}
    </select>
  </label>
{/if}
{#if !preview.addTo}<label class="field">
    Name <input
      bind:value={preview.name}
      oninput={() => importing.edits.names.add(preview.id)}
      dir="auto"
      maxlength="120"
    />
  </label>{/if}
{#if !preview.addTo && !preview.hasTrees && countings.length > 1}
  <label class="field">
    List words
    <select bind:value={() => preview.countBy ?? 'forms', (kind) => (preview.countBy = kind)}>
      {#each countings as [kind, label] (kind)}<option value={kind}>{label}</option>{/each}
    </select>
  </label>
{/if}
<p class="note">
  {preview.hasTrees || preview.countBy === 'trees'
    ? 'Lemmas, formemes and their context'
    : 'Both directions'} are worked out on this device. The sentences are kept as examples.
</p>

<style>
  li {
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule);
  }
</style>
