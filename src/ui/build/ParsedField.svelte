<script lang="ts">
  import { RecipeError } from '../../algebra/recipe/expression';
  import FaultAt from '../shared/FaultAt.svelte';
  import { Field } from '../shared/field.svelte';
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

  function faultIn(typed: string): RecipeError | undefined {
    try {
      parse(typed);
    } catch (error) {
      if (!(error instanceof RecipeError)) throw error;
      return error;
    }
  }

  const keeper = $derived(bench.keeperOf(key));
  const field = new Field({
    value: () => text,
    take: (typed) => faultIn(typed) ?? oninput(typed),
    isWrong: (typed) => faultIn(typed) !== undefined,
    keeper: () => keeper,
  });
  const fault = $derived(field.isWrong ? faultIn(field.text) : undefined);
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
    bind:value={field.text}
    aria-invalid={Boolean(fault)}
    onblur={field.onblur}></textarea>
</div>
{#if fault}<FaultAt text={field.text} message={fault.message} at={fault.at} />{/if}

<style>
  textarea {
    max-height: 14rem;
    field-sizing: content;
  }
</style>
