<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Figures, ShownTranslation } from '../../lookup/answer';
  import { articleBefore, genderMark, genderName } from '../../language/articles';
  import { NONE } from '../../ptd/dictionary';
  import type { LanguageTag } from '../../ptd/languages';
  import { formatPercent, formatWholePercent } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';
  import { lookupHref, type View } from '../state/view';

  interface Props {
    translations: readonly ShownTranslation[];
    language: LanguageTag;
    /** Where a tap on a translation leads. */
    view: View;
    isThin: boolean;
    figures: Figures;
    /** What goes under a translation. */
    below?: Snippet<[translation: string]>;
  }

  const { translations, language, view, isThin, figures, below }: Props = $props();
</script>

<ol>
  {#each translations as { word, p, translatesBack, isPreferred, isForbidden, note, gender, goesWith = [], via }, i (i)}
    {const article = $derived(articleBefore(word, gender, language))}
    <li>
      <span class={['word', { wide: figures === 'none' }]}>
        {#if word === NONE}<Word {word} />{:else}<a
            class="translation"
            href={lookupHref(word, view)}
          >
            <span>
              {#if article}<span class="article" lang={language}>{article}</span>{/if}<Word
                {word}
                {language}
              />
            </span>
          </a>{/if}
        {#if gender && (!article || article.endsWith('’'))}<abbr
            class="note"
            title={genderName(gender)}
          >
            {genderMark(gender)}
          </abbr>{/if}
        {#if via}<span class="note">via <Word word={via} language="en" /></span>{/if}
        {#if translatesBack}<span
            class="mark"
            role="img"
            aria-label="translates back"
            title="Translates back"
          >
            ⇄
          </span>{/if}
        {#if isPreferred}<span class="mark">preferred</span>{/if}
        {#if isForbidden}<span class="mark forbidden">don’t use</span>{/if}
      </span>
      {#if figures !== 'none'}
        <span class="share"><Bar share={p} isFaint={isThin} /></span>
        <span class="figure">{figures === 'own' ? formatPercent(p) : formatWholePercent(p)}</span>
      {/if}
      {#if goesWith.length}<p class="note">
          with <i><Word word={goesWith.join(', ')} language={view.to} /></i>
        </p>{/if}
      {#if note}<p class="note" dir="auto">{note}</p>{/if}
      {#if below && word !== NONE}<div class="below">{@render below(word)}</div>{/if}
    </li>
  {/each}
</ol>

<style>
  /* A long word takes room from the bars before it breaks. */
  ol {
    display: grid;
    grid-template-columns: minmax(0, auto) minmax(1.5rem, 1fr) 3.4rem;
    column-gap: 0.6rem;
  }

  .share {
    display: grid;
    justify-self: end;
    width: min(100%, 12rem, 25vw);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: var(--touch);
  }

  p {
    grid-column: 1 / -1;
    margin-block: -0.4rem 0.4rem;
    white-space: pre-line;
  }

  .article {
    color: var(--soft-ink);
    font-size: 0.9375rem;
  }

  abbr {
    font-style: italic;
    text-decoration: none;
  }

  .wide,
  .below {
    grid-column: 1 / -1;
  }

  .word {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
  }

  .mark {
    color: var(--accent);
    font-size: 0.875rem;
    user-select: none;
  }

  .forbidden {
    color: var(--danger);
  }

  .figure {
    color: var(--soft-ink);
    font-size: 0.9375rem;
    text-align: end;
  }
</style>
