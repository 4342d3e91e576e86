<script lang="ts">
  import { untrack } from 'svelte';
  import { RecipeError } from '../../algebra/recipe/expression';
  import FaultAt from '../shared/FaultAt.svelte';
  import { visit, type Unfinished } from './visit.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    /** Tells it from the bench's other fields, from one visit to the next. */
    key: string;
    label: string;
    text: string;
    /** Throws a `RecipeError` for text that `oninput` must not be given. */
    parse: (text: string) => unknown;
    oninput: (text: string) => void;
    element?: HTMLTextAreaElement;
  }

  let { bench, key, label, text, parse, oninput, element = $bindable() }: Props = $props();
  const id = $props.id();
  /** What was typed, and the text that it left the recipe with. It stands until something else changes that. */
  let typing = $state.raw<Unfinished | null>(untrack(() => visit.unfinished[key] ?? null));
  const shown = $derived(typing?.over === text ? typing : null);
  const fault = $derived.by(() => {
    try {
      if (shown) parse(shown.typed);
    } catch (error) {
      if (!(error instanceof RecipeError)) throw error;
      return error;
    }
  });

  function take(typed: string): void {
    typing = { typed, over: text };
    if (fault) return;
    oninput(typed);
    typing = { typed, over: text };
  }

  $effect(() => {
    if (!shown) typing = null;
    if (shown && fault) return bench.markFaulty(key, shown);
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <textarea
    {id}
    bind:this={element}
    class="code"
    rows="2"
    autocapitalize="off"
    spellcheck="false"
    value={shown?.typed ?? text}
    aria-invalid={Boolean(fault)}
    oninput={(event) => take(event.currentTarget.value)}></textarea>
</div>
{#if shown && fault}<FaultAt text={shown.typed} message={fault.message} at={fault.at} />{/if}

<style>
  textarea {
    max-height: 14rem;
    field-sizing: content;
  }
</style>
