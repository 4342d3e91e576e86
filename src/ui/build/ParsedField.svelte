<script lang="ts">
  import { onDestroy } from 'svelte';
  import { RecipeError } from '../../algebra/recipe/expression';
  import FaultAt from '../shared/FaultAt.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    label: string;
    text: string;
    /** Takes the text, or throws a `RecipeError`. */
    oninput: (text: string) => void;
    element?: HTMLTextAreaElement;
  }

  let { bench, label, text, oninput, element = $bindable() }: Props = $props();
  const id = $props.id();
  /** What was typed, and the text that it left the recipe with. It stands until something else changes that. */
  let typing = $state.raw<{ typed: string; over: string; fault?: RecipeError } | null>(null);
  const shown = $derived(typing?.over === text ? typing : null);

  function take(typed: string): void {
    try {
      oninput(typed);
      typing = { typed, over: text };
    } catch (error) {
      if (!(error instanceof RecipeError)) throw error;
      typing = { typed, over: text, fault: error };
    }
  }

  $effect(() => {
    if (!shown) typing = null;
    if (shown?.fault) bench.faultyFields.add(id);
    else bench.faultyFields.delete(id);
  });
  onDestroy(() => bench.faultyFields.delete(id));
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
    aria-invalid={Boolean(shown?.fault)}
    oninput={(event) => take(event.currentTarget.value)}></textarea>
</div>
{#if shown?.fault}<FaultAt
    text={shown.typed}
    message={shown.fault.message}
    at={shown.fault.at}
  />{/if}

<style>
  textarea {
    max-height: 14rem;
    field-sizing: content;
  }
</style>
