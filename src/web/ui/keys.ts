import { useEffect, useEffectEvent } from "react";

type Press = Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "altKey">;

/** Windows reports AltGr, which many layouts need for punctuation, as Ctrl with Alt. */
export const isBrowserShortcut = ({ ctrlKey, metaKey, altKey }: Press) => metaKey || (ctrlKey && !altKey);

export const isInField = ({ target }: Event) => (target as Element).matches?.("input, select, textarea") === true;
export const isOnControl = ({ target }: Event) =>
  (target as Element).closest?.("a, button, label, input, select") != null;

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
): void {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: WindowEventMap[Name]) => onEvent(event);
    window.addEventListener(name, listener);
    return () => window.removeEventListener(name, listener);
  }, [name]);
}

/** A ref for the element that takes the keyboard as soon as it is shown. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** A held Enter must not press the button that has just taken the focus. */
export function ignoreRepeat(event: { repeat: boolean; key: string; preventDefault(): void }): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
