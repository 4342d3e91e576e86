<!-- A tap shows a sentence large, to hold up to someone. -->
<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import type { Phrase } from '../../engine/starters/phrasebook';
  import { UNCHECKED } from '../../lookup/strong';
  import Changes from '../shared/Changes.svelte';
  import { copy } from '../shared/copy';
  import Icon from '../shared/Icon.svelte';
  import Word from '../shared/Word.svelte';
  import { closeOver, keep, kept, openOver } from '../state/router.svelte';
  import { savedPhrase, starOfSentence } from './saved-words';
  import Speaker from './Speaker.svelte';
  import StarButton from './StarButton.svelte';

  const { phrasebook, isUnderSource }: { phrasebook: readonly Phrase[]; isUnderSource?: boolean } =
    $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();
  $effect(() => dialog?.showModal());
</script>

{#snippet warning({ difference, origin }: Phrase)}
  {#if difference}<p class="note"><b>Similar, but not your sentence:</b></p>
    <Changes changes={difference} language={origin.from} />{/if}
{/snippet}

{#each phrasebook as phrase, i (i)}
  {const { origin, source, targets, difference } = $derived(phrase)}
  <div class={{ similar: difference }}>
    {@render warning(phrase)}
    {#each targets as { text, latin, label }, at (at)}
      <button
        class="quiet stack phrase"
        onclick={() => (keep('variant', at), openOver('phrase', id + i + source))}
      >
        {#if at === 0}<span class="note">
            {#if isUnderSource && !difference}Phrasebook
            {:else}<Word word={source} language={origin.from} />{/if}
          </span>{/if}
        <span>
          {#if label}<span class="usage">{label}</span>{/if}
          <Word word={text} {latin} language={origin.to} />
        </span>
      </button>
    {/each}
  </div>
  {#if kept('phrase', '') === id + i + source}
    {const shown = $derived(targets[kept('variant', 0)] ?? targets[0])}
    <dialog bind:this={dialog} class="card" aria-label={source} onclose={() => closeOver('phrase')}>
      <div class="row">
        <button class="close" onclick={() => dialog?.close()}>Close</button>
        <Speaker text={shown.text} language={origin.to} />
        <button class="icon" aria-label="Copy" title="Copy" onclick={() => copy(shown.text)}>
          <Icon svg={copyIcon} />
        </button>
        <StarButton
          saved={savedPhrase(origin, source, phrase)}
          star={starOfSentence(source, origin)}
        />
      </div>
      {#if difference}<div class="similar">{@render warning(phrase)}</div>{/if}
      <div class="row note">
        {#each targets as each, at (at)}
          {#if each.label || targets.length > 1}
            <button aria-pressed={each === shown} onclick={() => keep('variant', at)}>
              {each.label ?? each.text}
            </button>
          {/if}
        {/each}
      </div>
      <p class="large"><Word word={shown.text} latin={shown.latin} language={origin.to} /></p>
      <p><Word word={source} language={origin.from} /></p>
      <p class="note">{UNCHECKED}</p>
    </dialog>
  {/if}
{/each}

<style>
  .phrase {
    width: 100%;
    gap: 0;
    padding: 0.4rem 0;
    color: inherit;
    font: 1.1875rem/1.4 var(--serif);
    text-align: start;
  }

  dialog {
    width: 100%;
    height: 100%;
    color: inherit;
  }

  dialog > * {
    margin-bottom: 0.75rem;
  }

  .close {
    margin-right: auto;
  }

  .similar {
    padding-left: 0.75rem;
    border-left: 3px solid var(--danger);
  }

  .large :global(bdi[lang]) {
    display: block;
    font: clamp(2rem, 10vw, 4.5rem) / 1.25 var(--serif);
    hyphens: manual;
  }
</style>
