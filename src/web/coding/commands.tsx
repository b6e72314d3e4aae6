export const COMMANDS = {
  undo: { key: "[", label: "Undo" },
  skip: { key: "]", label: "Skip" },
  note: { key: "#", label: "Note" },
  ask: { key: "@", label: "Ask the master coder" },
  notCodable: { key: "!", label: "Not codable" },
  apart: { key: "*", label: "Code apart" },
} as const;

type Command = keyof typeof COMMANDS;

/** A command that is missing cannot be used just now. */
export type Handlers = Partial<Record<Command, () => void>>;

const NAMES = Object.keys(COMMANDS) as Command[];

/** The key of a command that cannot be used does nothing, and is not typed into the box. */
export const byKey = (handlers: Handlers) =>
  Object.fromEntries(NAMES.map((name) => [COMMANDS[name].key, () => handlers[name]?.()]));

export function CommandBar({ handlers, isApart = false }: { handlers: Handlers; isApart?: boolean }) {
  return (
    <div className="commands">
      {NAMES.map((name) => (
        <button
          key={name}
          type="button"
          disabled={!handlers[name]}
          aria-keyshortcuts={COMMANDS[name].key}
          aria-pressed={name === "apart" ? isApart : undefined}
          // The search box keeps the keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={handlers[name]}
        >
          <kbd aria-hidden>{COMMANDS[name].key}</kbd>
          {COMMANDS[name].label}
        </button>
      ))}
    </div>
  );
}
