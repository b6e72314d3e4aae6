import type { ConfusionCell } from "../../topics/evaluation/cells.ts";
import type { Evaluation } from "../../topics/evaluation/evaluate.ts";
import { count, counted, percent } from "../format.ts";
import { type Html, html } from "../html.ts";
import { chartedTopics, MAX_CHARTED_TOPICS, topicLabel } from "../labels.ts";

export const HEAT_MAP_STYLE = `
.heat-map { overflow-x: auto; }
.heat-map table { display: table; width: 100%; margin: 8px 0; border-collapse: collapse; font-size: 11px; }
.heat-map :is(th, td) { padding: 0; border: 1px solid var(--surface); text-align: center; }
.heat-map thead th { max-height: 120px; padding: 2px 0; font-weight: 600; color: var(--muted); vertical-align: bottom; }
.heat-map thead .long span { max-height: 110px; overflow: hidden; white-space: nowrap; writing-mode: vertical-rl; rotate: 180deg; }
.heat-map tbody th { max-width: 170px; padding-right: 6px; overflow: hidden; color: var(--text); font-size: 11px;
  font-weight: 400; text-align: left; text-overflow: ellipsis; white-space: nowrap; }
.heat-map td { min-width: 25px; background: var(--sunken); }
.heat-map td button { display: block; width: 100%; height: 25px; min-height: 0; padding: 0 1px; border: 0; border-radius: 0;
  background: color-mix(in srgb, #e8730c var(--heat), var(--sunken)); color: var(--text); font: inherit; cursor: pointer; }
.heat-map td button.right { background: color-mix(in srgb, #3d8fcb var(--heat), var(--sunken)); font-weight: 600; }
.heat-map td button:hover { outline: 2px solid var(--text); outline-offset: -2px; }
.cell-bills { width: min(760px, 94vw); max-height: 80vh; margin: auto; padding: 16px 20px; border: 1px solid var(--line);
  border-radius: 8px; background: var(--surface); color: var(--text); font-size: 14px; }
.cell-bills::backdrop { background: #0007; }
.cell-bills h3 { margin: 0; font-size: 15px; }
.cell-bills button { float: right; }
.cell-bills ul { margin: 8px 0 0; padding: 0; list-style: none; }
.cell-bills li { padding: 6px 0; border-top: 1px solid var(--line); }
.cell-bills small { display: block; color: var(--muted); }
@media print { .heat-map table { font-size: 6.5pt; } .heat-map td { min-width: 0; } .heat-map td button { height: 18px; } }`;

/** The darkest shade that text can be read on, and the share of a row that reaches it for a mistake. */
const FULL_HEAT = 60;
const WORST_MISTAKE = 0.15;
const MAX_TITLE_SHOWN = 600;

export const HEAT_MAP_HEADING = "What is mistaken for what";

export function heatMapLead({ topics }: Evaluation): string {
  const cut = topics.length > MAX_CHARTED_TOPICS ? ` It has the ${MAX_CHARTED_TOPICS} largest topics.` : "";
  return (
    "A row is the code that people gave, and a column the model's. The diagonal is right, and a mistake is darker the " +
    `more of its row it takes.${cut} On screen, a cell opens to its bills.`
  );
}

/** The cells open as popovers, which need no script. */
export function heatMap({ topics, confusion }: Evaluation, cells: readonly ConfusionCell[]): Html {
  const rows = chartedTopics(topics, ({ support, predicted }) => support + predicted);
  const columns = [...rows, ...(confusion.unlabelled.some(Boolean) ? [{ code: null, name: "no code" }] : [])];
  const byCodes = new Map(cells.map((cell) => [JSON.stringify([cell.truth, cell.predicted]), cell]));
  const lists: Html[] = [];
  const body = rows.map((row) => {
    const entries = columns.map((column) => {
      const cell = byCodes.get(JSON.stringify([row.code, column.code]));
      if (!cell) return html`<td></td>`;
      const id = `cell-${lists.length}`;
      const heading = `Coded ${row.name}, given ${column.name}: ${counted(cell.bills, "bill")}`;
      lists.push(billList(id, heading, cell));
      const isRight = row === column;
      const heat = FULL_HEAT * Math.min(1, cell.bills / row.support / (isRight ? 1 : WORST_MISTAKE)) ** 0.7;
      return html`<td><button type="button" popovertarget="${id}" class="${isRight && "right"}" style="--heat: ${Math.ceil(heat)}%" title="${heading}">${count(cell.bills)}</button></td>`;
    });
    return html`<tr><th scope="row">${topicLabel(row)}</th>${entries}</tr>`;
  });
  const head = columns.map(({ code, name }) => {
    const text = code ?? "none";
    return html`<th scope="col" class="${text.length > 4 && "long"}" title="${name}"><span>${text}</span></th>`;
  });
  return html`<div class="heat-map"><table aria-label="Confusion matrix"><thead><tr><th scope="col">People ↓ Model →</th>${head}</tr></thead><tbody>${body}</tbody></table></div>${lists}`;
}

function billList(id: string, heading: string, { bills, titles }: ConfusionCell): Html {
  const shown = titles.reduce((sum, title) => sum + title.bills, 0);
  const items = titles.map(({ title, bill_id, bills, confidence, accepted }) => {
    const facts = [
      bill_id,
      bills > 1 && `${counted(bills, "bill")} with this title`,
      `${percent(confidence, 0)} confident`,
      accepted ? "accepted" : "sent to review",
    ];
    const text = title.length > MAX_TITLE_SHOWN ? `${title.slice(0, MAX_TITLE_SHOWN)}…` : title;
    return html`<li>${text}<small>${facts.filter(Boolean).join(" · ")}</small></li>`;
  });
  return html`<div popover id="${id}" class="cell-bills"><button type="button" popovertarget="${id}" popovertargetaction="hide">Close</button><h3>${heading}</h3><small>${shown < bills ? `The ${count(shown)} that the model was surest of.` : "Surest first."}</small><ul>${items}</ul></div>`;
}
