import { X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { type Entries, Form } from "./form.tsx";

interface DialogButtonProps {
  label: string;
  title: string;
  className?: string;
  children(close: () => void): ReactNode;
}

export function DialogButton({ label, title, className, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, [isOpen]);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <dialog ref={dialog} aria-label={title} onClose={({ target }) => target === dialog.current && setOpen(false)}>
          <div className="stack">
            <form method="dialog" className="heading">
              <h2>{title}</h2>
              <button type="submit" className="quiet" aria-label="Close">
                <X size={16} aria-hidden />
              </button>
            </form>
            {children(() => dialog.current?.close())}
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
