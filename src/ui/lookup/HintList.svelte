<script
  lang="ts"
  generics="T extends Omit<Hint, 'origin'> & { origin: Languages & { isOpposite?: boolean } }"
>
  import type { Snippet } from 'svelte';
  import type { Hint } from '../../lookup/answer';
  import { formatCount } from '../../text/numbers';
  import type { Languages } from '../../ptd/languages';
  import { languageName } from '../../text/language-tags';
  import Word from '../shared/Word.svelte';

  interface Props {
    hints: readonly T[];
    linkTo: (hint: T) => string;
    namesLanguages?: boolean;
    showsCounts?: boolean;
    /** A button at the end of each row. */
    action?: Snippet<[T]>;
  }

  const { hints, linkTo, namesLanguages = false, showsCounts = false, action }: Props = $props();
</script>

<ul>
  {#each hints as hint, i (i)}
    {const { word, latin, gloss, glossLatin, origin } = $derived(hint)}
    <li>
      <a href={linkTo(hint)}>
        <span class="word"><Word {word} {latin} language={origin.from} /></span>
        <span class="gloss">
          {#if gloss}<Word word={gloss} latin={glossLatin} language={origin.to} />{/if}
        </span>
        {#if namesLanguages}
          <span class="note">{languageName(origin.from)}</span>
        {:else if origin.isOpposite && origin.from}
          <span class="note">{languageName(origin.from)}</span>
        {:else if showsCounts && hint.count}
          <span class="note figure">{formatCount(hint.count)}×</span>
        {/if}
      </a>
      {@render action?.(hint)}
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  a {
    display: flex;
    flex: 1;
    min-width: 0;
    align-items: baseline;
    gap: 0.75rem;
    min-height: var(--touch);
    padding-block: 0.55rem;
    color: var(--ink);
    text-decoration: none;
  }

  a:hover .word {
    color: var(--accent);
  }

  .word {
    font: 1.125rem/1.4 var(--serif);
  }

  .gloss {
    flex: 1 1 0;
    min-width: 40%;
    color: var(--soft-ink);
  }

  .note {
    flex: none;
    font-size: 0.75rem;
  }
</style>
