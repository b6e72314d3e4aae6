import { ChevronRight } from "lucide-react";
import { percent } from "../../reports/format.ts";
import type { PickerRow } from "./rows.ts";
import type { Topic } from "./search.ts";

interface OptionProps {
  id: string;
  row: PickerRow;
  isActive: boolean;
  isMajorOnly: boolean;
  onChoose(): void;
}

export function PickerOption({
  id,
  row: { topic, opens, key, confidence },
  isActive,
  isMajorOnly,
  onChoose,
}: OptionProps) {
  // Enter follows the highlight, so it is shown only there.
  const shownKey = isActive ? "Enter" : key !== "Enter" && key;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the combobox has the focus and the keys
    <div
      id={id}
      role="option"
      aria-selected={isActive}
      // The second click of a double click would land on another list.
      onClick={({ detail }) => detail < 2 && onChoose()}
    >
      <span className="option-key">{shownKey && <kbd className={isActive ? undefined : "sign"}>{shownKey}</kbd>}</span>
      <b>{topic.code}</b>
      <span className="grow clipped">
        {topic.name}
        {isMajorOnly && ", with no subtopic"}
        {topic.minor !== null && <span className="muted small"> · {topic.majorName}</span>}
      </span>
      {opens && <ChevronRight size={14} role="img" aria-label="opens its subtopics" />}
      {confidence !== undefined && (
        <span className="confidence" title="The model's confidence">
          <span className="bar">
            <span style={{ width: percent(confidence) }} />
          </span>
          {percent(confidence, 0)}
        </span>
      )}
    </div>
  );
}

export function Description({ topic }: { topic: Topic | undefined }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long description scrolls
    <section className="picker-description" aria-label="From the codebook" tabIndex={0}>
      {topic ? (
        <p>
          <b>{`${topic.code} ${topic.name}. `}</b>
          {topic.description ?? <span className="muted">The codebook does not describe it.</span>}
          {topic.examples && <span className="muted"> Examples: {topic.examples}</span>}
        </p>
      ) : (
        <p className="muted">Type, or use the arrow keys, to see what the codebook says of a topic.</p>
      )}
    </section>
  );
}
