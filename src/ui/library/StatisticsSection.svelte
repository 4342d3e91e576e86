<script lang="ts">
  import { CONFIDENCE_BANDS, FREQUENCY_BANDS, type Statistics } from '../../ptd/statistics';
  import { formatCount, formatPercent } from '../../text/numbers';
  import Figures from '../shared/Figures.svelte';
  import Chart from './Chart.svelte';

  const { statistics }: { statistics: Statistics } = $props();
  const { words, translations, tokens, meanBestProbability, byFrequency, byConfidence } =
    $derived(statistics);

  function frequencyLabel(band: number): string {
    const [low, next] = [Math.max(1, FREQUENCY_BANDS[band]), FREQUENCY_BANDS.at(band + 1)];
    if (next === undefined) return `${formatCount(low)}+`;
    return next - 1 === low ? String(low) : `${low}–${next - 1}`;
  }

  /** One bar would say nothing. */
  const isSpread = (bands: readonly number[]): boolean => bands.filter(Boolean).length > 1;

  const STEP = 100 / CONFIDENCE_BANDS;
</script>

<section class="stack">
  <h2>Statistics</h2>
  <Figures
    figures={[
      ['Words', formatCount(words)],
      ['Translations', formatCount(translations)],
      ['Occurrences', tokens === null ? 'unknown' : formatCount(tokens)],
      ['Best translation, on average', formatPercent(meanBestProbability)],
    ]}
  />
  <div class="charts">
    {#if isSpread(byFrequency)}
      <Chart
        title="Frequency"
        caption="Words, by how often they occurred"
        rows={byFrequency.map((size, band) => [frequencyLabel(band), size])}
      />
    {/if}
    {#if isSpread(byConfidence)}<Chart
        title="Confidence"
        caption="Words, by their best translation’s probability"
        rows={byConfidence.map((size, band) => [`${band * STEP}–${(band + 1) * STEP}%`, size])}
      />{/if}
  </div>
</section>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.75rem;
  }
</style>
