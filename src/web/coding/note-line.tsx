import { MAX_NOTE_LENGTH } from "../../coding/coding.ts";
import { Field } from "../ui/fields.tsx";
import { takeFocus } from "../ui/keys.ts";

const PROMPTS = {
  note: { label: "Note", hint: "Enter goes back to the topics. The note is saved with your code." },
  question: { label: "Question for the master coder", hint: "Enter sends it, and Esc goes back." },
};

interface NoteLineProps {
  note: string;
  writing: keyof typeof PROMPTS | null;
  onChange(note: string): void;
  onEnter(): void;
  onCancel(): void;
}

export function NoteLine({ note, writing, onChange, onEnter, onCancel }: NoteLineProps) {
  if (!writing) return note && <p className="note-line clipped">Note: {note}</p>;
  return (
    <div className="note-line">
      <Field
        key={writing}
        {...PROMPTS[writing]}
        ref={takeFocus}
        maxLength={MAX_NOTE_LENGTH}
        value={note}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, repeat, nativeEvent }) => {
          if (repeat || nativeEvent.isComposing) return;
          if (key === "Enter") onEnter();
          if (key === "Escape") onCancel();
        }}
      />
    </div>
  );
}
