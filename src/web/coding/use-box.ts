import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { isBrowserShortcut, isInField, isOnControl, useWindowEvent } from "../ui/keys.ts";

/** Longer than the gap in a double press, and shorter than anyone needs to read a title. */
const UNSEEN_MS = 300;

/** For a title that has just been shown: a search box that keeps the keyboard, and whether a press can be meant for it. */
export function useBox() {
  const box = useRef<HTMLInputElement>(null);
  const [isArmed, setArmed] = useState(false);
  useLayoutEffect(() => box.current?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), UNSEEN_MS);
    return () => clearTimeout(timer);
  }, []);
  useWindowEvent("click", (event) => {
    if (!isOnControl(event) && getSelection()?.isCollapsed !== false) box.current?.focus();
  });
  // On coming back from the bill's own page, Enter would otherwise follow its link again.
  useWindowEvent("focus", () => document.activeElement?.matches(".outside") && box.current?.focus());
  useWindowEvent("keydown", (event) => {
    const isTyping = /^[\p{L}\p{N}]$/u.test(event.key) && !isBrowserShortcut(event);
    if (!isInField(event) && (isTyping || event.key === "Escape")) box.current?.focus();
  });
  return { box, isArmed };
}
