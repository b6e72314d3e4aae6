import { useRef } from "react";
import { flushSync } from "react-dom";
import { useApi } from "../api/queries.ts";
import type { Codes } from "../api/types.ts";
import { CodeLabel } from "./code-label.tsx";
import { TopicPicker } from "./picker.tsx";
import type { Suggestion } from "./rows.ts";
import { WithTopics } from "./use-topics.tsx";

interface TopicFieldProps {
  value: Codes | null;
  suggestions?: readonly Suggestion[];
  onChange(codes: Codes | null): void;
}

/** The topic in one of an admin's forms. Choosing fills the field and saves nothing. */
export function TopicField({ value, suggestions, onChange }: TopicFieldProps) {
  const subtopics = useApi("GET /v1/settings").data?.code_subtopics ?? true;
  const field = useRef<HTMLDivElement>(null);
  function change(codes: Codes | null): void {
    flushSync(() => onChange(codes));
    // What had the focus is gone, so it goes to the picker or to the field that follows.
    (field.current?.querySelector("input") ?? field.current?.nextElementSibling?.querySelector("input"))?.focus();
  }
  return (
    <div ref={field} className="topic-field">
      {value ? (
        <div className="chosen row spread">
          <CodeLabel codes={value} />
          <button type="button" onClick={() => change(null)}>
            Change the topic
          </button>
        </div>
      ) : (
        <WithTopics>
          {(topics) => (
            <TopicPicker
              {...{ topics, subtopics, suggestions }}
              onChoose={({ major, minor }) => change({ major, minor })}
            />
          )}
        </WithTopics>
      )}
    </div>
  );
}
