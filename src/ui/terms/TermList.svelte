<script lang="ts">
  import checkIcon from 'lucide-static/icons/check.svg?raw';
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { tick } from 'svelte';
  import { languagesOfSide } from '../../item/item';
  import type { Review, Status } from '../../item/term-work';
  import type { StoredItem } from '../../store/records';
  import type { Row } from '../../terminology/review';
  import { formatCount } from '../../text/numbers';
  import { ignoreSecondClick } from '../shared/double-click';
  import Word from '../shared/Word.svelte';
  import { keep, kept } from '../state/router.svelte';
  import type { Desk } from './desk.svelte';
  import { showFields } from './keys';
  import TermDetails from './TermDetails.svelte';
  import Icon from '../shared/Icon.svelte';

  const STEP = 40;

  const { item, desk }: { item: StoredItem; desk: Desk } = $props();
  const { from, to } = $derived(languagesOfSide(item.languages, desk.direction.side));
  const size = $derived(kept('listed terms', STEP));
  const rows = $derived(desk.shown.slice(0, Math.max(size, desk.position + STEP / 4)));

  /** The term that was open closes, perhaps above, and this one stays under the finger if its fields fit. */
  async function open(row: Row, button: HTMLElement): Promise<void> {
    const { top } = button.getBoundingClientRect();
    desk.select(row);
    await tick();
    scrollBy(0, button.getBoundingClientRect().top - top);
    showFields();
  }

  /** Pressing a decision again takes it back. */
  async function toggle({ key, status }: Review, pressed: Status): Promise<void> {
    const wasCurrent = key === desk.current?.review.key;
    desk.decide(key, { status: status === pressed ? 'open' : pressed });
    await tick();
    if (wasCurrent) showFields();
  }
</script>

<ol aria-label="Terms" onclickcapture={ignoreSecondClick}>
  {#each rows as row (row.review.key)}
    {const { review, term } = $derived(row)}
    {const listed = $derived(term && desk.differing.get(term))}
    {const isCurrent = $derived(row === desk.current)}
    <li data-current={isCurrent || undefined}>
      <div class="line">
        <button
          class="pair"
          aria-expanded={isCurrent}
          onclick={(event) => open(row, event.currentTarget)}
        >
          <span class="source"><Word word={review.source} language={from} /></span>
          <span class="target">
            <Word word={review.target} language={to} />
            {#if listed && !listed.includes(review.target)}<span class="listed">
                Your glossary: <Word word={listed.join(', ')} language={to} />
              </span>{/if}
          </span>
          <span class="note">
            {#if term?.isContested}<strong>competing</strong>{/if}
            {#if term}<span class="figure">{formatCount(term.count)}×</span>{/if}
          </span>
        </button>
        <button
          class="icon"
          aria-label="Reject {review.source}"
          aria-pressed={review.status === 'rejected'}
          onclick={() => toggle(review, 'rejected')}
        >
          <Icon svg={closeIcon} />
        </button>
        <button
          class="icon accept"
          aria-label="Accept {review.source}"
          aria-pressed={review.status === 'accepted'}
          onclick={() => toggle(review, 'accepted')}
        >
          <Icon svg={checkIcon} size={22} />
        </button>
      </div>
      {#if isCurrent}<div class="details"><TermDetails {item} {desk} {row} /></div>{/if}
    </li>
  {/each}
</ol>
{#if rows.length < desk.shown.length}
  <div class="row">
    <button onclick={() => keep('listed terms', rows.length + 2 * STEP)}>Show more terms</button>
  </div>
{/if}

<style>
  li {
    border: 1px solid transparent;
    border-bottom-color: var(--rule);
  }

  li[data-current] {
    border-color: var(--edge);
    border-radius: var(--radius);
    background: var(--card);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding-right: 0.25rem;
  }

  .pair {
    display: grid;
    flex: 1;
    grid-template: 'source count' 'target count' / minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    padding: 0.4rem 0.25rem 0.4rem 0.75rem;
    border: 0;
    background: none;
    font-weight: normal;
    text-align: start;
    outline-offset: -2px;
  }

  .source {
    grid-area: source;
    font: 600 1.0625rem/1.35 var(--serif);
  }

  .target {
    grid-area: target;
    font: 1.0625rem/1.35 var(--serif);
  }

  .listed {
    display: block;
    color: var(--danger);
    font:
      0.8125rem system-ui,
      sans-serif;
  }

  .note {
    display: grid;
    grid-area: count;
    max-width: 4.75rem;
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: end;
  }

  strong,
  .accept {
    color: var(--accent);
  }

  .details {
    padding: 0.25rem 0.75rem 0.5rem;
  }

  @media (min-width: 720px) {
    .pair {
      grid-template: 'source target count' / minmax(0, 1fr) minmax(0, 1fr) 4.75rem;
    }
  }
</style>
