import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Entries, Form } from "./form.tsx";

function showModal(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  dialog.querySelector("input")?.focus();
}

interface DialogButtonProps {
  label: string;
  title: string;
  className?: string;
  children(close: () => void): ReactNode;
}

export function DialogButton({ label, title, className, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <dialog ref={showModal} aria-label={title} onClose={() => setOpen(false)}>
          <div className="stack">
            <form method="dialog" className="heading">
              <h2>{title}</h2>
              <button type="submit" className="quiet" aria-label="Close">
                <X size={16} aria-hidden />
              </button>
            </form>
            {children(() => setOpen(false))}
          </div>
        </dialog>
      )}
    </>
  );
}

interface ConfirmProps extends Omit<DialogButtonProps, "children"> {
  act(entries: Entries): Promise<unknown>;
  danger?: boolean;
  children: ReactNode;
}

/** Says what will happen, and asks before doing it. */
export function ConfirmButton({ act, danger, children, ...button }: ConfirmProps) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form submit={button.label} danger={danger} act={(entries) => act(entries).then(close)}>
          {children}
        </Form>
      )}
    </DialogButton>
  );
}
