<script lang="ts">
  import type { Review } from '../../item/term-work';
  import type { LanguageTag } from '../../ptd/languages';
  import { LONGEST, type Desk, type Field } from './desk.svelte';

  interface Props {
    desk: Desk;
    review: Review;
    part: Field;
    label: string;
    language?: LanguageTag;
  }

  const { desk, review, part, label, language }: Props = $props();
  /** The field's own text while it has the focus. What is saved is a tidied copy. */
  let typed = $state<string>();

  function edit(value: string): void {
    typed = value;
    const text = value
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize();
    if (text || part === 'note') desk.decide(review.key, { [part]: text }, part);
    // A term cannot be empty, so it is what it was before this edit.
    else desk.stopTyping({ isCancelled: true });
  }

  function leave(input: HTMLInputElement): void {
    // Going to another window blurs the field too, but the edit goes on afterwards.
    if (document.activeElement === input) return;
    typed = undefined;
    desk.stopTyping();
  }
</script>

<label class={['field', { wide: part === 'note' }]}>
  {label}
  <input
    name={part}
    bind:value={() => typed ?? review[part], edit}
    placeholder={review[part]}
    lang={language ?? ''}
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    maxlength={part === 'note' ? LONGEST.note : LONGEST.term}
    onfocus={(event) => (typed = event.currentTarget.value)}
    onblur={(event) => leave(event.currentTarget)}
  />
</label>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
