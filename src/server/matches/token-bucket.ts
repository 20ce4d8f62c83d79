/** A rate limiter that allows `burst` at once, and `perSecond` from then on. */
export class TokenBucket {
  private readonly perSecond: number;
  private readonly burst: number;
  private left: number;
  private atMs = performance.now();

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.left = burst;
  }

  get isFull(): boolean {
    this.refill();
    return this.left === this.burst;
  }

  /** Returns false if there is none left to spend. */
  spend(): boolean {
    this.refill();
    if (this.left < 1) return false;
    this.left--;
    return true;
  }

  private refill(): void {
    const nowMs = performance.now();
    this.left = Math.min(this.burst, this.left + ((nowMs - this.atMs) * this.perSecond) / 1000);
    this.atMs = nowMs;
  }
}
