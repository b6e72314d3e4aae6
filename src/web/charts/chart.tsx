import { lazy, Suspense } from "react";
import { type Figure, PALETTE } from "../../reports/charts/frame.ts";
import { Loading } from "../ui/states.tsx";

const Drawing = lazy(() => import("./drawing.tsx"));

export function Chart({ label, height, option }: Figure) {
  return (
    <div role="img" aria-label={label} style={{ height }}>
      <Suspense fallback={<Loading />}>
        <Drawing option={option(PALETTE)} />
      </Suspense>
    </div>
  );
}
