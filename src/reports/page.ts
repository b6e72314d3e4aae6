import { type Content, Html, html } from "./html.ts";

const STYLE = `
:root { --surface: #fff; --sunken: #f3f3ef; --line: #deded7; --text: #1d2329; --muted: #565f69; --accent: #1f5f8b;
  --chart-second: #8fb8d6; --warn: #7d5200; --warn-soft: #fbf0d5; }
* { box-sizing: border-box; }
body { max-width: 868px; margin: 0 auto; padding: 32px 24px 64px; background: var(--surface); color: var(--text);
  font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: break-word; print-color-adjust: exact; }
h1 { margin: 0; font-size: 27px; line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin: 40px 0 8px; padding-top: 12px; border-top: 1px solid var(--line); font-size: 19px; }
h3 { margin: 24px 0 4px; font-size: 15px; }
p { margin: 8px 0; }
a { color: var(--accent); }
header p, footer, figcaption, caption, small, dt { color: var(--muted); }
figcaption, caption, footer { font-size: 13px; text-align: left; }
footer { margin-top: 40px; }
figure { margin: 16px 0; }
figure svg { display: block; width: 100%; height: auto; }
table { width: 100%; margin: 16px 0; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
caption { padding-bottom: 6px; }
th, td { padding: 4px 8px; border-bottom: 1px solid var(--line); text-align: right; vertical-align: baseline; }
thead th { border-bottom-color: var(--muted); font-weight: 600; vertical-align: bottom; }
tbody th { font-weight: 400; }
td small { font-size: 11px; white-space: nowrap; }
.text { text-align: left; }
.headlines { display: flex; flex-wrap: wrap; gap: 12px; margin: 20px 0; }
.headlines div { flex: 1 1 150px; padding: 10px 14px; border-radius: 8px; background: var(--sunken); font-size: 13px; }
.headlines dd { margin: 0; color: var(--muted); }
.headlines b { display: block; color: var(--text); font-size: 25px; font-weight: 650; }
.notes { margin: 16px 0; padding: 8px 14px 8px 30px; border-radius: 8px; background: var(--warn-soft); font-size: 14px; }
.notes li { white-space: pre-line; }
@media screen and (max-width: 700px) { table { display: block; overflow-x: auto; } }
@media print {
  @page { margin: 16mm; }
  body { max-width: none; padding: 0; font-size: 10pt; }
  table, figcaption, caption { font-size: 8pt; }
  th, td { padding: 2px 5px; }
  h2, h3, caption, h2 + p { break-after: avoid; }
  p, figure, tr, .headlines, .notes { break-inside: avoid; }
  .screen-only { display: none; }
}`;

export interface Report {
  readonly title: string;
  /** What was measured, on what. */
  readonly subtitle: string;
  readonly body: Content;
  /** Rules for what only this kind of report has. Never a user's text. */
  readonly style?: string;
}

/** One file that loads nothing and runs no script. */
export function reportPage({ title, subtitle, body, style = "" }: Report, version: string): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Html(STYLE + style)}</style>
</head>
<body>
<header><h1>${title}</h1><p>${subtitle}</p></header>
<main>${body}</main>
<footer>Made by Hopper ${version}.</footer>
</body>
</html>
`.markup;
}
