<script lang="ts">
  import type { GivenFile } from '../../../workers/jobs/importing';
  import { parseWordList } from '../../formats/drop/parse-word-list';
  import { counted } from '../../text/numbers';
  import { pickedFiles } from '../shared/dropped-files';
  import FilePicker from '../shared/FilePicker.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { reportFailure } from '../state/notices.svelte';

  const {
    words,
    onchange,
  }: { words: readonly string[]; onchange: (words: readonly string[]) => void } = $props();
  /** What is being typed, kept as it is until the field is left. */
  let typed = $state<string | null>(null);

  function addFiles(files: readonly GivenFile[]): void {
    runJob('Reading the words', (worker) => worker.call('readWordsIn', files)).then((read) => {
      typed = null;
      onchange([...new Set([...words, ...read])]);
    }, reportFailure);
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
    value={typed ?? words.join('\n')}
    oninput={(event) => onchange(parseWordList((typed = event.currentTarget.value)))}
    onblur={() => (typed = null)}
    ondragover={onDrag}
    ondrop={onDrag}></textarea>
</label>
<div class="row apart">
  <span class="note">{counted(words.length, 'word')}</span>
  <FilePicker onpick={addFiles}>Add from a file</FilePicker>
</div>
