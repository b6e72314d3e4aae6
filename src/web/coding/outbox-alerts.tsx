import { counted } from "../../reports/format.ts";
import { BillLink } from "../bills/links.tsx";
import { useSession } from "../shell/session.ts";
import { Notice } from "../ui/states.tsx";
import { useWatched } from "./use-desk.ts";

/** On every page, since a save can fail after the coder has moved on. */
export function OutboxAlerts() {
  const { outbox } = useSession();
  const { saves, trouble } = useWatched(outbox);
  const refused = saves.filter(({ refusal }) => refusal !== null);
  const waiting = trouble ? saves.length - refused.length : 0;
  if (waiting + refused.length === 0) return null;
  const button = (label: string, act: () => unknown) => (
    <button type="button" onClick={act}>
      {label}
    </button>
  );
  return (
    <div className="outbox-alerts">
      {waiting > 0 && (
        <Notice tone="warn" action={button("Try now", () => outbox.flush())}>
          <b>{counted(waiting, "decision")} not saved yet.</b> {trouble} This browser keeps your work and goes on
          trying.
        </Notice>
      )}
      {refused.map(({ id, bill_id, title, label, verdict, refusal }) => (
        <Notice key={id} tone="bad" action={button("Dismiss", () => outbox.remove(id))}>
          <b>Not saved: {label}</b> for <BillLink id={bill_id} />. {refusal}
          <div className="two-lines">{title}</div>
          {verdict.note && <div>Your note: {verdict.note}</div>}
        </Notice>
      ))}
    </div>
  );
}
