<script lang="ts">
  import { onMount } from 'svelte';
  import EncodingField from '../import/EncodingField.svelte';
  import LeftDrafts from '../shared/LeftDrafts.svelte';
  import { text } from './text.svelte';
  import TextInput from './TextInput.svelte';
  import TextPage from './TextPage.svelte';

  onMount(() => void text.draft.openOrTake('typed'));
</script>

<div class="stack">
  {#if text.undecoded}
    {const files = $derived(text.undecoded)}
    <div class="advice stack">
      <p>Choose the encoding that <bdi>{files[0].path}</bdi> was saved in.</p>
      <EncodingField onchange={(encoding) => text.open(files, encoding)} />
    </div>
  {/if}
  <LeftDrafts draft={text.draft} />
  {#if text.document}
    {#key text.document}<TextPage document={text.document} />{/key}
  {:else if text.draft.isOpen}
    <TextInput />
  {/if}
</div>
