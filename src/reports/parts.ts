import { init } from "./charts/echarts.ts";
import { type Figure, PALETTE } from "./charts/frame.ts";
import { type Content, Html, html } from "./html.ts";

const CHART_WIDTH = 820;

export function section(heading: string, ...contents: Content[]): Html {
  return html`<section><h2>${heading}</h2>${contents}</section>`;
}

export function paragraph(...contents: Content[]): Html {
  return html`<p>${contents}</p>`;
}

/** Cautions that the reader must not miss. */
export function notes(texts: readonly string[]): Content {
  return texts.length > 0 && html`<ul class="notes">${texts.map((text) => html`<li>${text}</li>`)}</ul>`;
}

/** The few figures that answer a report's question. */
export function headlines(figures: readonly { name: string; value: string; detail?: string }[]): Html {
  const items = figures.map(
    ({ name, value, detail }) => html`<div><dt>${name}</dt><dd><b>${value}</b>${detail}</dd></div>`,
  );
  return html`<dl class="headlines">${items}</dl>`;
}

/** The first cell of a row names it. Columns after the first `textColumns` are aligned as numbers. */
export function table(
  caption: Content,
  columns: readonly Content[],
  rows: readonly (readonly Content[])[],
  textColumns = 1,
): Html {
  const kind = (column: number) => column < textColumns && html` class="text"`;
  const head = columns.map((name, column) => html`<th scope="col"${kind(column)}>${name}</th>`);
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row" class="text">${name}</th>${cells.map((cell, at) => html`<td${kind(at + 1)}>${cell}</td>`)}</tr>`,
  );
  return html`<table><caption>${caption}</caption><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

/** A second, fainter figure in a cell, such as an interval. */
export function withAside(value: string, aside: string | null): Html {
  return html`${value}${aside !== null && html` <small>${aside}</small>`}`;
}

/** Drawn as SVG when the report is written, so that it needs no script and prints sharply. */
export function figure({ label, height, option }: Figure, caption: Content): Html {
  const chart = init(null, null, { renderer: "svg", ssr: true, width: CHART_WIDTH, height });
  chart.setOption(option(PALETTE));
  const svg = new Html(chart.renderToSVGString());
  chart.dispose();
  return html`<figure><div role="img" aria-label="${label}">${svg}</div>${caption && html`<figcaption>${caption}</figcaption>`}</figure>`;
}
