const DAMPING = 0.85;
const ITERATIONS = 12;

/** The cosponsorship network as it grows. Arrays are by member. */
export class Ties {
  /** Signatures given, those given across the aisle, and those on bills that have since passed. */
  readonly given: Int32Array;
  readonly givenAcross: Int32Array;
  readonly givenToPassed: Int32Array;
  readonly received: Int32Array;
  readonly receivedAcross: Int32Array;
  /** Distinct people who have signed a member's bills. */
  readonly supporters: Int32Array;
  signatures = 0;
  signaturesOnPassed = 0;
  edges = 0;
  /** How many have given a signature. Averages are over these, as the list of members may hold later arrivals. */
  signers = 0;
  readonly #sides: Float32Array;
  /** A row for each sponsor, a column for each cosponsor. */
  readonly #counts: Int32Array;

  constructor(sides: Float32Array) {
    const byMember = () => new Int32Array(sides.length);
    this.given = byMember();
    this.givenAcross = byMember();
    this.givenToPassed = byMember();
    this.received = byMember();
    this.receivedAcross = byMember();
    this.supporters = byMember();
    this.#sides = sides;
    this.#counts = new Int32Array(sides.length ** 2);
  }

  add(member: number, sponsor: number): void {
    const across = Number(this.#sides[member] + this.#sides[sponsor] === 1);
    this.signatures++;
    if (this.given[member]++ === 0) this.signers++;
    this.givenAcross[member] += across;
    this.received[sponsor]++;
    this.receivedAcross[sponsor] += across;
    if (this.#counts[sponsor * this.given.length + member]++ > 0) return;
    this.supporters[sponsor]++;
    this.edges++;
  }

  credit(member: number): void {
    this.givenToPassed[member]++;
    this.signaturesOnPassed++;
  }

  /** How many of a sponsor's bills a member has signed. */
  between(member: number, sponsor: number): number {
    return this.#counts[sponsor * this.given.length + member];
  }

  /** PageRank without its normalising, so that members who have no tie yet change nobody's. The average is near 1. */
  centrality(): Float64Array {
    const size = this.given.length;
    const counts = this.#counts;
    const ranks = new Float64Array(size).fill(1);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const shares = ranks.map((rank, member) => rank / (this.given[member] || 1));
      for (let sponsor = 0; sponsor < size; sponsor++) {
        let sum = 0;
        for (let member = 0; member < size; member++) sum += counts[sponsor * size + member] * shares[member];
        ranks[sponsor] = 1 - DAMPING + DAMPING * sum;
      }
    }
    return ranks;
  }
}
