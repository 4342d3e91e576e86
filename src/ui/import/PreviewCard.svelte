<script lang="ts">
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { readingFor } from '../../engine/items/language-choice';
  import type { Preview } from '../../engine/importing/preview';
  import { baseName } from '../../io/input-file';
  import type { Languages } from '../../ptd/languages';
  import { isUnused } from '../../store/records';
  import { capitalised } from '../../text/capitalised';
  import { counted, formatCount } from '../../text/numbers';
  import LanguageFields from '../shared/LanguageFields.svelte';
  import { library } from '../state/library.svelte';
  import CorpusFields from './CorpusFields.svelte';
  import Corrections from './Corrections.svelte';
  import { importing } from './importing.svelte';
  import SampleEntries from './SampleEntries.svelte';
  import Icon from '../shared/Icon.svelte';

  let { preview = $bindable() }: { preview: Preview } = $props();
  const title = $derived(
    preview.paths.length > 3
      ? `${preview.paths[0]} and ${preview.paths.length - 1} more files`
      : [preview.paths[0], ...preview.paths.slice(1).map(baseName)].join(' and '),
  );
  const format = $derived(
    preview.understanding?.formats.find(({ id }) => id === preview.understanding?.format)?.label,
  );

  const offered = $derived(preview.understanding?.languages ?? []);

  function choose(languages: Languages): void {
    if (preview.kind !== 'dictionary') return;
    const reading = readingFor(offered, preview.languages, languages);
    if (reading) return void importing.readAgain(preview, reading);
    preview.languages = languages;
    importing.edits.languages.add(preview.id);
  }

  const ADVICE: Readonly<Record<string, string>> = {
    EncodingError: 'Choose the encoding it was saved in, then check that the accents look right.',
    MissingFile: 'Drop the missing files here, and they will join this one.',
  };

  const withoutTitle = (message: string): string =>
    message.startsWith(`${title}: `) ? capitalised(message.slice(title.length + 2)) : message;

  /** The name of something that has the very same entries. */
  const twin = $derived.by(() => {
    if (preview.kind !== 'dictionary') return undefined;
    const { hash } = preview;
    const stored = library.items.find(({ directions }) =>
      directions.some((direction) => direction.hash === hash),
    );
    const first = importing.previews.find(
      (each) => each.kind === 'dictionary' && each.hash === hash,
    );
    return stored
      ? `“${stored.about.name}”, already in your library`
      : first?.id === preview.id
        ? undefined
        : `${first?.paths[0]}, above`;
  });
</script>

<article class="card stack">
  <div class="heading">
    <h2><bdi>{title}</bdi></h2>
    {#if importing.previews.length > 1}
      <button
        class="icon"
        aria-label="Leave out {title}"
        onclick={() => importing.leaveOut(preview.id)}
      >
        <Icon svg={closeIcon} />
      </button>
    {/if}
  </div>

  {#if preview.kind === 'failed'}
    {const { name, message } = $derived(preview.failure)}
    <p class="problem" role="alert">{withoutTitle(message)}</p>
    {#if ADVICE[name]}<p>{ADVICE[name]}</p>{:else if /is (cut short|damaged:)/.test(message)}<p>
        Copy or download the file again, then add it.
      </p>{/if}
  {:else if preview.kind === 'corpus'}
    <CorpusFields bind:preview />
  {:else if preview.kind === 'backup'}
    <p>
      A backup with {counted(preview.names.length, 'dictionary', 'dictionaries')} and {counted(
        preview.stars,
        'starred word',
      )}.
    </p>
    <p class="note">{preview.names.join(' · ')}</p>
    <p class="note">
      {library.items.length && isUnused(library)
        ? 'It takes the place of the starter dictionary that came with the app.'
        : 'Restoring adds what your library lacks. Your order and switches stay, and nothing is removed.'}
    </p>
  {:else}
    {const [forward, backward] = $derived(preview.sizes)}
    <p class="note">
      {format} · {counted(forward.words, 'word')} with {counted(
        forward.translations,
        'translation',
      )}{backward ? `, and ${formatCount(backward.words)} the other way` : ''}{preview.notes
        ? ` · ${counted(preview.notes, 'note')}`
        : ''}
    </p>
    <SampleEntries
      entries={preview.sample}
      languages={preview.languages}
      hasFigures={preview.hasFigures}
    />
    {#if preview.remarks.length || twin}
      <ul class="advice note">
        {#if twin}<li><strong>It has the same entries as {twin}.</strong></li>{/if}
        {#each preview.remarks as sentence, i (i)}<li>{sentence}</li>{/each}
      </ul>
    {/if}
    <label class="field">
      Name <input
        bind:value={preview.name}
        oninput={() => importing.edits.names.add(preview.id)}
        dir="auto"
        maxlength="120"
      />
    </label>
    <LanguageFields languages={preview.languages} first={[...new Set(offered)]} onchange={choose} />
  {/if}

  {#if preview.understanding}
    <Corrections
      understanding={preview.understanding}
      needsEncoding={preview.kind === 'failed' && preview.failure.name === 'EncodingError'}
      onchange={(options) => importing.readAgain(preview, options)}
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
