import { withRoom } from "../learn/arrays.ts";
import { inverseFrequency } from "./vocabulary.ts";

/** How far a feature's scale follows its concentration in few labels, on top of its rarity. */
const CONCENTRATION_POWER = 0.55;

/** Counts the titles that hold each feature, and how they spread over labels. Titles must come label by label. */
export class FeatureTally {
  #titles = new Int32Array(1024);
  #titlesOfLabel = new Int32Array(1024);
  #lastTitle = new Int32Array(1024);
  /** Σ over labels of n·log n, less what it would be with no titles. */
  #logMass = new Float64Array(1024);
  #touched: number[] = [];
  readonly #labelCount: number;

  constructor(labelCount: number) {
    this.#labelCount = labelCount;
  }

  /** `title` is a serial number from 1. */
  note(feature: number, title: number): void {
    if (feature >= this.#titles.length) {
      this.#titles = withRoom(this.#titles, feature + 1);
      this.#titlesOfLabel = withRoom(this.#titlesOfLabel, feature + 1);
      this.#lastTitle = withRoom(this.#lastTitle, feature + 1);
      this.#logMass = withRoom(this.#logMass, feature + 1);
    }
    if (this.#lastTitle[feature] === title) return;
    this.#lastTitle[feature] = title;
    if (this.#titlesOfLabel[feature]++ === 0) this.#touched.push(feature);
  }

  endLabel(): void {
    const empty = this.#smoothedLogMass(0);
    for (const feature of this.#touched) {
      this.#titles[feature] += this.#titlesOfLabel[feature];
      this.#logMass[feature] += this.#smoothedLogMass(this.#titlesOfLabel[feature]) - empty;
      this.#titlesOfLabel[feature] = 0;
    }
    this.#touched = [];
  }

  titlesWith(feature: number): number {
    return this.#titles[feature];
  }

  scaleOf(feature: number, titleCount: number): number {
    const mass = this.#titles[feature] + 1;
    const logMass = this.#logMass[feature] + this.#labelCount * this.#smoothedLogMass(0);
    const entropy = (Math.log(mass) - logMass / mass) / Math.log(this.#labelCount);
    const concentration = Math.max(0.01, 1 - entropy);
    return inverseFrequency(this.#titles[feature], titleCount) * concentration ** CONCENTRATION_POWER;
  }

  /** One imagined title is shared among all labels, so that a feature seen once is not taken as certain. */
  #smoothedLogMass(titles: number): number {
    const smoothed = titles + 1 / this.#labelCount;
    return smoothed * Math.log(smoothed);
  }
}
