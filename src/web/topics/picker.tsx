import { Search } from "lucide-react";
import { type KeyboardEvent, type RefObject, useEffect, useId, useRef, useState } from "react";
import { isBrowserShortcut } from "../ui/keys.ts";
import { Description, PickerOption } from "./picker-parts.tsx";
import { type PickerRow, pickerRows, type Suggestion } from "./rows.ts";
import { type Topic, type Topics, topicKey } from "./search.ts";

interface PickerProps {
  topics: Topics;
  subtopics: boolean;
  suggestions?: readonly Suggestion[];
  /** While false, nothing can be chosen in a single press: it would be the last title's press again. */
  isArmed?: boolean;
  /** What other keys do while the box is empty. */
  commands?: Readonly<Record<string, (() => void) | undefined>>;
  initialText?: string;
  box?: RefObject<HTMLInputElement | null>;
  onChoose(topic: Topic): void;
}

/** One box for finding a topic. Letters and digits only ever search. */
export function TopicPicker({
  topics,
  subtopics,
  suggestions = [],
  isArmed = true,
  commands,
  initialText = "",
  box,
  onChoose,
}: PickerProps) {
  const id = useId();
  const [{ text, within, moved }, setState] = useState({
    text: initialText.trimStart(),
    within: null as Topic | null,
    moved: null as number | null,
  });
  const { rows, first } = pickerRows(topics, { text, within, suggestions, subtopics });
  const active = moved ?? first;
  const highlighted: PickerRow | undefined = rows[active];
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (moved === null && (text || within)) list.current?.scrollTo(0, 0);
    else if (moved !== null) list.current?.children[moved]?.scrollIntoView({ block: "nearest" });
  }, [moved, text, within]);

  function choose(row: PickerRow | undefined): void {
    if (!row || (!isArmed && !text && !within)) return;
    if (row.opens) setState({ text: "", within: row.topic, moved: null });
    else onChoose(row.topic);
  }

  function move(step: number): void {
    const from = active === -1 && step < 0 ? 0 : active;
    if (rows.length > 0) setState({ text, within, moved: (from + step + rows.length) % rows.length });
  }

  function actionOf(key: string): (() => void) | undefined {
    if (key === "Enter") return () => choose(highlighted);
    if (key === "Escape" && (text || within))
      return () => setState({ text: "", within: text ? within : null, moved: null });
    if (text) return undefined;
    if (key === "Backspace" && within) return () => setState({ text, within: null, moved: null });
    const suggested = rows.find((row) => row.key === key);
    return suggested ? () => choose(suggested) : commands?.[key];
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isBrowserShortcut(event) || event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const action = step ? () => move(step) : actionOf(event.key);
    if (!action) return;
    event.preventDefault();
    if (step || !event.repeat) action();
  }

  return (
    <div className="picker">
      <div className="picker-box">
        <Search size={16} aria-hidden />
        {within && <span className="badge info">{`${within.code} ${within.name}`}</span>}
        <input
          ref={box}
          role="combobox"
          aria-label="Find a topic"
          aria-expanded={rows.length > 0}
          aria-controls={id}
          aria-activedescendant={highlighted && `${id}-${active}`}
          aria-autocomplete="list"
          autoComplete="off"
          spellCheck={false}
          placeholder={within ? "Which subtopic? Esc goes back" : "Type a code or part of a name"}
          value={text}
          onChange={({ target }) => setState({ text: target.value.trimStart(), within, moved: null })}
          onKeyDown={onKeyDown}
        />
      </div>
      {/* The box keeps the keyboard when a row is clicked. */}
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label="Topics"
        tabIndex={-1}
        hidden={rows.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {rows.map((row, at) => (
          <PickerOption
            key={topicKey(row.topic)}
            id={`${id}-${at}`}
            row={row}
            isActive={at === active}
            isMajorOnly={row.topic === within}
            onChoose={() => choose(row)}
          />
        ))}
      </div>
      {rows.length === 0 && <p className="picker-none muted">No topic matches. Esc clears the search.</p>}
      <Description topic={highlighted?.topic} />
    </div>
  );
}
