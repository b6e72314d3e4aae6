import { useState } from "react";
import { MAX_NOTE_LENGTH } from "../../coding/coding.ts";
import type { Verdict } from "../api/types.ts";
import { useSession } from "../shell/session.ts";
import { TopicPicker } from "../topics/picker.tsx";
import type { Topics } from "../topics/search.ts";
import { byKey, CommandBar, type Handlers } from "./commands.tsx";
import { Evidence } from "./evidence.tsx";
import type { Lease } from "./hand.ts";
import { NoteLine } from "./note-line.tsx";
import { TitleCard } from "./title-card.tsx";
import { useBox } from "./use-box.ts";
import { useWatched } from "./use-desk.ts";

interface BillDeskProps {
  lease: Lease;
  topics: Topics;
  /** A decision on this bill that was undone. Its note need not be typed again. */
  earlier?: Verdict;
  typedAhead?: string;
}

/** One bill. It is made anew for each, so that no search, note or choice can carry over to the next. */
export function BillDesk({ lease, topics, earlier, typedAhead }: BillDeskProps) {
  const { bill, aids } = lease;
  const { desk } = useSession();
  const canUndo = useWatched(desk).decided.length > 0;
  const { box, isArmed } = useBox();
  const wasQuestion = earlier?.action === "question";
  const [note, setNote] = useState((!wasQuestion && earlier?.note) || "");
  const [question, setQuestion] = useState((wasQuestion && earlier.note) || "");
  const [isApart, setApart] = useState(earlier?.apart ?? false);
  const [writing, setWriting] = useState<"note" | "question" | null>(null);

  const decide = (verdict: Verdict, label: string) =>
    desk.decide(lease, { note: note.trim() || undefined, ...verdict, apart: isApart }, label);
  function ask(): void {
    const text = [note.trim(), question.trim()].filter(Boolean).join(" ").slice(0, MAX_NOTE_LENGTH);
    if (question.trim()) decide({ action: "question", note: text }, "Question for the master coder");
  }
  const onceSeen = (act: () => void) => () => isArmed && act();
  const handlers: Handlers = {
    undo: canUndo ? () => void desk.undo() : undefined,
    skip: onceSeen(() => desk.skip(lease)),
    note: () => setWriting("note"),
    ask: () => setWriting("question"),
    notCodable: onceSeen(() => decide({ action: "not_codable" }, "Not codable")),
    apart: aids.twins > 0 ? () => setApart(!isApart) : undefined,
  };
  function stopWriting(): void {
    setWriting(null);
    box.current?.focus();
  }

  return (
    <div className="bill-desk" data-bill={bill.bill_id} data-armed={isArmed}>
      <TitleCard {...{ bill, aids, isApart }} />
      <div className="choosing">
        <TopicPicker
          {...{ topics, box, isArmed }}
          initialText={typedAhead}
          subtopics={aids.subtopics}
          suggestions={aids.suggestions}
          commands={byKey(handlers)}
          onChoose={({ major, minor, code, name }) => decide({ major, minor }, `${code} ${name}`)}
        />
        <NoteLine
          writing={writing}
          onCancel={stopWriting}
          {...(writing === "question"
            ? { note: question, onChange: setQuestion, onEnter: ask }
            : { note, onChange: setNote, onEnter: stopWriting })}
        />
      </div>
      <Evidence {...{ bill, aids }} />
      <CommandBar {...{ handlers, isApart }} />
    </div>
  );
}
