import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { ignoreRepeat, isBrowserShortcut, isInField, useWindowEvent } from "../ui/keys.ts";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { COMMANDS, CommandBar } from "./commands.tsx";
import { isPaused } from "./desk.ts";
import type { EmptyQueue, QueueFilter } from "./hand.ts";
import { useWatched } from "./use-desk.ts";

const HEADINGS: Record<EmptyQueue["reason"], string> = {
  no_bills: "Nothing to code yet",
  skipped: "Only skipped bills are left",
  leased: "The rest are in other hands",
  filtered: "Nothing under this filter",
  own_coding: "Your part is done",
  all_done: "All done",
};

const PAUSES = {
  away: ["Paused while you were away", "Your bills were freed for others. You get back those that nobody has taken."],
  interrupted: ["That bill has left the queue", "The master coder, a rule or a new model has dealt with it."],
};

interface IdleProps {
  reopen(more?: QueueFilter): void;
  clearFilters(): void;
}

/** What stands in for a bill when there is none to show, and why. */
export function IdleDesk(props: IdleProps) {
  const { desk } = useSession();
  const { mode, decided } = useWatched(desk);
  const undo = (mode === "working" || mode === "undoing") && decided.length > 0 ? () => void desk.undo() : undefined;
  useWindowEvent("keydown", (event) => {
    if (event.repeat || isInField(event) || isBrowserShortcut(event)) return;
    if (event.key === COMMANDS.undo.key) undo?.();
    else if (/^(?:[\p{L}\p{N} ]|Backspace)$/u.test(event.key)) desk.typeAhead(event.key);
    else if (event.key === "Escape" && mode === "not_undone") void desk.comeBack();
  });
  return (
    <div className="idle-desk">
      <div className="card">
        <Reason {...props} />
      </div>
      <CommandBar handlers={{ undo }} />
    </div>
  );
}

function Reason({ reopen, clearFilters }: IdleProps) {
  const { desk, outbox } = useSession();
  const { mode, message, decided } = useWatched(desk);
  const { empty, error } = useWatched(desk.hand);
  const { trouble } = useWatched(outbox);
  const failure = <Failure error={error} retry={() => (isPaused(mode) ? desk.comeBack() : desk.hand.fill())} />;
  if (mode === "elsewhere") {
    return (
      <Empty title="You are coding in another tab" actions={<Onward act={reopen}>Code here instead</Onward>}>
        Two tabs would show you the same bills.
      </Empty>
    );
  }
  if (mode === "undoing") return <Loading label="Undoing" />;
  if (mode === "not_undone") {
    const { lease, label } = decided[decided.length - 1];
    const actions = (
      <>
        <Onward act={() => desk.undo()}>Try again</Onward>
        <button type="button" onClick={() => desk.comeBack()}>
          Leave it (Esc)
        </button>
      </>
    );
    return (
      <Empty title={`${lease.bill.bill_id} still has ${label}`} actions={actions}>
        {message}
      </Empty>
    );
  }
  if (trouble && !isPaused(mode)) {
    return <Empty title="Waiting for the server">The next bill comes once your last decisions are saved.</Empty>;
  }
  if (error) return failure;
  if (isPaused(mode)) {
    const [title, detail] = PAUSES[mode as keyof typeof PAUSES];
    return (
      <Empty title={title} actions={<Onward act={() => desk.comeBack()}>Carry on</Onward>}>
        {detail}
      </Empty>
    );
  }
  if (!empty) return <Loading label="Finding the next bill" />;
  const onward = {
    skipped: <Onward act={() => reopen({ include_skipped: true })}>Code the skipped bills</Onward>,
    filtered: <Onward act={clearFilters}>Clear the filters</Onward>,
  }[empty.reason as string];
  return (
    <Empty title={HEADINGS[empty.reason]} actions={onward ?? <Onward act={reopen}>Look again</Onward>}>
      {empty.detail}
    </Empty>
  );
}

/** Takes the keyboard from a search box that has gone, but not from a filter that is being set. */
function takeFreeFocus(button: HTMLElement | null): void {
  if (!document.activeElement?.matches(".desk-head *")) button?.focus();
}

function Onward({ act, children }: { act(): unknown; children: ReactNode }) {
  return (
    <button type="button" className="primary" ref={takeFreeFocus} onKeyDown={ignoreRepeat} onClick={() => act()}>
      {children}
    </button>
  );
}
