<script lang="ts">
  import type { Languages } from '../../ptd/language';
  import type { TransferredNode } from '../../trees/transfer';
  import Word from '../shared/Word.svelte';
  import Candidates from './Candidates.svelte';
  import Tree from './Tree.svelte';

  interface Props {
    nodes: readonly TransferredNode[];
    languages: Languages;
    linkTo: (translation: string) => string;
  }

  const { nodes, languages, linkTo }: Props = $props();
  const sources = $derived(
    nodes.map(({ lemmas, formemes, parent }) => ({
      lemma: lemmas.source,
      formeme: formemes.source,
      parent,
    })),
  );
  let selected = $state<number>();
  const open = $derived(selected === undefined ? undefined : nodes.at(selected));
  const onselect = (node: number): void => void (selected = node === selected ? undefined : node);
</script>

<section class="card stack" aria-label="Trees">
  <Tree label="Source tree" nodes={sources} language={languages.from} {selected} {onselect} />
  <Tree label="Target tree" {nodes} language={languages.to} {selected} {onselect} />
  {#if open}
    <div
      class="stack alternatives"
      {@attach (panel) =>
        open && panel.querySelector('li, p')?.scrollIntoView({ block: 'nearest' })}
    >
      {#each [open.lemmas, open.formemes] as { source, candidates, chosen }, part (part)}
        <div>
          <h2>
            <span class="label">{part ? 'Formeme' : 'Lemma'}</span>
            <Word word={source} language={languages.from} />
          </h2>
          {#if candidates.length}<Candidates
              {candidates}
              {chosen}
              language={languages.to}
              {linkTo}
            />
          {:else}<p class="note">No dictionary here has it, so it stands as it is.</p>{/if}
        </div>
      {/each}
      <p class="note">
        Grammatemes, which are kept: {Object.entries(open.grammatemes)
          .map((each) => each.join(' = '))
          .join(', ') || 'none'}
      </p>
    </div>
  {/if}
</section>

<style>
  .alternatives {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
