<script lang="ts">
  import type { TextDocument } from '../../formats/documents/document';
  import type { Searched } from '../../store/records';
  import { keep, kept } from '../state/router.svelte';
  import type { View } from '../state/view';
  import CheckList from '../terms/CheckList.svelte';
  import TextSummary from './TextSummary.svelte';

  const {
    document,
    view,
    searched,
  }: { document: TextDocument; view: View; searched: readonly Searched[] } = $props();
  const { name, paragraphs, translated } = $derived(document);
  const tool = $derived(kept<string>('tool', ''));
  const tools = $derived([
    ...(searched.length ? ['Summary'] : []),
    ...(translated ? ['Check terms'] : []),
  ]);
</script>

<div class="row">
  {#each tools as each (each)}
    <button aria-pressed={tool === each} onclick={() => keep('tool', tool === each ? '' : each)}>
      {each}
    </button>
  {/each}
</div>
{#if tool === 'Summary' && searched.length}
  {#key searched.map(({ item }) => item.contentId).join()}<TextSummary
      {document}
      {view}
      {searched}
    />{/key}
{:else if tool === 'Check terms' && translated}
  <div class="card">
    <CheckList
      {name}
      remarks={translated.remarks}
      segments={{
        pairs: translated.paragraphs.flatMap((target, i) =>
          target ? [[paragraphs[i], target]] : [],
        ),
      }}
      languages={{ from: document.language ?? view.from, to: translated.language ?? view.to }}
    />
  </div>
{/if}
