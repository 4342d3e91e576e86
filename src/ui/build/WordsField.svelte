<script lang="ts">
  import type { GivenFile } from '../../../workers/jobs/importing';
  import { parseWordList } from '../../formats/drop/parse-word-list';
  import { counted } from '../../text/numbers';
  import { pickedFiles } from '../shared/dropped-files';
  import { Field } from '../shared/field.svelte';
  import FilePicker from '../shared/FilePicker.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';

  const {
    words,
    onchange,
  }: { words: readonly string[]; onchange: (words: readonly string[]) => void } = $props();
  /** The last text that was read as a table, and the words that it gave. */
  let table = $state.raw<{ cells: readonly string[]; read: string }>();

  const field = new Field({
    value: () => words.join('\n'),
    take(text) {
      const [read, cells] = [text, text.replaceAll('\t', '\n')].map(parseWordList);
      table = cells.length > read.length ? { cells, read: read.join('\n') } : undefined;
      onchange(read);
    },
  });

  function addFiles(files: readonly GivenFile[]): void {
    runJob('Reading the words', (worker) => worker.call('readWordsIn', files)).then(
      (read) => onchange([...new Set([...words, ...read])]),
      reportFailure,
    );
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') addFiles(pickedFiles(event.dataTransfer.files));
  }
</script>

<label class="field">
  Paste words, one a line or with commas, or drop a file here
  <textarea
    rows="4"
    dir="auto"
    autocapitalize="off"
    spellcheck="false"
    bind:value={field.text}
    onblur={field.onblur}
    ondragover={onDrag}
    ondrop={onDrag}></textarea>
</label>
{#if table?.read === words.join('\n')}
  {const { cells } = $derived(table)}
  <div class="row apart">
    <span class="note">This is a table, so its first column is used.</span>
    <button class="quiet" onclick={() => onchange(cells)}>Use every cell</button>
  </div>
{/if}
<div class="row apart">
  <span class="note">{counted(words.length, 'word')}</span>
  <FilePicker onpick={addFiles}>Add from a file</FilePicker>
</div>
