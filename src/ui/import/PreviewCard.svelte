<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Preview } from '../../../workers/jobs/importing';
  import { counted, formatCount } from '../../text/numbers';
  import LanguageFields from '../shared/LanguageFields.svelte';
  import EncodingField from './EncodingField.svelte';
  import { importing } from './importing.svelte';
  import SampleEntries from './SampleEntries.svelte';

  let { preview = $bindable() }: { preview: Preview } = $props();
  const chosenEncoding = $derived(importing.options[preview.id]?.encoding);
  const needsEncoding = $derived(
    preview.kind === 'failed' && preview.failure.name === 'EncodingError',
  );
</script>

<article class="card stack">
  <div class="heading">
    <h2><bdi>{preview.path}</bdi></h2>
    {#if importing.previews.length > 1}
      <button
        class="icon"
        aria-label="Leave out {preview.path}"
        onclick={() => importing.leaveOut(preview.id)}
      >
        <X size={20} />
      </button>
    {/if}
  </div>

  {#if preview.kind === 'failed'}
    <p class="problem" role="alert">{preview.failure.message}</p>
    {#if needsEncoding}<p>
        Choose the encoding it was saved in, then check that the accents look right.
      </p>{/if}
  {:else if preview.kind === 'backup'}
    <p>
      A backup with {counted(preview.names.length, 'dictionary', 'dictionaries')} and {counted(
        preview.stars,
        'starred word',
      )}.
    </p>
    <p class="note">{preview.names.join(' · ')}</p>
    <p class="note">Restoring adds what your library lacks, and removes no dictionary.</p>
  {:else}
    {const [forward, backward] = $derived(preview.wordCounts)}
    <p class="note">
      {preview.format} · {counted(forward, 'word')}{backward === undefined
        ? ''
        : `, and ${formatCount(backward)} the other way`}
    </p>
    <SampleEntries entries={preview.sample} languages={preview.languages} />
    {#if preview.report.length}
      <ul class="advice note">
        {#each preview.report as sentence, i (i)}<li>{sentence}</li>{/each}
      </ul>
    {/if}
    <label class="field">Name <input bind:value={preview.name} dir="auto" maxlength="120" /></label>
    <LanguageFields
      languages={preview.languages}
      onchange={(languages) => preview.kind === 'dictionary' && (preview.languages = languages)}
    />
  {/if}

  {#if needsEncoding || chosenEncoding}
    <EncodingField
      encoding={chosenEncoding}
      onchange={(encoding) => importing.readAgain(preview.id, { encoding })}
    />
  {/if}
</article>

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .heading button {
    margin: -0.6rem;
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
