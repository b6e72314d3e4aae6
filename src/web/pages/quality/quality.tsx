import { Link, Redirect, useParams } from "wouter";
import { Page } from "../../ui/page.tsx";
import { PracticeResults } from "../practice/results.tsx";
import { AgreementPart } from "./agreement.tsx";
import { AuditPart } from "./audit.tsx";
import { MiscodedPart } from "./miscoded.tsx";
import { SamplingPart } from "./sampling.tsx";
import { ThresholdPart } from "./threshold.tsx";

const PARTS = [
  { name: "audit", label: "Audit", Part: AuditPart },
  { name: "threshold", label: "Threshold", Part: ThresholdPart },
  { name: "agreement", label: "Agreement", Part: AgreementPart },
  { name: "miscoded", label: "Probably miscoded", Part: MiscodedPart },
  { name: "practice", label: "Practice results", Part: PracticeResults },
  { name: "settings", label: "Settings", Part: SamplingPart },
];

export function QualityPage() {
  const { part = PARTS[0].name } = useParams();
  const shown = PARTS.find(({ name }) => name === part);
  if (!shown) return <Redirect to="/quality" replace />;
  return (
    <Page title="Quality">
      <nav className="tabs" aria-label="Quality">
        {PARTS.map(({ name, label }) => (
          <Link key={name} href={`/quality/${name}`} aria-current={name === part ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <shown.Part />
    </Page>
  );
}
