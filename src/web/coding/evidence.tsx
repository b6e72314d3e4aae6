import { EyeOff } from "lucide-react";
import type { Aids, Bill } from "../api/types.ts";
import { rulingOf } from "../bills/history.tsx";
import { reviewReason, Votes } from "../bills/votes.tsx";
import { CodeLabel } from "../topics/code-label.tsx";
import { Badge } from "../ui/figures.tsx";

/** What the model and other people have made of titles like this one. */
export function Evidence({ bill: { prediction }, aids: { similar } }: { bill: Bill; aids: Aids }) {
  return (
    <div className="evidence">
      {prediction ? (
        <section className="card" aria-label="Votes">
          <div className="row spread">
            <h3 className="eyebrow">Votes</h3>
            <span className="muted small">{reviewReason(prediction)}</span>
          </div>
          <Votes prediction={prediction} />
        </section>
      ) : (
        <section className="card blind" aria-label="Blind check">
          <EyeOff size={18} aria-hidden />
          <p>
            <b>No suggestions for this one.</b> It was drawn at random to check the model, so code it from the title as
            you would any other.
          </p>
        </section>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls */}
      <section className="card similar" aria-label="Similar bills" tabIndex={0}>
        <h3 className="eyebrow">Similar bills that people coded</h3>
        {similar.length === 0 && <p className="muted">Nobody has coded a title like this yet.</p>}
        <ul>
          {similar.map((other) => {
            const ruling = rulingOf(other);
            return (
              <li key={other.bill_id}>
                <div className="row spread">
                  <CodeLabel codes={other} />
                  {ruling && <Badge tone="info">Ruling</Badge>}
                </div>
                <p className="muted two-lines" title={other.title}>
                  {other.title}
                </p>
                {ruling?.note && <p className="reason">{ruling.note}</p>}
              </li>
            );
          })}
        </ul>
      </section>
    </div>
  );
}
