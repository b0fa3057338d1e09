import { parseHTML } from 'linkedom';
import { printable } from '../text.ts';
import { comparisonChart, rankingChart, seriesColour, sweepChart } from './charts.ts';
import type { Table } from './format.ts';
import { byMostDamage, type Measure, measuresOf } from './measures.ts';
import { EMPTY_PAGE } from './page.ts';
import { RANKING_KEY, rankingsOf } from './rankings.ts';
import { type BuildResult, type Report, titleOf } from './report.ts';
import { comparisonTable, describeDistances, describeRun, notesOn, tablesOf } from './tables.ts';

/** More builds than this are a league table, sorted by damage. Fewer are compared with the first. */
const MOST_COMPARED = 8;

/** One file with no scripts. It is built as a DOM, so that no name can become markup. */
export function toHtml(report: Report): string {
  const { document } = parseHTML(EMPTY_PAGE);
  new ReportWriter(document, report).write();
  return `${document}\n`;
}

class ReportWriter {
  private readonly document: Document;
  private readonly report: Report;

  constructor(document: Document, report: Report) {
    this.document = document;
    this.report = report;
  }

  write(): void {
    const { builds, encounters, divergence, notices = [] } = this.report;
    this.add('h1', 'Balance report');
    this.add('p', describeRun(this.report));
    this.add(
      'ul',
      ...encounters.map(({ name, about }) => this.element('li', this.element('b', name), `: ${about}`)),
    );
    if (divergence)
      this.add('p', `The replay differs from the recording at tick ${divergence.tick}.`).className = 'alarm';
    for (const notice of notices) this.add('p', notice).className = 'alarm';

    const isSweep = builds.some(({ level }) => level !== null);
    const isLeague = !isSweep && builds.length > MOST_COMPARED;
    const ordered = isLeague ? builds.toSorted(byMostDamage) : builds;
    for (const measure of measuresOf(this.report)) {
      this.add('h2', measure.title);
      if (isSweep) this.writeSweep(measure);
      else this.writeBars(measure, ordered);
      if (builds.length > 1)
        this.addTable(comparisonTable(measure, ordered, isLeague ? undefined : builds[0]));
    }
    for (const build of ordered) this.writeBuild(build);
  }

  private writeBars(measure: Measure, builds: BuildResult[]): void {
    this.add('p', 'A bar is the mean, and its line runs from the worst fight to the best.');
    this.addWide(comparisonChart(this.document, measure, builds));
  }

  private writeSweep(measure: Measure): void {
    const series = [...new Set(this.report.builds.map(({ build }) => build))];
    const keys = series.map((build, i) => {
      const key = this.element('span', `● ${build}`);
      key.className = 'key';
      key.style.color = seriesColour(i);
      return key;
    });
    this.add('p', 'A line is the mean, and its band runs from the worst fight to the best.');
    this.add('p', ...keys);
    this.addWide(sweepChart(this.document, measure, this.report.builds, series));
  }

  private writeBuild(build: BuildResult): void {
    this.add('h2', titleOf(build));
    if (build.distance !== null) this.add('p', `It fights ${describeDistances(build)}.`);
    for (const table of tablesOf(this.report, build)) this.addTable(table);
    for (const ranking of rankingsOf(build)) {
      this.add('h3', ranking.title);
      this.add('p', `Over the encounters in its table. ${RANKING_KEY}`);
      this.addWide(rankingChart(this.document, ranking));
      this.addTable(ranking.table, (row) => ranking.bars[row].isOutlier);
    }
    for (const note of notesOn(build)) this.add('p', note);
  }

  private addTable({ head, rows }: Table, isOutlier = (_row: number) => false): void {
    if (rows.length === 0) return;
    const line = (tag: string, cells: string[]) =>
      this.element('tr', ...cells.map((cell) => this.element(tag, cell)));
    const body = this.element('tbody');
    for (const [i, cells] of rows.entries()) {
      const row = body.appendChild(line('td', cells));
      if (isOutlier(i)) row.className = 'outlier';
    }
    this.addWide(this.element('table', this.element('thead', line('th', head)), body));
  }

  /** On a narrow screen it scrolls by itself. */
  private addWide(content: Element): void {
    this.add('div', content).className = 'scroll';
  }

  private add(tag: string, ...children: (string | Element)[]): HTMLElement {
    return this.document.body.appendChild(this.element(tag, ...children));
  }

  private element(tag: string, ...children: (string | Element)[]): HTMLElement {
    const element = this.document.createElement(tag);
    element.append(...children.map((child) => (typeof child === 'string' ? printable(child) : child)));
    return element;
  }
}
