<script lang="ts">
  import type { Review } from '../../item/term-work';
  import type { LanguageTag } from '../../ptd/languages';
  import { Field } from '../shared/field.svelte';
  import { LONGEST, type Desk, type Part } from './desk.svelte';

  interface Props {
    desk: Desk;
    review: Review;
    part: Part;
    label: string;
    language?: LanguageTag;
  }

  const { desk, review, part, label, language }: Props = $props();
  const field = new Field({ value: () => review[part], take });

  function take(value: string): void {
    const text = value
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize();
    if (text || part === 'note') desk.decide(review.key, { [part]: text }, part);
    // A term cannot be empty, so it is what it was before this edit.
    else desk.stopTyping({ isCancelled: true });
  }
</script>

<label class={['field', { wide: part === 'note' }]}>
  {label}
  <input
    name={part}
    bind:value={field.text}
    placeholder={review[part]}
    lang={language ?? ''}
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    maxlength={part === 'note' ? LONGEST.note : LONGEST.term}
    onblur={(event) => field.onblur(event) && desk.stopTyping()}
  />
</label>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
