<script lang="ts">
  import searchIcon from 'lucide-static/icons/search.svg?raw';
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { onMount, tick } from 'svelte';
  import type { LanguageTag } from '../../ptd/languages';
  import { looksLikeConllu, withLineBreaks } from '../../language/trees/looks-like-conllu';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    query: string;
    language: LanguageTag;
    isComposing: boolean;
    oninput: (typed: string) => void;
    /** The user has finished typing this word. */
    onconfirm: () => void;
    ondown: () => void;
  }

  let { query, language, isComposing = $bindable(), oninput, onconfirm, ondown }: Props = $props();
  const isConllu = $derived(looksLikeConllu(query));
  let input = $state<HTMLInputElement>();

  /** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
  const IME_KEY_CODE = 229;

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === 'Escape') void clear();
    if (event.key === 'ArrowDown') {
      event.preventDefault();
      ondown();
    }
    if (event.key === 'Enter') {
      onconfirm();
      // On a phone this puts the keyboard away; elsewhere the next word replaces this one.
      if (matchMedia('(pointer: coarse)').matches) input?.blur();
      else input?.select();
    }
  }

  /** A one-line field would run its lines together. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!looksLikeConllu(text) && !text.trim().includes('\n')) return;
    event.preventDefault();
    oninput(text);
  }

  async function clear(): Promise<void> {
    onconfirm();
    oninput('');
    await tick();
    input?.focus();
  }

  // A query that was left in the box gives way to the next word typed.
  onMount(() => input?.select());

  const focus = (field: HTMLElement): void => field.focus({ preventScroll: true });
</script>

{#if query.includes('\n') || isConllu}
  <div role="search" class="lines">
    <textarea
      class={{ code: isConllu }}
      {@attach focus}
      aria-label={isConllu ? 'CoNLL-U' : 'Text to translate'}
      rows="5"
      wrap={isConllu ? 'off' : 'soft'}
      dir="auto"
      spellcheck="false"
      autocapitalize="off"
      value={query}
      oninput={(event) => oninput(event.currentTarget.value)}></textarea>
    <button class="icon" aria-label="Clear" onclick={clear}><Icon svg={closeIcon} /></button>
  </div>
{:else}
  <div role="search">
    <Icon svg={searchIcon} />
    <input
      bind:this={input}
      {@attach focus}
      value={query}
      type="search"
      aria-label="Word to look up"
      placeholder="A word or a sentence"
      lang={language ?? ''}
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="search"
      oninput={() => oninput(withLineBreaks(input?.value ?? ''))}
      {onpaste}
      oncompositionstart={() => (isComposing = true)}
      oncompositionend={() => (isComposing = false)}
      {onkeydown}
    />
    {#if query}<button class="icon" aria-label="Clear" onclick={clear}>
        <Icon svg={closeIcon} />
      </button>{/if}
  </div>
{/if}

<style>
  .lines > textarea {
    width: calc(100% - 3rem);
    text-overflow: clip;
  }

  .lines > textarea.code {
    font-size: 0.8125rem;
    white-space: pre;
  }

  div {
    position: relative;
    color: var(--soft-ink);
  }

  div > :global(.picture) {
    position: absolute;
    inset: 0 auto 0 0.9rem;

    pointer-events: none;
  }

  div > input[type='search'] {
    min-height: 3.25rem;
    padding-inline: 2.75rem 3rem;
    font-size: 1.25rem;
    appearance: none;
    outline-offset: -1px;
  }

  input::-webkit-search-cancel-button {
    display: none;
  }

  button {
    position: absolute;
    inset: 0.25rem 0.25rem auto auto;
  }
</style>
